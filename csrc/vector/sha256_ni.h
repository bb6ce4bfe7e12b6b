/* What sha256.h needs of an instruction set, from SHA-NI. */
#include <immintrin.h>

typedef uint32_t quad __attribute__((vector_size(16)));

/* Where each of the words a to h lies in the state's two quads. */
static const uint8_t PLACES[8] = {3, 2, 7, 6, 1, 0, 5, 4};

INLINE quad reverse_each_word(quad a)
{
    const __m128i order = _mm_set_epi8(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3);
    return (quad)_mm_shuffle_epi8((__m128i)a, order);
}

/* The four words of the schedule that follow these sixteen. */
INLINE quad next_words(quad a, quad b, quad c, quad d)
{
    const __m128i oldest = _mm_sha256msg1_epu32((__m128i)a, (__m128i)b);
    const __m128i seven_back = _mm_alignr_epi8((__m128i)d, (__m128i)c, 4);
    return (quad)_mm_sha256msg2_epu32(_mm_add_epi32(oldest, seven_back), (__m128i)d);
}

/* In: four words of the schedule, each plus its round's constant. */
INLINE void four_rounds(quad state[2], quad words)
{
    const __m128i later = _mm_shuffle_epi32((__m128i)words, 0x0e);
    state[1] = (quad)_mm_sha256rnds2_epu32((__m128i)state[1], (__m128i)state[0], (__m128i)words);
    state[0] = (quad)_mm_sha256rnds2_epu32((__m128i)state[0], (__m128i)state[1], later);
}
