/* The amcl_curve of one INSTANCE. A vector back end borrows what it does not compile. */

#define FROM_PORTABLE(name) JOIN(PORTABLE_INSTANCE, name)

extern const amcl_field FROM_PORTABLE(fp), FROM_PORTABLE(fr), FROM_PORTABLE(fp2),
    FROM_PORTABLE(fp4), FROM_PORTABLE(fp12);
extern const amcl_ntt FROM_PORTABLE(fr_ntt);
extern const amcl_group FROM_PORTABLE(g1), FROM_PORTABLE(g2), FROM_PORTABLE(gt);

const amcl_curve INSTANCE = {
    .fp = &FROM_PORTABLE(fp),
    .fr = &FROM_PORTABLE(fr),
    .fp2 = &FROM_PORTABLE(fp2),
    .fp4 = &FROM_PORTABLE(fp4),
    .fp12 = &FROM_PORTABLE(fp12),
    .fr_ntt = &FROM_PORTABLE(fr_ntt),
    .g1 = &FROM_PORTABLE(g1),
    .g2 = &FROM_PORTABLE(g2),
    .gt = &FROM_PORTABLE(gt),
    .g1_multiplier = &EXPORTED(g1_multiplier),
    .g2_multiplier = &EXPORTED(g2_multiplier),
    .gt_multiplier = &EXPORTED(gt_multiplier),
    .g1_msm = &EXPORTED(g1_msm),
    .g2_msm = &EXPORTED(g2_msm),
    .g1_multiples = &EXPORTED(g1_multiples),
    .g2_multiples = &EXPORTED(g2_multiples),
    .g1_batch_lift = BATCH_LIFT(g1),
    .g2_batch_lift = BATCH_LIFT(g2),
    .g1_fixed_base = FIXED_BASE,
#if G1_HAS_MAP
    .g1_map = &EXPORTED(g1_map),
#endif
#if G2_HAS_MAP
    .g2_map = &EXPORTED(g2_map),
#endif
    .g1_cofactor_clearing = &EXPORTED(g1_cofactor_clearing),
    .g2_cofactor_clearing = &EXPORTED(g2_cofactor_clearing),
    .pairing = &EXPORTED(pairing),
    .prepared_pairing = &EXPORTED(prepared_pairing),
};
