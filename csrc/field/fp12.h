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

/* w = 3 w + 2 sign conjugate(a).  In: w flushed. */
INLINE void cyclotomic_finish(fp4_wide *w, const fp4 *a, int sign)
{
    fp4_wscale(w, w, 3);
    fp2_wlin(&w->c[0], &a->c[0], 2 * sign);
    fp2_wlin(&w->c[1], &a->c[1], -2 * sign);
}

/* r = a^2 for a in the cyclotomic subgroup, a^(p^4 - p^2 + 1) = 1, in three squarings of Fp4
 * (Granger and Scott, 2010). The linear terms join before the reduction: added after it, they
 * would double the weight at each call. */
OUT_OF_LINE void fp12_cyclotomic_sqr(fp12 *r, const fp12 *a)
{
    fp12_wide w;
    fp4_wide square;
    CHECKED(fp12_expect_reduced(a));
    fp4_wsqr(&w.c[0], &a->c[0]);
    cyclotomic_finish(&w.c[0], &a->c[0], -1);

    fp4_wsqr(&square, &a->c[2]);
    fp2_wmul_xi(&w.c[1].c[0], &square.c[1]);
    w.c[1].c[1] = square.c[0];
    cyclotomic_finish(&w.c[1], &a->c[1], 1);

    fp4_wsqr(&w.c[2], &a->c[1]);
    cyclotomic_finish(&w.c[2], &a->c[2], -1);
    fp12_reduce(r, &w, 1);
}
