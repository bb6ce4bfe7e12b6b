/* Template: reduction for p = 2^BITS - c, where c is OFFSET. Elements are held as they are: the
 * R of the conversions is 1. The generator checks that the words below hold their values. */

/* Column k of t's lower half plus its upper, whose unit 2^(BASE * DIGITS) is c 2^FIELD_EXCESS. */
INLINE udword F(big_folded)(const word *t, int k)
{
    const word unit = (word)((word)K(OFFSET) << FIELD_EXCESS);
    return (udword)((dword)t[k] + (dword)t[DIGITS + k] * unit);
}

/* r = t mod p, nearly. The top two columns go first, so that what they hold above 2^BITS joins the
 * lowest column, and one chain of carries is enough.
 * In: a DBIG t within p 2^(BASE * DIGITS), normalised or not.
 * Out: normalised, within 2 p, and not negative unless a digit of t is. */
OUT_OF_LINE void F(big_reduce)(word *restrict r, const word *t)
{
    const int top_bits = BASE - FIELD_EXCESS;
    udword top = F(big_folded)(t, DIGITS - 2);
    const word below_top = F(big_carry)(&top);
    top += F(big_folded)(t, DIGITS - 1);

    udword column = (udword)((dword)(word)((dword)top >> top_bits) * K(OFFSET));
    UNROLL
    for (int k = 0; k < DIGITS - 1; k++) {
        column += k < DIGITS - 2 ? F(big_folded)(t, k) : (udword)below_top;
        r[k] = F(big_carry)(&column);
    }
    r[DIGITS - 1] = (word)(column + (top & (((udword)1 << top_bits) - 1)));
}
