/* Template: square roots for any odd prime, by the constant-time Tonelli-Shanks of RFC 9380,
 * appendix I.4. When p = 3 mod 4 its loop is empty.  In: prepped.  Out: reduced. */

/* Turns z, which is a to the power SQRT_EXPONENT, into the root. */
static uint32_t F(finish_sqrt)(FE *z, const FE *a)
{
    FE t, b, c, one, product;
    F(one)(&one);
    if (K(TWO_ADICITY) > 1) {
        F(import)(&c, K(ROOT_OF_UNITY));
        F(sqr)(&t, z);
        F(mul)(&t, &t, a);
    }
    F(mul)(z, z, a);
    for (int i = K(TWO_ADICITY); i >= 2; i--) {
        b = t;
        for (int j = 0; j < i - 2; j++)
            F(sqr)(&b, &b);
        uint32_t adjust = ~F(equal)(&b, &one);
        F(mul)(&product, z, &c);
        F(cmov)(z, &product, adjust);
        F(sqr)(&c, &c);
        F(mul)(&product, &t, &c);
        F(cmov)(&t, &product, adjust);
    }
    F(cneg)(z, F(is_odd)(z));
    F(sqr)(&product, z);
    return F(equal)(&product, a);
}

/* r[i] = the even root of a[i], for any count, and is_square[i] = the mask of there being one. If
 * there is not, and p = 3 mod 4, r[i] is a root of -a[i]. */
static void F(sqrt_each)(FE *r, uint32_t *is_square, const FE *a, int count)
{
    FE z[MAX_BATCH];
    for (int i = 0; i < count; i++) {
        if (i % MAX_BATCH == 0) {
            const int n = count - i < MAX_BATCH ? count - i : MAX_BATCH;
            F(pow_each_vartime)(z, &a[i], n, K(SQRT_EXPONENT), sizeof K(SQRT_EXPONENT));
        }
        is_square[i] = F(finish_sqrt)(&z[i % MAX_BATCH], &a[i]);
        r[i] = z[i % MAX_BATCH];
    }
}

static uint32_t F(sqrt)(FE *r, const FE *a)
{
    uint32_t is_square;
    F(sqrt_each)(r, &is_square, a, 1);
    return is_square;
}

/* Replaces each of up to MAX_BATCH elements by its root, or failing that by a root of z times it,
 * where z is not a square. When p = 3 mod 4, the constant is a root of -z. */
static void F(sqrt_either)(FE *a, uint32_t *is_square, int count, const FE *z,
                           const F(constant) constant)
{
    FE other[MAX_BATCH];
    for (int i = 0; K(TWO_ADICITY) > 1 && i < count; i++)
        F(mul)(&other[i], &a[i], z);
    F(sqrt_each)(a, is_square, a, count);
    for (int i = 0; i < count; i++) {
        if (K(TWO_ADICITY) == 1) {
            F(set)(&other[i], constant);
            F(mul)(&other[i], &other[i], &a[i]);
        } else {
            F(sqrt)(&other[i], &other[i]);
        }
        F(cmov)(&a[i], &other[i], ~is_square[i]);
    }
}
