/* Montgomery's product for two moduli at once, after a lanes header.
 *
 * A twin is two signed numbers of n digits in base B = 2^43: one in the even lanes, and one in the
 * odd. n is a multiple of 12, R is B^n, and each modulus p is below R / 16. With p' = -1 / p mod R,
 *
 *     t = a b mod R,    q = t p' mod R,    r = (a b + q p) / R.
 *
 * Each is half a product, so no digit waits for a quotient digit. Columns are summed a tile of 12
 * at a time. A row of a tile is one digit of the first factor times 12 neighbours of the second.
 *
 * Why every sum is exact. A digit is within 2^42 + 2^8, so a product of two is barely above 2^84.
 * With n at most 96, a column has at most 192 products, counting a doubled one twice.
 *  - They total under 2^92, so `high` stays between 2^95 and 2^96, where the last place is B.
 *  - Each loses at most 2^42 to `low`, which so stays within 2^50 of its start, and under 2^53.
 *  - A column passes on under 2^49 from `high`, and the low half under 2^48 more. So a column's
 *    total is under 2^51, and its second carry at most 2^8, which gives a digit's bound again.
 * No lane is ever denormal, so time is constant. */
#include "../bulk/column.h"

enum {
    TWIN_BITS = 43,
    TILE = 12,
    MOST_TILES = 8,
    MOST_TWIN_DIGITS = MOST_TILES * TILE,
    VEC_DIGITS = VEC_LANES / 2,
    TILE_VECTORS = TILE / VEC_DIGITS,
    /* A row may read this many digits beyond either end of its second factor. */
    MARGIN = 8
};

#define TWIN_BASE 0x1p43
#define HIGH_START 0x1.8p95
/* A double of this size has a last place of 1. It is also HIGH_START / B. */
#define ROUNDER 0x1.8p52

#define EACH_VECTOR_OF_TILE                                                                        \
    UNROLL                                                                                         \
    for (int v = 0; v < TILE_VECTORS; v++)

/* In the second factor of a product, the margins around the n digits must be 0. */
typedef union {
    double lanes[2 * (MARGIN + MOST_TWIN_DIGITS + MARGIN)];
    vec alignment;
} twin;

/* Digit i of the first number, which digit i of the second follows. */
#define DIGIT(x, i) (&(x)->lanes[2 * (MARGIN + (i))])

typedef struct {
    twin p, inverse;
    twin fractions; /* digit i is the lowest n - i digits of p, over B^(n - i) */
    int n;
} twin_modulus;

typedef struct {
    lane_column columns[TILE_VECTORS];
} tile;

/* What a vector of columns leaves for the next. Only the last digit of each counts. */
typedef struct {
    vec high, second;
} tile_carry;

/* `low` starts at minus what the start of its neighbour's `high` will carry in. */
INLINE void tile_start(tile *t)
{
    EACH_VECTOR_OF_TILE
        t->columns[v] = (lane_column){vec_all(HIGH_START), vec_all(-ROUNDER)};
}

/* Column j gains digit i of a times digit k + j - i of b, in the vectors that hold any j from
 * `first` to `last`. */
INLINE void tile_row(tile *t, const twin *a, const twin *b, ptrdiff_t k, ptrdiff_t i, int first,
                     int last)
{
    /* Left to itself, gcc keeps each vector of b for a later row, and spills. */
    __asm__ volatile("" ::: "memory");
    const vec digit = vec_all_pairs(DIGIT(a, i));
    EACH_VECTOR_OF_TILE {
        if ((v + 1) * VEC_DIGITS > first && v * VEC_DIGITS <= last) {
            const vec run = vec_pin(vec_load(DIGIT(b, k - i + v * VEC_DIGITS)));
            t->columns[v] = column_plus_product(t->columns[v], digit, run);
        }
    }
}

INLINE void tile_whole_rows(tile *t, const twin *a, const twin *b, ptrdiff_t k, ptrdiff_t from,
                            ptrdiff_t to)
{
    for (ptrdiff_t i = from; i < to; i++)
        tile_row(t, a, b, k, i, 0, TILE - 1);
}

/* The rows of a tile of the low half, of which the last 12 run off the bottom of b. */
INLINE void tile_low_rows(tile *t, const twin *a, const twin *b, ptrdiff_t k)
{
    tile_whole_rows(t, a, b, k, 0, k);
    UNROLL
    for (int i = 0; i < TILE; i++)
        tile_row(t, a, b, k, k + i, i, TILE - 1);
}

/* The rows before `end` of a tile of the high half, of which the first 12 run off the top of b. */
INLINE void tile_high_rows(tile *t, const twin *a, const twin *b, ptrdiff_t k, ptrdiff_t n,
                           ptrdiff_t end)
{
    UNROLL
    for (int i = 1; i < TILE / 2; i++)
        tile_row(t, a, b, k, k - n + i, 0, i - 1);
    if (k - n + TILE > end)
        return;
    UNROLL
    for (int i = TILE / 2; i < TILE; i++)
        tile_row(t, a, b, k, k - n + i, 0, i - 1);
    tile_whole_rows(t, a, b, k, k - n + TILE, end);
}

/* A square takes each product of two different digits once, doubled, so its rows stop at the
 * diagonal. These are the six that meet it. */
