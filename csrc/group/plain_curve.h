/* A curve with no pairing. A generated file includes this after its constants. */
#include "../base/portable.h"
#include "../field/fp_and_fr.h"

#define FE fp
#define GE g1
#define GROUP G1

#if FORM_IS_MONTGOMERY
#include "montgomery.h"
#define LIFT NULL
#define MSM NULL
#else
#if FORM_IS_EDWARDS
#include "edwards.h"
#else
#include "weierstrass_fp.h"
#endif
#include "affine.h"
#include "window.h"
#define LIFT G(lift)
#define MSM &EXPORTED(g1_msm)
#endif

#include "multiplier.h"
#include "descriptor.h"
#if !FORM_IS_MONTGOMERY
#include "msm.h"
#endif
#if G1_HAS_TABLE
#include "fixed_base.h"
#endif

const amcl_curve INSTANCE = {
    .fp = &EXPORTED(fp),
    .fr = &EXPORTED(fr),
    .g1 = &EXPORTED(g1),
    .g1_multiplier = &EXPORTED(g1_multiplier),
    .g1_msm = MSM,
#if G1_HAS_TABLE
    .g1_fixed_base = &EXPORTED(g1_fixed_base),
#endif
};
