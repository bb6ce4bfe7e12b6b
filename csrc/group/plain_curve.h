/* A curve with no pairing. A generated file includes this after its constants. */
#include "../base/portable.h"
#include "../field/fp_and_fr.h"

#define FE fp
#define GE g1
#define GROUP G1
#define GENERATOR G1_GENERATOR

#if FORM_IS_MONTGOMERY
#include "montgomery.h"
#define LIFT NULL
#define UNLESS_X_ONLY(name) NULL
#else
#if FORM_IS_EDWARDS
#include "edwards.h"
#else
#include "weierstrass_fp.h"
#endif
#include "affine.h"
#include "window.h"
#define LIFT G(lift)
#define UNLESS_X_ONLY(name) &EXPORTED(name)
#endif

#include "multiplier.h"
#include "descriptor.h"
#if !FORM_IS_MONTGOMERY
#include "msm.h"
#include "multiples.h"
#endif
#if G1_HAS_TABLE
#include "fixed_base.h"
#endif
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

const amcl_curve INSTANCE = {
    .fp = &EXPORTED(fp),
    .fr = &EXPORTED(fr),
    .fr_ntt = &EXPORTED(fr_ntt),
    .g1 = &EXPORTED(g1),
    .g1_multiplier = &EXPORTED(g1_multiplier),
    .g1_msm = UNLESS_X_ONLY(g1_msm),
    .g1_multiples = UNLESS_X_ONLY(g1_multiples),
    .g1_cofactor_clearing = &EXPORTED(g1_cofactor_clearing),
#if G1_HAS_MAP
    .g1_map = &EXPORTED(g1_map),
#endif
#if FORM_IS_MONTGOMERY
    .ladder = &EXPORTED(ladder),
#endif
#if G1_HAS_TABLE
    .g1_fixed_base = &EXPORTED(g1_fixed_base),
#endif
};
