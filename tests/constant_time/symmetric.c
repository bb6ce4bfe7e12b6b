/* Hashes, key derivation, the generator and AES, where every key and message is secret. */
#include "steps.h"

/* More than any hash's block. */
enum { SECRET_BYTES = AMCL_MAX_BLOCK_BYTES + 2 };

static int check_hash(const amcl_hash *hash, const uint8_t *secret)
{
    const amcl_bytes message = {secret, SECRET_BYTES};
    uint8_t out[80];
    DO(amcl_digest(hash, out, 20, &message, 1));
    DO(amcl_expand_message(hash, WHOLE(out), &message, 1, (amcl_bytes){WHOLE(MESSAGE)}, 128));
    return 1;
}

/* These calls are made of the steps that take long inputs in pieces, so they cover those too. */
static int check_derivation(const amcl_hash *hash, const uint8_t *secret)
{
    uint8_t out[80];
    DO(amcl_hmac(hash, out, secret, SECRET_BYTES, secret, 20));
    DO(amcl_hkdf(hash, WHOLE(out), secret, 32, secret, 16, secret, 8));
    DO(amcl_kdf2(hash, WHOLE(out), secret, 32, secret, 8));
    DO(amcl_pbkdf2(hash, WHOLE(out), secret, 9, secret, 16, 2));
    return 1;
}

static int check_shake_in_pieces(const uint8_t *secret)
{
    uint8_t out[AMCL_MAX_BLOCK_BYTES];
    amcl_hash_state state;
    amcl_hash_init(&state, &amcl_shake128);
    DO(amcl_hash_update(&state, secret, 32));
    DO(amcl_shake_end(&state));
    DO(amcl_shake_read(&state, WHOLE(out)));
    DO(amcl_shake_read(&state, out, 5));
    return 1;
}

/* Through the descriptor, and with a nonce, a header and a message of two pieces each. */
static int check_gcm_in_pieces(const uint8_t *secret)
{
    uint8_t out[40], tag[16];
    amcl_aes aes;
    amcl_gcm_state state, twin;
    DO(amcl_aes_init_with(&aes, &amcl_aes_portable, secret, 16));
    DO(amcl_gcm_init(&state, &aes));
    DO(amcl_gcm_add_ciphertext(&state, secret, 16));
    DO(amcl_gcm_start(&state, secret, 12));
    DO(amcl_gcm_add_aad(&state, secret, 16));
    DO(amcl_gcm_add_aad(&state, secret, 5));
    DO(amcl_gcm_crypt(&state, out, secret, 32));
    DO(amcl_gcm_crypt(&state, &out[32], secret, 8));
    DO(amcl_gcm_add_ciphertext(&state, out, 32));
    DO(amcl_gcm_add_ciphertext(&state, &out[32], 8));
    twin = state;
    DO(amcl_gcm_tag(&state, WHOLE(tag)));
    TRUE(amcl_gcm_verify(&twin, WHOLE(tag)));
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
    static const amcl_hash *const HASHES[] = {
        &amcl_sha1,       &amcl_sha224,   &amcl_sha256,   &amcl_sha384,
        &amcl_sha512,     &amcl_sha3_256, &amcl_sha3_384, &amcl_sha3_512,
        &amcl_keccak_256, &amcl_shake128, &amcl_shake256,
    };
    uint8_t secret[SECRET_BYTES];
    amcl_drbg drbg;
    DO(seed_generator(&drbg));
    DO(amcl_drbg_generate(&drbg, WHOLE(secret), NULL, 0));
    DO(amcl_drbg_reseed(&drbg, secret, 48));
    for (size_t i = 0; i < sizeof HASHES / sizeof *HASHES; i++) {
        if (!check_hash(HASHES[i], secret))
            return 0;
    }
    return check_derivation(&amcl_sha1, secret) && check_derivation(&amcl_sha256, secret) &&
           check_derivation(&amcl_sha384, secret) && check_derivation(&amcl_sha512, secret) &&
           check_derivation(&amcl_sha3_256, secret) && check_shake_in_pieces(secret) &&
           check_aes(16, secret) && check_aes(24, secret) && check_aes(32, secret) &&
           check_gcm_in_pieces(secret);
}
