/* SHAKE256, of FIPS 202. Lane (x, y) is a[x + 5 y]. */
#include "../base/bytes.h"
#include "../include/amcl.h"

enum { RATE = 136 };

static uint64_t rotate(uint64_t lane, unsigned distance)
{
    return (lane << (distance % 64)) | (lane >> ((0 - distance) % 64));
}

static void theta(uint64_t *a)
{
    uint64_t parity[5];
    for (int x = 0; x < 5; x++)
        parity[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
    for (int x = 0; x < 5; x++) {
        const uint64_t change = parity[(x + 4) % 5] ^ rotate(parity[(x + 1) % 5], 1);
        for (int y = 0; y < 5; y++)
            a[x + 5 * y] ^= change;
    }
}

/* Both steps follow the one orbit of (x, y) to (y, 2 x + 3 y). */
static void rho_and_pi(uint64_t *a)
{
    uint64_t moving = a[1];
    for (unsigned t = 0, x = 1, y = 0; t < 24; t++) {
        const unsigned next_y = (2 * x + 3 * y) % 5;
        const uint64_t displaced = a[y + 5 * next_y];
        a[y + 5 * next_y] = rotate(moving, (t + 1) * (t + 2) / 2);
        moving = displaced;
        x = y;
        y = next_y;
    }
}

static void chi(uint64_t *a)
{
    for (int y = 0; y < 25; y += 5) {
        const uint64_t row[7] = {a[y], a[y + 1], a[y + 2], a[y + 3], a[y + 4], a[y], a[y + 1]};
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

static void absorb(uint64_t *words, const uint8_t *block)
{
    for (size_t i = 0; i < RATE; i++)
        words[i / 8] ^= (uint64_t)block[i] << (8 * (i % 8));
    permute(words);
}

static void finish(amcl_hash_state *state, uint8_t *digest, size_t length)
{
    const size_t held = (size_t)(state->length % RATE);
    memset(&state->block[held], 0, RATE - held);
    state->block[held] = 0x1f;
    state->block[RATE - 1] |= 0x80;
    absorb(state->words, state->block);
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && i % RATE == 0)
            permute(state->words);
        digest[i] = (uint8_t)(state->words[i % RATE / 8] >> (8 * (i % 8)));
    }
}

const amcl_hash amcl_shake256 = {0, RATE, start, absorb, finish};
