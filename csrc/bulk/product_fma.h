/* Template: Montgomery's product of packs, column by column, with fused multiply-adds.
 *
 * A column is high + low, exactly. high starts at 1.5 * 2^98, which fixes its last place at 2^46
 * while the products total under 2^97. What each product loses to rounding goes to low, which with
 * the last column's carry stays under 2^52. */
#include "column.h"

#define COLUMN_START 0x1.8p98

/* Read from memory each time. Left to itself, gcc keeps every factor, and spills. */
INLINE vec pack_fetch(const vec *digit)
{
    return *(const volatile vec *)digit;
}

INLINE lane_column column_of_product(vec a, vec b)
{
    const vec start = vec_all(COLUMN_START), high = vec_fma(a, b, start);
    return (lane_column){high, vec_fma(a, b, vec_sub(start, high))};
}

/* The balanced digit whose multiple of p clears the low 46 bits.  In: |low| < 2^52. */
INLINE vec quotient_digit(vec low, vec inverse)
{
    const vec start = vec_all(COLUMN_START);
    return vec_fma(low, inverse, vec_sub(start, vec_fma(low, inverse, start)));
}

/* r = a b.  In: units that multiply to at most MOST_UNITS.  Out: reduced.
 *
 * A carry joins its column last, so that the products need not wait for it. The product that clears
 * a column may round, since the sum is then rounded to the multiple of 2^46 that it truly is. */
OUT_OF_LINE void pack_mul(const amcl_bulk_field *field, pack *r, const pack *a, const pack *b)
{
    const size_t n = DIGITS_OF(field);
    const volatile double *p = field->modulus;
    CHECKED(const worst_case a_worst = a->worst, b_worst = b->worst;)
    vec q[DIGIT_ROOM][PACK_VECTORS], carry[PACK_VECTORS];
    lane_column c[PACK_VECTORS];
    EACH_VECTOR_OF_PACK
        carry[v] = vec_all(0);
    UNROLL_DIGITS
    for (size_t k = 0; k < 2 * n - 1; k++) {
        const size_t first = k < n ? 0 : k - n + 1;
        EACH_VECTOR_OF_PACK
            c[v] = column_of_product(pack_fetch(&a->digit[first][v]),
                                     pack_fetch(&b->digit[k - first][v]));
        UNROLL_DIGITS
        for (size_t i = first + 1; i < smaller(k + 1, n); i++) {
            EACH_VECTOR_OF_PACK
                c[v] = column_plus_product(c[v], pack_fetch(&a->digit[i][v]),
                                           pack_fetch(&b->digit[k - i][v]));
        }
        UNROLL_DIGITS
        for (size_t i = first; i < smaller(k, n); i++) {
            const vec factor = vec_all(p[k - i]);
            EACH_VECTOR_OF_PACK
                c[v] = column_plus_product(c[v], pack_fetch(&q[i][v]), factor);
        }
        EACH_VECTOR_OF_PACK {
            vec low = k == 0 ? c[v].low : vec_add(c[v].low, carry[v]);
            if (k < n) {
                q[k][v] = quotient_digit(low, vec_all(field->inverse));
                low = vec_fma(q[k][v], vec_all(p[0]), low);
            }
            const vec rounded = vec_add(c[v].high, low);
            if (k >= n)
                r->digit[k - n][v] = vec_sub(low, vec_sub(rounded, c[v].high));
            carry[v] = vec_fma(rounded, vec_all(0x1p-46), vec_all(-0x1.8p52));
        }
    }
    EACH_VECTOR_OF_PACK
        r->digit[n - 1][v] = carry[v];
    CHECKED(pack_track_product(field, r, a_worst, b_worst));
}
