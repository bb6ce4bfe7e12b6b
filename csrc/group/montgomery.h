/* Template: the points of y^2 = x^3 + a x^2 + x over FE, each known only by its x, as (x : z). They
 * have no sum, but they have multiples. Coordinates are reduced, and only the identity has z = 0.
 */
#include "recode.h"

typedef struct {
    FE x, z;
} GE;

enum { G(COORDINATES) = 1, G(STORED_BYTES) = 2 * F(STORED_BYTES) };

static void G(load)(GE *r, const uint8_t *stored)
{
    F(load)(&r->x, stored);
    F(load)(&r->z, &stored[F(STORED_BYTES)]);
}

static void G(store)(uint8_t *stored, const GE *a)
{
    F(store)(stored, &a->x);
    F(store)(&stored[F(STORED_BYTES)], &a->z);
}

static void G(identity)(GE *r)
{
    F(one)(&r->x);
    F(zero)(&r->z);
}

static uint32_t G(is_identity)(const GE *a)
{
    return F(is_zero)(&a->z);
}

static void G(neg)(GE *r, const GE *a)
{
    *r = *a;
}

static uint32_t G(equal)(const GE *a, const GE *b)
{
    FE left, right;
    F(mul)(&left, &a->x, &b->z);
    F(mul)(&right, &b->x, &a->z);
    return F(equal)(&left, &right);
}

INLINE void G(cmov)(GE *r, const GE *a, uint32_t mask)
{
    F(cmov)(&r->x, &a->x, mask);
    F(cmov)(&r->z, &a->z, mask);
}

/* The identity gives 0. */
static void G(affine_x)(FE *x, const GE *a)
{
    F(invert)(x, &a->z);
    F(mul)(x, x, &a->x);
}

/* (p, q) becomes (2 p, p + q), or under the mask (2 q, p + q), where x is that of q - p. It is the
 * step of RFC 7748, section 5, whose sum is the same either way round, so nothing is swapped.
 *
 * The step stays on digits. On vector lanes its products would make three rounds, each waiting for
 * the one before, and on an AMD Zen 3 those rounds alone take 1.5 times as long as this step. */
OUT_OF_LINE void G(ladder_step)(GE *p, GE *q, const FE *x, uint32_t mask)
{
    FE A, B, C, D, E, DA, CB;
    CHECKED(F(expect_reduced)(&p->x), F(expect_reduced)(&p->z));
    CHECKED(F(expect_reduced)(&q->x), F(expect_reduced)(&q->z));
    F(add_prep)(&A, &p->x, &p->z);
    F(sub_prep)(&B, &p->x, &p->z);
    F(add_prep)(&C, &q->x, &q->z);
    F(sub_prep)(&D, &q->x, &q->z);
    F(mul)(&DA, &D, &A);
    F(mul)(&CB, &C, &B);
    F(cmov)(&A, &C, mask);
    F(cmov)(&B, &D, mask);
    F(sqr)(&A, &A);
    F(sqr)(&B, &B);

    F(add_prep)(&q->x, &DA, &CB);
    F(sub_prep)(&q->z, &DA, &CB);
    F(sqr)(&q->z, &q->z);
    F(sub_prep)(&E, &A, &B);
    F(set)(&C, GK(A24));
#if FP_WRAPS && !defined(AMCL_EAGER)
    F(fuse)(&C, BIG_PRODUCT, &C, &E); /* inlined, it skips the constant's zero digits */
#else
    F(mul)(&C, &C, &E);
#endif
    F(add_prep)(&C, &C, &A);
    F(sqr)(&q->x, &q->x);
    F(mul)(&q->z, &q->z, x);
    F(mul)(&p->z, &E, &C);
    F(mul)(&p->x, &A, &B);
}

/* r = k * a by Montgomery's ladder, for any a with its affine x, and a k that fits `bits` bits with
 * its sign. The complement of a negative k is |k| - 1, so there the ladder's upper rung is the
 * answer. */
static void G(ladder)(GE *r, const GE *a, const FE *x, integer k, size_t bits)
{
    const uint32_t negative = k.fill & 1;
    uint32_t swapped = 0;
    GE rungs[2], small;
    G(identity)(&rungs[0]);
    rungs[1] = *a;
    for (size_t i = bits - 1; i-- > 0;) {
        uint32_t bit = integer_bit(k, i) ^ negative;
        G(ladder_step)(&rungs[0], &rungs[1], x, amcl_mask(bit ^ swapped));
        swapped = bit;
    }
    G(cmov)(&rungs[0], &rungs[1], amcl_mask(negative ^ swapped));

    /* The step fails only where x is 0: at the identity, and at the point (0, 0) of order 2. */
    G(identity)(&small);
    G(cmov)(&small, a, amcl_mask(integer_bit(k, 0)));
    G(cmov)(&rungs[0], &small, F(is_zero)(x));
    *r = rungs[0];
    amcl_wipe(rungs, sizeof rungs);
    amcl_wipe(&small, sizeof small);
}

static void G(mul_whole)(GE *r, const GE *a, integer k, size_t bits)
{
    FE x;
    G(affine_x)(&x, a);
    G(ladder)(r, a, &x, k, bits);
}

/* Refuses an x of the quadratic twist. */
static amcl_status G(from_coordinates)(GE *r, const uint8_t *coordinates)
{
    FE y;
    if (!amcl_reveal(F(in_range)(coordinates)))
        return AMCL_OUT_OF_RANGE;
    F(from_bytes)(&r->x, coordinates);
    F(one)(&r->z);
    F(set)(&y, GK(A));
    F(add_prep)(&y, &y, &r->x);
    F(mul)(&y, &y, &r->x);
    F(add_prep)(&y, &y, &r->z);
    F(mul)(&y, &y, &r->x);
    return amcl_reveal(F(sqrt)(&y, &y)) ? AMCL_OK : AMCL_NOT_ON_CURVE;
}

static void G(to_coordinates)(uint8_t *coordinates, const GE *a)
{
    FE x;
    G(affine_x)(&x, a);
    F(to_bytes)(coordinates, &x);
}

static void G(bytes_ladder)(uint8_t *r, const uint8_t *x, const uint8_t *k, size_t bits)
{
    GE a, multiple;
    F(from_bytes)(&a.x, x);
    F(one)(&a.z);
    G(ladder)(&multiple, &a, &a.x, (integer){k, (bits + 7) / 8, 0}, bits + 1);
    G(to_coordinates)(r, &multiple);
    amcl_wipe(&multiple, sizeof multiple);
}

const amcl_ladder EXPORTED(ladder) = {G(bytes_ladder)};
