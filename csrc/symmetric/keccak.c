/* SHA-3 and SHAKE, of FIPS 202, and Keccak-256. Lane (x, y) is a[x + 5 y]. */
#include "sha.h"

/* The bits that follow a message, up to the first 1 of the padding. The lowest comes first. */
enum { KECCAK_SUFFIX = 0x01, SHA3_SUFFIX = 0x06, SHAKE_SUFFIX = 0x1f };

static uint64_t rotate(uint64_t lane, unsigned distance)
{
    return (lane << (distance % 64)) | (lane >> ((0 - distance) % 64));
}

INLINE void theta(uint64_t *a)
{
    uint64_t parity[5];
    UNROLL
    for (int x = 0; x < 5; x++)
        parity[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
    UNROLL
    for (int x = 0; x < 5; x++) {
        const uint64_t change = parity[(x + 4) % 5] ^ rotate(parity[(x + 1) % 5], 1);
        UNROLL
        for (int y = 0; y < 5; y++)
            a[x + 5 * y] ^= change;
    }
}

/* Both steps follow the one orbit of (x, y) to (y, 2 x + 3 y). */
INLINE void rho_and_pi(uint64_t *a)
{
    uint64_t moving = a[1];
    UNROLL
    for (unsigned t = 0, x = 1, y = 0; t < 24; t++) {
        const unsigned next_y = (2 * x + 3 * y) % 5;
        const uint64_t displaced = a[y + 5 * next_y];
        a[y + 5 * next_y] = rotate(moving, (t + 1) * (t + 2) / 2);
        moving = displaced;
        x = y;
        y = next_y;
    }
}

INLINE void chi(uint64_t *a)
{
    UNROLL
    for (int y = 0; y < 25; y += 5) {
        const uint64_t row[7] = {a[y], a[y + 1], a[y + 2], a[y + 3], a[y + 4], a[y], a[y + 1]};
        UNROLL
        for (int x = 0; x < 5; x++)
            a[y + x] ^= ~row[x + 1] & row[x + 2];
    }
}

static void permute(uint64_t *a)
{
    unsigned shift_register = 1;
    for (int round = 0; round < 24; round++) {
        theta(a);
        rho_and_pi(a);
        chi(a);
        UNROLL
        for (unsigned j = 0; j < 7; j++) {
            a[0] ^= (uint64_t)(shift_register & 1) << ((1U << j) - 1);
            shift_register = (shift_register << 1) ^ (shift_register >> 7) * 0x171;
        }
    }
}

static void start(uint64_t *words)
{
    memset(words, 0, 25 * sizeof *words);
}

static void add_block(uint64_t *words, const uint8_t *block, size_t rate)
{
    for (size_t i = 0; i < rate / 8; i++) {
        uint64_t lane = 0;
        UNROLL
        for (size_t j = 0; j < 8; j++)
            lane |= (uint64_t)block[8 * i + j] << (8 * j);
        words[i] ^= lane;
    }
}

#define ABSORB_AT(rate)                                                                            \
    static void absorb_##rate(uint64_t *words, const uint8_t *block)                               \
    {                                                                                              \
        add_block(words, block, rate);                                                             \
        permute(words);                                                                            \
    }

ABSORB_AT(72)
ABSORB_AT(104)
ABSORB_AT(136)
ABSORB_AT(168)

/* Leaves the last permutation to the first read. */
static void pad(amcl_hash_state *state, uint8_t suffix)
{
    const size_t rate = state->hash->block_bytes, held = (size_t)(state->length % rate);
    memset(&state->block[held], 0, rate - held);
    state->block[held] = suffix;
    state->block[rate - 1] |= 0x80;
    add_block(state->words, state->block, rate);
}

void amcl_shake_end(amcl_hash_state *state)
{
    pad(state, SHAKE_SUFFIX);
}

void amcl_shake_read(amcl_hash_state *state, uint8_t *out, size_t length)
{
    for (size_t done = 0; done < length;) {
        permute(state->words);
        for (size_t i = 0; i < state->hash->block_bytes && done < length; i++)
            out[done++] = (uint8_t)(state->words[i / 8] >> (8 * (i % 8)));
    }
}

static void finish_shake(amcl_hash_state *state, uint8_t *digest, size_t length)
{
    amcl_shake_end(state);
    amcl_shake_read(state, digest, length);
}

static void finish_sha3(amcl_hash_state *state, uint8_t *digest, size_t length)
{
    pad(state, SHA3_SUFFIX);
    amcl_shake_read(state, digest, length);
}

static void finish_keccak(amcl_hash_state *state, uint8_t *digest, size_t length)
{
    pad(state, KECCAK_SUFFIX);
    amcl_shake_read(state, digest, length);
}

const amcl_hash amcl_sha3_256 = {32, 136, start, absorb_136, finish_sha3, NIST_OID(8)};
const amcl_hash amcl_sha3_384 = {48, 104, start, absorb_104, finish_sha3, NIST_OID(9)};
const amcl_hash amcl_sha3_512 = {64, 72, start, absorb_72, finish_sha3, NIST_OID(10)};
const amcl_hash amcl_shake128 = {0, 168, start, absorb_168, finish_shake, NIST_OID(11)};
const amcl_hash amcl_shake256 = {0, 136, start, absorb_136, finish_shake, NIST_OID(12)};
const amcl_hash amcl_keccak_256 = {32, 136, start, absorb_136, finish_keccak, .oid_bytes = 0};
