/* RSASSA-PSS, of RFC 8017, section 9.1: DB || H || bc, where DB is 00 ... 00 01 || salt, masked. */
#include "key.h"

/* The encoding is a bit shorter than the modulus, which may make it a byte shorter. */
static size_t encoded_length(const public_key *k)
{
    return (k->bits + 6) / 8;
}

static uint8_t first_byte_mask(const public_key *k)
{
    return (uint8_t)(0xff >> (8 * encoded_length(k) + 1 - k->bits));
}

static void salted_hash(const amcl_hash *hash, uint8_t *h, const uint8_t *digest, amcl_bytes salt)
{
    const uint8_t zeros[8] = {0};
    const amcl_bytes parts[] = {{zeros, sizeof zeros}, {digest, hash->digest_bytes}, salt};
    amcl_digest(hash, h, hash->digest_bytes, parts, 3);
}

amcl_rsa_status amcl_rsa_pss_sign(const void *key, amcl_rsa_hashes hashes, uint8_t *output,
                                  const uint8_t *digest, amcl_bytes salt, const uint8_t *blinding)
{
    const public_key *k = key;
    const size_t length = encoded_length(k), size = hashes.hash->digest_bytes;
    if (length < size + 2 || salt.length > length - size - 2)
        return AMCL_RSA_TOO_LONG;
    const size_t db_length = length - size - 1;
    uint8_t *db = &output[k->n.bytes - length], *h = &db[db_length];
    memset(output, 0, k->n.bytes);
    db[db_length - salt.length - 1] = 1;
    bytes_copy(&db[db_length - salt.length], salt.data, salt.length, 0);
    salted_hash(hashes.hash, h, digest, salt);
    amcl_rsa_mask(hashes.mask_hash, db, db_length, (amcl_bytes){h, size});
    db[0] &= first_byte_mask(k);
    h[size] = 0xbc;
    return amcl_rsa_private_op(key, output, output, blinding);
}

int amcl_rsa_pss_verify(const void *key, amcl_rsa_hashes hashes, const uint8_t *digest,
                        const uint8_t *input)
{
    const public_key *k = key;
    const size_t length = encoded_length(k), size = hashes.hash->digest_bytes;
    uint8_t found[MAX_BYTES], expected[AMCL_MAX_DIGEST_BYTES];
    if (length < size + 2 || amcl_rsa_public_op(key, found, input) != AMCL_RSA_OK)
        return -1;
    const size_t db_length = length - size - 1;
    uint8_t *db = &found[k->n.bytes - length];
    const uint8_t *h = &db[db_length];
    if (!bytes_are_zero(found, k->n.bytes - length) || db[0] > first_byte_mask(k) ||
        h[size] != 0xbc)
        return -1;
    amcl_rsa_mask(hashes.mask_hash, db, db_length, (amcl_bytes){h, size});
    db[0] &= first_byte_mask(k);
    size_t marker = 0;
    while (marker + 1 < db_length && db[marker] == 0)
        marker++;
    const amcl_bytes salt = {&db[marker + 1], db_length - marker - 1};
    salted_hash(hashes.hash, expected, digest, salt);
    return db[marker] == 1 && amcl_bytes_equal(expected, h, size) ? (int)salt.length : -1;
}
