/* Products, by Karatsuba's recursion down to single blocks. With a = a0 + a1 X and b = b0 + b1 X,
 *
 *     a b = z0 + (z0 + z2 - z1) X + z2 X^2,   z0 = a0 b0,  z2 = a1 b1,  z1 = (a0 - a1)(b0 - b1).
 *
 * The last few levels leave their differences signed and not normalised. Each then doubles the
 * spread, the width in units of the range in which digits lie; a normalised number's is 1. */
#include "machine.h"

#define UNIT_LIMIT (((int64_t)1 << (AMCL_WORD_BITS - 1 - BASE)) - 1)

enum {
    /* A column holds 2,048 products of normalised digits on 64-bit words, and otherwise 128. */
    LAZY_BLOCKS = AMCL_WORD_BITS == 64 ? 8 : (4 * DIGITS < 128 ? 4 : 2),
    /* Each level takes four halves, rounded up. */
    SCRATCH_BLOCKS = 4 *
        (MAX_BLOCKS & (MAX_BLOCKS - 1) ? 3 * MAX_BLOCKS / 2 : MAX_BLOCKS - (MAX_BLOCKS > 1))
};

#ifdef AMCL_CHECKED
static int64_t units_of(int spread)
{
    return larger(1, spread / 2);
}

static void check_factor(const word *a, int spread)
{
    const int64_t units = units_of(spread);
    REQUIRE(spread <= UNIT_LIMIT, "a difference of digits may overflow");
    REQUIRE(units * units * DIGITS < (int64_t)1 << (2 * (AMCL_WORD_BITS - BASE) - 1),
            "a column may overflow");
    for (int i = 0; i < DIGITS; i++)
        REQUIRE(a[i] >> BASE < units && a[i] >> BASE >= -(spread / 2),
                "a digit is above its bound");
}

/* A product's top digit holds up to the square of its factors' units. One digit takes those of z0,
 * z2 and z1, and one more unit. */
static void check_combination(int spread, int spread_of_differences)
{
    const int64_t outer = units_of(spread), middle = units_of(spread_of_differences);
    REQUIRE(2 * outer * outer + middle * middle + 1 <= UNIT_LIMIT, "a digit may overflow");
}
#endif

/* r = the low digits of a less the high ones, which may be fewer. Unless it is lazy, r is their
 * distance, normalised, and the mask returned says whether the high ones were the larger. */
static uint32_t difference(word *r, const word *a, int low, int high, int is_lazy)
{
    for (int i = 0; i < high; i += DIGITS)
        block_big_sub(&r[i], &a[i], &a[low + i], DIGITS);
    if (high < low)
        block_big_copy(&r[high], &a[high], DIGITS);
    if (is_lazy)
        return 0;
    const uint32_t negative = amcl_vm_normalise(r, r, low);
    for (int i = 0; i < low; i++)
        r[i] = (word)((r[i] ^ word_mask(negative)) - word_mask(negative));
    amcl_vm_normalise(r, r, low);
    return negative;
}

/* Out: normalised, and of either sign. */
/* NOLINTNEXTLINE(misc-no-recursion): each level halves the blocks. */
static void multiply(word *r, const word *a, const word *b, int blocks, int spread, word *scratch)
{
    if (blocks == 1) {
        CHECKED(check_factor(a, spread), check_factor(b, spread));
        if (a == b)
            block_big_sqr(r, a);
        else
            block_big_mul(r, a, b);
        return;
    }
    const int half = (blocks + 1) / 2, low = half * DIGITS, high = blocks * DIGITS - low;
    const int is_lazy = blocks <= LAZY_BLOCKS, next_spread = is_lazy ? 2 * spread : 1;
    word *z1 = scratch, *a_gap = &z1[2 * low], *b_gap = a == b ? a_gap : &a_gap[low];
    CHECKED(check_combination(spread, next_spread));
    multiply(r, a, b, half, spread, scratch);
    multiply(&r[2 * low], &a[low], &b[low], blocks - half, spread, scratch);
    const uint32_t a_sign = difference(a_gap, a, low, high, is_lazy);
    const uint32_t b_sign = a == b ? a_sign : difference(b_gap, b, low, high, is_lazy);
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): blocks is at most MAX_BLOCKS. */
    multiply(z1, a_gap, b_gap, half, next_spread, &scratch[4 * low]);

    const word negate = word_mask(a_sign ^ b_sign);
    for (int i = 0; i < 2 * low; i++)
        z1[i] = (word)(r[i] + (i < 2 * high ? r[2 * low + i] : 0) - ((z1[i] ^ negate) - negate));
    word carry = 0;
    for (int i = low; i < 2 * (low + high); i++) {
        carry = (word)((carry >> BASE) + r[i] + (i < 3 * low ? z1[i - low] : 0));
        r[i] = carry & DIGIT_MASK;
    }
    r[2 * (low + high) - 1] = carry;
}

void amcl_vm_product(word *r, const word *a, const word *b, int blocks)
{
    word scratch[SCRATCH_BLOCKS * DIGITS];
    multiply(r, a, b, blocks, 1, scratch);
}
