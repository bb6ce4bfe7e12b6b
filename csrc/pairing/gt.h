/* Template: GT, under the names of an additive group so that the templates of G2 serve it. Elements
 * are in the cyclotomic subgroup of TARGET, where the inverse is the conjugate, and are reduced. */

typedef TARGET gt;

enum { gt_COORDINATES = 1, gt_STORED_BYTES = TF(STORED_BYTES) };

#define gt_load TF(load)
#define gt_store TF(store)
#define gt_identity TF(one)
#define gt_add TF(mul)
#define gt_double TF(cyclotomic_sqr)
#define gt_neg TF(conjugate)
#define gt_cneg TF(conjugate_where)
#define gt_equal TF(equal)
#define gt_endomorphism TF(frobenius_power)
#define gt_to_coordinates TF(to_bytes)
#define gt_lift NULL
#define GT_GENERATOR NULL

static uint32_t gt_is_identity(const gt *a)
{
    gt one;
    gt_identity(&one);
    return gt_equal(a, &one);
}

static amcl_status gt_from_coordinates(gt *r, const uint8_t *coordinates)
{
    if (!amcl_reveal(TF(in_range)(coordinates)))
        return AMCL_OUT_OF_RANGE;
    TF(from_bytes)(r, coordinates);
    return amcl_reveal(TF(is_cyclotomic)(r)) ? AMCL_OK : AMCL_NOT_IN_SUBGROUP;
}

/* Frobenius raises to the power p, as psi multiplies by it, so the constants are those of G2. */
#define GE gt
#define GROUP G2
#include "../group/window.h"
#include "../group/multiplier.h"
#undef GE
#undef GROUP
