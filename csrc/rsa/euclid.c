/* Inverses, a bit at a time. They are slow and small, and only making a key needs them. */
#include "machine.h"

static void halve(word *a, int count)
{
    for (int i = 0; i < count; i++)
        a[i] = (word)(a[i] >> 1 | (i + 1 < count ? (a[i + 1] & 1) << (BASE - 1) : 0));
}

static void cswap(word *a, word *b, uint32_t mask, int count)
{
    for (int i = 0; i < count; i++) {
        const word change = (a[i] ^ b[i]) & word_mask(mask);
        a[i] ^= change;
        b[i] ^= change;
    }
}

static uint32_t is_odd(const word *a)
{
    return amcl_mask((uint32_t)a[0] & 1);
}

/* The binary algorithm. Throughout, (x, y) = (u, r) a mod n and y is odd. Each step takes a bit off
 * x or y, until x is 0 and y the common divisor. */
uint32_t amcl_vm_invert(const modulus *m, word *r, const word *a)
{
    const int count = m->digits;
    const size_t size = (size_t)count * sizeof *a;
    factor_number x, y, u = {1};
    memcpy(x, a, size);
    memcpy(y, m->n, size);
    memset(r, 0, size);
    for (size_t step = 0; step < 16 * m->bytes; step++) {
        const uint32_t odd = is_odd(x), was_less = amcl_vm_add(x, x, y, -1, odd, count);
        amcl_vm_add(x, x, y, 1, odd, count);
        cswap(x, y, was_less, count);
        cswap(u, r, was_less, count);
        amcl_vm_add(x, x, y, -1, odd, count);
        amcl_vm_add(u, u, m->n, 1, amcl_vm_add(u, u, r, -1, odd, count), count);
        halve(x, count);
        amcl_vm_add(u, u, m->n, 1, is_odd(u), count);
        halve(u, count);
    }
    return amcl_vm_is(y, 1, count);
}

/* With k = -1 / (p - 1) mod e, d is (1 + k (p - 1)) / e. That puts the odd e in the modulus. */
uint32_t amcl_vm_private_exponent(uint8_t *d, const modulus *e, amcl_bytes p)
{
    const int p_blocks = blocks_for(p.length), blocks = p_blocks > e->blocks ? p_blocks : e->blocks;
    factor_number k = {0}, x;
    word product[2 * FACTOR_DIGITS];
    amcl_vm_import(e, k, p);
    amcl_vm_one(e, x);
    amcl_vm_sum(e, k, x, k, -1);
    amcl_vm_plain(e, k, k);
    const uint32_t exists = amcl_vm_invert(e, k, k);

    amcl_vm_read(x, blocks * DIGITS, p, 0);
    x[0] ^= 1;
    amcl_vm_product(product, k, x, blocks);
    product[0] |= 1;

    /* Long division, whose remainder is x. */
    memset(x, 0, sizeof x);
    memset(d, 0, p.length);
    for (size_t bit = 8 * (p.length + e->bytes); bit-- > 0;) {
        amcl_vm_double(x, product[bit / BASE] >> (bit % BASE) & 1, e->digits);
        const uint32_t fits = amcl_vm_try_subtract(x, e->n, e->digits);
        if (bit < 8 * p.length)
            d[p.length - 1 - bit / 8] |= (uint8_t)((fits & 1) << (bit % 8));
    }
    return exists;
}
