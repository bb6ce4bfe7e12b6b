/* Template: Montgomery's product of packs, column by column, with fused multiply-adds.
 *
 * A column is high + low, exactly. high starts at 1.5 * 2^98, which fixes its last place at 2^46
 * while the products total under 2^97. What each product loses to rounding goes to low, which with
 * the last column's carry stays under 2^52. */

#define COLUMN_START 0x1.8p98

typedef struct {
    vec high, low;
} pack_column;

/* Read from memory each time. Left to itself, gcc keeps every factor, and spills. */
INLINE vec pack_fetch(const vec *digit)
{
    return *(const volatile vec *)digit;
}

INLINE void column_add_product(pack_column *c, vec a, vec b)
{
    const vec high = vec_fma(a, b, c->high);
    c->low = vec_pin(vec_add(c->low, vec_fma(a, b, vec_sub(c->high, high))));
    c->high = high;
}

/* The balanced digit whose multiple of p clears the column's low 46 bits. */
INLINE vec column_quotient(const pack_column *c, vec inverse)
{
    const vec start = vec_all(COLUMN_START);
    return vec_fma(c->low, inverse, vec_sub(start, vec_fma(c->low, inverse, start)));
}

/* Returns the column's digit, and starts the next from its carry. */
INLINE vec column_finish(pack_column *c)
{
    const vec rounded = vec_add(c->high, c->low);
    const vec digit = vec_sub(c->low, vec_sub(rounded, c->high));
    c->low = vec_fma(rounded, vec_all(0x1p-46), vec_all(-0x1.8p52));
    c->high = vec_all(COLUMN_START);
    return digit;
}

/* r = a b.  In: units that multiply to at most MOST_UNITS.  Out: reduced. */
OUT_OF_LINE void pack_mul(const amcl_bulk_field *field, pack *r, const pack *a, const pack *b)
{
    const size_t n = DIGITS_OF(field);
    CHECKED(const worst_case a_worst = a->worst, b_worst = b->worst;)
    vec q[DIGIT_ROOM][PACK_VECTORS];
    pack_column c[PACK_VECTORS];
    EACH_VECTOR_OF_PACK
        c[v] = (pack_column){vec_all(COLUMN_START), vec_all(0)};
    UNROLL_DIGITS
    for (size_t k = 0; k < 2 * n - 1; k++) {
        const size_t first = k < n ? 0 : k - n + 1;
        UNROLL_DIGITS
        for (size_t i = first; i < smaller(k + 1, n); i++) {
            EACH_VECTOR_OF_PACK
                column_add_product(&c[v], pack_fetch(&a->digit[i][v]),
                                   pack_fetch(&b->digit[k - i][v]));
        }
        UNROLL_DIGITS
        for (size_t i = first; i < smaller(k + 1, n); i++) {
            const vec p = vec_all(((const volatile double *)field->modulus)[k - i]);
            EACH_VECTOR_OF_PACK {
                if (i == k)
                    q[k][v] = column_quotient(&c[v], vec_all(field->inverse));
                column_add_product(&c[v], i == k ? q[k][v] : pack_fetch(&q[i][v]), p);
            }
        }
        EACH_VECTOR_OF_PACK {
            const vec digit = column_finish(&c[v]);
            if (k >= n)
                r->digit[k - n][v] = digit;
        }
    }
    EACH_VECTOR_OF_PACK
        r->digit[n - 1][v] = c[v].low;
    CHECKED(pack_track_product(field, r, a_worst, b_worst));
}
