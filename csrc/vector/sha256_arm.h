/* The operations of sha256_ni.h, from ARM's instructions. */
#include <arm_neon.h>

typedef uint32x4_t quad;

static const uint8_t PLACES[8] = {0, 1, 2, 3, 4, 5, 6, 7};

INLINE quad reverse_each_word(quad a)
{
    return vreinterpretq_u32_u8(vrev32q_u8(vreinterpretq_u8_u32(a)));
}

INLINE quad next_words(quad a, quad b, quad c, quad d)
{
    return vsha256su1q_u32(vsha256su0q_u32(a, b), c, d);
}

INLINE void four_rounds(quad state[2], quad words)
{
    const quad first = state[0];
    state[0] = vsha256hq_u32(first, state[1], words);
    state[1] = vsha256h2q_u32(state[1], first, words);
}
