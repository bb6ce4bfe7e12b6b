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

/* Both of the others number their blocks, in four bytes. */
static void update_with_number(amcl_hash_state *state, uint32_t number)
{
    uint8_t bytes[4];
    write_big_endian(bytes, sizeof bytes, number);
    amcl_hash_update(state, bytes, sizeof bytes);
}

void amcl_kdf2_blocks(const amcl_hash_state *keyed, uint32_t first, uint8_t *out, size_t length,
                      const uint8_t *info, size_t info_length)
{
    const size_t size = keyed->hash->digest_bytes;
    for (size_t done = 0; done < length; done += size) {
        amcl_hash_state state = *keyed;
        update_with_number(&state, first++);
        amcl_hash_update(&state, info, info_length);
        amcl_hash_final(&state, &out[done], smaller(size, length - done));
    }
}

void amcl_kdf2(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *secret,
               size_t secret_length, const uint8_t *info, size_t info_length)
{
    amcl_hash_state keyed;
    amcl_hash_init(&keyed, hash);
    amcl_hash_update(&keyed, secret, secret_length);
    amcl_kdf2_blocks(&keyed, 1, out, length, info, info_length);
    amcl_wipe(&keyed, sizeof keyed);
}

void amcl_pbkdf2_iterate(const amcl_hmac_state *keyed, uint8_t *link, uint8_t *sum, size_t length,
                         uint32_t iterations)
{
    const size_t size = keyed->inner.hash->digest_bytes;
    for (uint32_t i = 0; i < iterations; i++) {
        amcl_hmac_state state = *keyed;
        amcl_hmac_update(&state, link, size);
        amcl_hmac_final(&state, link, size);
        bytes_xor(sum, sum, link, length);
    }
}

static void first_link(const amcl_hmac_state *keyed, const amcl_hash_state *salted, uint32_t number,
                       uint8_t *link)
{
    amcl_hmac_state state = {*salted, keyed->outer};
    update_with_number(&state.inner, number);
    amcl_hmac_final(&state, link, salted->hash->digest_bytes);
}

void amcl_pbkdf2_blocks(const amcl_hmac_state *keyed, const amcl_hash_state *salted, uint32_t first,
                        uint8_t *out, size_t length, uint32_t iterations)
{
    const size_t size = salted->hash->digest_bytes;
    uint8_t link[AMCL_MAX_DIGEST_BYTES];
    for (size_t done = 0; done < length; done += size) {
        const size_t wanted = smaller(size, length - done);
        first_link(keyed, salted, first++, link);
        memcpy(&out[done], link, wanted);
        amcl_pbkdf2_iterate(keyed, link, &out[done], wanted, iterations > 0 ? iterations - 1 : 0);
    }
    amcl_wipe(link, sizeof link);
}

void amcl_pbkdf2(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *password,
                 size_t password_length, const uint8_t *salt, size_t salt_length,
                 uint32_t iterations)
{
    amcl_hmac_state keyed;
    amcl_hmac_init(&keyed, hash, password, password_length);
    amcl_hash_state salted = keyed.inner;
    amcl_hash_update(&salted, salt, salt_length);
    amcl_pbkdf2_blocks(&keyed, &salted, 1, out, length, iterations);
    amcl_wipe(&keyed, sizeof keyed);
    amcl_wipe(&salted, sizeof salted);
}
