/* The cipher of FIPS 197, bitsliced. In each plane a block has 16 bits, and a column 4 of those. */
#include "aes.h"
#include "../base/word.h"
#include "gf256.h"

/* The rounds take as long for a batch of four blocks as for one. */
enum { BATCH = 4 * BLOCK };

#define EACH_BLOCK(bits) ((plane)(bits) * 0x0001000100010001)

/* Exchanges bit j of byte i with bit i of byte j. */
static uint64_t transpose(uint64_t x)
{
    static const uint64_t MASKS[3] = {0x00aa00aa00aa00aa, 0x0000cccc0000cccc, 0x00000000f0f0f0f0};
    UNROLL
    for (int i = 0; i < 3; i++) {
        const uint64_t moved = (x ^ (x >> (7 << i))) & MASKS[i];
        x ^= moved ^ (moved << (7 << i));
    }
    return x;
}

/* In: whole blocks, and at most a batch. */
static void to_planes(plane a[8], const uint8_t *bytes, size_t length)
{
    memset(a, 0, 8 * sizeof *a);
    for (size_t i = 0; i < length; i += 8) {
        uint64_t group = 0;
        UNROLL
        for (size_t j = 0; j < 8; j++)
            group |= (uint64_t)bytes[i + j] << (8 * j);
        group = transpose(group);
        UNROLL
        for (int b = 0; b < 8; b++)
            a[b] |= ((group >> (8 * b)) & 0xff) << i;
    }
}

/* Wipes the planes. */
static void from_planes(uint8_t *bytes, size_t length, plane a[8])
{
    for (size_t i = 0; i < length; i += 8) {
        uint64_t group = 0;
        UNROLL
        for (int b = 0; b < 8; b++)
            group |= ((a[b] >> i) & 0xff) << (8 * b);
        group = transpose(group);
        UNROLL
        for (size_t j = 0; j < 8; j++)
            bytes[i + j] = (uint8_t)(group >> (8 * j));
    }
    amcl_wipe(a, 8 * sizeof *a);
}

/* Each byte takes the one n columns on in its row, or n rows on in its column, going round. */
INLINE plane columns_on(plane a, int n)
{
    const plane near = EACH_BLOCK(0xffffU >> (4 * n));
    return ((a >> (4 * n)) & near) | ((a << (16 - 4 * n)) & ~near);
}

INLINE plane rows_on(plane a, int n)
{
    const plane near = EACH_BLOCK(0x1111U * (0xfU >> n));
    return ((a >> n) & near) | ((a << (4 - n)) & ~near);
}

/* A step of 1 is ShiftRows, and 3 its inverse. */
INLINE void shift_rows(plane a[8], int step)
{
    UNROLL
    for (int b = 0; b < 8; b++) {
        plane shifted = 0;
        UNROLL
        for (int row = 0; row < 4; row++)
            shifted |= columns_on(a[b], row * step % 4) & EACH_BLOCK(0x1111U << row);
        a[b] = shifted;
    }
}

/* 2 a_0 + 3 a_1 + a_2 + a_3 = 2 (a_0 + a_1) + a_1 + (a_2 + a_3) */
INLINE void mix_columns(plane a[8])
{
    plane pairs[8];
    UNROLL
    for (int b = 0; b < 8; b++) {
        pairs[b] = a[b] ^ rows_on(a[b], 1);
        a[b] = rows_on(a[b], 1) ^ rows_on(pairs[b], 2);
    }
    gf_times_x(pairs);
    UNROLL
    for (int b = 0; b < 8; b++)
        a[b] ^= pairs[b];
}

/* The inverse is MixColumns after the column (5, 0, 4, 0). */
INLINE void inverse_mix_columns(plane a[8])
{
    plane opposites[8];
    UNROLL
    for (int b = 0; b < 8; b++)
        opposites[b] = a[b] ^ rows_on(a[b], 2);
    gf_times_x(opposites);
    gf_times_x(opposites);
    UNROLL
    for (int b = 0; b < 8; b++)
        a[b] ^= opposites[b];
    mix_columns(a);
}

