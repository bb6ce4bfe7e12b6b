/* Fp2 = Fp[i] / (i^2 + 1), and the non-residue xi = XI + i on which the tower is built. */

#define FE fp2
#define SUBFIELD fp
#define RANK 2
#include "extension.h"
#include FP2_PRODUCTS
#include "products.h"
#include "batch_products.h"
#undef FE
#undef SUBFIELD
#undef RANK

typedef fp_constant fp2_constant[2];

/* Out: reduced. */
INLINE void fp2_set(fp2 *r, const fp2_constant constant)
{
    fp_set(&r->c[0], constant[0]);
    fp_set(&r->c[1], constant[1]);
}

/* Out: the bounds of a. */
INLINE_ON_RESIDUES void fp2_conjugate(fp2 *r, const fp2 *a)
{
    r->c[0] = a->c[0];
    fp_neg(&r->c[1], &a->c[1]);
}

/* r = a^p, which here is the conjugate. */
static void fp2_frobenius(fp2 *r, const fp2 *a)
{
    fp2_conjugate(r, a);
}

/* r = xi * a.  In: prepped.  Out: a sum of two terms. */
INLINE_ON_RESIDUES void fp2_mul_xi(fp2 *r, const fp2 *a)
{
    fp2 scaled = *a;
    if (XI != 1)
        fp2_mul_small(&scaled, a, XI);
    fp_sub(&scaled.c[0], &scaled.c[0], &a->c[1]);
    fp_add(&r->c[1], &scaled.c[1], &a->c[0]);
    r->c[0] = scaled.c[0];
}

/* w = xi * a, which it may not alias.  In, out: flushed. */
INLINE_ON_RESIDUES void fp2_wmul_xi(fp2_wide *w, const fp2_wide *a)
{
    const fp2_wide *scaled = a;
    if (XI != 1) {
        fp2_wscale(w, a, XI);
        fp2_flush(w);
        scaled = w;
    }
    fp_wsub(&w->c[0], &scaled->c[0], &a->c[1]);
    fp_wadd(&w->c[1], &scaled->c[1], &a->c[0]);
}

/* In: a is prepped or loose, and b prepped. */
INLINE void fp2_wmul_fp(fp2_wide *w, const fp2 *a, const fp *b)
{
    fp_wmul(&w->c[0], &a->c[0], b);
    fp_wmul(&w->c[1], &a->c[1], b);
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

/* r = a * conjugate(a).  In: prepped.  Out: reduced. */
static void fp2_norm(fp *r, const fp2 *a)
{
    fp_wide w;
    fp_wsqr(&w, &a->c[0]);
    fp_wmac(&w, &a->c[1], &a->c[1]);
    fp_reduce(r, &w, 1);
}

/* r = 1 / a, or 0 if a is 0.  In: prepped.  Out: reduced. */
static void fp2_invert(fp2 *r, const fp2 *a)
{
    fp norm;
    fp2_wide w;
    fp2_norm(&norm, a);
    fp_invert(&norm, &norm);
    fp2_conjugate(r, a);
    fp2_wmul_fp(&w, r, &norm);
    fp2_reduce(r, &w, 1);
}

#define FE fp2
#include "invert_all.h"
#undef FE
