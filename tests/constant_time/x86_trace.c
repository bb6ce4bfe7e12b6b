/* Runs one instruction at a time on the real processor, for the instructions that valgrind lacks.
 * It prints a hash of the path through every step, and one of the integer registers and flags in
 * the loops over whole blocks. Those loops keep secrets in vectors, so if the second hash is the
 * same for any secret, then so is every address. Link it with -static, so that nothing moves. */
#define _GNU_SOURCE
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>
#include <x86intrin.h>
#include "steps.h"

enum { TRAP_FLAG = 0x100, STACK_BYTES = 1 << 16 };

static volatile uint64_t path, registers;
static const amcl_instructions *set;
static amcl_aes aes;
static uint8_t data[2 * 512 + 2 * 16], block[16], table[256];
static uint64_t words[25];
static int is_planted;

static uint64_t mixed(uint64_t hash, greg_t value)
{
    return ((hash << 7 | hash >> 57) ^ (uint64_t)value) * 0x9e3779b97f4a7c15;
}

static void after_each_instruction(int signal, siginfo_t *info, void *context)
{
    const greg_t *values = ((ucontext_t *)context)->uc_mcontext.gregs;
    (void)signal, (void)info;
    path = mixed(path, values[REG_RIP]);
    for (int i = 0; i <= REG_EFL; i++)
        registers = mixed(registers, values[i]);
}

void plant_branch(const uint8_t *result)
{
    for (volatile uint8_t left = is_planted ? *result : 0; left > 0; left--)
        continue;
}

static void every_step(void)
{
    if (!check_instructions(set))
        exit(1);
}

static void whole_blocks(void)
{
    if (set->aes != NULL) {
        set->aes->encrypt(&aes, data, data, sizeof data);
        set->aes->decrypt(&aes, data, data, sizeof data);
        set->aes->counter(&aes, block, 4, data, data, sizeof data);
        set->aes->counter(&aes, block, 16, data, data, sizeof data);
        set->aes->ghash(block, data, data, sizeof data);
    } else {
        set->sha256->absorb_many(words, data, sizeof data);
    }
    if (is_planted)
        (void)((volatile uint8_t *)table)[block[0] ^ (uint8_t)words[0]];
}

/* A system call leaves the flags in r11, so one more is made once they are known. */
static void stepping(void (*work)(void))
{
    __writeeflags(0);
    sched_yield();
    __writeeflags(TRAP_FLAG);
    work();
    __writeeflags(0);
}

/* Starts from registers that are all zero, on a stack at a fixed address. */
static void trace(void (*work)(void))
{
    static uint8_t stack[STACK_BYTES];
    static ucontext_t here, there;
    getcontext(&there);
    memset(there.uc_mcontext.gregs, 0, sizeof there.uc_mcontext.gregs);
    there.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    there.uc_link = &here;
    makecontext(&there, (void (*)(void))stepping, 1, work);
    path = registers = 0;
    swapcontext(&here, &there);
}

int main(int count, char **arguments)
{
    const struct sigaction action = {.sa_sigaction = after_each_instruction,
                                     .sa_flags = SA_SIGINFO};
    sigaction(SIGTRAP, &action, NULL);
    for (set = amcl_built_in_instructions(); strcmp(set->name, arguments[1]) != 0; set++)
        continue;
    is_planted = count > 2;
    for (size_t i = 0; i < sizeof data; i++)
        data[i] = SEED[i % sizeof SEED];
    memcpy(block, SEED, sizeof block);
    memcpy(words, SEED, sizeof SEED);
    amcl_aes_init_with(&aes, set->aes, SEED, 32);
    trace(every_step);
    printf("%lx ", path);
    trace(whole_blocks);
    printf("%lx\n", registers);
    return 0;
}
