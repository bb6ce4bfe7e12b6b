/* Template: r = the even square root of a, for any odd prime, by the constant-time Tonelli-Shanks
 * of RFC 9380, appendix I.4. When p = 3 mod 4 its loop is empty. Returns the mask of a being a
 * square.  In: prepped.  Out: reduced. */
static uint32_t F(sqrt)(FE *r, const FE *a)
{
    FE z, t, b, c, one, product;
    F(one)(&one);
    F(set)(&c, K(ROOT_OF_UNITY));
    F(pow_vartime)(&z, a, K(SQRT_EXPONENT), sizeof K(SQRT_EXPONENT));
    F(sqr)(&t, &z);
    F(mul)(&t, &t, a);
    F(mul)(&z, &z, a);
    for (int i = K(TWO_ADICITY); i >= 2; i--) {
        b = t;
        for (int j = 0; j < i - 2; j++)
            F(sqr)(&b, &b);
        uint32_t adjust = ~F(equal)(&b, &one);
        F(mul)(&product, &z, &c);
        F(cmov)(&z, &product, adjust);
        F(sqr)(&c, &c);
        F(mul)(&product, &t, &c);
        F(cmov)(&t, &product, adjust);
    }
    F(sqr)(&product, &z);
    uint32_t is_square = F(equal)(&product, a);
    F(cneg)(&z, F(is_odd)(&z));
    *r = z;
    return is_square;
}
