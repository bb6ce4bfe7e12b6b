/* Fp4 = Fp2[t] / (t^2 - xi), where xi = XI + i. Factors are prepped, and wide results are
 * flushed. */

/* r = xi * a.  In: prepped.  Out: a sum of two terms. */
INLINE_ON_RESIDUES void fp2_mul_xi(fp2 *r, const fp2 *a)
{
    fp room;
    fp2 scaled = *a;
    const fp *wrapped = fp_times_minus_i_squared(&room, &a->c[1]);
    if (XI == 0) {
        fp_neg(&r->c[0], wrapped);
        r->c[1] = scaled.c[0];
        return;
    }
    if (XI != 1)
        fp2_mul_small(&scaled, a, XI);
    fp_sub(&scaled.c[0], &scaled.c[0], wrapped);
    fp_add(&r->c[1], &scaled.c[1], &a->c[0]);
    r->c[0] = scaled.c[0];
}

/* w = xi * a, which it may not alias.  In, out: flushed. */
INLINE_ON_RESIDUES void fp2_wmul_xi(fp2_wide *w, const fp2_wide *a)
{
    const fp2_wide *scaled = a;
    const fp_wide *wrapped = &a->c[1];
    fp_wide room;
    if (MINUS_I_SQUARED != 1) {
        fp_wscale(&room, wrapped, MINUS_I_SQUARED);
        fp_flush(&room);
        wrapped = &room;
    }
    if (XI == 0) {
        fp_wneg(&w->c[0], wrapped);
        w->c[1] = a->c[0];
        return;
    }
    if (XI != 1) {
        fp2_wscale(w, a, XI);
        fp2_flush(w);
        scaled = w;
    }
    fp_wsub(&w->c[0], &scaled->c[0], wrapped);
    fp_wadd(&w->c[1], &scaled->c[1], &a->c[0]);
}

/* w = a^(p^power) * constant, where an even power's constant lies in Fp.  In: prepped. */
static void fp2_wfrobenius(fp2_wide *w, const fp2 *a, const fp2_constant constant, int power)
{
    fp2 factor, conjugate;
    fp2_set(&factor, constant);
    if (power % 2 == 0) {
        fp2_wmul_fp(w, a, &factor.c[0]);
        return;
    }
    fp2_conjugate(&conjugate, a);
    fp2_wmul(w, &conjugate, &factor);
}

#define FE fp4
#define SUBFIELD fp2
#define RANK 2
#include "extension.h"

/* Finishes Karatsuba's product from v0 = a0 b0, v1 = a1 b1 and, in w->c[1], (a0 + a1)(b0 + b1). */
INLINE void fp4_wcombine(fp4_wide *w, fp2_wide *v0, fp2_wide *v1)
{
    fp2_flush(v0);
    fp2_flush(v1);
    fp2_flush(&w->c[1]);
    fp2_wsub(&w->c[1], &w->c[1], v0);
    fp2_wsub(&w->c[1], &w->c[1], v1);
    fp2_wmul_xi(&w->c[0], v1);
    fp2_wadd(&w->c[0], &w->c[0], v0);
}

OUT_OF_LINE void fp4_wmul(fp4_wide *w, const fp4 *a, const fp4 *b)
{
    fp2 a_sum, b_sum;
    fp2_wide v0, v1;
    fp2_add_prep(&a_sum, &a->c[0], &a->c[1]);
    fp2_add_prep(&b_sum, &b->c[0], &b->c[1]);
    fp2_wmul(&v0, &a->c[0], &b->c[0]);
    fp2_wmul(&v1, &a->c[1], &b->c[1]);
    fp2_wmul(&w->c[1], &a_sum, &b_sum);
    fp4_wcombine(w, &v0, &v1);
}

INLINE_ON_RESIDUES void fp4_wsqr(fp4_wide *w, const fp4 *a)
{
    fp2 sum;
    fp2_wide v0, v1;
    fp2_add_prep(&sum, &a->c[0], &a->c[1]);
    fp2_wsqr(&v0, &a->c[0]);
    fp2_wsqr(&v1, &a->c[1]);
    fp2_wsqr(&w->c[1], &sum);
    fp4_wcombine(w, &v0, &v1);
}

#include "products.h"
#undef FE
#undef SUBFIELD
#undef RANK

/* w += t * a, which it may not alias.  In: flushed. */
INLINE_ON_RESIDUES void fp4_wadd_times_t(fp4_wide *w, const fp4_wide *a)
{
    fp2_wide wrapped;
    fp2_wmul_xi(&wrapped, &a->c[1]);
    fp2_wadd(&w->c[0], &w->c[0], &wrapped);
    fp2_wadd(&w->c[1], &w->c[1], &a->c[0]);
}

/* r = t * a.  In, out: prepped. */
static void fp4_mul_t(fp4 *r, const fp4 *a)
{
    fp2 wrapped;
    fp2_mul_xi(&wrapped, &a->c[1]);
    fp2_prep(&wrapped);
    r->c[1] = a->c[0];
    r->c[0] = wrapped;
}

/* r = a^(p^2), which negates t.  Out: the bounds of a. */
static void fp4_conjugate(fp4 *r, const fp4 *a)
{
    r->c[0] = a->c[0];
    fp2_neg(&r->c[1], &a->c[1]);
}

/* r = a^p.  In, out: reduced. */
static void fp4_frobenius(fp4 *r, const fp4 *a)
{
    fp2_wide w;
    fp2_wfrobenius(&w, &a->c[1], FROBENIUS[0][2], 1);
    fp2_conjugate(&r->c[0], &a->c[0]);
    fp2_reduce(&r->c[1], &w, 1);
}

/* r = 1 / a, or 0 if a is 0.  In: prepped.  Out: reduced. */
static void fp4_invert(fp4 *r, const fp4 *a)
{
    fp4 conjugate, norm;
    fp4_conjugate(&conjugate, a);
    fp4_mul(&norm, a, &conjugate);
    fp2_invert(&norm.c[0], &norm.c[0]);
    fp2_mul(&r->c[0], &conjugate.c[0], &norm.c[0]);
    fp2_mul(&r->c[1], &conjugate.c[1], &norm.c[0]);
}
