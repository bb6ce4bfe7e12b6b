/* Template: reduction for p = 2^BITS - c, where c is OFFSET. Elements are held as they are: the
 * R of the conversions is 1. The generator checks that the words below hold their values. */

/* A product's columns, of which the upper half are carried into digits, fit to be folded. */
INLINE void F(big_half_carried)(udword *columns, F(big_source) t)
{
    UNROLL
    for (int k = 0; k < 2 * DIGITS; k++) {
        columns[k] = F(big_next)(t, k);
        if (k >= DIGITS) {
            udword carry = columns[k - 1];
            columns[k - 1] = (udword)F(big_carry)(&carry);
            columns[k] += carry;
        }
    }
}

/* Column k of t's lower half plus its upper, whose unit 2^(BASE * DIGITS) is c 2^FIELD_EXCESS.
 * Where the generator sets WRAPS, a digit times that unit fits a word, so a product can wrap round
 * and needs no upper half (Bernstein, "Curve25519", 2006). */
INLINE udword F(big_folded)(F(big_source) t, const udword *columns, int k)
{
    const word unit = (word)((word)K(OFFSET) << FIELD_EXCESS);
    udword sum = 0;
    if (t.kind == BIG_STORED)
        return (udword)(dword)t.a[k] + word_product(t.a[DIGITS + k], unit);
    if (!K(WRAPS))
        return columns[k] + word_product((word)columns[DIGITS + k], unit);
    UNROLL
    for (int i = 0; i < DIGITS; i++) {
        const int j = (k - i + DIGITS) % DIGITS;
        const int copies = t.kind == BIG_PRODUCT || i == j ? 1 : 2 * (i < j);
        sum += word_product((word)(copies * t.a[i]), (word)(i <= k ? t.b[j] : t.b[j] * unit));
    }
    return sum;
}

/* r = t mod p, nearly. The top two columns go first, so that what they hold above 2^BITS joins the
 * lowest column, and one chain of carries is enough.
 * In: t within p 2^(BASE * DIGITS), normalised or not.
 * Out: normalised, within 2 p, and not negative unless a digit of t is. */
INLINE void F(big_reduce_from)(word *restrict r, F(big_source) t)
{
    const int top_bits = BASE - FIELD_EXCESS;
    udword columns[K(FUSES) ? 2 * DIGITS : 1] = {0};
    if (K(FUSES) && !K(WRAPS) && t.kind != BIG_STORED)
        F(big_half_carried)(columns, t);
    udword top = F(big_folded)(t, columns, DIGITS - 2);
    const word below_top = F(big_carry)(&top);
    top += F(big_folded)(t, columns, DIGITS - 1);

    udword column = word_product((word)((dword)top >> top_bits), K(OFFSET));
    UNROLL
    for (int k = 0; k < DIGITS - 1; k++) {
        column += k < DIGITS - 2 ? F(big_folded)(t, columns, k) : (udword)below_top;
        r[k] = F(big_carry)(&column);
    }
    r[DIGITS - 1] = (word)(column + (top & (((udword)1 << top_bits) - 1)));
}
