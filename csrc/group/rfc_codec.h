/* Points as one little-endian coordinate: an Edwards point's y, with the parity of x in a last bit
 * of its own (RFC 8032), or a Montgomery point's x (RFC 7748). Only point_codec.c includes this. */

static int is_rfc_format(amcl_point_format format)
{
    return format == AMCL_FORMAT_RFC8032 || format == AMCL_FORMAT_RFC7748;
}

static size_t rfc_length(const amcl_field *field, amcl_point_format format)
{
    return format == AMCL_FORMAT_RFC8032 ? field->bits / 8 + 1 : field->coefficient_bytes;
}

static size_t rfc_encode(const amcl_domain *domain, amcl_point_format format, uint8_t *bytes,
                         const void *point)
{
    const size_t n = domain->field->coefficient_bytes, length = rfc_length(domain->field, format);
    uint8_t xy[2 * AMCL_MAX_FIELD_BYTES];
    domain->group->to_coordinates(xy, point);
    bytes[length - 1] = 0;
    bytes_copy(bytes, format == AMCL_FORMAT_RFC8032 ? &xy[n] : xy, n, 1);
    if (format == AMCL_FORMAT_RFC8032)
        bytes[length - 1] |= (uint8_t)(xy[n - 1] << 7);
    amcl_wipe(xy, sizeof xy);
    return length;
}

/* Sets x from y and the sign, in the bytes. */
static amcl_status rfc8032_coordinates(const amcl_domain *domain, uint8_t *xy, const uint8_t *bytes,
                                       size_t length)
{
    const size_t n = domain->field->coefficient_bytes;
    const uint32_t odd = bytes[length - 1] >> 7;
    uint8_t minus_x[AMCL_MAX_FIELD_BYTES];
    bytes_copy(&xy[n], bytes, n, 1);
    if (length == n)
        xy[n] &= 0x7f;
    else if (amcl_reveal(bytes[n] & 0x7fU))
        return AMCL_NONZERO_PADDING;
    amcl_status status = domain->group->lift(xy, &xy[n], 1);
    if (status != AMCL_OK)
        return status;
    domain->field->neg(minus_x, xy);
    bytes_cmov(xy, minus_x, n, amcl_mask(odd));
    amcl_wipe(minus_x, sizeof minus_x);
    return amcl_reveal((xy[n - 1] & 1U) ^ odd) ? AMCL_WRONG_SIGN : AMCL_OK;
}

static amcl_status rfc_decode(const amcl_domain *domain, amcl_point_format format, void *point,
                              const uint8_t *bytes, size_t length)
{
    uint8_t xy[2 * AMCL_MAX_FIELD_BYTES];
    amcl_status status = AMCL_OK;
    if (length != rfc_length(domain->field, format))
        return AMCL_WRONG_LENGTH;
    if (format == AMCL_FORMAT_RFC8032) {
        status = rfc8032_coordinates(domain, xy, bytes, length);
    } else if (amcl_reveal(bytes_are_zero(bytes, length))) {
        domain->group->identity(point);
        return AMCL_OK;
    } else {
        bytes_copy(xy, bytes, length, 1);
    }
    if (status == AMCL_OK)
        status = amcl_from_coordinates(domain, point, xy);
    amcl_wipe(xy, sizeof xy);
    return status;
}
