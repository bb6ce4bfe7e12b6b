/* Template: Montgomery's product of packs of one lane, column by column, on integers. */

#if AMCL_WORD_BITS == 64
typedef dword pack_column;

INLINE void column_add_product(pack_column *c, int64_t a, int64_t b)
{
    *c += (dword)a * b;
}

INLINE void column_add(pack_column *c, int64_t a)
{
    *c += a;
}

INLINE uint64_t column_low_bits(const pack_column *c)
{
    return (uint64_t)*c;
}

/* Rounded down. It fits a word, and on AMD's processors two shifts are quicker than a double one.
 */
INLINE int64_t column_carry(const pack_column *c)
{
    const uint64_t high = (uint64_t)((udword)*c >> 64);
    return (int64_t)((high << (64 - BULK_BITS)) + ((uint64_t)*c >> BULK_BITS));
}
#else
/* With no 128-bit integer, a column is high 2^46 + low, and digits multiply in halves. */
typedef struct {
    int64_t high, low;
} pack_column;

INLINE void column_add_product(pack_column *c, int64_t a, int64_t b)
{
    enum { HALF = BULK_BITS / 2 };
    const int64_t mask = ((int64_t)1 << HALF) - 1;
    const int64_t middle = (a >> HALF) * (b & mask) + (a & mask) * (b >> HALF);
    c->high += (a >> HALF) * (b >> HALF) + (middle >> HALF);
    c->low += (a & mask) * (b & mask) + ((middle & mask) << HALF);
}

INLINE void column_add(pack_column *c, int64_t a)
{
    c->low += a;
}

INLINE uint64_t column_low_bits(const pack_column *c)
{
    return (uint64_t)c->low;
}

INLINE int64_t column_carry(const pack_column *c)
{
    return c->high + (c->low >> BULK_BITS);
}
#endif

/* r = a b.  In: units that multiply to at most MOST_UNITS.  Out: reduced.
 * A carry joins its column last, so that the products need not wait for it. */
OUT_OF_LINE void pack_mul(const amcl_bulk_field *field, pack *r, const pack *a, const pack *b)
{
    const size_t n = DIGITS_OF(field);
    CHECKED(const worst_case a_worst = a->worst, b_worst = b->worst;)
    const uint64_t inverse = (uint64_t)(int64_t)field->inverse;
    int64_t x[DIGIT_ROOM], y[DIGIT_ROOM], p[DIGIT_ROOM], q[DIGIT_ROOM];
    int64_t carry = 0;
    EACH_DIGIT {
        x[i] = (int64_t)a->digit[i][0];
        y[i] = (int64_t)b->digit[i][0];
        p[i] = (int64_t)field->modulus[i];
    }
    UNROLL_DIGITS
    for (size_t k = 0; k < 2 * n; k++) {
        const size_t first = k < n ? 0 : k - n + 1;
        pack_column c = {0};
        UNROLL_DIGITS
        for (size_t i = first; i < smaller(k + 1, n); i++)
            column_add_product(&c, x[i], y[k - i]);
        UNROLL_DIGITS
        for (size_t i = first; i < smaller(k, n); i++)
            column_add_product(&c, q[i], p[k - i]);
        column_add(&c, carry);
        if (k < n) {
            q[k] = balanced_digit(column_low_bits(&c) * inverse);
            column_add_product(&c, q[k], p[0]);
            carry = column_carry(&c);
        } else {
            const int64_t digit = balanced_digit(column_low_bits(&c));
            r->digit[k - n][0] = (double)digit;
            carry = column_carry(&c) + (int64_t)((uint64_t)digit >> 63);
        }
    }
    CHECKED(pack_track_product(field, r, a_worst, b_worst));
}
