/* Template: Montgomery's reduction for p = k 2^n - 1. The lowest ZERO_DIGITS digits of p + 1 are 0.
 * So each digit of the quotient is the column's own, and only the few others take products.
 * Where such a digit is 2^SHIFTS[j], its product is cut in two, which needs no double word. */

/* r = (t + q p) / R, as in montgomery.h and with the same digits.
 * In: t of either sign, normalised or not.  Out: normalised, in [t / R, t / R + p). */
INLINE void F(big_reduce_from)(word *restrict r, F(big_source) t)
{
    word q[DIGITS];
    udword column = 0;
    uword shifted[2 * DIGITS] = {0};
    UNROLL
    for (int k = 0; k < 2 * DIGITS - 1; k++) {
        column += F(big_next)(t, k);
        UNROLL
        for (int j = K(ZERO_DIGITS); j < DIGITS; j++) {
            const word above_p = (word)(K(MODULUS)[j] + (j == K(ZERO_DIGITS)));
            if (j > k || k - j >= DIGITS)
                continue;
            if (AMCL_WORD_BITS == 64 && K(SHIFTS)[j] != 0) {
                shifted[k] += (uword)q[k - j] << K(SHIFTS)[j] & DIGIT_MASK;
                shifted[k + 1] += (uword)q[k - j] >> (BASE - K(SHIFTS)[j]);
            } else {
                column += word_product(q[k - j], above_p);
            }
        }
        column += AMCL_WORD_BITS == 64 ? shifted[k] : 0;
        /* Taking q_k off the column is the -q of q (p + 1) - q. */
        if (k < DIGITS)
            q[k] = F(big_carry)(&column);
        else
            r[k - DIGITS] = F(big_carry)(&column);
    }
    r[DIGITS - 1] = (word)(column + F(big_next)(t, 2 * DIGITS - 1));
}
