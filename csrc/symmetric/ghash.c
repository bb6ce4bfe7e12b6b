/* GHASH, of SP 800-38D, on integer multiplications. */
#include "aes.h"

/* A product without carries, from integer products of every fourth bit. At most 8 terms meet in a
 * place, so their carries stay in the three bits between. That also keeps Thumb-1's __aeabi_lmul
 * from its branch on a carry. */
INLINE uint64_t carryless(uint32_t a, uint32_t b)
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

/* term(i, j) + term(j, i) = y_i h_j + y_j h_i. Karatsuba's way needs only 10 different products for
 * the 16 terms, which pays where the loop is unrolled and the compiler shares them. */
INLINE uint64_t term(const uint32_t y[4], const uint32_t h[4], int i, int j)
{
    if (AMCL_WORD_BITS < 64)
        return carryless(y[i], h[j]);
    return carryless(y[i], h[i]) ^ (i < j ? carryless(y[i] ^ y[j], h[i] ^ h[j]) : 0);
}

/* y *= h, mod x^128 + x^7 + x^2 + x + 1. The first bit of a block is the lowest power, so a product
 * of big-endian words is the reversed polynomial, one place too far right. */
static void multiply(uint32_t y[4], const uint32_t h[4])
{
    uint32_t t[8] = {0};
    UNROLL
    for (int i = 0; i < 16; i++) {
        const uint64_t product = term(y, h, i / 4, i % 4) << 1;
        t[i / 4 + i % 4] ^= (uint32_t)(product >> 32);
        t[i / 4 + i % 4 + 1] ^= (uint32_t)product;
    }
    UNROLL
    for (int i = 7; i >= 4; i--) {
        t[i - 4] ^= t[i] ^ (t[i] >> 1) ^ (t[i] >> 2) ^ (t[i] >> 7);
        t[i - 3] ^= (t[i] << 31) ^ (t[i] << 30) ^ (t[i] << 25);
    }
    memcpy(y, t, 4 * sizeof *y);
}

void amcl_aes_portable_ghash(uint8_t *sum, const uint8_t *key, const uint8_t *data, size_t length)
{
    uint32_t y[4], h[4];
    for (size_t i = 0; i < 4; i++) {
        y[i] = (uint32_t)read_big_endian(&sum[4 * i], 4);
        h[i] = (uint32_t)read_big_endian(&key[4 * i], 4);
    }
    for (size_t done = 0, taken = 0; done < length; done += taken) {
        uint8_t block[BLOCK] = {0};
        taken = smaller(BLOCK, length - done);
        memcpy(block, &data[done], taken);
        for (size_t i = 0; i < 4; i++)
            y[i] ^= (uint32_t)read_big_endian(&block[4 * i], 4);
        multiply(y, h);
    }
    for (size_t i = 0; i < 4; i++)
        write_big_endian(&sum[4 * i], 4, y[i]);
    amcl_wipe(y, sizeof y);
    amcl_wipe(h, sizeof h);
}
