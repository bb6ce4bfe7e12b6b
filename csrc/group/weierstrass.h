/* Template: the group GE of the curve y^2 = x^3 + a x + b over FE, in projective coordinates. The
 * includer supplies G(mul_b3).
 *
 * The formulas are complete in a group of odd order: no input is a special case. They are those of
 * Renes, Costello and Batina, "Complete addition formulas for prime order elliptic curves" (2016),
 * arranged in layers. A curve of even order needs a second law beside them. Every function takes
 * and gives points whose coordinates are reduced. */
#include "projective.h"

/* Only the identity, (0 : 1 : 0), has z = 0. */
static uint32_t G(is_identity)(const GE *a)
{
    return F(is_zero)(&a->xyz[Z]);
}

/* w = a1 b2 + a2 b1. Digits get that by Karatsuba, so there it has a1 b1 + a2 b2 too. */
INLINE void G(wcross)(F(wide) * w, const FE *a1, const FE *a2, const FE *b1, const FE *b2)
{
    FE a, b;
    if (ON_RESIDUES) {
        F(wmul)(w, a1, b2);
        F(wmac)(w, a2, b1);
        return;
    }
    F(add_prep)(&a, a1, a2);
    F(add_prep)(&b, b1, b2);
    F(wmul)(w, &a, &b);
}

#ifndef AMCL_WEIERSTRASS_TERMS
#define AMCL_WEIERSTRASS_TERMS
/* The first layer of a sum: x1 x2, x1 y2 + x2 y1, and so on. */
enum { XX, XY, YY, YZ, ZZ, XZ };
#endif

/* Each of these supplies G(apply_coefficients) and G(double). */
INLINE void G(last_layer)(GE *r, FE t[6]);
#if GK(A_IS_ZERO)
#include "weierstrass_zero_a.h"
#else
#include "weierstrass_any_a.h"
#endif
#include "jacobian.h"

/* The sum, from its first layer, which it leaves as G(apply_coefficients) does.  In: prepped. */
INLINE void G(last_layer)(GE *r, FE t[6])
{
    F(wide) w[3];
    FE sum, difference;
    G(apply_coefficients)(t);
    F(add_loose)(&sum, &t[YY], &t[ZZ]);
    F(sub_prep)(&difference, &t[YY], &t[ZZ]);

    F(wmul)(&w[0], &t[XY], &difference);
    F(wmsub)(&w[0], &t[YZ], &t[XZ]);
    F(wmul)(&w[1], &sum, &difference);
    F(wmac)(&w[1], &t[XX], &t[XZ]);
    F(wmul)(&w[2], &t[YZ], &sum);
    F(wmac)(&w[2], &t[XX], &t[XY]);
    F(reduce)(r->xyz, w, 3);
}

/* Out: prepped. */
INLINE void G(first_layer)(FE t[6], const GE *a, const GE *b)
{
    F(wide) w[6];
    CHECKED(G(expect_reduced)(a), G(expect_reduced)(b));
    F(wmul)(&w[XX], &a->xyz[X], &b->xyz[X]);
    F(wmul)(&w[YY], &a->xyz[Y], &b->xyz[Y]);
    F(wmul)(&w[ZZ], &a->xyz[Z], &b->xyz[Z]);
    G(wcross)(&w[XY], &a->xyz[X], &a->xyz[Y], &b->xyz[X], &b->xyz[Y]);
    G(wcross)(&w[YZ], &a->xyz[Y], &a->xyz[Z], &b->xyz[Y], &b->xyz[Z]);
    G(wcross)(&w[XZ], &a->xyz[X], &a->xyz[Z], &b->xyz[X], &b->xyz[Z]);
    F(reduce)(t, w, 6);

    if (!ON_RESIDUES) {
        G(sub_both)(&t[XY], &t[XX], &t[YY]);
        G(sub_both)(&t[YZ], &t[YY], &t[ZZ]);
        G(sub_both)(&t[XZ], &t[XX], &t[ZZ]);
    }
}

/* Algorithm 1: 12 products, or 15 on residues, and 9 reductions, beside those by the coefficients.
 * It gives (0 : 0 : 0) if a - b has order 2, which it never has for members of the subgroup. */
#define HAS_SUM_OF_MEMBERS
OUT_OF_LINE void G(add_members)(GE *r, const GE *a, const GE *b)
{
    FE t[6];
    G(first_layer)(t, a, b);
    G(last_layer)(r, t);
}

#if GK(ORDER_IS_EVEN)
#include "weierstrass_even.h"
#else
INLINE void G(add)(GE *r, const GE *a, const GE *b)
{
    G(add_members)(r, a, b);
}
#endif

/* r = x^3 + a x + b.  In: reduced.  Out: prepped. */
static void G(right_side)(FE *r, const FE *x)
{
    FE coefficient;
    F(sqr)(r, x);
    F(set)(&coefficient, GK(A));
    F(add_prep)(r, r, &coefficient);
    F(mul)(r, r, x);
    F(set)(&coefficient, GK(B));
    F(add_prep)(r, r, &coefficient);
}

/* In: z = 1. */
static uint32_t G(is_on_curve)(const GE *a)
{
    FE left, right;
    F(sqr)(&left, &a->xyz[Y]);
    G(right_side)(&right, &a->xyz[X]);
    return F(equal)(&left, &right);
}
