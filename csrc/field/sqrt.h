/* Template: square roots for any odd prime, by the method of Tonelli and Shanks in constant time.
 * With p - 1 = 2^s m for an odd m, ROOT_OF_UNITY is a c of order 2^s, which is no square. When
 * p = 3 mod 4, c is -1.  In: prepped.  Out: reduced. */

/* Each y = a^((m - 1) / 2) leaves t = y^2 a with an order that divides 2^s. A step halves that
 * bound, by multiplying t by a power of c and y by the root of that power. The first step finds the
 * non-squares, and has no root to offer. */
static void F(cancel_roots_of_unity)(FE *y, const FE *a, int count)
{
    FE t[MAX_BATCH], sign[MAX_BATCH], power, root, one, product;
    F(one)(&one);
    F(import)(&power, K(ROOT_OF_UNITY));
    root = one;
    F(sqr_each)(t, y, count);
    F(mul_each)(t, t, a, count);
    for (int s = K(TWO_ADICITY); s > 0; s--) {
        memcpy(sign, t, (size_t)count * sizeof *t);
        for (int j = 1; j < s; j++)
            F(sqr_each)(sign, sign, count);
        for (int i = 0; i < count; i++) {
            const uint32_t adjust = ~F(equal)(&sign[i], &one);
            F(mul)(&product, &y[i], &root);
            F(cmov)(&y[i], &product, adjust);
            F(mul)(&product, &t[i], &power);
            F(cmov)(&t[i], &product, adjust);
        }
        root = power;
        F(sqr)(&power, &power);
    }
}

/* For up to MAX_BATCH elements, a y with y^2 a = 1, or else y^2 a c = 1. y may not alias a. */
INLINE void F(inverse_roots)(FE *y, const FE *a, int count)
{
    F(pow_each_vartime)(y, a, count, K(SQRT_EXPONENT), sizeof K(SQRT_EXPONENT));
    if (K(TWO_ADICITY) > 1)
        F(cancel_roots_of_unity)(y, a, count);
}

/* r[i] = the even root of a[i], for any count, and is_square[i] = the mask of there being one. If
 * there is not, r[i] is a root of a[i] / c. */
static void F(sqrt_each)(FE *r, uint32_t *is_square, const FE *a, int count)
{
    FE y[MAX_BATCH], square;
    for (int i = 0; i < count; i++) {
        FE *root = &y[i % MAX_BATCH];
        if (i % MAX_BATCH == 0)
            F(inverse_roots)(y, &a[i], count - i < MAX_BATCH ? count - i : MAX_BATCH);
        F(mul)(root, root, &a[i]);
        F(cneg)(root, F(is_odd)(root));
        F(sqr)(&square, root);
        is_square[i] = F(equal)(&square, &a[i]);
        r[i] = *root;
    }
}

static uint32_t F(sqrt)(FE *r, const FE *a)
{
    uint32_t is_square;
    F(sqrt_each)(r, &is_square, a, 1);
    return is_square;
}

/* Replaces each element by its root, or failing that by a root of z times it, where z is not a
 * square. The constant is a root of z c, and only Fp2 needs z itself. */
static void F(sqrt_either)(FE *a, uint32_t *is_square, int count, const FE *z,
                           const F(constant) constant)
{
    (void)z;
    F(sqrt_each)(a, is_square, a, count);
    for (int i = 0; i < count; i++) {
        FE other;
        F(set)(&other, constant);
        F(mul)(&other, &other, &a[i]);
        F(cmov)(&a[i], &other, ~is_square[i]);
    }
}
