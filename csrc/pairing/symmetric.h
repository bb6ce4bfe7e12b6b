/* The curve y^2 = x^3 + x, for p = 3 mod 4, with its symmetric pairing. A generated file includes
 * this after its constants. GT lies in Fp2, among the p + 1 elements whose norm is 1. */
#include "../group/plain_group.h"
#undef FE
#undef GE
#undef GROUP

#define FP2_PRODUCTS "fp2_karatsuba.h"
#include "../field/fp2.h"
#include "../field/fp2_sqrt.h"

static void fp2_conjugate_where(fp2 *r, uint32_t mask)
{
    fp_cneg(&r->c[1], mask);
}

static uint32_t fp2_is_cyclotomic(const fp2 *a)
{
    fp norm, one;
    fp2_norm(&norm, a);
    fp_one(&one);
    return fp_equal(&norm, &one);
}

#define fp2_cyclotomic_sqr fp2_sqr
#define TARGET fp2
#include "gt.h"

#define FE fp
#define GE g1
#define fp_wmul_fp fp_wmul
#define MILLER_LINES "distorted_lines.h"
#include "miller.h"
#undef FE
#undef GE

/* The power (p^2 - 1) / r is p - 1 times the cofactor.  In: f is reduced, and not 0. */
static void final_exp(fp2 *f)
{
    fp2 inverse;
    fp2_invert(&inverse, f);
    fp2_conjugate(f, f);
    fp2_mul(f, f, &inverse);
    gt_mul_whole(f, f, (integer){G1_COFACTOR, sizeof G1_COFACTOR, 0}, G1_COFACTOR_BITS + 1);
}

#include "descriptors.h"

#define FIELD_IS_PRIME 0
#define FIELD_HAS_SQRT 1
#define FE fp2
#include "../field/pow.h"
#include "../field/descriptor.h"
#define GE gt
#define GROUP GT
#include "../group/descriptor.h"

#define IN_BOTH_GROUPS(name) .g1##name = &EXPORTED(g1##name), .g2##name = &EXPORTED(g1##name)

const amcl_curve INSTANCE = {
    .fp = &EXPORTED(fp),
    .fr = &EXPORTED(fr),
    .fp2 = &EXPORTED(fp2),
    .fr_ntt = &EXPORTED(fr_ntt),
    IN_BOTH_GROUPS(),
    IN_BOTH_GROUPS(_multiplier),
    IN_BOTH_GROUPS(_msm),
    IN_BOTH_GROUPS(_multiples),
    IN_BOTH_GROUPS(_cofactor_clearing),
#if G1_HAS_MAP
    IN_BOTH_GROUPS(_map),
#endif
    .g1_fixed_base = FIXED_BASE,
    .gt = &EXPORTED(gt),
    .gt_multiplier = &EXPORTED(gt_multiplier),
    .pairing = &EXPORTED(pairing),
    .prepared_pairing = &EXPORTED(prepared_pairing),
};
