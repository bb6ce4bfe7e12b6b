/* Template: the group GE of the curve a x^2 + y^2 = 1 + b x^2 y^2 over FE, in
 * projective coordinates (Bernstein, Birkner, Joye, Lange and Peters, "Twisted Edwards curves",
 * 2008, section 6). Every function takes and gives points whose coordinates are reduced.
 * With five doublings to each addition, extended coordinates would take more products.
 *
 * The formulas are complete if a is a square and b is not. On any other curve they are still right
 * on points of odd order; elsewhere they give the right point or (0 : 0 : 0), which then stays. */
#include "projective.h"

static uint32_t G(is_identity)(const GE *a)
{
    return F(is_zero)(&a->xyz[X]) & F(equal)(&a->xyz[Y], &a->xyz[Z]) & ~F(is_zero)(&a->xyz[Z]);
}

/* r = u + sign a v. A_SIGN is a if that is 1 or -1, and otherwise 0.  In, out: prepped. */
INLINE void G(add_times_a)(FE *r, const FE *u, const FE *v, int sign)
{
    FE product;
    if (GK(A_SIGN) == 0) {
        F(set)(&product, GK(A));
        F(mul)(&product, v, &product);
        v = &product;
    }
    if ((sign > 0) == (GK(A_SIGN) >= 0))
        F(add_prep)(r, u, v);
    else
        F(sub_prep)(r, u, v);
}

/* 11 products and a square, beside that by a. */
OUT_OF_LINE void G(add)(GE *r, const GE *p, const GE *q)
{
    FE A, B, C, D, E, F_, G_, cross, sum;
    CHECKED(G(expect_reduced)(p), G(expect_reduced)(q));
    F(mul)(&A, &p->xyz[Z], &q->xyz[Z]);
    F(mul)(&C, &p->xyz[X], &q->xyz[X]);
    F(mul)(&D, &p->xyz[Y], &q->xyz[Y]);
    F(add_prep)(&cross, &p->xyz[X], &p->xyz[Y]);
    F(add_prep)(&sum, &q->xyz[X], &q->xyz[Y]);
    F(mul)(&cross, &cross, &sum);

    F(set)(&E, GK(B));
    F(mul)(&E, &E, &C);
    F(sqr)(&B, &A);
    F(mul)(&E, &E, &D);
    G(sub_both)(&cross, &C, &D);
    F(mul)(&cross, &cross, &A);
    G(add_times_a)(&D, &D, &C, -1);
    F(mul)(&D, &D, &A);

    F(sub_prep)(&F_, &B, &E);
    F(add_prep)(&G_, &B, &E);
    F(mul)(&r->xyz[X], &F_, &cross);
    F(mul)(&r->xyz[Y], &G_, &D);
    F(mul)(&r->xyz[Z], &F_, &G_);
}

/* 3 products and 4 squares, beside those by a. All three coordinates are the negatives of those in
 * the source. */
OUT_OF_LINE void G(double)(GE *r, const GE *p)
{
    FE B, C, D, F_, H, J;
    CHECKED(G(expect_reduced)(p));
    F(add_prep)(&B, &p->xyz[X], &p->xyz[Y]);
    F(sqr)(&B, &B);
    F(sqr)(&C, &p->xyz[X]);
    F(sqr)(&D, &p->xyz[Y]);
    F(sqr)(&H, &p->xyz[Z]);

    G(sub_both)(&B, &C, &D);
    G(add_times_a)(&F_, &D, &C, 1);
    G(add_times_a)(&D, &D, &C, -1);
    F(add)(&J, &H, &H);
    F(sub_prep)(&J, &J, &F_);
    F(mul)(&r->xyz[X], &J, &B);
    F(mul)(&r->xyz[Y], &F_, &D);
    F(mul)(&r->xyz[Z], &J, &F_);
}

/* From one affine coordinate, the other's square as a fraction: y^2 = (1 - a x^2) / (1 - b x^2), or
 * x^2 = (y^2 - 1) / (b y^2 - a).  Out: prepped. */
static void G(other_square)(FE *above, FE *below, const FE *known, int known_is_y)
{
    FE one, square;
    F(one)(&one);
    F(sqr)(&square, known);
    F(set)(below, GK(B));
    F(mul)(below, below, &square);
    if (known_is_y) {
        G(add_times_a)(below, below, &one, -1);
        F(sub_prep)(above, &square, &one);
    } else {
        F(sub_prep)(below, &one, below);
        G(add_times_a)(above, &one, &square, -1);
    }
}

/* In: z = 1. */
static uint32_t G(is_on_curve)(const GE *a)
{
    FE above, below, left;
    G(other_square)(&above, &below, &a->xyz[X], 0);
    F(sqr)(&left, &a->xyz[Y]);
    F(mul)(&left, &left, &below);
    return F(equal)(&left, &above);
}

/* The mask of there being a point with the known coordinate. Its other is the even root. */
static uint32_t G(solve)(FE *other, const FE *known, int known_is_y)
{
    FE above, below;
    G(other_square)(&above, &below, known, known_is_y);
    F(invert)(other, &below);
    F(mul)(other, other, &above);
    return F(sqrt)(other, other) & ~F(is_zero)(&below);
}
