/* Eight doubles to a vector, with AVX-512F. The operations are those of lanes_plain.h. */
#include <immintrin.h>
#include "mxcsr.h"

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

INLINE vec vec_rounded_sum(vec a)
{
    a = vec_add(a, _mm512_shuffle_f64x2(a, a, 0x4e));
    a = vec_add(a, _mm512_permutex_pd(a, 0x4e));
    a = vec_add(a, _mm512_permute_pd(a, 0x55));
    return _mm512_roundscale_pd(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

INLINE vec vec_pin(vec a)
{
    __asm__ volatile("" : "+v"(a));
    return a;
}
