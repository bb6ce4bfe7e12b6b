/* The pairing operations of amcl_compound.h. */
#include "../include/amcl.h"

void amcl_pairing_product(const amcl_curve *curve, void *g, const void *p, const void *q,
                          const uint8_t *const *lines, size_t count, const uint8_t *power)
{
    curve->prepared_pairing->product(g, p, q, lines, count);
    if (power != NULL)
        curve->gt_multiplier->mul(g, g, power);
}

amcl_status amcl_final_exp(const amcl_curve *curve, void *g, const uint8_t *f, const uint8_t *power)
{
    amcl_status status = curve->pairing->final_exp(g, f);
    if (power != NULL)
        curve->gt_multiplier->mul(g, g, power);
    return status;
}

int amcl_pairing_check(const amcl_curve *curve, const void *p, const void *q, size_t count,
                       void *scratch)
{
    curve->pairing->product(scratch, p, q, count);
    return curve->gt->is_identity(scratch);
}
