/* The amcl_curve of one INSTANCE. What a vector back end does not compile comes from PORTABLE. */

#define SHARED(name) JOIN(PORTABLE, name)

extern const amcl_field SHARED(fp), SHARED(fr), SHARED(fp2), SHARED(fp4), SHARED(fp12);
extern const amcl_ntt SHARED(fr_ntt);
extern const amcl_group SHARED(g1), SHARED(g2), SHARED(gt);
extern const amcl_map SHARED(g1_map), SHARED(g2_map);
extern const amcl_fixed_base SHARED(g1_fixed_base);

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
#if G1_HAS_TABLE
    .g1_fixed_base = &SHARED(g1_fixed_base),
#endif
#if G1_HAS_MAP
    .g1_map = &SHARED(g1_map),
#endif
#if G2_HAS_MAP
    .g2_map = &SHARED(g2_map),
#endif
    .g1_clearer = &EXPORTED(g1_clearer),
    .g2_clearer = &EXPORTED(g2_clearer),
    .pairing = &EXPORTED(pairing),
};
