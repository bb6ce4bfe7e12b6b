/* ECDSA, of SEC 1, section 4.1, with the nonces of RFC 6979. */
#include "../base/der.h"
#include "scheme.h"

/* In a group of a few points, it may be that no nonce will do. */
enum { MOST_NONCES = 1000 };

/* bits2int: as many leading bits as the group's order has. r may not alias the bytes. */
static void leading_bits(const amcl_field *fr, uint8_t *r, const uint8_t *bytes, size_t length)
{
    const size_t n = fr->coefficient_bytes, shift = 8 * n - fr->bits;
    if (length <= fr->bits / 8) {
        memset(r, 0, n - length);
        memcpy(&r[n - length], bytes, length);
        return;
    }
    for (size_t i = 0; i < n; i++)
        r[i] = (uint8_t)(((i > 0 ? (uint32_t)bytes[i - 1] << 8 : 0) | bytes[i]) >> shift);
}

static void digest_to_scalar(const amcl_field *fr, uint8_t *e, const uint8_t *digest, size_t length)
{
    leading_bits(fr, e, digest, length);
    fr->reduce(e, e, fr->coefficient_bytes);
}

static int is_nonzero_scalar(const amcl_field *fr, const uint8_t *k)
{
    return (int)amcl_reveal((uint32_t)fr->in_range(k) & ~bytes_are_zero(k, fr->coefficient_bytes));
}

/* The identity gives 0. Both coordinates go to xy, unless that is null. */
static void x_to_scalar(const amcl_curve *curve, uint8_t *r, uint8_t *xy, const void *point)
{
    uncompressed_room bytes;
    curve->fr->reduce(r, &uncompressed(curve, bytes, point).data[1], curve->fp->coefficient_bytes);
    if (xy != NULL)
        memcpy(xy, &bytes[1], 2 * curve->fp->coefficient_bytes);
    amcl_wipe(bytes, sizeof bytes);
}

/* Returns whether neither r nor s is 0. Leaves 1 / k in k. */
static int sign_with_nonce(const amcl_curve *curve, uint8_t *signature, uint8_t *nonce_xy,
                           const uint8_t *secret, const uint8_t *e, uint8_t *k)
{
    const amcl_field *fr = curve->fr;
    uint8_t *r = signature, *s = &signature[fr->coefficient_bytes];
    g1_room point;
    amcl_public_key(curve, 0, point, k);
    x_to_scalar(curve, r, nonce_xy, point);
    amcl_wipe(point, sizeof point);
    fr->invert(k, k);
    fr->mul(s, r, secret);
    fr->add(s, s, e);
    fr->mul(s, s, k);
    return is_nonzero_scalar(fr, r) & is_nonzero_scalar(fr, s);
}

/* A nonce that is thrown away tells nothing about the next, so time may show that it was. */
int amcl_ecdsa_sign_recoverable(const amcl_curve *curve, const amcl_hash *hash, uint8_t *signature,
                                uint8_t *nonce_xy, const uint8_t *secret, const uint8_t *digest,
                                size_t digest_length)
{
    const amcl_field *fr = curve->fr;
    const size_t n = fr->coefficient_bytes;
    struct {
        uint8_t seed[2 * sizeof(scalar_room)];
        scalar_room drawn, k;
        amcl_drbg drbg;
    } t;
    uint8_t *e = &t.seed[n];
    int done = 0;
    memcpy(t.seed, secret, n);
    digest_to_scalar(fr, e, digest, digest_length);
    amcl_drbg_init(&t.drbg, hash, t.seed, 2 * n);
    for (int i = 0; !done && i < MOST_NONCES; i++) {
        amcl_drbg_generate(&t.drbg, t.drawn, n, NULL, 0);
        leading_bits(fr, t.k, t.drawn, n);
        done = is_nonzero_scalar(fr, t.k) &&
               sign_with_nonce(curve, signature, nonce_xy, secret, e, t.k);
    }
    amcl_wipe(&t, sizeof t);
    amcl_wipe_stack();
    return done;
}

int amcl_ecdsa_sign(const amcl_curve *curve, const amcl_hash *hash, uint8_t *signature,
                    const uint8_t *secret, const uint8_t *digest, size_t digest_length)
{
    return amcl_ecdsa_sign_recoverable(curve, hash, signature, NULL, secret, digest, digest_length);
}

/* A short cut. A right signature's r is nearly always x itself, unless the curve has a cofactor. */
static int has_x(const amcl_curve *curve, const void *point, const uint8_t *r)
{
    const amcl_fixed_base *table = curve->g1_fixed_base;
    return table != NULL && table->has_x != NULL &&
           curve->fr->coefficient_bytes == curve->fp->coefficient_bytes && curve->fp->in_range(r) &&
           table->has_x(point, r);
}

int amcl_ecdsa_verify(const amcl_curve *curve, const void *point, const uint8_t *digest,
                      size_t digest_length, const uint8_t *signature)
{
    const amcl_field *fr = curve->fr;
    const uint8_t *r = signature, *s = &signature[fr->coefficient_bytes];
    scalar_room u, v;
    g1_room sum;
    if (!is_nonzero_scalar(fr, r) || !is_nonzero_scalar(fr, s))
        return 0;
    digest_to_scalar(fr, u, digest, digest_length);
    fr->invert(v, s);
    fr->mul(u, u, v);
    fr->mul(v, v, r);
    combine_vartime(curve, sum, u, point, v);
    if (has_x(curve, sum, r))
        return 1;
    x_to_scalar(curve, v, NULL, sum);
    return amcl_bytes_equal(v, r, fr->coefficient_bytes);
}

int amcl_ecdsa_lower(const amcl_curve *curve, uint8_t *signature)
{
    const size_t n = curve->fr->coefficient_bytes;
    scalar_room negated;
    curve->fr->neg(negated, &signature[n]);
    const uint32_t is_high = bytes_borrow(negated, &signature[n], n, 0);
    bytes_cmov(&signature[n], negated, n, amcl_mask(is_high));
    return !is_high;
}

size_t amcl_ecdsa_to_der(const amcl_curve *curve, uint8_t *der, const uint8_t *signature)
{
    const size_t n = curve->fr->coefficient_bytes;
    size_t length = der_write_unsigned_vartime(&der[4], (amcl_bytes){signature, n});
    length += der_write_unsigned_vartime(&der[4 + length], (amcl_bytes){&signature[n], n});
    const size_t header = der_write_header(der, DER_SEQUENCE, length);
    memmove(&der[header], &der[4], length);
    return header + length;
}

int amcl_ecdsa_from_der(const amcl_curve *curve, uint8_t *signature, const uint8_t *der,
                        size_t length)
{
    const size_t n = curve->fr->coefficient_bytes;
    amcl_bytes whole = {der, length}, pair, number;
    if (!der_read(&whole, DER_SEQUENCE, &pair) || whole.length != 0)
        return 0;
    memset(signature, 0, 2 * n);
    for (size_t end = n; end <= 2 * n; end += n) {
        if (!der_read_unsigned(&pair, &number) || number.length > n)
            return 0;
        memcpy(&signature[end - number.length], number.data, number.length);
    }
    return pair.length == 0;
}
