/* Square roots in Fp2, from two powers in Fp. */

/* sgn0 of RFC 9380, as a mask.  In: prepped. */
static uint32_t fp2_is_odd(const fp2 *a)
{
    return fp_is_odd(&a->c[0]) | (fp_is_zero(&a->c[0]) & fp_is_odd(&a->c[1]));
}

/* r = the root of a that is not odd, from a root of its norm. Returns the mask of a being a square.
 *
 * Let t = (a0 + sqrt(norm(a))) / 2, y = t^((p - 3) / 4) and x = t y. If t is a square then x^2 = t,
 * x y = 1 and a root is x + (a1 y / 2) i. If not, x^2 = -t, x y = -1, and it is i times that.
 * In: prepped.  Out: reduced. */
static uint32_t fp2_sqrt_by_norm(fp2 *r, const fp2 *a, const fp *norm_root)
{
    fp t, y, half;
    fp2 root, other;
    fp_set(&half, FP_HALF);
    fp_add_prep(&t, norm_root, &a->c[0]);
    fp_mul(&t, &t, &half);
    /* For a in Fp that may be 0, and the norm's other root gives a0. */
    fp_cmov(&t, &a->c[0], fp_is_zero(&t));

    fp_pow_vartime(&y, &t, FP_SQRT_EXPONENT, sizeof FP_SQRT_EXPONENT);
    fp_mul(&root.c[0], &t, &y);
    fp_mul(&y, &y, &half);
    fp_mul(&root.c[1], &a->c[1], &y);
    fp_neg(&other.c[0], &root.c[1]);
    other.c[1] = root.c[0];
    fp_sqr(&y, &root.c[0]);
    fp2_cmov(&root, &other, ~fp_equal(&y, &t));

    fp2_sqr(&other, &root);
    uint32_t is_square = fp2_equal(&other, a);
    fp2_cneg(&root, fp2_is_odd(&root));
    *r = root;
    return is_square;
}

/* Bounds and result as for fp2_sqrt_by_norm. */
static uint32_t fp2_sqrt(fp2 *r, const fp2 *a)
{
    fp t;
    fp2_norm(&t, a);
    fp_sqrt(&t, &t);
    return fp2_sqrt_by_norm(r, a, &t);
}

/* As fp_sqrt_either, where the constant is a root of -norm(z). A square is one whose norm is. */
static uint32_t fp2_sqrt_either(fp2 *r, const fp2 *a, const fp2 *z, const fp_constant constant)
{
    fp t, norm_z;
    fp2 square = *a, product;
    fp2_norm(&t, a);
    fp2_norm(&norm_z, z);
    const uint32_t is_square = fp_sqrt_either(&t, &t, &norm_z, constant);
    fp2_mul(&product, a, z);
    fp2_cmov(&square, &product, ~is_square);
    fp2_sqrt_by_norm(r, &square, &t);
    return is_square;
}
