/* Four doubles to a vector, with AVX2 and FMA. The operations are those of lanes_plain.h. */
#include <immintrin.h>
#include "mxcsr.h"
#include "x86_pairs.h"

typedef __m256d vec;

#define VEC_LANES 4

#define vec_load _mm256_loadu_pd
#define vec_store _mm256_storeu_pd
#define vec_all _mm256_set1_pd
#define vec_add _mm256_add_pd
#define vec_sub _mm256_sub_pd
#define vec_mul _mm256_mul_pd
#define vec_fma _mm256_fmadd_pd
#define vec_fnma _mm256_fnmadd_pd

INLINE vec vec_select(vec a, vec b, uint32_t mask)
{
    return _mm256_blendv_pd(a, b, _mm256_castsi256_pd(_mm256_set1_epi32((int)mask)));
}

INLINE vec vec_nearest(vec a)
{
    return _mm256_round_pd(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

INLINE vec vec_rounded_sum(vec a)
{
    a = vec_add(a, _mm256_permute2f128_pd(a, a, 1));
    a = vec_add(a, _mm256_permute_pd(a, 5));
    return vec_nearest(a);
}

INLINE vec vec_all_pairs(const double *pair)
{
    return _mm256_broadcast_pd((const __m128d *)pair);
}

INLINE vec vec_shift_pairs(vec before, vec a)
{
    return _mm256_permute2f128_pd(before, a, 0x21);
}

INLINE void vec_gather_pairs(vec *first, vec *second, const double *const *rows, size_t at)
{
    const vec a = load_two_pairs(rows, at), b = load_two_pairs(&rows[2], at);
    *first = _mm256_unpacklo_pd(a, b);
    *second = _mm256_unpackhi_pd(a, b);
}

INLINE void vec_scatter_pairs(double *const *rows, size_t at, vec first, vec second)
{
    store_two_pairs(rows, at, _mm256_unpacklo_pd(first, second));
    store_two_pairs(&rows[2], at, _mm256_unpackhi_pd(first, second));
}

INLINE vec vec_pin(vec a)
{
    __asm__ volatile("" : "+x"(a));
    return a;
}
