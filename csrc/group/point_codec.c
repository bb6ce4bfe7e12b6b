/* Points as bytes. The Weierstrass formats differ only in the ways that a `layout` lists. */
#include "../base/bytes.h"
#include "../include/amcl.h"
#include "rfc_codec.h"

/* Which of y and -y the sign marks. */
typedef enum {
    FIRST_NONZERO_ODD, /* sgn0 of RFC 9380 */
    FIRST_ODD,
    LARGER
} sign_rule;

enum { UNCOMPRESSED = 1, COMPRESSED = 2, EITHER = 3 };

typedef struct {
    uint8_t forms;
    uint8_t prefix; /* 1 if a first byte says 04, or 02 plus the sign */
    uint8_t little_endian;
    uint8_t imaginary_first;
    uint8_t width; /* of a padded coefficient, or 0 */
    /* Flags take spare bits of the first byte, or of the last if little-endian. With no identity
     * flag, the identity is all zeros. */
    uint8_t compressed_flag, identity_flag, sign_flag;
    uint8_t always_signed;
    uint8_t sign_marks_identity; /* 1 if the compressed identity has the sign flag and no other */
    sign_rule rule;
} layout;

static const layout LAYOUTS[] = {
    [AMCL_FORMAT_SEC1] = {EITHER, .prefix = 1, .imaginary_first = 1},
    [AMCL_FORMAT_MILAGRO] = {EITHER, .prefix = 1, .imaginary_first = 1},
    [AMCL_FORMAT_ZCASH] = {EITHER, .imaginary_first = 1, .compressed_flag = 0x80,
                           .identity_flag = 0x40, .sign_flag = 0x20, .rule = LARGER},
    [AMCL_FORMAT_EIP197] = {UNCOMPRESSED, .imaginary_first = 1},
    [AMCL_FORMAT_EIP2537] = {UNCOMPRESSED, .width = 64},
    [AMCL_FORMAT_ARKWORKS] = {EITHER, .little_endian = 1, .identity_flag = 0x40, .sign_flag = 0x80,
                              .always_signed = 1, .rule = LARGER},
    [AMCL_FORMAT_MCL] = {COMPRESSED, .little_endian = 1, .sign_flag = 0x80, .rule = FIRST_ODD},
    [AMCL_FORMAT_GNARK] = {EITHER, .imaginary_first = 1, .compressed_flag = 0x80, .sign_flag = 0x40,
                           .sign_marks_identity = 1, .rule = LARGER},
};

/* A point between its bytes and its group. */
typedef struct {
    uint8_t xy[4 * AMCL_MAX_FIELD_BYTES];
    uint8_t minus_y[2 * AMCL_MAX_FIELD_BYTES];
    uint32_t sign;
    int compressed, identity;
    int lifted; /* whether a compressed point already has its y, of either sign */
} affine;

static size_t element_bytes(const amcl_field *field)
{
    return field->degree * field->coefficient_bytes;
}

static size_t padded_width(const layout *format, const amcl_field *field)
{
    return format->width != 0 ? format->width : field->coefficient_bytes;
}

static size_t coefficient_count(const amcl_field *field, int compressed)
{
    return compressed ? field->degree : 2 * field->degree;
}

/* 1 if the flags have a last byte to themselves, since p leaves them no room. */
static size_t suffix(const layout *format, const amcl_field *field)
{
    return format == &LAYOUTS[AMCL_FORMAT_ARKWORKS] &&
           field->bits + 2 > 8 * field->coefficient_bytes;
}

/* Where coefficient i of x, then y, starts in the bytes, after its padding. */
static size_t position(const layout *format, const amcl_field *field, size_t i)
{
    size_t slot = format->imaginary_first && field->degree == 2 ? i ^ 1 : i;
    return format->prefix + (slot + 1) * padded_width(format, field) - field->coefficient_bytes;
}

/* The sign of y, 0 or 1. Also sets minus_y.  In: y in range. */
static uint32_t sign_of(const layout *format, const amcl_field *field, affine *point)
{
    const size_t n = field->coefficient_bytes;
    const uint8_t *y = &point->xy[element_bytes(field)];
    uint32_t sign = 0, undecided = 1;
    field->neg(point->minus_y, y);
    if (format->rule == FIRST_ODD)
        return y[n - 1] & 1U;
    for (size_t i = 0; i < element_bytes(field); i += n) {
        if (format->rule == LARGER) {
            sign = bytes_borrow(&point->minus_y[i], &y[i], n, sign);
        } else {
            sign |= undecided & y[i + n - 1];
            undecided &= bytes_are_zero(&y[i], n);
        }
    }
    return sign;
}

