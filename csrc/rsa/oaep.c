/* RSAES-OAEP, of RFC 8017, section 7.1: 00 || seed || DB, where DB is the label's digest, then
 * 00 ... 00 01, then the message. Each of seed and DB masks the other. */
#include "key.h"

amcl_rsa_status amcl_rsa_oaep_encrypt_prehashed(const void *key, amcl_rsa_hashes hashes,
                                                uint8_t *output, amcl_bytes message,
                                                const uint8_t *label_digest, const uint8_t *seed)
{
    const size_t length = ((const public_key *)key)->n.bytes, size = hashes.hash->digest_bytes;
    if (length < 2 * size + 2 || message.length > length - 2 * size - 2)
        return AMCL_RSA_TOO_LONG;
    const size_t db_length = length - size - 1;
    uint8_t *db = &output[1 + size];
    memset(output, 0, length);
    memcpy(&output[1], seed, size);
    memcpy(db, label_digest, size);
    output[length - message.length - 1] = 1;
    bytes_copy(&output[length - message.length], message.data, message.length, 0);
    amcl_rsa_mask(hashes.mask_hash, db, db_length, (amcl_bytes){seed, size});
    amcl_rsa_mask(hashes.mask_hash, &output[1], size, (amcl_bytes){db, db_length});
    /* Through a pointer, so that its frame lies in what is wiped. */
    amcl_rsa_status (*volatile run)(const void *, uint8_t *, const uint8_t *) = amcl_rsa_public_op;
    const amcl_rsa_status status = run(key, output, output);
    amcl_rsa_wipe_stack();
    return status;
}

/* Whoever can tell one failure from another can decrypt (Manger, 2001), so none has a branch. */
amcl_rsa_status amcl_rsa_oaep_decrypt_prehashed(const void *key, amcl_rsa_hashes hashes,
                                                uint8_t *output, size_t *length,
                                                const uint8_t *input, const uint8_t *label_digest,
                                                const uint8_t *blinding)
{
    const size_t whole = ((const public_key *)key)->n.bytes, size = hashes.hash->digest_bytes;
    *length = 0;
    if (whole < 2 * size + 2 || amcl_rsa_private_op(key, output, input, blinding) != AMCL_RSA_OK)
        return AMCL_RSA_UNDECRYPTABLE;
    const size_t db_length = whole - size - 1;
    uint8_t *db = &output[1 + size];
    amcl_rsa_mask(hashes.mask_hash, &output[1], size, (amcl_bytes){db, db_length});
    amcl_rsa_mask(hashes.mask_hash, db, db_length, (amcl_bytes){&output[1], size});

    uint32_t is_right =
        amcl_is_zero32(output[0]) & (uint32_t)amcl_bytes_equal(db, label_digest, size);
    uint32_t has_begun = 0, count = 0;
    for (size_t i = size; i < db_length; i++) {
        count += has_begun;
        is_right &= has_begun | amcl_is_zero32(db[i] & 0xfeU);
        has_begun |= amcl_mask(amcl_is_zero32(db[i] ^ 1U)) & 1;
    }
    const uint32_t mask = amcl_mask(is_right & has_begun);
    for (size_t i = 0; i < whole; i++)
        output[i] &= (uint8_t)mask;
    *length = (size_t)(count & mask);
    amcl_wipe_stack();
    return (amcl_rsa_status)(AMCL_RSA_UNDECRYPTABLE & ~mask);
}

amcl_rsa_status amcl_rsa_oaep_encrypt(const void *key, amcl_rsa_hashes hashes, uint8_t *output,
                                      amcl_bytes message, amcl_bytes label, const uint8_t *seed)
{
    uint8_t digest[AMCL_MAX_DIGEST_BYTES];
    amcl_digest(hashes.hash, digest, hashes.hash->digest_bytes, &label, 1);
    return amcl_rsa_oaep_encrypt_prehashed(key, hashes, output, message, digest, seed);
}

amcl_rsa_status amcl_rsa_oaep_decrypt(const void *key, amcl_rsa_hashes hashes, uint8_t *output,
                                      size_t *length, const uint8_t *input, amcl_bytes label,
                                      const uint8_t *blinding)
{
    uint8_t digest[AMCL_MAX_DIGEST_BYTES];
    amcl_digest(hashes.hash, digest, hashes.hash->digest_bytes, &label, 1);
    return amcl_rsa_oaep_decrypt_prehashed(key, hashes, output, length, input, digest, blinding);
}
