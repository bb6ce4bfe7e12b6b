/* The operations of aes_ni.h on two blocks at once, from VAES and VPCLMULQDQ. */
#include <immintrin.h>

typedef uint64_t vec __attribute__((vector_size(32)));

#define VEC_BLOCKS 2
#define EACH_BLOCK(low, high) ((vec){low, high, low, high})
#define BLOCK_NUMBERS ((vec){0, 0, 1, 0})

INLINE vec load_first(const uint8_t *block)
{
    return (vec)_mm256_set_m128i(_mm_setzero_si128(), _mm_loadu_si128((const void *)block));
}

INLINE vec load_each(const uint8_t *block)
{
    return (vec)_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)block));
}

INLINE vec sum_of_blocks(vec a)
{
    const __m128i second = _mm256_extracti128_si256((__m256i)a, 1);
    return (vec)_mm256_set_m128i(_mm_setzero_si128(), _mm256_castsi256_si128((__m256i)a) ^ second);
}

INLINE vec reverse_bytes(vec a)
{
    const vec order = EACH_BLOCK(0x08090a0b0c0d0e0f, 0x0001020304050607);
    return (vec)_mm256_shuffle_epi8((__m256i)a, (__m256i)order);
}

INLINE vec swap_halves(vec a)
{
    return (vec)_mm256_shuffle_epi32((__m256i)a, 0x4e);
}

#define carryless_low(a, b) ((vec)_mm256_clmulepi64_epi128((__m256i)(a), (__m256i)(b), 0x00))
#define carryless_high(a, b) ((vec)_mm256_clmulepi64_epi128((__m256i)(a), (__m256i)(b), 0x11))

#define before_rounds(a, first_key) ((a) ^ (first_key))
#define ROUND(instruction, a, key) ((vec)instruction((__m256i)(a), (__m256i)(key)))
#define forward_round(a, before, after) ROUND(_mm256_aesenc_epi128, a, after)
#define forward_last_round(a, before, after) ROUND(_mm256_aesenclast_epi128, a, after)
#define inverse_round(a, before, after) ROUND(_mm256_aesdec_epi128, a, after)
#define inverse_last_round(a, before, after) ROUND(_mm256_aesdeclast_epi128, a, after)

INLINE vec pin(vec a)
{
    __asm__("" : "+x"(a));
    return a;
}