size_t amcl_point_length(const amcl_domain *domain, amcl_point_format format, int compressed)
{
    if (is_rfc_format(format))
        return rfc_length(domain->field, format, compressed);
    const layout *f = &LAYOUTS[format];
    if (!(f->forms & (compressed ? COMPRESSED : UNCOMPRESSED)))
        return 0;
    return f->prefix + suffix(f, domain->field) +
           coefficient_count(domain->field, compressed) * padded_width(f, domain->field);
}

size_t amcl_point_encode(const amcl_domain *domain, amcl_point_format format, int compressed,
                         uint8_t *bytes, const void *point)
{
    if (is_rfc_format(format))
        return rfc_encode(domain, format, compressed, bytes, point);
    const layout *f = &LAYOUTS[format];
    const amcl_field *field = domain->field;
    const size_t n = field->coefficient_bytes;
    affine a;
    domain->group->to_coordinates(a.xy, point);
    a.identity = amcl_reveal(bytes_are_zero(a.xy, 2 * element_bytes(field))) &&
                 amcl_reveal((uint32_t)domain->group->is_identity(point));
    if (a.identity && format == AMCL_FORMAT_SEC1) {
        bytes[0] = 0;
        return 1;
    }
    a.compressed = compressed && !(a.identity && f->prefix);
    a.sign = a.compressed || f->always_signed ? sign_of(f, field, &a) : 0;

    const size_t length = amcl_point_length(domain, format, a.compressed);
    memset(bytes, 0, length);
    for (size_t i = 0; i < coefficient_count(field, a.compressed); i++)
        bytes_copy(&bytes[position(f, field, i)], &a.xy[i * n], n, f->little_endian);
    if (f->prefix)
        bytes[0] = (uint8_t)(a.compressed ? 2 + a.sign : 4);
    bytes[f->little_endian ? length - 1 : 0] |=
        (uint8_t)((a.compressed ? f->compressed_flag : 0) | (a.identity ? f->identity_flag : 0) |
                  (f->sign_flag & amcl_mask(a.sign)));
    if (f->sign_marks_identity && a.compressed && a.identity)
        bytes[0] = f->sign_flag;
    amcl_wipe(&a, sizeof a);
    return length;
}

static amcl_status read_coefficients(const layout *f, const amcl_field *field, affine *a,
                                     const uint8_t *bytes)
{
    const size_t n = field->coefficient_bytes, padding = padded_width(f, field) - n;
    const size_t count = coefficient_count(field, a->compressed);
    const size_t flagged = f->little_endian ? count - 1 : f->imaginary_first * (field->degree - 1);
    const uint8_t unflagged = (uint8_t)~(f->compressed_flag | f->identity_flag | f->sign_flag);
    if (suffix(f, field) && amcl_reveal(bytes[count * n] & unflagged))
        return AMCL_NONZERO_PADDING;
    for (size_t i = 0; i < count; i++) {
        if (!amcl_reveal(bytes_are_zero(&bytes[position(f, field, i) - padding], padding)))
            return AMCL_NONZERO_PADDING;
        bytes_copy(&a->xy[i * n], &bytes[position(f, field, i)], n, f->little_endian);
        if (i == flagged && !suffix(f, field))
            a->xy[i * n] &= unflagged;
    }
    return AMCL_OK;
}

/* In: a length of the form that a->compressed gives. */
static amcl_status read_affine(amcl_point_format format, const amcl_field *field, affine *a,
                               const uint8_t *bytes, size_t length)
{
    const layout *f = &LAYOUTS[format];
    uint8_t flags = bytes[f->little_endian ? length - 1 : 0];
    uint32_t flagged_identity = amcl_reveal(flags & f->identity_flag);
    if (f->sign_marks_identity && a->compressed && !amcl_reveal(flags & f->compressed_flag)) {
        flagged_identity = amcl_reveal(flags & f->sign_flag);
        flags = flagged_identity ? f->compressed_flag : 0;
    }
    a->sign = 1 ^ amcl_is_zero32(flags & (f->prefix ? 1U : f->sign_flag));
    if (f->prefix && amcl_reveal(a->compressed ? (flags | 1U) ^ 3 : flags ^ 4U))
        return AMCL_WRONG_PREFIX;
    if (amcl_reveal(flags & f->compressed_flag) != (a->compressed ? f->compressed_flag : 0))
        return AMCL_WRONG_COMPRESSION_FLAG;
    amcl_status status = read_coefficients(f, field, a, bytes);
    if (status != AMCL_OK)
        return status;

    const uint32_t zero = amcl_reveal(bytes_are_zero(a->xy, 2 * element_bytes(field)));
    if (flagged_identity) {
        a->identity = 1;
        if (a->sign)
            return AMCL_SIGNED_IDENTITY;
        return zero ? AMCL_OK : AMCL_NONZERO_IDENTITY;
    }
    if (f->prefix)
        a->identity = format == AMCL_FORMAT_MILAGRO && !a->compressed && zero;
    else
        a->identity = f->identity_flag == 0 && !(a->compressed && f->compressed_flag) &&
                      amcl_reveal(zero & ~a->sign);
    return AMCL_OK;
}

