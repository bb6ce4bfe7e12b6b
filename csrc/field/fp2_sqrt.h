/* Square roots in Fp2, from two powers in Fp. */

/* sgn0 of RFC 9380, as a mask.  In: prepped. */
static uint32_t fp2_is_odd(const fp2 *a)
{
    return fp_is_odd(&a->c[0]) | (fp_is_zero(&a->c[0]) & fp_is_odd(&a->c[1]));
}

/* r = the root of a that is not odd. Returns the mask of a being a square.
 *
 * Let t = (a0 + sqrt(norm(a))) / 2, y = t^((p - 3) / 4) and x = t y. If t is a square then x^2 = t,
 * x y = 1 and a root is x + (a1 y / 2) i. If not, x^2 = -t, x y = -1, and it is i times that.
 * In: prepped.  Out: reduced. */
static uint32_t fp2_sqrt(fp2 *r, const fp2 *a)
{
    fp t, y, half;
    fp2 root, other;
    fp_set(&half, FP_HALF);
    fp2_norm(&t, a);
    fp_sqrt(&t, &t);
    fp_add_prep(&t, &t, &a->c[0]);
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
