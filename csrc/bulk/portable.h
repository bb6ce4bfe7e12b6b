/* The bulk kernels on the portable back end: one lane, in plain C. A generated file includes this
 * after BULK_DIGITS and PORTABLE_INSTANCE.
 *
 * Products of digits are made on integers. What is left to doubles is exact or only an estimate, so
 * it needs no fused operation and no rounding mode. */
#include "../base/portable.h"
#include "../base/word.h"

typedef double vec;

#define VEC_LANES 1

#define vec_store(lanes, a) (*(lanes) = (a))
#define vec_all(x) ((double)(x))
#define vec_add(a, b) ((a) + (b))
#define vec_sub(a, b) ((a) - (b))
#define vec_mul(a, b) ((a) * (b))
#define vec_fma(a, b, c) ((c) + (a) * (b))
#define vec_fnma(a, b, c) ((c) - (a) * (b))

/* In: |a| <= 256. Within 2^-42 of a half it may round the other way, for which a unit has room. */
INLINE vec vec_nearest(vec a)
{
    return (double)((int32_t)(a + 512.5) - 512);
}

INLINE void vec_gather_pairs(vec *first, vec *second, const double *const *rows, size_t at)
{
    *first = rows[0][at];
    *second = rows[0][at + 1];
}

INLINE void vec_scatter_pairs(double *const *rows, size_t at, vec first, vec second)
{
    rows[0][at] = first;
    rows[0][at + 1] = second;
}

#define PACK_PRODUCT "product_integer.h"
#include "descriptor.h"
