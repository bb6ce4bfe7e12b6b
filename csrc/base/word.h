/* The processor's word, chosen at compile time by AMCL_WORD_BITS.
 *
 * Like Scott's paper, the core relies on two's complement: >> of a negative number keeps its sign,
 * and an unsigned number converts to signed by wrapping. Signed arithmetic never overflows. */
#ifndef AMCL_WORD_H
#define AMCL_WORD_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include "../include/amcl_config.h"

#ifndef AMCL_WORD_BITS
#if defined(__SIZEOF_INT128__) && SIZE_MAX > 0xffffffff
#define AMCL_WORD_BITS 64
#elif SIZE_MAX > 0xffff
#define AMCL_WORD_BITS 32
#else
#define AMCL_WORD_BITS 16
#endif
#endif

#if AMCL_WORD_BITS == 64
typedef int64_t word;
typedef uint64_t uword;
__extension__ typedef __int128 dword;
__extension__ typedef unsigned __int128 udword;
#elif AMCL_WORD_BITS == 32
typedef int32_t word;
typedef uint32_t uword;
typedef int64_t dword;
typedef uint64_t udword;
#elif AMCL_WORD_BITS == 16
typedef int16_t word;
typedef uint16_t uword;
typedef int32_t dword;
typedef uint32_t udword;
#else
#error "AMCL_WORD_BITS must be 16, 32 or 64"
#endif

/* 1 links a table of multiples of the generator, for the curves that have one. */
#ifndef AMCL_PRECOMPUTE
#define AMCL_PRECOMPUTE 0
#endif

#include "compiler.h"
#include "mask.h"

static inline word word_mask(uint32_t mask)
{
    return (word)(int32_t)mask;
}

static inline uint32_t word_is_negative(word x)
{
    return amcl_mask((uint32_t)((uword)x >> (AMCL_WORD_BITS - 1)));
}

static inline uint32_t word_is_zero(word x)
{
    return ~word_is_negative((word)((uword)x | (uword)(0 - (uword)x)));
}

/* The big-endian word that ends before bytes[end], or as much of it as the bytes hold. */
INLINE uword word_read(const uint8_t *bytes, int end)
{
    uword x = 0;
    UNROLL
    for (int i = 0; i < (int)sizeof x; i++) {
        if (i < end)
            x |= (uword)((uword)bytes[end - 1 - i] << (8 * i));
    }
    return x;
}

INLINE void word_write(uint8_t *bytes, int end, uword x)
{
    UNROLL
    for (int i = 0; i < (int)sizeof x; i++) {
        if (i < end)
            bytes[end - 1 - i] = (uint8_t)(x >> (8 * i));
    }
}

/* Thumb-1, as on the Cortex-M0+, has no long multiply, and the one that gcc calls instead branches
 * on a carry. */
#if defined(__thumb__) && !defined(__thumb2__)
#define IS_THUMB_1 1
#else
#define IS_THUMB_1 0
#endif
#ifndef AMCL_OWN_MULTIPLY
#define AMCL_OWN_MULTIPLY IS_THUMB_1
#endif

/* a * b, in two's complement. Our own takes four products of half words.
 * The middle two are added apart, since their sum may not fit a word. */
static inline udword word_product(word a, word b)
{
    enum { HALF = AMCL_WORD_BITS / 2 };
    const word mask = (word)(((word)1 << HALF) - 1);
    if (!AMCL_OWN_MULTIPLY)
        return (udword)((dword)a * b);
    const word a0 = a & mask, a1 = (word)(a >> HALF), b0 = b & mask, b1 = (word)(b >> HALF);
    const udword outer =
        (udword)(uword)(a1 * b1) << AMCL_WORD_BITS | (uword)((uword)a0 * (uword)b0);
    return outer + ((udword)((dword)(word)(a0 * b1) + (word)(a1 * b0)) << HALF);
}

/* The low word of a * b. Without the 1U, 16-bit words would multiply as signed ints. */
static inline word word_mul_low(word a, word b)
{
    return (word)(1U * (uword)a * (uword)b);
}

#endif
