/* Fp2 = Fp[i] / (i^2 + MINUS_I_SQUARED), for a small constant that is 1 wherever p = 3 mod 4. */

/* -i^2 a, which is a itself or else is put in `room`.  In: prepped or loose.  Out: no looser. */
INLINE const fp *fp_times_minus_i_squared(fp *room, const fp *a)
{
    if (MINUS_I_SQUARED == 1)
        return a;
    fp_mul_small(room, a, MINUS_I_SQUARED);
    return room;
}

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

/* In: a is prepped or loose, and b prepped. */
INLINE void fp2_wmul_fp(fp2_wide *w, const fp2 *a, const fp *b)
{
    fp_wmul(&w->c[0], &a->c[0], b);
    fp_wmul(&w->c[1], &a->c[1], b);
}

/* r = a * conjugate(a).  In: prepped.  Out: reduced. */
static void fp2_norm(fp *r, const fp2 *a)
{
    fp room;
    fp_wide w;
    fp_wsqr(&w, &a->c[0]);
    fp_wmac(&w, &a->c[1], fp_times_minus_i_squared(&room, &a->c[1]));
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
