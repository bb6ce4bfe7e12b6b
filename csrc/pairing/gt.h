/* GT, under the names of an additive group so that the templates of G2 serve it. Elements are in
 * the cyclotomic subgroup of Fp12, where the inverse is the conjugate, and are reduced. */

typedef fp12 gt;

enum { gt_COORDINATES = 1, gt_STORED_BYTES = fp12_STORED_BYTES };

#define gt_load fp12_load
#define gt_store fp12_store
#define gt_identity fp12_one
#define gt_add fp12_mul
#define gt_double fp12_cyclotomic_sqr
#define gt_neg fp12_conjugate
#define gt_equal fp12_equal
#define gt_endomorphism fp12_frobenius_power
#define gt_to_coordinates fp12_to_bytes

static void gt_cneg(gt *r, uint32_t mask)
{
    for (int j = 1; j < 6; j += 2)
        fp2_cneg(COEFFICIENT(r, j), mask);
}

static uint32_t gt_is_identity(const gt *a)
{
    gt one;
    gt_identity(&one);
    return gt_equal(a, &one);
}

/* Accepts the cyclotomic subgroup: a != 0 and a^(p^4) a = a^(p^2). */
static amcl_status gt_from_coordinates(gt *r, const uint8_t *coordinates)
{
    fp12 second, fourth;
    if (!amcl_reveal(fp12_in_range(coordinates)))
        return AMCL_OUT_OF_RANGE;
    fp12_from_bytes(r, coordinates);
    fp12_frobenius_power(&second, r, 2);
    fp12_frobenius_power(&fourth, &second, 2);
    fp12_mul(&fourth, &fourth, r);
    return amcl_reveal(fp12_equal(&fourth, &second) & ~fp12_is_zero(r)) ? AMCL_OK
                                                                        : AMCL_NOT_IN_SUBGROUP;
}

/* Frobenius raises to the power p, as psi multiplies by it, so the constants are those of G2. */
#define GE gt
#define GROUP G2
#include "../group/window.h"
#include "../group/multiplier.h"
#undef GE
#undef GROUP