static amcl_status affine_to_point(const amcl_domain *domain, const layout *f, void *point,
                                   affine *a)
{
    const amcl_field *field = domain->field;
    const size_t size = element_bytes(field);
    amcl_status status = AMCL_OK;
    if (a->identity) {
        domain->group->identity(point);
        return AMCL_OK;
    }
    if (a->compressed) {
        if (!a->lifted)
            status = domain->group->lift(a->xy, a->xy, 0);
        if (status != AMCL_OK)
            return status;
        uint32_t negate = amcl_mask(sign_of(f, field, a) ^ a->sign);
        bytes_cmov(&a->xy[size], a->minus_y, size, negate);
    }
    status = amcl_from_coordinates(domain, point, a->xy);
    if (status != AMCL_OK)
        return status;
    uint32_t expected = a->compressed || f->always_signed ? sign_of(f, field, a) : 0;
    return amcl_reveal(expected ^ a->sign) ? AMCL_WRONG_SIGN : AMCL_OK;
}

static amcl_status read_point(const amcl_domain *domain, amcl_point_format format, affine *a,
                              const uint8_t *bytes, size_t length)
{
    memset(a, 0, sizeof *a);
    a->compressed = length == amcl_point_length(domain, format, 1);
    a->identity = format == AMCL_FORMAT_SEC1 && length == 1 && bytes[0] == 0;
    if (a->identity)
        return AMCL_OK;
    if (length == 0 || length != amcl_point_length(domain, format, a->compressed))
        return AMCL_WRONG_LENGTH;
    return read_affine(format, domain->field, a, bytes, length);
}

amcl_status amcl_point_decode(const amcl_domain *domain, amcl_point_format format, void *point,
                              const uint8_t *bytes, size_t length)
{
    if (is_rfc_format(format))
        return rfc_decode(domain, format, point, bytes, length);
    affine a;
    amcl_status status = read_point(domain, format, &a, bytes, length);
    if (status == AMCL_OK)
        status = affine_to_point(domain, &LAYOUTS[format], point, &a);
    amcl_wipe(&a, sizeof a);
    return status;
}

/* As amcl_points_decode, for as many as a batch_lift takes. */
static size_t decode_together(const amcl_domain *domain, const amcl_batch_lift *batch_lift,
                              amcl_point_format format, uint8_t *points, const amcl_bytes *items,
                              size_t count)
{
    affine read[AMCL_LIFTED_TOGETHER];
    uint8_t *unlifted[AMCL_LIFTED_TOGETHER] = {NULL};
    size_t readable = 0, lifts = 0, done = 0;
    for (; readable < count; readable++) {
        affine *a = &read[readable];
        if (read_point(domain, format, a, items[readable].data, items[readable].length) != AMCL_OK)
            break;
        a->lifted =
            a->compressed && !a->identity && amcl_reveal((uint32_t)domain->field->in_range(a->xy));
        if (a->lifted)
            unlifted[lifts++] = a->xy;
    }
    batch_lift->lift(unlifted, lifts);
    for (; done < readable; done++, points += domain->group->size) {
        if (affine_to_point(domain, &LAYOUTS[format], points, &read[done]) != AMCL_OK)
            break;
    }
    amcl_wipe(read, sizeof read);
    return done;
}

size_t amcl_points_decode(const amcl_domain *domain, const amcl_batch_lift *batch_lift,
                          amcl_point_format format, void *points, const amcl_bytes *items,
                          size_t count)
{
    size_t done = 0;
    for (size_t tried = 0; done == tried && done < count;) {
        uint8_t *point = (uint8_t *)points + done * domain->group->size;
        const amcl_bytes *item = &items[done];
        const int alone = batch_lift == NULL || is_rfc_format(format);
        const size_t n = alone ? 1 : smaller(AMCL_LIFTED_TOGETHER, count - done);
        if (n == 1)
            done += amcl_point_decode(domain, format, point, item->data, item->length) == AMCL_OK;
        else
            done += decode_together(domain, batch_lift, format, point, item, n);
        tried += n;
    }
    return done;
}
