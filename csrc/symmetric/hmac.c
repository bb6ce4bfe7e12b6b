/* HMAC, of RFC 2104. */
#include "../base/bytes.h"
#include "../include/amcl.h"

#define EACH_BYTE(byte) ((uword)((uword) - 1 / 0xff * (byte)))

static void start_keyed(amcl_hash_state *state, const amcl_hash *hash, uword *key, uword pad)
{
    const size_t size = hash->block_bytes;
    for (size_t i = 0; i * sizeof *key < size; i++)
        key[i] ^= pad;
    amcl_hash_init(state, hash);
    amcl_hash_update(state, (const uint8_t *)key, size);
}

void amcl_hmac_init(amcl_hmac_state *state, const amcl_hash *hash, const uint8_t *key,
                    size_t key_length)
{
    uword block[AMCL_MAX_BLOCK_BYTES / sizeof(uword)] = {0};
    if (key_length > hash->block_bytes) {
        amcl_hash_init(&state->inner, hash);
        amcl_hash_update(&state->inner, key, key_length);
        amcl_hash_final(&state->inner, (uint8_t *)block, hash->digest_bytes);
    } else if (key_length > 0) {
        memcpy(block, key, key_length);
    }
    start_keyed(&state->inner, hash, block, EACH_BYTE(0x36));
    start_keyed(&state->outer, hash, block, EACH_BYTE(0x36 ^ 0x5c));
    amcl_wipe(block, sizeof block);
}

void amcl_hmac_update(amcl_hmac_state *state, const uint8_t *data, size_t length)
{
    amcl_hash_update(&state->inner, data, length);
}

void amcl_hmac_final(amcl_hmac_state *state, uint8_t *tag, size_t length)
{
    const size_t size = state->inner.hash->digest_bytes;
    uint8_t digest[AMCL_MAX_DIGEST_BYTES];
    amcl_hash_final(&state->inner, digest, size);
    amcl_hash_update(&state->outer, digest, size);
    amcl_hash_final(&state->outer, tag, length);
    amcl_wipe(digest, sizeof digest);
}

void amcl_hmac(const amcl_hash *hash, uint8_t *tag, const uint8_t *key, size_t key_length,
               const uint8_t *message, size_t message_length)
{
    amcl_hmac_state state;
    amcl_hmac_init(&state, hash, key, key_length);
    amcl_hmac_update(&state, message, message_length);
    amcl_hmac_final(&state, tag, hash->digest_bytes);
}
