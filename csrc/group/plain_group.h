/* The fields and the group of a curve that has no twist, with their descriptors. */
#include "../base/portable.h"
#include "../field/fp_and_fr.h"

#define FE fp
#define GE g1
#define GROUP G1

#if FORM_IS_MONTGOMERY
#include "montgomery.h"
#define g1_lift NULL
#else
#if FORM_IS_RISTRETTO
#include "ristretto.h"
#define g1_lift NULL
#else
#if FORM_IS_EDWARDS
#include "edwards.h"
#else
#include "weierstrass_fp.h"
#endif
#include "affine.h"
#endif
#include "window.h"
#endif

#if HAS_ENDOMORPHISM
#include "split.h"
#endif
#include "multiplier.h"
#include "descriptor.h"
#if !FORM_IS_MONTGOMERY
#include "msm.h"
#include "multiples.h"
#endif
#include "fixed_base.h"
#include "map.h"

static void g1_clear_cofactor(g1 *a)
{
    if (G1_IS_WHOLE_CURVE)
        return;
    g1_mul_whole(a, a, (integer){G1_COFACTOR, sizeof G1_COFACTOR, 0}, G1_COFACTOR_BITS + 1);
#if FORM_IS_EDWARDS
    /* An incomplete law fails on the points that the cofactor kills. */
    g1_identity_where(a, fp_is_zero(&a->xyz[Z]));
#endif
}

#include "cofactor_clearing.h"
