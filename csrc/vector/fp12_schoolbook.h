/* The Fp12 products on residues, as polynomials in w over Fp2: each coefficient is one sum of
 * products, and needs no wide arithmetic.  In, out: reduced. */

typedef struct {
    const fp2 *left, *right;
} factors;

/* w = the sum of three products, or w plus that sum. They fill a wide. The halves go one after the
 * other, so that each stays in registers.  In: prepped. */
INLINE void three_products(fp2_wide *w, const factors terms[3], int onto)
{
    UNROLL
    for (int half = 0; half < 2; half++) {
        fp_wide sum;
        if (onto) {
            sum = w->c[half];
            fp_flush(&sum);
        }
        UNROLL
        for (int j = 0; j < 3; j++) {
            const fp *a = terms[j].left->c, *b = terms[j].right->c;
            fp room;
            if (j == 0 && !onto)
                fp_wmul(&sum, &a[0], &b[half]);
            else
                fp_wmac(&sum, &a[0], &b[half]);
            if (half == 0)
                fp_wmsub(&sum, &a[1], fp_times_minus_i_squared(&room, &b[1]));
            else
                fp_wmac(&sum, &a[1], &b[0]);
        }
        w->c[half] = sum;
    }
}

OUT_OF_LINE void fp2_wdot3(fp2_wide *w, const factors terms[3])
{
    three_products(w, terms, 0);
}

OUT_OF_LINE void fp2_wdot3_onto(fp2_wide *w, const factors terms[3])
{
    three_products(w, terms, 1);
}

/* w = the sum of 3, 4 or 6 products. Sharing two small kernels keeps a whole step of the pairing in
 * the processor's cache of decoded instructions. */
INLINE void fp2_wdot(fp2_wide *w, const factors *terms, int count)
{
    fp2_wdot3(w, terms);
    if (count == 6) {
        fp2_wdot3_onto(w, &terms[3]);
    } else if (count == 4) {
        fp2_flush(w);
        fp2_wmac(w, terms[3].left, terms[3].right);
    }
}

/* r = xi * a, the factor that a takes in a term past w^5.  Out: prepped. */
INLINE void fp2_wrap(fp2 *r, const fp2 *a)
{
    fp2_mul_xi(r, a);
    fp2_prep(r);
}

/* r = a * (the sum of b[j] w^powers[j]), where powers[0] is 0. */
INLINE void fp12_mul_terms(fp12 *r, const fp12 *a, const fp2 *const *b, const int *powers,
                           int count)
{
    fp2 wrapped[6];
    fp12_wide w;
    CHECKED(fp12_expect_reduced(a));
    UNROLL
    for (int j = 1; j < count; j++)
        fp2_wrap(&wrapped[j], b[j]);
    for (int k = 0; k < 6; k++) {
        factors terms[6];
        UNROLL
        for (int j = 0; j < count; j++) {
            CHECKED(fp2_expect_reduced(b[j]));
            terms[j].left = COEFFICIENT(a, (k + 6 - powers[j]) % 6);
            terms[j].right = k < powers[j] ? &wrapped[j] : b[j];
        }
        fp2_wdot(COEFFICIENT(&w, k), terms, count);
    }
    fp12_reduce(r, &w, 1);
}

OUT_OF_LINE void fp12_mul(fp12 *r, const fp12 *a, const fp12 *b)
{
    const int powers[6] = {0, 1, 2, 3, 4, 5};
    const fp2 *coefficients[6];
    UNROLL
    for (int j = 0; j < 6; j++)
        coefficients[j] = COEFFICIENT(b, j);
    fp12_mul_terms(r, a, coefficients, powers, 6);
}

OUT_OF_LINE void fp12_mul_line(fp12 *f, const fp12_line *line)
{
    const int powers[3] = {0, 3, LINE_POWER};
    const fp2 *coefficients[3] = {&line->a.c[0], &line->a.c[1], &line->b};
    fp12_mul_terms(f, f, coefficients, powers, 3);
}

/* Each a_i a_j with i < j is taken once, doubled. */
OUT_OF_LINE void fp12_sqr(fp12 *r, const fp12 *a)
{
    fp2 doubled[5], wrapped[3];
    fp12_wide w;
    CHECKED(fp12_expect_reduced(a));
    UNROLL
    for (int i = 0; i < 5; i++)
        fp2_add_prep(&doubled[i], COEFFICIENT(a, i), COEFFICIENT(a, i));
    UNROLL
    for (int j = 3; j < 6; j++)
        fp2_wrap(&wrapped[j - 3], COEFFICIENT(a, j));
    UNROLL
    for (int k = 0; k < 6; k++) {
        const int count = k % 2 == 0 ? 4 : 3;
        factors terms[4];
        UNROLL
        for (int n = 0; n < count; n++) {
            /* First the pairs with i + j = k, then those with i + j = k + 6. */
            const int wraps = n > k / 2;
            const int i = wraps ? k + n - k / 2 : n, j = (wraps ? k + 6 : k) - i;
            terms[n].left = i == j ? COEFFICIENT(a, i) : &doubled[i];
            terms[n].right = wraps ? &wrapped[j - 3] : COEFFICIENT(a, j);
        }
        fp2_wdot(COEFFICIENT(&w, k), terms, count);
    }
    fp12_reduce(r, &w, 1);
}
