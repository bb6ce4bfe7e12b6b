/* The final exponentiation, by (p^12 - 1) / r = (p^6 - 1)(p^2 + 1) * (p^4 - p^2 + 1) / r. The first
 * two factors are easy and land in the cyclotomic subgroup. The hard one is written in powers of p
 * and of the seed x.  In, out: reduced. */

static void pow_seed(gt *r, const gt *a)
{
    gt_mul_constant(r, a, SEED_DIGITS, sizeof SEED_DIGITS);
}

/* r = a / b, for a cyclotomic b. */
OWN_FRAME void cyclotomic_div(gt *r, const gt *a, const gt *b)
{
    gt inverse;
    fp12_conjugate(&inverse, b);
    fp12_mul(r, a, &inverse);
}

/* r = a * b^(p^power) */
OWN_FRAME void mul_frobenius(fp12 *r, const fp12 *a, const fp12 *b, int power)
{
    fp12 moved;
    fp12_frobenius_power(&moved, b, power);
    fp12_mul(r, a, &moved);
}

/* Three times the hard part is (x - 1)^2 (x + p)(x^2 + p^2 - 1) + 3 (Hayashida, Hayasaka and
 * Teruya, 2020), so this gives the cube of the textbook pairing. */
OWN_FRAME void hard_part_bls12(gt *m)
{
    gt a, b;
    pow_seed(&a, m);
    cyclotomic_div(&a, &a, m);
    pow_seed(&b, &a);
    cyclotomic_div(&a, &b, &a);

    pow_seed(&b, &a);
    mul_frobenius(&a, &b, &a, 1);

    pow_seed(&b, &a);
    pow_seed(&b, &b);
    mul_frobenius(&b, &b, &a, 2);
    cyclotomic_div(&b, &b, &a);

    fp12_cyclotomic_sqr(&a, m);
    fp12_mul(m, m, &a);
    fp12_mul(m, m, &b);
}

/* The hard part exactly, as y0 y1^2 y2^6 y3^12 y4^18 y5^30 y6^36 (Scott, Benger, Charlemagne,
 * Dominguez Perez and Kachisa, 2009, section 5). Most y_i are inverses, so t0 and t1 hold the
 * inverses of that paper's T0 and T1. t0 comes in as m^(x^3). */
OWN_FRAME void combine_bn(gt *m, const gt *mx, gt *mxx, gt *t0)
{
    gt t1;
    mul_frobenius(t0, t0, t0, 1); /* y6 */
    fp12_cyclotomic_sqr(t0, t0);
    mul_frobenius(&t1, mx, mxx, 1); /* y4 */
    fp12_mul(t0, t0, &t1);
    fp12_mul(t0, t0, mxx);          /* y5 */
    mul_frobenius(&t1, mxx, mx, 1); /* y3 y5 */
    fp12_mul(&t1, &t1, t0);
    fp12_frobenius_power(mxx, mxx, 2); /* y2 */
    cyclotomic_div(t0, t0, mxx);
    fp12_cyclotomic_sqr(&t1, &t1);
    fp12_mul(&t1, &t1, t0);
    fp12_cyclotomic_sqr(&t1, &t1);
    fp12_mul(t0, &t1, m); /* y1 */
    fp12_cyclotomic_sqr(t0, t0);
    fp12_mul(t0, t0, &t1);

    fp12_conjugate(t0, t0);
    for (int power = 1; power <= 3; power++)
        mul_frobenius(t0, t0, m, power); /* y0 */
    *m = *t0;
}

OWN_FRAME void hard_part_bn(gt *m)
{
    gt mx, mxx, mxxx;
    pow_seed(&mx, m);
    pow_seed(&mxx, &mx);
    pow_seed(&mxxx, &mxx);
    combine_bn(m, &mx, &mxx, &mxxx);
}

OWN_FRAME void easy_part(fp12 *f)
{
    fp12 inverse;
    fp12_invert(&inverse, f);
    fp12_conjugate(f, f);
    fp12_mul(f, f, &inverse);
    mul_frobenius(f, f, f, 2);
}

/* In: f is not 0. */
static void final_exp(fp12 *f)
{
    easy_part(f);
    if (FAMILY_IS_BN)
        hard_part_bn(f);
    else
        hard_part_bls12(f);
}
