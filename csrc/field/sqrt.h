/* Template: r = the even square root of a, for any odd prime, by the constant-time Tonelli-Shanks
 * of RFC 9380, appendix I.4. When p = 3 mod 4 its loop is empty. Returns the mask of a being a
 * square. If it is not, and p = 3 mod 4, r is a root of -a.  In: prepped.  Out: reduced. */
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

/* r = a root of a, or failing that of z a, where z is not a square. Returns the mask of a being a
 * square. When p = 3 mod 4, the constant is a root of -z.  In: prepped.  Out: reduced. */
static uint32_t F(sqrt_either)(FE *r, const FE *a, const FE *z, const F(constant) constant)
{
    FE other;
    F(mul)(&other, a, z);
    const uint32_t is_square = F(sqrt)(r, a);
    if (K(TWO_ADICITY) == 1) {
        F(set)(&other, constant);
        F(mul)(&other, &other, r);
    } else {
        F(sqrt)(&other, &other);
    }
    F(cmov)(r, &other, ~is_square);
    return is_square;
}
