/* Galois/Counter Mode, of SP 800-38D. */
#include "aes.h"
#include "../base/word.h"

enum { COUNTER_BYTES = 4, PLAIN_NONCE_BYTES = BLOCK - COUNTER_BYTES };

/* A product without carries, from integer products of every fourth bit. At most 8 terms meet in a
 * place, so their carries stay in the three bits between. That also keeps Thumb-1's __aeabi_lmul
 * from its branch on a carry. */
static uint64_t carryless(uint32_t a, uint32_t b)
{
    uint64_t product = 0;
    UNROLL
    for (unsigned k = 0; k < 4; k++) {
        uint64_t sum = 0;
        UNROLL
        for (unsigned i = 0; i < 4; i++)
            sum ^= (uint64_t)(a & (0x11111111UL << i)) * (b & (0x11111111UL << ((k - i) % 4)));
        product |= sum & (0x1111111111111111ULL << k);
    }
    return product;
}

/* y *= h, mod x^128 + x^7 + x^2 + x + 1. The first bit of a block is the lowest power, so a product
 * of big-endian words is the reversed polynomial, one place too far right. */
static void multiply(uint32_t y[4], const uint32_t h[4])
{
    uint32_t t[8] = {0};
    for (int i = 0; i < 16; i++) {
        const uint64_t product = carryless(y[i / 4], h[i % 4]) << 1;
        t[i / 4 + i % 4] ^= (uint32_t)(product >> 32);
        t[i / 4 + i % 4 + 1] ^= (uint32_t)product;
    }
    for (int i = 7; i >= 4; i--) {
        t[i - 4] ^= t[i] ^ (t[i] >> 1) ^ (t[i] >> 2) ^ (t[i] >> 7);
        t[i - 3] ^= (t[i] << 31) ^ (t[i] << 30) ^ (t[i] << 25);
    }
    memcpy(y, t, 4 * sizeof *y);
}

typedef struct {
    uint32_t key[4];
    uint8_t counter[BLOCK];
    uint8_t batch[BATCH];
} gcm_state;

/* The last block is filled with zeros. */
static void absorb(uint32_t y[4], const uint32_t key[4], const uint8_t *data, size_t length)
{
    for (size_t done = 0; done < length; done += BLOCK) {
        uint8_t block[BLOCK] = {0};
        memcpy(block, &data[done], smaller(BLOCK, length - done));
        for (size_t i = 0; i < 4; i++)
            y[i] ^= (uint32_t)read_big_endian(&block[4 * i], 4);
        multiply(y, key);
    }
}

/* The hash of two strings and their lengths in bits. */
static void ghash(uint8_t out[BLOCK], const uint32_t key[4], const uint8_t *first,
                  size_t first_length, const uint8_t *second, size_t second_length)
{
    uint32_t y[4] = {0};
    absorb(y, key, first, first_length);
    absorb(y, key, second, second_length);
    write_big_endian(out, 8, 8 * (uint64_t)first_length);
    write_big_endian(&out[8], 8, 8 * (uint64_t)second_length);
    absorb(y, key, out, BLOCK);
    for (size_t i = 0; i < 4; i++)
        write_big_endian(&out[4 * i], 4, y[i]);
    amcl_wipe(y, sizeof y);
}

/* Leaves the tag's mask in the batch's first block, and the counter at the message's first. */
static void start(gcm_state *state, const amcl_aes *aes, const amcl_gcm_options *options)
{
    memset(state, 0, sizeof *state);
    amcl_aes_encrypt_batch(aes, state->batch);
    for (size_t i = 0; i < 4; i++)
        state->key[i] = (uint32_t)read_big_endian(&state->batch[4 * i], 4);
    if (options->nonce_length == PLAIN_NONCE_BYTES) {
        memcpy(state->counter, options->nonce, PLAIN_NONCE_BYTES);
        state->counter[BLOCK - 1] = 1;
    } else {
        ghash(state->counter, state->key, NULL, 0, options->nonce, options->nonce_length);
    }
    memcpy(state->batch, state->counter, BLOCK);
    amcl_aes_encrypt_batch(aes, state->batch);
    increment(state->counter, COUNTER_BYTES);
}

/* Turns the mask into the tag. */
static void authenticate(gcm_state *state, const amcl_gcm_options *options,
                         const uint8_t *ciphertext, size_t length)
{
    uint8_t *hash = &state->batch[BLOCK];
    ghash(hash, state->key, options->aad, options->aad_length, ciphertext, length);
    bytes_xor(state->batch, state->batch, hash, BLOCK);
}

void amcl_gcm_encrypt(const amcl_aes *aes, const amcl_gcm_options *options, uint8_t *out,
                      const uint8_t *in, size_t length)
{
    gcm_state state;
    start(&state, aes, options);
    amcl_aes_counter(aes, state.counter, COUNTER_BYTES, out, in, length);
    authenticate(&state, options, out, length);
    memcpy(&out[length], state.batch, options->tag_length);
    amcl_wipe(&state, sizeof state);
}

int amcl_gcm_decrypt(const amcl_aes *aes, const amcl_gcm_options *options, uint8_t *out,
                     const uint8_t *in, size_t length)
{
    gcm_state state;
    start(&state, aes, options);
    authenticate(&state, options, in, length);
    const int is_authentic =
        options->tag_length >= 4 &&
        amcl_reveal((uint32_t)amcl_bytes_equal(state.batch, &in[length], options->tag_length));
    if (is_authentic)
        amcl_aes_counter(aes, state.counter, COUNTER_BYTES, out, in, length);
    amcl_wipe(&state, sizeof state);
    return is_authentic;
}
