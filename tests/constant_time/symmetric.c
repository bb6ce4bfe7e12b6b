/* Hashes, key derivation, the generator and AES, where every key and message is secret. */
#include "steps.h"

static int check_hash(const amcl_hash *hash, const uint8_t *secret)
{
    const amcl_bytes message = {secret, 150};
    uint8_t out[80];
    DO(amcl_digest(hash, out, 32, &message, 1));
    DO(amcl_expand_message(hash, WHOLE(out), &message, 1, (amcl_bytes){WHOLE(MESSAGE)}, 128));
    if (hash->digest_bytes == 0)
        return 1;
    DO(amcl_hmac(hash, out, secret, 150, secret, 20));
    DO(amcl_hkdf(hash, WHOLE(out), secret, 32, secret, 16, secret, 8));
    DO(amcl_kdf2(hash, WHOLE(out), secret, 32, secret, 8));
    DO(amcl_pbkdf2(hash, WHOLE(out), secret, 9, secret, 16, 2));
    return 1;
}

static int check_aes(size_t key_length, const uint8_t *secret)
{
    /* GCM hashes a nonce of any length but 12, and its counter is then secret. */
    const amcl_gcm_options gcm = {secret, secret, key_length == 16 ? 12 : 20, 5, 16};
    uint8_t out[80 + 16];
    amcl_aes aes;
    DO(amcl_aes_init(&aes, secret, key_length));
    for (int mode = AMCL_ECB; mode <= AMCL_CTR; mode++) {
        DO(amcl_aes_encrypt(&aes, mode, secret, out, secret, 32));
        DO(amcl_aes_decrypt(&aes, mode, secret, out, out, 32));
    }
    DO(amcl_padding_length(out));
    DO(amcl_gcm_encrypt(&aes, &gcm, out, secret, 80));
    TRUE(amcl_gcm_decrypt(&aes, &gcm, out, out, 80));
    TRUE(amcl_bytes_equal(out, secret, 80));
    TRUE(!amcl_gcm_decrypt(&aes, &gcm, out, secret, 80));
    return 1;
}

int check_symmetric(void)
{
    uint8_t secret[150];
    amcl_drbg drbg;
    DO(seed_generator(&drbg));
    DO(amcl_drbg_generate(&drbg, WHOLE(secret), NULL, 0));
    DO(amcl_drbg_reseed(&drbg, secret, 48));
    return check_hash(&amcl_sha256, secret) && check_hash(&amcl_sha384, secret) &&
           check_hash(&amcl_sha512, secret) && check_hash(&amcl_shake256, secret) &&
           check_aes(16, secret) && check_aes(24, secret) && check_aes(32, secret);
}