INLINE void tile_diagonal_rows(tile *t, const twin *doubled, const twin *a, ptrdiff_t k)
{
    static const double weights[] = {0, 0, 0, 0, 0.5, 0.5, 1, 1, 1, 1, 1, 1};
    UNROLL
    for (int i = 0; i < TILE / 2; i++) {
        const int v = 2 * i / VEC_DIGITS, before = 2 * i % VEC_DIGITS;
        const vec run = vec_mul(vec_load(DIGIT(a, k / 2 - i + v * VEC_DIGITS)),
                                vec_load(&weights[4 - 2 * before]));
        t->columns[v] =
            column_plus_product(t->columns[v], vec_all_pairs(DIGIT(doubled, k / 2 + i)), run);
        tile_row(t, doubled, a, k, k / 2 + i, (v + 1) * VEC_DIGITS, TILE - 1);
    }
}

/* Digits k and up of r, by two carries that each go only one place. */
INLINE void tile_finish(twin *r, ptrdiff_t k, const tile *t, tile_carry *carry)
{
    const vec scale = vec_all(1 / TWIN_BASE), rounder = vec_all(ROUNDER);
    EACH_VECTOR_OF_TILE {
        const lane_column c = t->columns[v];
        const vec total = vec_fma(vec_shift_pairs(carry->high, c.high), scale, c.low);
        const vec second = vec_sub(vec_fma(total, scale, rounder), rounder);
        const vec rest = vec_fnma(second, vec_all(TWIN_BASE), total);
        vec_store(DIGIT(r, k + v * VEC_DIGITS),
                  vec_add(rest, vec_shift_pairs(carry->second, second)));
        *carry = (tile_carry){c.high, second};
    }
}

/* r = a b mod R, apart from both, and the carry out of it. For a square, a is twice b. */
INLINE void low_half(twin *r, tile_carry *out, const twin *a, const twin *b, int n, int is_square)
{
    tile_carry carry = {vec_all(HIGH_START), vec_all(0)};
    for (ptrdiff_t k = 0; k < n; k += TILE) {
        tile t;
        tile_start(&t);
        if (is_square) {
            tile_whole_rows(&t, a, b, k, 0, k / 2);
            tile_diagonal_rows(&t, a, b, k);
        } else {
            tile_low_rows(&t, a, b, k);
        }
        tile_finish(r, k, &t, &carry);
    }
    *out = carry;
}

OUT_OF_LINE void twin_low_product(twin *r, tile_carry *out, const twin *a, const twin *b, int n)
{
    low_half(r, out, a, b, n, 0);
}

/* The low n columns of t + q p are a multiple of R. This is that multiple, in the last digit.
 *
 * Being an integer, it needs only an estimate within 1/2. Twelve sums take at most 8 terms of
 * about 2^41 each, so those 96 steps each err by at most 2^-9. The 12 steps that join them stay
 * under 2^48, and each err by at most 2^-6. Each of 96 fractions errs by under 2^-53, which q makes
 * 2^-11. That is under 0.43 in all, and the digits that are left out give under 2^-37. */
INLINE vec low_multiple(const twin_modulus *m, const twin *t, const twin *q)
{
    vec sums[TILE_VECTORS];
    EACH_VECTOR_OF_TILE
        sums[v] = vec_all(0);
    for (ptrdiff_t k = 0; k < m->n; k += TILE) {
        EACH_VECTOR_OF_TILE
            sums[v] = vec_fma(vec_load(DIGIT(q, k + v * VEC_DIGITS)),
                              vec_load(DIGIT(&m->fractions, k + v * VEC_DIGITS)), sums[v]);
    }
    UNROLL
    for (int v = 1; v < TILE_VECTORS; v++)
        sums[0] = vec_add(sums[0], sums[v]);
    vec sum = sums[0];
    UNROLL
    for (int i = 1; i < VEC_DIGITS; i++)
        sum = vec_add(sums[0], vec_shift_pairs(sum, sum));
    return vec_nearest(vec_fma(vec_load(DIGIT(t, m->n - VEC_DIGITS)), vec_all(1 / TWIN_BASE), sum));
}

/* A tile reads no digit below those that it gives, so r may alias a or b. */
INLINE void montgomery_product(const twin_modulus *m, twin *r, const twin *a, const twin *b,
                               int is_square)
{
    const int n = m->n;
    twin t, q;
    tile_carry carry, dropped;
    if (is_square)
        low_half(&t, &carry, a, b, n, 1);
    else
        twin_low_product(&t, &carry, a, b, n);
    twin_low_product(&q, &dropped, &t, &m->inverse, n);
    carry.high = vec_fma(low_multiple(m, &t, &q), vec_all(TWIN_BASE), carry.high);
    for (ptrdiff_t k = n; k < 2 * n; k += TILE) {
        tile sum;
        tile_start(&sum);
        tile_high_rows(&sum, a, b, k, n, is_square ? k / 2 : n);
        if (is_square)
            tile_diagonal_rows(&sum, a, b, k);
        tile_high_rows(&sum, &q, &m->p, k, n, n);
        tile_finish(r, k - n, &sum, &carry);
    }
}

/* r = a b / R mod p, within |a b| / R + 0.51 p of 0. So if a and b are within p, so is r. */
OUT_OF_LINE void twin_mul(const twin_modulus *m, twin *r, const twin *a, const twin *b)
{
    montgomery_product(m, r, a, b, 0);
}

OUT_OF_LINE void twin_square(const twin_modulus *m, twin *x)
{
    twin doubled;
    for (ptrdiff_t i = 0; i < m->n; i += VEC_DIGITS)
        vec_store(DIGIT(&doubled, i), vec_add(vec_load(DIGIT(x, i)), vec_load(DIGIT(x, i))));
    montgomery_product(m, x, &doubled, x, 1);
}
