/* RSASSA-PKCS1-v1_5, of RFC 8017, section 8.2. */
#include "key.h"

enum { PREFIX_BYTES = 19, LEAST_PADDING = 11 };

/* 00 01 ff ... ff 00, then the DER of the hash's name and the digest. Returns whether it fits. */
static int encode(uint8_t *out, size_t length, const amcl_hash *hash, const uint8_t *digest)
{
    const uint8_t size = (uint8_t)hash->digest_bytes, whole = size + 17, last_arc = size / 16 - 1;
    const uint8_t prefix[PREFIX_BYTES] = {0x30,     whole, 0x30, 0x0d, 0x06, 0x09, 0x60,
                                          0x86,     0x48,  0x01, 0x65, 0x03, 0x04, 0x02,
                                          last_arc, 0x05,  0x00, 0x04, size};
    if (length < (size_t)LEAST_PADDING + PREFIX_BYTES + size)
        return 0;
    const size_t start = length - size - PREFIX_BYTES;
    memset(out, 0xff, start);
    out[0] = out[start - 1] = 0;
    out[1] = 1;
    memcpy(&out[start], prefix, PREFIX_BYTES);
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
