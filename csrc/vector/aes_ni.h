/* What aes.h and ghash.h need of an instruction set, from AES-NI and PCLMUL. A vec holds VEC_BLOCKS
 * blocks, each as two little-endian halves, and C's operators work on those halves. */
#include <immintrin.h>

typedef uint64_t vec __attribute__((vector_size(16)));

#define VEC_BLOCKS 1
/* The vec whose every block has these halves. */
#define EACH_BLOCK(low, high) ((vec){low, high})
/* Each block's place in its vec, in its low half. */
#define BLOCK_NUMBERS ((vec){0, 0})

/* One block, as the first of a vec whose others are zero, or as every block of it. */
INLINE vec load_first(const uint8_t *block)
{
    return (vec)_mm_loadu_si128((const void *)block);
}

#define load_each load_first

/* The sum of the blocks, as the first of a vec whose others are zero. */
INLINE vec sum_of_blocks(vec a)
{
    return a;
}

/* The rest work on each block alone. */

INLINE vec reverse_bytes(vec a)
{
    const __m128i order = _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return (vec)_mm_shuffle_epi8((__m128i)a, order);
}

INLINE vec swap_halves(vec a)
{
    return (vec)_mm_shuffle_epi32((__m128i)a, 0x4e);
}

/* The product, without carries, of the two low halves or of the two high ones. */
#define carryless_low(a, b) ((vec)_mm_clmulepi64_si128((__m128i)(a), (__m128i)(b), 0x00))
#define carryless_high(a, b) ((vec)_mm_clmulepi64_si128((__m128i)(a), (__m128i)(b), 0x11))

/* x86 adds a key after a round, and ARM before it, so a round is given both keys. */
#define before_rounds(a, first_key) ((a) ^ (first_key))
#define ROUND(instruction, a, key) ((vec)instruction((__m128i)(a), (__m128i)(key)))
#define forward_round(a, before, after) ROUND(_mm_aesenc_si128, a, after)
#define forward_last_round(a, before, after) ROUND(_mm_aesenclast_si128, a, after)
#define inverse_round(a, before, after) ROUND(_mm_aesdec_si128, a, after)
#define inverse_last_round(a, before, after) ROUND(_mm_aesdeclast_si128, a, after)

/* Stops the compiler from putting off the work on a value, and so running out of registers. */
INLINE vec pin(vec a)
{
    __asm__("" : "+x"(a));
    return a;
}
