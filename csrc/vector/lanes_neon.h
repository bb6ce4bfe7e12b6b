/* Two doubles to a vector, with AArch64's NEON. The operations are those of lanes_plain.h. */
#include <arm_neon.h>
#include "fpcr.h"

typedef float64x2_t vec;

#define VEC_LANES 2

#define vec_load vld1q_f64
#define vec_store vst1q_f64
#define vec_all vdupq_n_f64
#define vec_all_pairs vld1q_f64
#define vec_add vaddq_f64
#define vec_sub vsubq_f64
#define vec_mul vmulq_f64
#define vec_fma(a, b, c) vfmaq_f64(c, a, b)
#define vec_fnma(a, b, c) vfmsq_f64(c, a, b)
#define vec_nearest vrndnq_f64

INLINE vec vec_select(vec a, vec b, uint32_t mask)
{
    return vbslq_f64(vreinterpretq_u64_u32(vdupq_n_u32(mask)), b, a);
}

INLINE vec vec_rounded_sum(vec a)
{
    return vec_nearest(vpaddq_f64(a, a));
}

INLINE vec vec_shift_pairs(vec before, vec a)
{
    (void)a;
    return before;
}

INLINE void vec_gather_pairs(vec *first, vec *second, const double *const *rows, size_t at)
{
    const vec a = vec_load(&rows[0][at]), b = vec_load(&rows[1][at]);
    *first = vzip1q_f64(a, b);
    *second = vzip2q_f64(a, b);
}

INLINE void vec_scatter_pairs(double *const *rows, size_t at, vec first, vec second)
{
    vec_store(&rows[0][at], vzip1q_f64(first, second));
    vec_store(&rows[1][at], vzip2q_f64(first, second));
}

INLINE vec vec_pin(vec a)
{
    __asm__ volatile("" : "+w"(a));
    return a;
}
