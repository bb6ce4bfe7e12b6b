/* Powers on any lanes, with numbers that need make no key, and two ways to watch real keys. */
#include "rsa/key.h"

typedef struct {
    amcl_bytes modulus, base, exponent;
    uint8_t *result;
} probe_task;

/* Returns whether the lanes took them.  In: exponents as long as their moduli. */
int probe_both_powers(const amcl_rsa_lanes *lanes, const probe_task tasks[2])
{
    static private_key key;
    prime_factor *factors[] = {&key.p, &key.q};
    factor_number x[2];
    for (int i = 0; i < 2; i++) {
        amcl_vm_modulus(&factors[i]->m, factors[i]->room, tasks[i].modulus);
        memcpy(factors[i]->exponent, tasks[i].exponent.data, tasks[i].exponent.length);
        amcl_vm_import(&factors[i]->m, x[i], tasks[i].base);
    }
    const int is_taken = lanes->both_powers(&key, x[0], x[1]);
    for (int i = 0; i < 2; i++)
        amcl_vm_export(&factors[i]->m, tasks[i].result, x[i]);
    return is_taken;
}

/* On the machine, if there are no lanes. */
void probe_power(const amcl_rsa_lanes *lanes, const probe_task *task)
{
    word room[2 * FACTOR_DIGITS];
    factor_number x;
    modulus m;
    amcl_vm_modulus(&m, room, task->modulus);
    amcl_vm_import(&m, x, task->base);
    (lanes ? lanes->power : amcl_vm_power)(&m, x, x, task->exponent);
    amcl_vm_export(&m, task->result, x);
}

/* Lanes that only count their calls, and leave the work to the machine. */
int probe_calls[2];

static int count_both_powers(const private_key *k, word *xp, word *xq)
{
    probe_calls[0]++;
    return 0;
}

static void count_power(const modulus *m, word *r, const word *a, amcl_bytes exponent)
{
    probe_calls[1]++;
    amcl_vm_power(m, r, a, exponent);
}

const amcl_rsa_lanes amcl_rsa_counting = {count_both_powers, count_power};

enum { WATCHED = 1 << 18, PAINT = 0xa5 };

/* Counts the bytes below its caller that are neither paint nor zero, and then paints them. */
static size_t repaint(void)
{
    uint8_t below[WATCHED];
    volatile uint8_t *volatile bytes = below;
    size_t count = 0;
    for (size_t i = 0; i < WATCHED; i++) {
        count += bytes[i] != PAINT && bytes[i] != 0;
        bytes[i] = PAINT;
    }
    return count;
}

/* How many bytes a private operation leaves on the stack. */
size_t probe_leftovers(amcl_rsa_status (*private_op)(const void *, uint8_t *, const uint8_t *,
                                                     const uint8_t *),
                       const void *key, uint8_t *number)
{
    size_t (*volatile never_inlined)(void) = repaint;
    never_inlined();
    const amcl_rsa_status status = private_op(key, number, number, number);
    const size_t count = never_inlined();
    return status == AMCL_RSA_OK ? count : WATCHED;
}
