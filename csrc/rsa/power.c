/* Powers of residues. */
#include "../base/wipe.h"
#include "key.h"

/* A table of 2^AMCL_RSA_WINDOW_BITS residues, on the stack. 1 is Scott's ladder, with none.
 * A window of 5 would take twice the stack of 4, and is no quicker. */
#ifndef AMCL_RSA_WINDOW_BITS
#define AMCL_RSA_WINDOW_BITS (AMCL_WORD_BITS == 64 ? 4 : 1)
#endif

enum { WIDTH = AMCL_RSA_WINDOW_BITS, ENTRIES = 1 << WIDTH };

static uint32_t bits_at(amcl_bytes exponent, size_t position, int count)
{
    uint32_t bits = 0;
    for (size_t at = position + (size_t)count; at-- > position;) {
        const uint32_t byte =
            at / 8 < exponent.length ? exponent.data[exponent.length - 1 - at / 8] : 0;
        bits = bits << 1 | (byte >> (at % 8) & 1);
    }
    return bits;
}

static void copy(const modulus *m, word *r, const word *a)
{
    memmove(r, a, (size_t)m->digits * sizeof *r);
}

/* Montgomery's ladder: the upper rung is always a times the lower. */
static void ladder(const modulus *m, word *r, const word *a, amcl_bytes exponent)
{
    factor_number upper, product;
    copy(m, upper, a);
    amcl_vm_one(m, r);
    for (size_t i = 8 * exponent.length; i-- > 0;) {
        const uint32_t bit = amcl_mask(bits_at(exponent, i, 1));
        amcl_vm_mul(m, product, r, upper);
        amcl_vm_cmov(r, upper, bit, m->digits);
        amcl_vm_mul(m, upper, r, r);
        copy(m, r, upper);
        amcl_vm_cmov(r, product, bit, m->digits);
        amcl_vm_cmov(upper, product, ~bit, m->digits);
    }
}

/* Every entry of the table is read for each window. */
static void fixed_window(const modulus *m, word *r, const word *a, amcl_bytes exponent)
{
    factor_number table[ENTRIES], entry = {0};
    copy(m, table[1], a);
    amcl_vm_one(m, table[0]);
    for (int i = 2; i < ENTRIES; i++)
        amcl_vm_mul(m, table[i], table[i / 2], table[i - i / 2]);
    copy(m, r, table[0]);
    for (size_t window = (8 * exponent.length + WIDTH - 1) / WIDTH; window-- > 0;) {
        const uint32_t wanted = bits_at(exponent, window * WIDTH, WIDTH);
        for (uint32_t i = 0; i < ENTRIES; i++)
            amcl_vm_cmov(entry, table[i], amcl_mask(amcl_is_zero32(wanted ^ i)), m->digits);
        for (int i = 0; i < WIDTH; i++)
            amcl_vm_mul(m, r, r, r);
        amcl_vm_mul(m, r, r, entry);
    }
}

void amcl_vm_power(const modulus *m, word *r, const word *a, amcl_bytes exponent)
{
    if (WIDTH == 1)
        ladder(m, r, a, exponent);
    else
        fixed_window(m, r, a, exponent);
}

void amcl_vm_power_vartime(const modulus *m, word *r, const word *a, amcl_bytes exponent)
{
    size_t i = 8 * exponent.length;
    number base;
    while (i > 0 && !bits_at(exponent, i - 1, 1))
        i--;
    if (i == 0) {
        amcl_vm_one(m, r);
        return;
    }
    copy(m, base, a);
    copy(m, r, base);
    while (--i > 0) {
        amcl_vm_mul(m, r, r, r);
        if (bits_at(exponent, i - 1, 1))
            amcl_vm_mul(m, r, r, base);
    }
}

/* Beside a power's table, frames take under 24 numbers, or 40 if a linker has merged them. In
 * firmware the table is of half numbers, and with M half the modulus a private operation's frames
 * take under 10 on a Cortex-M. */
enum { IN_FIRMWARE = MAX_BLOCKS == 2 && WIDTH == 1 ? 10 : ENTRIES / 2 + 24 };
DEFINE_WIPE(wipe, (AMCL_RSA_BALANCED ? IN_FIRMWARE : ENTRIES + 40) * sizeof(number))

void amcl_rsa_wipe_stack(void)
{
    wipe(0);
}
