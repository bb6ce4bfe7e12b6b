/* Runs a flat Thumb image in Unicorn: meter IMAGE ENTRY TRACED, where 0 is quicker but counts
 * nothing. For each step of measured.h it prints the name, the count of instructions, a hash of
 * their trace, and in hex what it left on the dead stack, from the top down. Last come the bytes of
 * stack and of buffers that were written, found by painting. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicorn/unicorn.h>

enum {
    FLASH_SIZE = 1 << 20,
    RAM = 0x20000000,
    RAM_SIZE = 1 << 17,
    PORT = 0x40000000,
    PAINT = 0xa5
};

static uint8_t flash[FLASH_SIZE] __attribute__((aligned(4096)));
static uint8_t ram[RAM_SIZE] __attribute__((aligned(4096)));
static uint32_t block_lengths[FLASH_SIZE / 2];
static uint64_t instructions, trace;
static size_t deepest = RAM_SIZE;

static void on_block(uc_engine *uc, uint64_t address, uint32_t size, void *unused)
{
    uint32_t *length = &block_lengths[address / 2];
    if (*length == 0) {
        /* The top five bits of a halfword say whether its instruction has another. */
        for (uint64_t at = address; at < address + size; at += flash[at + 1] >= 0xe8 ? 4 : 2)
            ++*length;
    }
    instructions += *length;
    trace = (trace ^ trace >> 29 ^ address) * 0x9e3779b97f4a7c15;
}

static size_t stack_end(void)
{
    size_t end = RAM_SIZE / 2;
    while (end < RAM_SIZE && ram[end] == PAINT)
        end++;
    deepest = end < deepest ? end : deepest;
    return end;
}

static void on_step(uc_engine *uc, uint64_t offset, unsigned size, uint64_t name, void *unused)
{
    const size_t end = stack_end();
    uint32_t stack;
    uc_reg_read(uc, UC_ARM_REG_SP, &stack);
    if (name != 0) {
        printf("%s %" PRIu64 " %016" PRIx64 " ", (char *)&flash[name], instructions, trace);
        for (size_t at = stack - RAM; at-- > end;)
            printf("%02x", ram[at]);
        putchar('\n');
    }
    memset(&ram[RAM_SIZE / 2], PAINT, stack - RAM - RAM_SIZE / 2);
    instructions = trace = 0;
}

/* Unicorn checks each store to an executable page for changed code, which triples the time. */
static bool on_page(uc_engine *uc, uint64_t address, uc_mem_type access, uc_tlb_entry *entry,
                    void *unused)
{
    entry->paddr = address;
    entry->perms = UC_PROT_READ | (address < RAM ? UC_PROT_EXEC : UC_PROT_WRITE);
    return true;
}

static void check(uc_err error)
{
    if (error != UC_ERR_OK) {
        puts(uc_strerror(error));
        exit(1);
    }
}

int main(int count, char **arguments)
{
    uint32_t stack = RAM + RAM_SIZE, buffers = RAM, end = FLASH_SIZE - 1, is_right = 0;
    uc_engine *uc;
    uc_hook hook;
    FILE *image = count == 4 ? fopen(arguments[1], "rb") : NULL;
    if (image == NULL || fread(flash, 1, sizeof flash, image) == 0)
        return 2;
    memset(ram, PAINT, sizeof ram);
    check(uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &uc));
    check(uc_mem_map_ptr(uc, 0, sizeof flash, UC_PROT_READ | UC_PROT_EXEC, flash));
    check(uc_mem_map_ptr(uc, RAM, sizeof ram, UC_PROT_READ | UC_PROT_WRITE, ram));
    check(uc_mmio_map(uc, PORT, 4096, NULL, NULL, on_step, NULL));
    check(uc_ctl_tlb_mode(uc, UC_TLB_VIRTUAL));
    check(uc_hook_add(uc, &hook, UC_HOOK_TLB_FILL, on_page, NULL, 1, 0));
    if (atoi(arguments[3]))
        check(uc_hook_add(uc, &hook, UC_HOOK_BLOCK, on_block, NULL, 1, 0));
    check(uc_reg_write(uc, UC_ARM_REG_SP, &stack));
    check(uc_reg_write(uc, UC_ARM_REG_R0, &buffers));
    check(uc_reg_write(uc, UC_ARM_REG_LR, &end));
    check(uc_emu_start(uc, strtoul(arguments[2], NULL, 16) | 1, end - 1, 0, 0));
    check(uc_reg_read(uc, UC_ARM_REG_R0, &is_right));

    size_t low = RAM_SIZE / 2;
    stack_end();
    while (low > 0 && ram[low - 1] == PAINT)
        low--;
    printf("%zu %zu\n", RAM_SIZE - deepest, low);
    return is_right != 1;
}
