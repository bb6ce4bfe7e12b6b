/* Fp12 = Fp4[w] / (w^3 - t), so that w^6 = xi. Every function here takes and gives reduced
 * values. */

#define FE fp12
#define SUBFIELD fp4
#define RANK 3
#include "extension.h"
#undef FE
#undef SUBFIELD
#undef RANK

/* The coefficient in Fp2 of w^power. */
#define COEFFICIENT(a, power) (&(a)->c[(power) % 3].c[(power) / 3])

/* The sparse a + b w^LINE_POWER that a line of Miller's loop evaluates to. */
typedef struct {
    fp4 a;
    fp2 b;
} fp12_line;

enum { LINE_POWER = TWIST_IS_M ? 2 : 1 };

#include FP12_PRODUCTS

/* r = a^(p^6), which negates w. */
static void fp12_conjugate(fp12 *r, const fp12 *a)
{
    for (int j = 0; j < 6; j += 2) {
        *COEFFICIENT(r, j) = *COEFFICIENT(a, j);
        fp2_neg(COEFFICIENT(r, j + 1), COEFFICIENT(a, j + 1));
    }
}

/* r = its conjugate, under the mask. */
static void fp12_conjugate_where(fp12 *r, uint32_t mask)
{
    for (int j = 1; j < 6; j += 2)
        fp2_cneg(COEFFICIENT(r, j), mask);
}

/* r = a^(p^power), for a power from 1 to 3. FROBENIUS[n - 1][j - 1] is w^(j (p^n - 1)). */
static void fp12_frobenius_power(fp12 *r, const fp12 *a, int power)
{
    fp2_wide w[5];
    fp2 moved[5];
    for (int j = 1; j < 6; j++)
        fp2_wfrobenius(&w[j - 1], COEFFICIENT(a, j), FROBENIUS[power - 1][j - 1], power);
    fp2_reduce(moved, w, 5);
    for (int j = 1; j < 6; j++)
        *COEFFICIENT(r, j) = moved[j - 1];
    if (power % 2 == 1)
        fp2_conjugate(COEFFICIENT(r, 0), COEFFICIENT(a, 0));
    else
        *COEFFICIENT(r, 0) = *COEFFICIENT(a, 0);
}

static void fp12_frobenius(fp12 *r, const fp12 *a)
{
    fp12_frobenius_power(r, a, 1);
}

/* r = a * b - c * d.  In, out: prepped. */
static void fp4_minor(fp4 *r, const fp4 *a, const fp4 *b, const fp4 *c, const fp4 *d)
{
    fp4 product;
    fp4_mul(&product, c, d);
    fp4_mul(r, a, b);
    fp4_sub_prep(r, r, &product);
}

/* r = 1 / a, or 0 if a is 0: the adjugate over the norm, which lies in Fp4. */
static void fp12_invert(fp12 *r, const fp12 *a)
{
    const fp4 *a0 = &a->c[0], *a1 = &a->c[1], *a2 = &a->c[2];
    fp4 adjugate[3], t_a2, norm, term;
    fp4_mul_t(&t_a2, a2);
    fp4_minor(&adjugate[0], a0, a0, a1, &t_a2);
    fp4_minor(&adjugate[1], a2, &t_a2, a0, a1);
    fp4_minor(&adjugate[2], a1, a1, a0, a2);

    fp4_mul(&term, a1, &adjugate[2]);
    fp4_mul_t(&norm, &term);
    fp4_mul(&term, &t_a2, &adjugate[1]);
    fp4_add(&norm, &norm, &term);
    fp4_mul(&term, a0, &adjugate[0]);
    fp4_add_prep(&norm, &norm, &term);
    fp4_invert(&norm, &norm);
    for (int i = 0; i < 3; i++)
        fp4_mul(&r->c[i], &adjugate[i], &norm);
}

/* The mask of a != 0 and a^(p^4) a = a^(p^2). */
static uint32_t fp12_is_cyclotomic(const fp12 *a)
{
    fp12 second, fourth;
    fp12_frobenius_power(&second, a, 2);
    fp12_frobenius_power(&fourth, &second, 2);
    fp12_mul(&fourth, &fourth, a);
    return fp12_equal(&fourth, &second) & ~fp12_is_zero(a);
}

/* w = 3 a^2 - 2 conjugate(b), or if `times_t`, 3 t a^2 + 2 conjugate(b). By the complex method,
 * a^2 = (a0 + a1)(a0 + xi a1) - (1 + xi) a0 a1 + 2 a0 a1 t. */
FLATTENED void cyclotomic_third(fp4_wide *w, const fp4 *a, const fp4 *b, int times_t)
{
    fp2 tripled, left, right;
    fp2_wide cross, xi_cross, even;
    fp2_triple_loose(&tripled, &a->c[0]);
    fp2_add(&left, &a->c[0], &a->c[1]);
    fp2_mul_small(&left, &left, 3);
    fp2_mul_xi(&right, &a->c[1]);
    fp2_add_loose(&right, &right, &a->c[0]);
    fp2_wmul(&cross, &tripled, &a->c[1]);
    fp2_flush(&cross);
    fp2_wmul(&even, &left, &right);
    fp2_flush(&even);

    fp2_wmul_xi(&xi_cross, &cross);
    fp2_wsub(&even, &even, &cross);
    fp2_wsub(&w->c[times_t], &even, &xi_cross);
    fp2_wlin(&w->c[times_t], &b->c[times_t], -2);
    if (times_t)
        fp2_wadd(&w->c[!times_t], &xi_cross, &xi_cross);
    else
        fp2_wadd(&w->c[!times_t], &cross, &cross);
    fp2_wlin(&w->c[!times_t], &b->c[!times_t], 2);
}

/* r = a^2 for a in the cyclotomic subgroup, a^(p^4 - p^2 + 1) = 1, in three squarings of Fp4
 * (Granger and Scott, 2010). The linear terms join before the reduction: added after it, they
 * would double the weight at each call. */
OUT_OF_LINE void fp12_cyclotomic_sqr(fp12 *r, const fp12 *a)
{
    fp12_wide w;
    CHECKED(fp12_expect_reduced(a));
    cyclotomic_third(&w.c[0], &a->c[0], &a->c[0], 0);
    cyclotomic_third(&w.c[1], &a->c[2], &a->c[1], 1);
    cyclotomic_third(&w.c[2], &a->c[1], &a->c[2], 0);
    fp12_reduce(r, &w, 1);
}
