/* The field operations of amcl_compound.h. */
#include <string.h>
#include "../include/amcl.h"

amcl_status amcl_field_div(const amcl_field *field, uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    amcl_status status = field->invert(r, b);
    field->mul(r, a, r);
    return status;
}

amcl_status amcl_field_inverse_pow_vartime(const amcl_field *field, uint8_t *r, const uint8_t *a,
                                           const uint8_t *exponent, size_t length)
{
    amcl_status status = field->invert(r, a);
    field->pow_vartime(r, r, exponent, length);
    return status;
}

void amcl_field_frobenius(const amcl_field *field, uint8_t *r, const uint8_t *a, size_t power)
{
    memcpy(r, a, field->degree * field->coefficient_bytes);
    for (size_t i = 0; i < power % field->degree; i++)
        field->frobenius(r, r);
}
