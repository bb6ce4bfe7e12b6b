/* Template: Montgomery's reduction, for any odd modulus p. With R = 2^(BASE * DIGITS), the element
 * x is held as x R mod p. */

/* r = (t + q p) / R, for the q in [0, R) that makes it whole. There is no final subtraction.
 * In: t of either sign, normalised or not.  Out: normalised, in [t / R, t / R + p).
 * The product q p uses the column trick, except for q_0 and p_0: q_k is not known until the rest
 * of column k is. */
INLINE void F(big_reduce_from)(word *restrict r, F(big_source) t)
{
    const word *p = K(MODULUS);
    word q[DIGITS];
    udword diagonal[DIGITS], window = 0, column = 0;
    UNROLL
    for (int k = 0; k < DIGITS; k++) {
        column += window + F(big_next)(t, k);
        if (k > 0)
            column += word_product(q[0], p[k]) + F(big_pairs)(q, p, k, 1);
        q[k] = word_mul_low((word)column, K(MONTGOMERY_FACTOR)) & DIGIT_MASK;
        column += word_product(q[k], p[0]);
        F(big_carry)(&column);
        diagonal[k] = k > 0 ? word_product(q[k], p[k]) : 0;
        window += diagonal[k];
    }
    UNROLL
    for (int k = DIGITS; k < 2 * DIGITS - 1; k++) {
        column += window + F(big_next)(t, k) + F(big_pairs)(q, p, k, 1);
        r[k - DIGITS] = F(big_carry)(&column);
        window -= diagonal[k - DIGITS + 1];
    }
    r[DIGITS - 1] = (word)(column + F(big_next)(t, 2 * DIGITS - 1));
}
