/* The amcl_curve of one INSTANCE. What a vector back end does not compile comes from PORTABLE. */

#define SHARED(name) JOIN(PORTABLE, name)

extern const amcl_field SHARED(fp), SHARED(fr), SHARED(fp2), SHARED(fp4), SHARED(fp12);
extern const amcl_ntt SHARED(fr_ntt);
extern const amcl_group SHARED(g1), SHARED(g2), SHARED(gt);

const amcl_curve INSTANCE = {
    .fp = &SHARED(fp),
    .fr = &SHARED(fr),
    .fp2 = &SHARED(fp2),
    .fp4 = &SHARED(fp4),
    .fp12 = &SHARED(fp12),
    .fr_ntt = &SHARED(fr_ntt),
    .g1 = &SHARED(g1),
    .g2 = &SHARED(g2),
    .gt = &SHARED(gt),
    .g1_multiplier = &EXPORTED(g1_multiplier),
    .g2_multiplier = &EXPORTED(g2_multiplier),
    .gt_multiplier = &EXPORTED(gt_multiplier),
    .g1_msm = &EXPORTED(g1_msm),
    .g2_msm = &EXPORTED(g2_msm),
    .g1_multiples = &EXPORTED(g1_multiples),
    .g2_multiples = &EXPORTED(g2_multiples),
    .g1_lifter = LIFTER(g1),
    .g2_lifter = LIFTER(g2),
#if G1_HAS_TABLE
    .g1_fixed_base = &EXPORTED(g1_fixed_base),
#endif
#if G1_HAS_MAP
    .g1_map = &EXPORTED(g1_map),
#endif
#if G2_HAS_MAP
    .g2_map = &EXPORTED(g2_map),
#endif
    .g1_clearer = &EXPORTED(g1_clearer),
    .g2_clearer = &EXPORTED(g2_clearer),
    .pairing = &EXPORTED(pairing),
    .preparer = &EXPORTED(preparer),
};
