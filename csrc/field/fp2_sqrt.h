/* Square roots in Fp2, from two powers in Fp.  In: prepped.  Out: reduced.
 *
 * Let t = (a0 + sqrt(norm(a))) / 2, y its inverse root as in sqrt.h, and x = t y. If t is a square
 * then x^2 = t, x y = 1 and a root is x + (a1 y / 2) i. If not, that squares to a / c, so it needs
 * a factor sqrt(c), which is FP2_ROOT_OF_C, or just i where i^2 = -1. */

/* sgn0 of RFC 9380, as a mask. */
static uint32_t fp2_is_odd(const fp2 *a)
{
    return fp_is_odd(&a->c[0]) | (fp_is_zero(&a->c[0]) & fp_is_odd(&a->c[1]));
}

/* Replaces each of up to MAX_BATCH squares by its root that is not odd. t holds roots of their
 * norms, and is overwritten. */
static void fp2_sqrt_by_norms(fp2 *a, fp *t, int count)
{
    fp y[MAX_BATCH], half;
    fp_import(&half, FP_HALF);
    for (int i = 0; i < count; i++) {
        fp_add_prep(&t[i], &t[i], &a[i].c[0]);
        fp_mul(&t[i], &t[i], &half);
        /* For a in Fp that may be 0, and the norm's other root gives a0. */
        fp_cmov(&t[i], &a[i].c[0], fp_is_zero(&t[i]));
    }
    fp_inverse_roots(y, t, count);
    for (int i = 0; i < count; i++) {
        fp2 *root = &a[i], other;
        fp_mul(&root->c[0], &t[i], &y[i]);
        fp_mul(&y[i], &y[i], &half);
        fp_mul(&root->c[1], &root->c[1], &y[i]);
#if MINUS_I_SQUARED == 1
        fp_neg(&other.c[0], &root->c[1]);
        other.c[1] = root->c[0];
#else
        fp2_set(&other, FP2_ROOT_OF_C);
        fp2_mul(&other, &other, root);
#endif
        fp_sqr(&y[i], &root->c[0]);
        fp2_cmov(root, &other, ~fp_equal(&y[i], &t[i]));
        fp2_cneg(root, fp2_is_odd(root));
    }
}

/* As fp_sqrt_each, but a non-square gives nothing of use. A square is one whose norm is. */
static void fp2_sqrt_each(fp2 *r, uint32_t *is_square, const fp2 *a, int count)
{
    fp t[MAX_BATCH];
    for (int done = 0; done < count; done += MAX_BATCH) {
        const int n = count - done < MAX_BATCH ? count - done : MAX_BATCH;
        for (int i = 0; i < n; i++) {
            fp2_norm(&t[i], &a[done + i]);
            r[done + i] = a[done + i];
        }
        fp_sqrt_each(t, &is_square[done], t, n);
        fp2_sqrt_by_norms(&r[done], t, n);
    }
}

static uint32_t fp2_sqrt(fp2 *r, const fp2 *a)
{
    uint32_t is_square;
    fp2_sqrt_each(r, &is_square, a, 1);
    return is_square;
}

/* As fp_sqrt_either, where the constant is a root of norm(z) c. */
static void fp2_sqrt_either(fp2 *a, uint32_t *is_square, int count, const fp2 *z,
                            const fp_constant constant)
{
    fp t[MAX_BATCH];
    for (int i = 0; i < count; i++)
        fp2_norm(&t[i], &a[i]);
    fp_sqrt_either(t, is_square, count, NULL, constant);
    for (int i = 0; i < count; i++) {
        fp2 product;
        fp2_mul(&product, &a[i], z);
        fp2_cmov(&a[i], &product, ~is_square[i]);
    }
    fp2_sqrt_by_norms(a, t, count);
}
