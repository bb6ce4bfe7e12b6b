/* Montgomery's arithmetic, with a block for a word and no final subtraction. */
#include "machine.h"

/* Finds the block q for which t + q n0 ends in a block of zeros, and adds the upper half of q n0 to
 * t's next block. The columns are those of field/montgomery.h, with a modulus that is not fixed. */
OUT_OF_LINE void clear_block(word *restrict q, word *restrict t, const word *n0, word factor)
{
    udword diagonal[DIGITS], window = 0, column = 0;
    UNROLL
    for (int k = 0; k < DIGITS; k++) {
        column += window + (udword)(dword)t[k];
        if (k > 0)
            column += word_product(q[0], n0[k]) + block_big_pairs(q, n0, k, 1);
        q[k] = word_mul_low((word)column, factor) & DIGIT_MASK;
        column += word_product(q[k], n0[0]);
        block_big_carry(&column);
        diagonal[k] = k > 0 ? word_product(q[k], n0[k]) : 0;
        window += diagonal[k];
    }
    UNROLL
    for (int k = DIGITS; k < 2 * DIGITS - 1; k++) {
        column += window + (udword)(dword)t[k] + block_big_pairs(q, n0, k, 1);
        t[k] = block_big_carry(&column);
        window -= diagonal[k - DIGITS + 1];
    }
    t[2 * DIGITS - 1] = (word)(t[2 * DIGITS - 1] + (word)column);
}

/* Two blocks of t += q * n. The last digit keeps the carry, for the next call to pass on. */
OUT_OF_LINE void add_product(word *restrict t, const word *q, const word *n)
{
    block_big_columns state;
    udword column = 0;
    state.window = 0;
    UNROLL
    for (int k = 0; k < 2 * DIGITS - 1; k++) {
        column += (udword)(dword)t[k] + block_big_column(&state, q, n, k);
        t[k] = block_big_carry(&column);
    }
    t[2 * DIGITS - 1] = (word)(t[2 * DIGITS - 1] + (word)column);
}

/* r = t / R mod n, below t / R + n. It spoils t, no digit of which ever passes 3 units. */
static void reduce(const modulus *m, word *r, word *t)
{
    for (int i = 0; i < m->digits; i += DIGITS) {
        word q[DIGITS];
        clear_block(q, &t[i], m->n, m->factor);
        for (int j = DIGITS; j < m->digits; j += DIGITS)
            add_product(&t[i + j], q, &m->n[j]);
        CHECKED(for (int k = i + DIGITS; k < 2 * m->digits; k++)
                    REQUIRE(t[k] >= 0 && t[k] >> BASE < 3, "a digit is above its bound"));
    }
    amcl_vm_normalise(r, &t[m->digits], m->digits);
}

#ifdef AMCL_CHECKED
static void expect_residue(const modulus *m, const word *a)
{
    number rest;
    amcl_vm_add(rest, a, m->n, -1, UINT32_MAX, m->digits);
    REQUIRE(amcl_vm_add(rest, rest, m->n, -1, UINT32_MAX, m->digits), "a residue is not below 2 n");
}
#endif

/* One factor may be any number below R, if the other is below n. */
void amcl_vm_mul(const modulus *m, word *r, const word *a, const word *b)
{
    double_number t;
    amcl_vm_product(t, a, b, m->blocks);
    reduce(m, r, t);
    CHECKED(expect_residue(m, r));
}

void amcl_vm_sum(const modulus *m, word *r, const word *a, const word *b, int sign)
{
    amcl_vm_add(r, a, b, sign, UINT32_MAX, m->digits);
    for (int i = 0; i < 2; i++) {
        if (sign > 0)
            amcl_vm_try_subtract(r, m->n, m->digits);
        else
            amcl_vm_add(r, r, m->n, 1, word_is_negative(r[m->digits - 1]), m->digits);
    }
    CHECKED(expect_residue(m, r));
}

/* Horner's rule, in powers of R. */
void amcl_vm_import(const modulus *m, word *r, amcl_bytes bytes)
{
    const int top = bytes.length == 0 ? 0 : (int)((8 * bytes.length - 1) / BASE) / m->digits;
    factor_number part;
    amcl_vm_read(r, m->digits, bytes, top * m->digits);
    amcl_vm_mul(m, r, r, m->r_squared);
    for (int i = top - 1; i >= 0; i--) {
        amcl_vm_read(part, m->digits, bytes, i * m->digits);
        amcl_vm_mul(m, part, part, m->r_squared);
        amcl_vm_mul(m, r, r, m->r_squared);
        amcl_vm_sum(m, r, r, part, 1);
    }
}

void amcl_vm_plain(const modulus *m, word *r, const word *a)
{
    const size_t size = (size_t)m->digits * sizeof *a;
    double_number t;
    memcpy(t, a, size);
    memset(&t[m->digits], 0, size);
    reduce(m, r, t);
    amcl_vm_try_subtract(r, m->n, m->digits);
}

void amcl_vm_export(const modulus *m, uint8_t *bytes, const word *a)
{
    number plain;
    amcl_vm_plain(m, plain, a);
    amcl_vm_write(bytes, m->bytes, plain, m->digits);
}

void amcl_vm_one(const modulus *m, word *r)
{
    amcl_vm_plain(m, r, m->r_squared);
}

void amcl_vm_modulus(modulus *m, word *room, amcl_bytes n)
{
    m->bytes = n.length;
    m->blocks = blocks_for(n.length);
    m->digits = m->blocks * DIGITS;
    m->n = room;
    m->r_squared = &room[m->digits];
    amcl_vm_read(m->n, m->digits, n, 0);

    /* An odd number is its own inverse mod 8, and each of Newton's steps doubles the bits. */
    word inverse = m->n[0];
    for (int bits = 3; bits < BASE; bits *= 2)
        inverse = word_mul_low(inverse, (word)(2U - (uword)word_mul_low(inverse, m->n[0])));
    m->factor = (word)(0U - (uword)inverse) & DIGIT_MASK;

    /* Double a power of 2 that is below n until it is the residue of 2, whose power is R's. */
    const int start = 8 * ((int)n.length - 1), r_bits = BASE * m->digits;
    const uint8_t exponent[] = {(uint8_t)(r_bits >> 8), (uint8_t)r_bits};
    word *x = m->r_squared;
    memset(x, 0, (size_t)m->digits * sizeof *x);
    x[start / BASE] = (word)((word)1 << (start % BASE));
    for (int bit = start; bit <= r_bits; bit++) {
        amcl_vm_double(x, 0, m->digits);
        amcl_vm_try_subtract(x, m->n, m->digits);
    }
    amcl_vm_power_vartime(m, x, x, (amcl_bytes){exponent, sizeof exponent});
    amcl_vm_try_subtract(x, m->n, m->digits);
}
