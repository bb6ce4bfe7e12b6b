/* The digit templates and the eager field, for ctypes. CONSTANTS names a curve's header. */
#include CONSTANTS

#define FE fp
#define FIELD FP
#include "field/prime_field.h"
#undef FE
#undef FIELD

/* Only the linear operations of Fp2 are probed, so any constants of a tower will do. */
#ifndef XI
#define XI 1
#endif
#ifndef MINUS_I_SQUARED
#define MINUS_I_SQUARED 1
#endif
#define FP2_PRODUCTS "fp2_karatsuba.h"
#include "field/fp2.h"

void probe_constants(word *r)
{
    r[0] = FP_BASE_BITS;
    r[1] = FP_DIGIT_COUNT;
    r[2] = FP_MONTGOMERY_FACTOR;
    memcpy(&r[3], FP_MODULUS, sizeof FP_MODULUS);
}

void probe_big_norm(word *r, const word *a)
{
    fp_big_copy(r, a, FP_DIGIT_COUNT);
    fp_big_norm(r, FP_DIGIT_COUNT);
}

void probe_big_mul(word *r, const word *a, const word *b)
{
    fp_big_mul(r, a, b);
}

void probe_big_sqr(word *r, const word *a)
{
    fp_big_sqr(r, a);
}

void probe_big_reduce(word *r, const word *t)
{
    fp_big_reduce(r, t);
}

void probe_add(fp *r, const fp *a, const fp *b)
{
    fp_add(r, a, b);
}

void probe_sub(fp *r, const fp *a, const fp *b)
{
    fp_sub(r, a, b);
}

void probe_neg(fp *r, const fp *a)
{
    fp_neg(r, a);
}

void probe_mul(fp *r, const fp *a, const fp *b)
{
    fp_mul(r, a, b);
}

void probe_sqr(fp *r, const fp *a)
{
    fp_sqr(r, a);
}

void probe_canonical(word *r, const fp *a)
{
    fp_canonical(r, a);
}

void probe_fp2_neg(fp2 *r, const fp2 *a)
{
    fp2_neg(r, a);
}
