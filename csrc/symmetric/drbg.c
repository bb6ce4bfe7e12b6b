/* HMAC_DRBG, of SP 800-90A, section 10.1.2. */
#include "../base/bytes.h"
#include "../include/amcl.h"

#define LONGEST_REQUEST (SIZE_MAX > 0xffff ? (size_t)0x10000 : SIZE_MAX)

static void next_value(amcl_drbg *drbg)
{
    const size_t size = drbg->hash->digest_bytes;
    amcl_hmac(drbg->hash, drbg->value, drbg->key, size, drbg->value, size);
}

/* This is the standard's update function, which makes one pass if it is given nothing. */
void amcl_drbg_reseed(amcl_drbg *drbg, const uint8_t *seed, size_t length)
{
    const size_t size = drbg->hash->digest_bytes;
    const uint8_t passes = length > 0 ? 2 : 1;
    for (uint8_t pass = 0; pass < passes; pass++) {
        amcl_hmac_state state;
        amcl_hmac_init(&state, drbg->hash, drbg->key, size);
        amcl_hmac_update(&state, drbg->value, size);
        amcl_hmac_update(&state, &pass, 1);
        amcl_hmac_update(&state, seed, length);
        amcl_hmac_final(&state, drbg->key, size);
        next_value(drbg);
    }
}

int amcl_drbg_init(amcl_drbg *drbg, const amcl_hash *hash, const uint8_t *seed, size_t length)
{
    drbg->hash = hash;
    memset(drbg->key, 0, sizeof drbg->key);
    memset(drbg->value, 1, sizeof drbg->value);
    amcl_drbg_reseed(drbg, seed, length);
    return length > 0;
}

void amcl_drbg_generate(amcl_drbg *drbg, uint8_t *out, size_t length, const uint8_t *additional,
                        size_t additional_length)
{
    size_t done = 0;
    if (additional_length > 0)
        amcl_drbg_reseed(drbg, additional, additional_length);
    do {
        const size_t end = done + smaller(length - done, LONGEST_REQUEST);
        while (done < end) {
            const size_t taken = smaller(drbg->hash->digest_bytes, end - done);
            next_value(drbg);
            memcpy(&out[done], drbg->value, taken);
            done += taken;
        }
        amcl_drbg_reseed(drbg, additional, additional_length);
        additional_length = 0;
    } while (done < length);
}
