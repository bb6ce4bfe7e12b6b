/* Template: SHA-224 and SHA-256 on the operations of a header such as sha256_ni.h. A state's words
 * hold two quads, in the order that the instructions take. */
#include "../base/template.h"
#include "../symmetric/sha.h"
#include "../symmetric/sha2_constants.h"

enum { BLOCK = 64 };

INLINE void start_from(uint64_t *words, const uint64_t *first, unsigned shift)
{
    uint32_t state[8];
    UNROLL
    for (int i = 0; i < 8; i++)
        state[PLACES[i]] = (uint32_t)(first[i] >> shift);
    memcpy(words, state, sizeof state);
}

static void start_224(uint64_t *words)
{
    start_from(words, &FIRST_WORDS[8], 0);
}

static void start_256(uint64_t *words)
{
    start_from(words, FIRST_WORDS, 32);
}

INLINE quad load_quad(const void *from)
{
    quad a;
    memcpy(&a, from, sizeof a);
    return a;
}

INLINE quad four_constants(const uint64_t *k)
{
    return (quad){(uint32_t)(k[0] >> 32), (uint32_t)(k[1] >> 32), (uint32_t)(k[2] >> 32),
                  (uint32_t)(k[3] >> 32)};
}

/* The schedule fits in registers, where a wipe would only force it onto the stack. */
static size_t absorb_many(uint64_t *words, const uint8_t *blocks, size_t length)
{
    quad sum[2] = {load_quad(words), load_quad(&words[2])};
    for (size_t count = length / BLOCK; count > 0; count--, blocks += BLOCK) {
        quad state[2] = {sum[0], sum[1]}, w[4];
        UNROLL
        for (size_t t = 0; t < 16; t++) {
            w[t % 4] = t < 4 ? reverse_each_word(load_quad(&blocks[16 * t]))
                             : next_words(w[t % 4], w[(t + 1) % 4], w[(t + 2) % 4], w[(t + 3) % 4]);
            four_rounds(state, w[t % 4] + four_constants(&ROUND_CONSTANTS[4 * t]));
        }
        sum[0] += state[0];
        sum[1] += state[1];
    }
    memcpy(words, &sum[0], sizeof(quad));
    memcpy(&words[2], &sum[1], sizeof(quad));
    return length - length % BLOCK;
}

static void absorb(uint64_t *words, const uint8_t *block)
{
    absorb_many(words, block, BLOCK);
}

/* The digest is put together in the state's block, which the caller wipes. */
static void finish(amcl_hash_state *state, uint8_t *digest, size_t length)
{
    absorb_padding(state, 4);
    const quad sum[2] = {load_quad(state->words), load_quad(&state->words[2])};
    UNROLL
    for (size_t half = 0; half < 2; half++) {
        quad ordered = {0};
        UNROLL
        for (size_t i = 0; i < 4; i++)
            ordered[i] = sum[PLACES[4 * half + i] / 4][PLACES[4 * half + i] % 4];
        ordered = reverse_each_word(ordered);
        memcpy(&state->block[half * sizeof ordered], &ordered, sizeof ordered);
    }
    if (length > 0)
        memcpy(digest, state->block, length);
}

const amcl_hash JOIN(amcl_sha224, BACKEND) = {
    28, BLOCK, start_224, absorb, finish, NIST_OID(4), absorb_many,
};
const amcl_hash JOIN(amcl_sha256, BACKEND) = {
    32, BLOCK, start_256, absorb, finish, NIST_OID(1), absorb_many,
};
