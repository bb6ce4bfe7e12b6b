/* A curve with no pairing. A generated file includes this after its constants. */
#include "plain_group.h"

const amcl_curve INSTANCE = {
    .fp = &EXPORTED(fp),
    .fr = &EXPORTED(fr),
    .fr_ntt = &EXPORTED(fr_ntt),
    .g1 = &EXPORTED(g1),
    .g1_multiplier = &EXPORTED(g1_multiplier),
    .g1_cofactor_clearing = &EXPORTED(g1_cofactor_clearing),
#if G1_HAS_MAP
    .g1_map = &EXPORTED(g1_map),
#endif
#if FORM_IS_MONTGOMERY
    .ladder = &EXPORTED(ladder),
#else
    .g1_msm = &EXPORTED(g1_msm),
    .g1_multiples = &EXPORTED(g1_multiples),
#endif
    .g1_fixed_base = FIXED_BASE,
};
