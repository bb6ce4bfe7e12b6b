/* Template: an extension FE with RANK coefficients in SUBFIELD, and the operations that act on
 * each coefficient alone. Their bounds are the subfield's. */

typedef struct {
    SUBFIELD c[RANK];
} FE;

typedef struct {
    SUB(wide) c[RANK];
} F(wide);

enum {
    F(DEGREE) = RANK * SUB(DEGREE),
    F(BYTES) = RANK * SUB(BYTES),
    F(STORED_BYTES) = RANK * SUB(STORED_BYTES)
};

typedef char F(has_no_padding)[sizeof(FE) == F(DEGREE) * sizeof(fp) &&
                                       sizeof(F(wide)) == F(DEGREE) * sizeof(fp_wide)
                                   ? 1
                                   : -1];

#define EACH_COEFFICIENT                                                                           \
    UNROLL                                                                                         \
    for (int i = 0; i < RANK; i++)

#ifdef AMCL_CHECKED
static void F(expect_reduced)(const FE *a)
{
    EACH_COEFFICIENT
        SUB(expect_reduced)(&a->c[i]);
}
#endif

INLINE_ON_RESIDUES void F(add)(FE *r, const FE *a, const FE *b)
{
    EACH_COEFFICIENT
        SUB(add)(&r->c[i], &a->c[i], &b->c[i]);
}

INLINE_ON_RESIDUES void F(sub)(FE *r, const FE *a, const FE *b)
{
    EACH_COEFFICIENT
        SUB(sub)(&r->c[i], &a->c[i], &b->c[i]);
}

INLINE_ON_RESIDUES void F(prep)(FE *a)
{
    EACH_COEFFICIENT
        SUB(prep)(&a->c[i]);
}

/* In eager mode a negation is dear. Scott's paper (section 5) gets by with one: if m = -(a + b),
 * then -a = m + b and -b = m + a.  In, out: prepped. */
INLINE_ON_RESIDUES void F(neg)(FE *r, const FE *a)
{
    if (RANK == 2 && !fp_IS_LAZY) {
        SUBFIELD m, first;
        SUB(add_prep)(&m, &a->c[0], &a->c[1]);
        SUB(neg)(&m, &m);
        SUB(add_prep)(&first, &m, &a->c[1]);
        SUB(add_prep)(&r->c[1], &m, &a->c[0]);
        r->c[0] = first;
        return;
    }
    EACH_COEFFICIENT
        SUB(neg)(&r->c[i], &a->c[i]);
}

INLINE void F(mul_small)(FE *r, const FE *a, int c)
{
    EACH_COEFFICIENT
        SUB(mul_small)(&r->c[i], &a->c[i], c);
}

INLINE_ON_RESIDUES void F(cmov)(FE *r, const FE *a, uint32_t mask)
{
    EACH_COEFFICIENT
        SUB(cmov)(&r->c[i], &a->c[i], mask);
}

INLINE_ON_RESIDUES void F(wadd)(F(wide) * w, const F(wide) * a, const F(wide) * b)
{
    EACH_COEFFICIENT
        SUB(wadd)(&w->c[i], &a->c[i], &b->c[i]);
}

INLINE_ON_RESIDUES void F(wsub)(F(wide) * w, const F(wide) * a, const F(wide) * b)
{
    EACH_COEFFICIENT
        SUB(wsub)(&w->c[i], &a->c[i], &b->c[i]);
}

INLINE void F(wscale)(F(wide) * w, const F(wide) * a, int c)
{
    EACH_COEFFICIENT
        SUB(wscale)(&w->c[i], &a->c[i], c);
}

INLINE void F(wlin)(F(wide) * w, const FE *a, int c)
{
    EACH_COEFFICIENT
        SUB(wlin)(&w->c[i], &a->c[i], c);
}

INLINE void F(flush)(F(wide) * w)
{
    EACH_COEFFICIENT
        SUB(flush)(&w->c[i]);
}

/* The coefficients of all the elements make one batch. */
INLINE void F(reduce)(FE *r, const F(wide) * w, int count)
{
    fp_reduce_coefficients(r, w, F(DEGREE) * count);
}

static void F(zero)(FE *r)
{
    EACH_COEFFICIENT
        SUB(zero)(&r->c[i]);
}

static void F(one)(FE *r)
{
    F(zero)(r);
    SUB(one)(&r->c[0]);
}

static uint32_t F(is_zero)(const FE *a)
{
    uint32_t all = UINT32_MAX;
    EACH_COEFFICIENT
        all &= SUB(is_zero)(&a->c[i]);
    return all;
}

static void F(load)(FE *r, const uint8_t *stored)
{
    fp_load_coefficients(r, stored, F(DEGREE));
}

static void F(store)(uint8_t *stored, const FE *a)
{
    EACH_COEFFICIENT
        SUB(store)(&stored[i * SUB(STORED_BYTES)], &a->c[i]);
}

static uint32_t F(in_range)(const uint8_t *bytes)
{
    uint32_t all = UINT32_MAX;
    EACH_COEFFICIENT
        all &= SUB(in_range)(&bytes[i * SUB(BYTES)]);
    return all;
}

static void F(from_bytes)(FE *r, const uint8_t *bytes)
{
    EACH_COEFFICIENT
        SUB(from_bytes)(&r->c[i], &bytes[i * SUB(BYTES)]);
}

static void F(to_bytes)(uint8_t *bytes, const FE *a)
{
    EACH_COEFFICIENT
        SUB(to_bytes)(&bytes[i * SUB(BYTES)], &a->c[i]);
}

#undef EACH_COEFFICIENT
#include "interface.h"
