/* GT as bytes: its 12 coefficients, or 2 if the pairing is symmetric, in one order or another. */
#include "../base/bytes.h"
#include "../include/amcl.h"

/* Most libraries build Fp12 as a 2-3-2 tower, whose pairs multiply w^0, w^2, w^4, w^1, w^3, w^5. */
static const uint8_t ORDER_2_3_2[12] = {0, 1, 8, 9, 6, 7, 4, 5, 2, 3, 10, 11};

/* The coefficient that is written in a slot. */
static size_t coefficient_at(amcl_gt_format format, size_t degree, size_t slot)
{
    if (format == AMCL_GT_MILAGRO)
        return degree - 1 - slot;
    return ORDER_2_3_2[format == AMCL_GT_GNARK ? degree - 1 - slot : slot];
}

void amcl_gt_encode(const amcl_domain *domain, amcl_gt_format format, uint8_t *bytes, const void *g)
{
    const size_t n = domain->group->coefficient_bytes, degree = domain->group->degree;
    uint8_t coefficients[12 * AMCL_MAX_FIELD_BYTES];
    domain->group->to_coordinates(coefficients, g);
    for (size_t slot = 0; slot < degree; slot++) {
        bytes_copy(&bytes[slot * n], &coefficients[coefficient_at(format, degree, slot) * n], n,
                   format == AMCL_GT_LITTLE_ENDIAN);
    }
    amcl_wipe(coefficients, sizeof coefficients);
}

amcl_status amcl_gt_decode(const amcl_domain *domain, amcl_gt_format format, void *g,
                           const uint8_t *bytes, size_t length)
{
    const size_t n = domain->group->coefficient_bytes, degree = domain->group->degree;
    uint8_t coefficients[12 * AMCL_MAX_FIELD_BYTES];
    if (length != degree * n)
        return AMCL_WRONG_LENGTH;
    for (size_t slot = 0; slot < degree; slot++) {
        bytes_copy(&coefficients[coefficient_at(format, degree, slot) * n], &bytes[slot * n], n,
                   format == AMCL_GT_LITTLE_ENDIAN);
    }
    amcl_status status = amcl_from_coordinates(domain, g, coefficients);
    amcl_wipe(coefficients, sizeof coefficients);
    return status;
}
