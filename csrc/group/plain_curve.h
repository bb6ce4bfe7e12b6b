/* A curve with no pairing. A generated file includes this after its constants. */
#include "plain_group.h"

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
