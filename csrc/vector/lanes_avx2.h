/* Four doubles to a vector, with AVX2 and FMA. All of that instruction set's intrinsics are here.
 */
#include <immintrin.h>

typedef __m256d vec;

enum { VEC_LANES = 4 };

#define vec_load _mm256_loadu_pd
#define vec_store _mm256_storeu_pd
#define vec_all _mm256_set1_pd
#define vec_add _mm256_add_pd
#define vec_sub _mm256_sub_pd
#define vec_mul _mm256_mul_pd
#define vec_fma _mm256_fmadd_pd   /* c + a b, rounded once */
#define vec_fnma _mm256_fnmadd_pd /* c - a b, rounded once */

/* b under the mask, and otherwise a. */
INLINE vec vec_select(vec a, vec b, uint32_t mask)
{
    return _mm256_blendv_pd(a, b, _mm256_castsi256_pd(_mm256_set1_epi32((int)mask)));
}

/* The integer nearest to the sum of the lanes, in every lane. Lane j is added to j + 2, then to
 * j + 1: the generator's error bound counts on that tree. */
INLINE vec vec_rounded_sum(vec a)
{
    a = vec_add(a, _mm256_permute2f128_pd(a, a, 1));
    a = vec_add(a, _mm256_permute_pd(a, 5));
    return _mm256_round_pd(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

/* Emits no instruction, but makes the compiler finish a here. Without it, gcc puts off the
 * additions to a low part and spills their operands. */
INLINE vec vec_pin(vec a)
{
    __asm__ volatile("" : "+x"(a));
    return a;
}

/* The arithmetic is exact only when rounding to nearest, and another library may have changed that.
 * The empty statements keep an operation's loads and stores between the two changes of mode. */
typedef unsigned backend_state;

INLINE backend_state backend_enter(void)
{
    backend_state callers = _mm_getcsr();
    _mm_setcsr(0x1f80);
    __asm__ volatile("" ::: "memory");
    return callers;
}

INLINE void backend_leave(backend_state callers)
{
    __asm__ volatile("" ::: "memory");
    _mm_setcsr(callers);
}
