/* The cipher of FIPS 197, bitsliced. In each plane a block has 16 bits, and a column 4 of those. */
#include "aes.h"
#include "../base/word.h"
#include "gf256.h"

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

static void to_planes(plane a[8], const uint8_t bytes[BATCH])
{
    memset(a, 0, 8 * sizeof *a);
    for (int i = 0; i < BATCH; i += 8) {
        uint64_t group = 0;
        UNROLL
        for (int j = 0; j < 8; j++)
            group |= (uint64_t)bytes[i + j] << (8 * j);
        group = transpose(group);
        UNROLL
        for (int b = 0; b < 8; b++)
            a[b] |= ((group >> (8 * b)) & 0xff) << i;
    }
}

/* Wipes the planes. */
static void from_planes(uint8_t bytes[BATCH], plane a[8])
{
    for (int i = 0; i < BATCH; i += 8) {
        uint64_t group = 0;
        UNROLL
        for (int b = 0; b < 8; b++)
            group |= ((a[b] >> i) & 0xff) << (8 * b);
        group = transpose(group);
        UNROLL
        for (int j = 0; j < 8; j++)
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
    for (int b = 0; b < 8; b++) {
        plane shifted = 0;
        UNROLL
        for (int row = 0; row < 4; row++)
            shifted |= columns_on(a[b], row * step % 4) & EACH_BLOCK(0x1111U << row);
        a[b] = shifted;
    }
}

/* 2 a_0 + 3 a_1 + a_2 + a_3 = 2 (a_0 + a_1) + a_1 + (a_2 + a_3) */
static void mix_columns(plane a[8])
{
    plane pairs[8];
    for (int b = 0; b < 8; b++) {
        pairs[b] = a[b] ^ rows_on(a[b], 1);
        a[b] = rows_on(a[b], 1) ^ rows_on(pairs[b], 2);
    }
    gf_times_x(pairs);
    for (int b = 0; b < 8; b++)
        a[b] ^= pairs[b];
}

/* The inverse is MixColumns after the column (5, 0, 4, 0). */
static void inverse_mix_columns(plane a[8])
{
    plane opposites[8];
    for (int b = 0; b < 8; b++)
        opposites[b] = a[b] ^ rows_on(a[b], 2);
    gf_times_x(opposites);
    gf_times_x(opposites);
    for (int b = 0; b < 8; b++)
        a[b] ^= opposites[b];
    mix_columns(a);
}

static void add_round_key(plane a[8], const uint16_t key[8])
{
    for (int b = 0; b < 8; b++) {
        const plane twice = key[b] | (plane)key[b] << 16;
        a[b] ^= twice | twice << 32;
    }
}

void amcl_aes_encrypt_batch(const amcl_aes *aes, uint8_t batch[BATCH])
{
    plane a[8];
    to_planes(a, batch);
    add_round_key(a, aes->round_keys[0]);
    for (int round = 1; round <= aes->rounds; round++) {
        sub_bytes(a);
        shift_rows(a, 1);
        if (round < aes->rounds)
            mix_columns(a);
        add_round_key(a, aes->round_keys[round]);
    }
    from_planes(batch, a);
}

void amcl_aes_decrypt_batch(const amcl_aes *aes, uint8_t batch[BATCH])
{
    plane a[8];
    to_planes(a, batch);
    for (int round = aes->rounds; round > 0; round--) {
        add_round_key(a, aes->round_keys[round]);
        if (round < aes->rounds)
            inverse_mix_columns(a);
        shift_rows(a, 3);
        inverse_sub_bytes(a);
    }
    add_round_key(a, aes->round_keys[0]);
    from_planes(batch, a);
}

void amcl_aes_init(amcl_aes *aes, const uint8_t *key, size_t key_length)
{
    const size_t rounds = key_length / 4 + 6;
    uint8_t schedule[14 * BLOCK + BATCH] = {0}, last[BATCH] = {0};
    unsigned round_constant = 1;
    plane a[8];
    memcpy(schedule, key, key_length);
    for (size_t at = key_length; at < (rounds + 1) * BLOCK; at += 4) {
        const int starts_key = at % key_length == 0;
        for (size_t i = 0; i < 4; i++)
            last[i] = schedule[at - 4 + (i + (size_t)starts_key) % 4];
        if (starts_key || (key_length == 32 && at % BLOCK == 0)) {
            to_planes(a, last);
            sub_bytes(a);
            from_planes(last, a);
        }
        if (starts_key) {
            last[0] ^= (uint8_t)round_constant;
            round_constant = (round_constant << 1) ^ (round_constant >> 7) * 0x11b;
        }
        bytes_xor(&schedule[at], &schedule[at - key_length], last, 4);
    }
    aes->rounds = (int)rounds;
    for (size_t round = 0; round <= rounds; round++) {
        to_planes(a, &schedule[round * BLOCK]);
        for (int b = 0; b < 8; b++)
            aes->round_keys[round][b] = (uint16_t)a[b];
    }
    amcl_wipe(schedule, sizeof schedule);
    amcl_wipe(last, sizeof last);
    amcl_wipe(a, sizeof a);
}
