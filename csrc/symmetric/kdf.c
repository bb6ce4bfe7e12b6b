/* Deriving keys: HKDF, KDF2 and PBKDF2. */
#include "../base/bytes.h"
#include "../include/amcl.h"

void amcl_hkdf_expand(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *key,
                      const amcl_bytes *info, size_t count)
{
    const size_t size = hash->digest_bytes;
    uint8_t counter = 1;
    for (size_t done = 0; done < length; done += size, counter++) {
        amcl_hmac_state state;
        amcl_hmac_init(&state, hash, key, size);
        if (done > 0)
            amcl_hmac_update(&state, &out[done - size], size);
        amcl_hash_parts(&state.inner, info, count);
        amcl_hmac_update(&state, &counter, 1);
        amcl_hmac_final(&state, &out[done], smaller(size, length - done));
    }
}

void amcl_hkdf(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *secret,
               size_t secret_length, const uint8_t *salt, size_t salt_length, const uint8_t *info,
               size_t info_length)
{
    uint8_t key[AMCL_MAX_DIGEST_BYTES];
    amcl_hmac(hash, key, salt, salt_length, secret, secret_length);
    amcl_hkdf_expand(hash, out, length, key, &(amcl_bytes){info, info_length}, 1);
    amcl_wipe(key, sizeof key);
}

/* Both of the others number their blocks from 1, in four bytes. */
static void update_with_counter(amcl_hash_state *state, size_t done)
{
    uint8_t counter[4];
    write_big_endian(counter, sizeof counter, done / state->hash->digest_bytes + 1);
    amcl_hash_update(state, counter, sizeof counter);
}

void amcl_kdf2(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *secret,
               size_t secret_length, const uint8_t *info, size_t info_length)
{
    amcl_hash_state keyed;
    amcl_hash_init(&keyed, hash);
    amcl_hash_update(&keyed, secret, secret_length);
    for (size_t done = 0; done < length; done += hash->digest_bytes) {
        amcl_hash_state state = keyed;
        update_with_counter(&state, done);
        amcl_hash_update(&state, info, info_length);
        amcl_hash_final(&state, &out[done], smaller(hash->digest_bytes, length - done));
    }
    amcl_wipe(&keyed, sizeof keyed);
}

void amcl_pbkdf2(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *password,
                 size_t password_length, const uint8_t *salt, size_t salt_length,
                 uint32_t iterations)
{
    const size_t size = hash->digest_bytes;
    uint8_t link[AMCL_MAX_DIGEST_BYTES];
    amcl_hmac_state keyed, state;
    amcl_hmac_init(&keyed, hash, password, password_length);
    for (size_t done = 0; done < length; done += size) {
        const size_t wanted = smaller(size, length - done);
        state = keyed;
        amcl_hmac_update(&state, salt, salt_length);
        update_with_counter(&state.inner, done);
        amcl_hmac_final(&state, link, size);
        memcpy(&out[done], link, wanted);
        for (uint32_t i = 1; i < iterations; i++) {
            state = keyed;
            amcl_hmac_update(&state, link, size);
            amcl_hmac_final(&state, link, size);
            bytes_xor(&out[done], &out[done], link, wanted);
        }
    }
    amcl_wipe(&keyed, sizeof keyed);
    amcl_wipe(link, sizeof link);
}
