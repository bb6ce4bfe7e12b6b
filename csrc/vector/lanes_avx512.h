/* Eight doubles to a vector, with AVX-512F. The operations are those of lanes_plain.h. */
#include <immintrin.h>
#include "mxcsr.h"
#include "x86_pairs.h"

typedef __m512d vec;

#define VEC_LANES 8

#define vec_load _mm512_loadu_pd
#define vec_store _mm512_storeu_pd
#define vec_all _mm512_set1_pd
#define vec_add _mm512_add_pd
#define vec_sub _mm512_sub_pd
#define vec_mul _mm512_mul_pd
#define vec_fma _mm512_fmadd_pd
#define vec_fnma _mm512_fnmadd_pd

/* By bitwise logic. A masked move could become a masked load, which may skip its memory. */
INLINE vec vec_select(vec a, vec b, uint32_t mask)
{
    return _mm512_castsi512_pd(_mm512_ternarylogic_epi32(
        _mm512_castpd_si512(a), _mm512_set1_epi32((int)mask), _mm512_castpd_si512(b), 0xb8));
}

INLINE vec vec_nearest(vec a)
{
    return _mm512_roundscale_pd(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

INLINE vec vec_rounded_sum(vec a)
{
    a = vec_add(a, _mm512_shuffle_f64x2(a, a, 0x4e));
    a = vec_add(a, _mm512_permutex_pd(a, 0x4e));
    a = vec_add(a, _mm512_permute_pd(a, 0x55));
    return vec_nearest(a);
}

INLINE vec vec_all_pairs(const double *pair)
{
    return _mm512_castps_pd(_mm512_broadcast_f32x4(_mm_castpd_ps(_mm_loadu_pd(pair))));
}

INLINE vec vec_shift_pairs(vec before, vec a)
{
    return _mm512_castsi512_pd(
        _mm512_alignr_epi64(_mm512_castpd_si512(a), _mm512_castpd_si512(before), 6));
}

INLINE vec load_four_pairs(const double *const *rows, size_t at)
{
    const vec low = _mm512_castpd256_pd512(load_two_pairs(rows, at));
    return _mm512_insertf64x4(low, load_two_pairs(&rows[2], at), 1);
}

INLINE void store_four_pairs(double *const *rows, size_t at, vec pairs)
{
    store_two_pairs(rows, at, _mm512_castpd512_pd256(pairs));
    store_two_pairs(&rows[2], at, _mm512_extractf64x4_pd(pairs, 1));
}

INLINE void vec_gather_pairs(vec *first, vec *second, const double *const *rows, size_t at)
{
    const vec a = load_four_pairs(rows, at), b = load_four_pairs(&rows[4], at);
    *first = _mm512_unpacklo_pd(a, b);
    *second = _mm512_unpackhi_pd(a, b);
}

INLINE void vec_scatter_pairs(double *const *rows, size_t at, vec first, vec second)
{
    store_four_pairs(rows, at, _mm512_unpacklo_pd(first, second));
    store_four_pairs(&rows[4], at, _mm512_unpackhi_pd(first, second));
}

INLINE vec vec_pin(vec a)
{
    __asm__ volatile("" : "+v"(a));
    return a;
}
