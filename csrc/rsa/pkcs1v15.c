/* RSASSA-PKCS1-v1_5, of RFC 8017, section 8.2. */
#include "key.h"

enum { LEAST_PADDING = 11 };

/* 00 01 ff ... ff 00, then SEQUENCE { SEQUENCE { the hash's OID, NULL }, OCTET STRING digest }.
 * Returns 0 if that does not fit, or if the hash has no OID or no fixed length. */
static int encode(uint8_t *out, size_t length, const amcl_hash *hash, const uint8_t *digest)
{
    const uint8_t size = (uint8_t)hash->digest_bytes, oid = hash->oid_bytes;
    const uint8_t whole = oid + size + 10;
    const uint8_t before_oid[] = {0x30, whole - 2, 0x30, oid + 4, 0x06, oid};
    const uint8_t after_oid[] = {0x05, 0x00, 0x04, size};
    if (oid == 0 || size == 0 || length < (size_t)LEAST_PADDING + whole)
        return 0;
    const size_t start = length - whole;
    memset(out, 0xff, start);
    out[0] = out[start - 1] = 0;
    out[1] = 1;
    memcpy(&out[start], before_oid, sizeof before_oid);
    memcpy(&out[start + sizeof before_oid], hash->oid, oid);
    memcpy(&out[length - size - sizeof after_oid], after_oid, sizeof after_oid);
    memcpy(&out[length - size], digest, size);
    return 1;
}

amcl_rsa_status amcl_rsa_pkcs1v15_sign(const void *key, const amcl_hash *hash, uint8_t *output,
                                       const uint8_t *digest, const uint8_t *blinding)
{
    if (!encode(output, ((const public_key *)key)->n.bytes, hash, digest))
        return AMCL_RSA_TOO_LONG;
    return amcl_rsa_private_op(key, output, output, blinding);
}

/* Nothing is parsed, which leaves a forger no slack to hide bytes in. */
int amcl_rsa_pkcs1v15_verify(const void *key, const amcl_hash *hash, const uint8_t *digest,
                             const uint8_t *input)
{
    const size_t length = ((const public_key *)key)->n.bytes;
    uint8_t expected[MAX_BYTES], found[MAX_BYTES];
    return encode(expected, length, hash, digest) &&
           amcl_rsa_public_op(key, found, input) == AMCL_RSA_OK &&
           amcl_bytes_equal(expected, found, length);
}
