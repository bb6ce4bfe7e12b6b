/* SHA-1, of FIPS 180-4. Its collisions can be found, so it is for reading what others wrote. */
#include "sha.h"

static uint32_t rotate(uint32_t x, unsigned distance)
{
    return (x << distance) | (x >> (32 - distance));
}

static void start(uint64_t *words)
{
    static const uint32_t FIRST[5] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
    for (int i = 0; i < 5; i++)
        words[i] = FIRST[i];
}

/* The function of round t, plus its constant. */
INLINE uint32_t mix(size_t t, uint32_t b, uint32_t c, uint32_t d)
{
    if (t < 20)
        return (d ^ (b & (c ^ d))) + 0x5a827999;
    if (t < 40)
        return (b ^ c ^ d) + 0x6ed9eba1;
    if (t < 60)
        return ((b & c) | (d & (b | c))) + 0x8f1bbcdc;
    return (b ^ c ^ d) + 0xca62c1d6;
}

static void absorb(uint64_t *words, const uint8_t *block)
{
    uint32_t w[16];
    uint32_t a = (uint32_t)words[0], b = (uint32_t)words[1], c = (uint32_t)words[2];
    uint32_t d = (uint32_t)words[3], e = (uint32_t)words[4];
    UNROLL
    for (size_t t = 0; t < 16; t++)
        w[t] = (uint32_t)read_big_endian(&block[4 * t], 4);
    UNROLL
    for (size_t t = 0; t < 80; t++) {
        if (t >= 16)
            w[t % 16] = rotate(w[(t - 3) % 16] ^ w[(t - 8) % 16] ^ w[(t - 14) % 16] ^ w[t % 16], 1);
        const uint32_t next = rotate(a, 5) + mix(t, b, c, d) + e + w[t % 16];
        e = d, d = c, c = rotate(b, 30), b = a, a = next;
    }
    const uint32_t last[5] = {a, b, c, d, e};
    for (int i = 0; i < 5; i++)
        words[i] = (uint32_t)(words[i] + last[i]);
    amcl_wipe(w, sizeof w);
}

static void finish(amcl_hash_state *state, uint8_t *digest, size_t length)
{
    finish_with_length(state, digest, length, 4);
}

/* The OID is 1.3.14.3.2.26, whose first two numbers share a byte. */
const amcl_hash amcl_sha1 = {20, 64, start, absorb, finish, 5, .oid = {43, 14, 3, 2, 26}};
