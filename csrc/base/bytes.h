/* Byte strings, in time that depends only on their length. */
#ifndef AMCL_BYTES_H
#define AMCL_BYTES_H

#include "word.h"

/* An initialiser for the amcl_bytes of a string literal. */
#define TEXT_BYTES(text) {(const uint8_t *)(text), sizeof(text) - 1}

/* Zeroes the stack just below the caller's frame, where its callees left their temporaries. */
void amcl_wipe_stack(void);

/* 1 if every byte is 0, and otherwise 0. */
static inline uint32_t bytes_are_zero(const uint8_t *a, size_t length)
{
    uint32_t any = 0;
    for (size_t i = 0; i < length; i++)
        any |= a[i];
    return amcl_is_zero32(any);
}

/* a < b as big-endian numbers, continuing from the result for any less significant bytes. */
static inline uint32_t bytes_borrow(const uint8_t *a, const uint8_t *b, size_t length,
                                    uint32_t borrow)
{
    for (size_t i = length; i-- > 0;)
        borrow = ((uint32_t)a[i] - b[i] - borrow) >> 31;
    return borrow;
}

static inline size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline void bytes_xor(uint8_t *r, const uint8_t *a, const uint8_t *b, size_t length)
{
    size_t i = 0;
    for (; AMCL_WORD_BITS == 64 && length - i >= sizeof(uword); i += sizeof(uword)) {
        uword x, y;
        memcpy(&x, &a[i], sizeof x);
        memcpy(&y, &b[i], sizeof y);
        x ^= y;
        memcpy(&r[i], &x, sizeof x);
    }
    for (; i < length; i++)
        r[i] = a[i] ^ b[i];
}

/* In: length <= 8. */
static inline uint64_t read_big_endian(const uint8_t *bytes, size_t length)
{
    uint64_t x = 0;
    UNROLL
    for (size_t i = 0; i < length; i++)
        x = x << 8 | bytes[i];
    return x;
}

static inline void write_big_endian(uint8_t *bytes, size_t length, uint64_t x)
{
    UNROLL
    for (size_t i = length; i-- > 0; x >>= 8)
        bytes[i] = (uint8_t)x;
}

/* Of the lowest `left` bits of a public big-endian number, the first window: a single 0, or an odd
 * number of up to four bits. Sets its width. */
static inline int bytes_window(const uint8_t *number, size_t length, size_t left, int *width)
{
    int window = 0, bits = 0;
    *width = 1;
    for (int taken = 1; taken <= 4 && left-- > 0; taken++) {
        bits = 2 * bits + ((number[length - 1 - left / 8] >> (left % 8)) & 1);
        if (bits == 0)
            break;
        if (bits % 2 == 1) {
            window = bits;
            *width = taken;
        }
    }
    return window;
}

/* r = a under the mask. */
static inline void bytes_cmov(uint8_t *r, const uint8_t *a, size_t length, uint32_t mask)
{
    for (size_t i = 0; i < length; i++)
        r[i] ^= (uint8_t)((r[i] ^ a[i]) & mask);
}

/* Copies a number between big-endian order and either order. The two may not overlap. */
static inline void bytes_copy(uint8_t *r, const uint8_t *a, size_t length, int little_endian)
{
    for (size_t i = 0; i < length; i++)
        r[i] = a[little_endian ? length - 1 - i : i];
}

#endif
