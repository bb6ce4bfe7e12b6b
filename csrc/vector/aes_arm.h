/* The operations of aes_ni.h, from ARM's AES and PMULL. */
#include <arm_neon.h>

typedef uint64x2_t vec;

#define VEC_BLOCKS 1
#define EACH_BLOCK(low, high) ((vec){low, high})
#define BLOCK_NUMBERS ((vec){0, 0})

INLINE vec load_first(const uint8_t *block)
{
    return (vec)vld1q_u8(block);
}

#define load_each load_first

INLINE vec sum_of_blocks(vec a)
{
    return a;
}

INLINE vec swap_halves(vec a)
{
    return vextq_u64(a, a, 1);
}

INLINE vec reverse_bytes(vec a)
{
    return swap_halves((vec)vrev64q_u8((uint8x16_t)a));
}

INLINE vec carryless_low(vec a, vec b)
{
    return vreinterpretq_u64_p128(vmull_p64((poly64_t)a[0], (poly64_t)b[0]));
}

INLINE vec carryless_high(vec a, vec b)
{
    return vreinterpretq_u64_p128(vmull_high_p64((poly64x2_t)a, (poly64x2_t)b));
}

#define before_rounds(a, first_key) (a)
#define ROUND(instruction, a, key) instruction((uint8x16_t)(a), (uint8x16_t)(key))
#define forward_round(a, before, after) ((vec)vaesmcq_u8(ROUND(vaeseq_u8, a, before)))
#define forward_last_round(a, before, after) ((vec)ROUND(vaeseq_u8, a, before) ^ (after))
#define inverse_round(a, before, after) ((vec)vaesimcq_u8(ROUND(vaesdq_u8, a, before)))
#define inverse_last_round(a, before, after) ((vec)ROUND(vaesdq_u8, a, before) ^ (after))

INLINE vec pin(vec a)
{
    __asm__("" : "+w"(a));
    return a;
}
