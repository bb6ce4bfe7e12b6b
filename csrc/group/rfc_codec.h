/* Points as one little-endian coordinate: an Edwards point's y, with the sign of x in a last bit of
 * its own (RFC 8032), or a Montgomery point's x (RFC 7748). circomlib and arkworks differ from RFC
 * 8032 in what the sign means, and arkworks may write x and y. Only point_codec.c includes this. */

/* An export says which forms its curves have, and loses the formats of the others. */
#ifndef AMCL_HAS_WEIERSTRASS
#define AMCL_HAS_WEIERSTRASS 1
#define AMCL_HAS_OTHER_FORMS 1
#endif

static int is_rfc_format(amcl_point_format format)
{
    if (!AMCL_HAS_WEIERSTRASS || !AMCL_HAS_OTHER_FORMS)
        return AMCL_HAS_OTHER_FORMS;
    return format >= AMCL_FORMAT_RFC8032 && format != AMCL_FORMAT_GNARK;
}

static size_t rfc_length(const amcl_field *field, amcl_point_format format, int compressed)
{
    if (compressed)
        return format == AMCL_FORMAT_RFC7748 ? field->coefficient_bytes : field->bits / 8 + 1;
    /* At 8 bits, the two forms would have one length. */
    return format == AMCL_FORMAT_ARKWORKS_EDWARDS && field->bits != 8 ? 2 * field->coefficient_bytes
                                                                      : 0;
}

/* The sign of an Edwards point's x, 0 or 1. Then x is negated if that is not the sign wanted. */
static uint32_t edwards_sign(const amcl_field *field, amcl_point_format format, uint8_t *x,
                             uint32_t wanted)
{
    const size_t n = field->coefficient_bytes;
    uint8_t minus_x[AMCL_MAX_FIELD_BYTES];
    field->neg(minus_x, x);
    const uint32_t sign =
        format == AMCL_FORMAT_RFC8032 ? x[n - 1] & 1U : bytes_borrow(minus_x, x, n, 0);
    bytes_cmov(x, minus_x, n, amcl_mask(sign ^ wanted));
    amcl_wipe(minus_x, sizeof minus_x);
    return sign;
}

static size_t rfc_encode(const amcl_domain *domain, amcl_point_format format, int compressed,
                         uint8_t *bytes, const void *point)
{
    const size_t n = domain->field->coefficient_bytes;
    const size_t length = rfc_length(domain->field, format, compressed);
    const int is_signed = compressed && format != AMCL_FORMAT_RFC7748;
    uint8_t xy[2 * AMCL_MAX_FIELD_BYTES];
    domain->group->to_coordinates(xy, point);
    bytes[length - 1] = 0;
    bytes_copy(bytes, is_signed ? &xy[n] : xy, n, 1);
    if (is_signed)
        bytes[length - 1] |= (uint8_t)(edwards_sign(domain->field, format, xy, 0) << 7);
    else if (!compressed)
        bytes_copy(&bytes[n], &xy[n], n, 1);
    amcl_wipe(xy, sizeof xy);
    return length;
}

/* Sets x from y and the sign, in the bytes. */
static amcl_status edwards_coordinates(const amcl_domain *domain, amcl_point_format format,
                                       uint8_t *xy, const uint8_t *bytes, size_t length)
{
    const size_t n = domain->field->coefficient_bytes;
    const uint32_t sign = bytes[length - 1] >> 7;
    bytes_copy(&xy[n], bytes, n, 1);
    if (length == n)
        xy[n] &= 0x7f;
    else if (amcl_reveal(bytes[n] & 0x7fU))
        return AMCL_NONZERO_PADDING;
    amcl_status status = domain->group->lift(xy, &xy[n], 1);
    if (status != AMCL_OK)
        return status;
    edwards_sign(domain->field, format, xy, sign);
    return amcl_reveal(sign & bytes_are_zero(xy, n)) ? AMCL_WRONG_SIGN : AMCL_OK;
}

static amcl_status rfc_decode(const amcl_domain *domain, amcl_point_format format, void *point,
                              const uint8_t *bytes, size_t length)
{
    const size_t n = domain->field->coefficient_bytes;
    const int compressed = length == rfc_length(domain->field, format, 1);
    uint8_t xy[2 * AMCL_MAX_FIELD_BYTES];
    amcl_status status = AMCL_OK;
    if (length == 0 || length != rfc_length(domain->field, format, compressed))
        return AMCL_WRONG_LENGTH;
    if (compressed && format != AMCL_FORMAT_RFC7748) {
        status = edwards_coordinates(domain, format, xy, bytes, length);
    } else if (compressed && amcl_reveal(bytes_are_zero(bytes, length))) {
        domain->group->identity(point);
        return AMCL_OK;
    } else {
        for (size_t at = 0; at < length; at += n)
            bytes_copy(&xy[at], &bytes[at], n, 1);
    }
    if (status == AMCL_OK)
        status = amcl_from_coordinates(domain, point, xy);
    amcl_wipe(xy, sizeof xy);
    return status;
}