/* The schedule holds one block's bits of each plane, for each round in turn. */
INLINE void add_round_key(plane a[8], const amcl_aes *aes, size_t round)
{
    const uint16_t *key = &aes->schedule[8 * round];
    UNROLL
    for (int b = 0; b < 8; b++) {
        if (AMCL_WORD_BITS == 64) {
            a[b] ^= EACH_BLOCK(key[b]);
        } else {
            const plane twice = key[b] | (plane)key[b] << 16;
            a[b] ^= twice | twice << 32;
        }
    }
}

void amcl_aes_portable_encrypt(const amcl_aes *aes, uint8_t *out, const uint8_t *in, size_t length)
{
    const size_t rounds = (size_t)aes->rounds;
    for (size_t done = 0, taken = 0; done < length; done += taken) {
        plane a[8];
        taken = smaller(BATCH, length - done);
        to_planes(a, &in[done], taken);
        add_round_key(a, aes, 0);
        for (size_t round = 1; round <= rounds; round++) {
            sub_bytes(a);
            shift_rows(a, 1);
            if (round < rounds)
                mix_columns(a);
            add_round_key(a, aes, round);
        }
        from_planes(&out[done], taken, a);
    }
}

void amcl_aes_portable_decrypt(const amcl_aes *aes, uint8_t *out, const uint8_t *in, size_t length)
{
    const size_t rounds = (size_t)aes->rounds;
    for (size_t done = 0, taken = 0; done < length; done += taken) {
        plane a[8];
        taken = smaller(BATCH, length - done);
        to_planes(a, &in[done], taken);
        for (size_t round = rounds; round > 0; round--) {
            add_round_key(a, aes, round);
            if (round < rounds)
                inverse_mix_columns(a);
            shift_rows(a, 3);
            inverse_sub_bytes(a);
        }
        add_round_key(a, aes, 0);
        from_planes(&out[done], taken, a);
    }
}

void amcl_aes_portable_counter(const amcl_aes *aes, uint8_t *counter, size_t counter_bytes,
                               uint8_t *out, const uint8_t *in, size_t length)
{
    uint8_t stream[BATCH];
    for (size_t done = 0, taken = 0; done < length; done += taken) {
        size_t filled = 0;
        taken = smaller(BATCH, length - done);
        for (; filled < taken; filled += BLOCK) {
            memcpy(&stream[filled], counter, BLOCK);
            increment(counter, counter_bytes);
        }
        amcl_aes_portable_encrypt(aes, stream, stream, filled);
        bytes_xor(&out[done], &in[done], stream, taken);
    }
    amcl_wipe(stream, sizeof stream);
}

void amcl_aes_portable_expand_key(amcl_aes *aes, const uint8_t *key, size_t key_length)
{
    const size_t rounds = (size_t)aes->rounds;
    uint8_t schedule[15 * BLOCK], last[BLOCK] = {0};
    unsigned round_constant = 1;
    plane a[8];
    memcpy(schedule, key, key_length);
    for (size_t at = key_length; at < (rounds + 1) * BLOCK; at += 4) {
        const int starts_key = at % key_length == 0;
        for (size_t i = 0; i < 4; i++)
            last[i] = schedule[at - 4 + (i + (size_t)starts_key) % 4];
        if (starts_key || (key_length == 32 && at % BLOCK == 0)) {
            to_planes(a, last, BLOCK);
            sub_bytes(a);
            from_planes(last, BLOCK, a);
        }
        if (starts_key) {
            last[0] ^= (uint8_t)round_constant;
            round_constant = (round_constant << 1) ^ (round_constant >> 7) * 0x11b;
        }
        bytes_xor(&schedule[at], &schedule[at - key_length], last, 4);
    }
    for (size_t round = 0; round <= rounds; round++) {
        to_planes(a, &schedule[round * BLOCK], BLOCK);
        for (size_t b = 0; b < 8; b++)
            aes->schedule[8 * round + b] = (uint16_t)a[b];
    }
    amcl_wipe(schedule, sizeof schedule);
    amcl_wipe(last, sizeof last);
    amcl_wipe(a, sizeof a);
}
