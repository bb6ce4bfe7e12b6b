/* The operations of aes_ni.h on VEC_BLOCKS blocks at once, from VAES and VPCLMULQDQ. That is two
 * with AVX2, and four with AVX-512. */
#include <immintrin.h>

typedef uint64_t vec __attribute__((vector_size(16 * VEC_BLOCKS)));

#if VEC_BLOCKS == 2
typedef __m256i wide;
#define WIDE(operation) _mm256_##operation
#define EACH_BLOCK(low, high) ((vec){low, high, low, high})
#define BLOCK_NUMBERS ((vec){0, 0, 1, 0})
#define as_first(block) ((vec)_mm256_zextsi128_si256(block))
#define as_each(block) ((vec)_mm256_broadcastsi128_si256(block))
#define as_two_blocks(a) ((wide)(a))
#else
typedef __m512i wide;
#define WIDE(operation) _mm512_##operation
#define EACH_BLOCK(low, high) ((vec){low, high, low, high, low, high, low, high})
#define BLOCK_NUMBERS ((vec){0, 0, 1, 0, 2, 0, 3, 0})
#define as_first(block) ((vec)_mm512_zextsi128_si512(block))
#define as_each(block) ((vec)_mm512_broadcast_i32x4(block))
#define as_two_blocks(a)                                                                           \
    (_mm512_castsi512_si256((wide)(a)) ^ _mm512_extracti64x4_epi64((wide)(a), 1))
#endif

#define load_first(block) as_first(_mm_loadu_si128((const void *)(block)))
#define load_each(block) as_each(_mm_loadu_si128((const void *)(block)))

INLINE vec sum_of_blocks(vec a)
{
    const __m256i two = as_two_blocks(a);
    return as_first(_mm256_castsi256_si128(two) ^ _mm256_extracti128_si256(two, 1));
}

INLINE vec reverse_bytes(vec a)
{
    const vec order = EACH_BLOCK(0x08090a0b0c0d0e0f, 0x0001020304050607);
    return (vec)WIDE(shuffle_epi8)((wide)a, (wide)order);
}

INLINE vec swap_halves(vec a)
{
    return (vec)WIDE(shuffle_epi32)((wide)a, 0x4e);
}

#define carryless_low(a, b) ((vec)WIDE(clmulepi64_epi128)((wide)(a), (wide)(b), 0x00))
#define carryless_high(a, b) ((vec)WIDE(clmulepi64_epi128)((wide)(a), (wide)(b), 0x11))

#define before_rounds(a, first_key) ((a) ^ (first_key))
#define ROUND(instruction, a, key) ((vec)WIDE(instruction)((wide)(a), (wide)(key)))
#define forward_round(a, before, after) ROUND(aesenc_epi128, a, after)
#define forward_last_round(a, before, after) ROUND(aesenclast_epi128, a, after)
#define inverse_round(a, before, after) ROUND(aesdec_epi128, a, after)
#define inverse_last_round(a, before, after) ROUND(aesdeclast_epi128, a, after)

INLINE vec pin(vec a)
{
    __asm__("" : "+v"(a));
    return a;
}
