/* Template: Jacobian coordinates on a Weierstrass curve, in which (X, Y, Z) is the point
 * (X / Z^2, Y / Z^3), or the identity if Z is 0 (Cohen, Miyaji and Ono, 1998). Their formulas are
 * cheaper than the complete ones, which repays the way there and back in a long run. A GE holds
 * them, prepped. */

#define A_IS_GENERAL (!GK(A_IS_ZERO) && !GK(A_IS_MINUS_3))

/* 3 products and 4 squares, and one more product unless a is 0. A general a needs T = a Z1^4. */
INLINE void G(jacobian_double)(FE *X1, FE *Y1, FE *Z1, FE *T, int is_last)
{
    FE M, S, U, t;
    F(sqr)(&U, Y1);
    if (GK(A_IS_MINUS_3)) {
        F(sqr)(&t, Z1);
        F(sub_prep)(&M, X1, &t);
        F(add_prep)(&t, X1, &t);
        F(mul)(&M, &M, &t);
    } else {
        F(sqr)(&M, X1);
    }
    F(add_prep)(&t, Y1, Y1);
    F(mul)(Z1, &t, Z1);
    F(add_prep)(&U, &U, &U);
    F(add_prep)(&t, X1, X1);
    F(mul)(&S, &t, &U);
    F(mul_small)(&M, &M, 3);
    if (A_IS_GENERAL)
        F(add_prep)(&M, &M, T);
    F(sqr)(X1, &M);
    G(sub_both)(X1, &S, &S);
    F(sub_prep)(&S, &S, X1);
    if (GK(A_IS_ZERO) && FP_OFFSET == 0) {
        /* Montgomery's reduction is dear, so U^2 is never reduced. */
        F(wide) w, square;
        F(wmul)(&w, &M, &S);
        F(wsqr)(&square, &U);
        F(wsub)(&w, &w, &square);
        F(wsub)(&w, &w, &square);
        F(reduce)(Y1, &w, 1);
        return;
    }
    F(sqr)(&U, &U);
    F(add_prep)(&U, &U, &U);
    if (A_IS_GENERAL && !is_last) {
        F(add_prep)(&t, &U, &U);
        F(mul)(T, T, &t);
    }
    F(mul)(Y1, &M, &S);
    F(sub_prep)(Y1, Y1, &U);
}

/* r = 2^count r */
static void G(jacobian_run)(GE *r, int count)
{
    FE T, a;
    if (A_IS_GENERAL) {
        F(sqr)(&T, &r->xyz[Z]);
        F(sqr)(&T, &T);
        F(set)(&a, GK(A));
        F(mul)(&T, &a, &T);
    }
    for (int i = 0; i < count; i++)
        G(jacobian_double)(&r->xyz[X], &r->xyz[Y], &r->xyz[Z], &T, i + 1 == count);
}

/* r = p + q, in 8 products and 3 squares, for a q whose z is 1. r may not alias either.
 * If p is the identity or q, the result is wrong and its Z is 0. */
static void G(jacobian_add)(GE *r, const GE *p, const GE *q)
{
    FE H, R, V, t;
    F(sqr)(&t, &p->xyz[Z]);
    F(mul)(&R, &q->xyz[Y], &p->xyz[Z]);
    F(mul)(&H, &q->xyz[X], &t);
    F(mul)(&R, &R, &t);
    F(sub_prep)(&H, &H, &p->xyz[X]);
    F(sub_prep)(&R, &R, &p->xyz[Y]);
    F(sqr)(&t, &H);
    F(mul)(&r->xyz[Z], &p->xyz[Z], &H);
    F(mul)(&V, &p->xyz[X], &t);
    F(mul)(&H, &H, &t);
    F(sqr)(&t, &R);
    F(sub)(&r->xyz[X], &t, &H);
    G(sub_both)(&r->xyz[X], &V, &V);
    F(sub_prep)(&V, &V, &r->xyz[X]);
    F(mul)(&H, &H, &p->xyz[Y]);
    F(mul)(&V, &V, &R);
    F(sub_prep)(&r->xyz[Y], &V, &H);
}

/* Back to projective coordinates.  Out: reduced. */
static void G(leave_jacobian)(GE *r)
{
    FE t;
    F(sqr)(&t, &r->xyz[Z]);
    F(mul)(&r->xyz[X], &r->xyz[X], &r->xyz[Z]);
    F(mul)(&r->xyz[Z], &t, &r->xyz[Z]);
    F(one)(&t);
    F(mul)(&r->xyz[Y], &r->xyz[Y], &t);
    G(identity_where)(r, F(is_zero)(&r->xyz[Z]));
}

/* r = 2^count r, in projective coordinates. Where a is 0 the complete doubling is nearly as quick,
 * and on residues quicker, since it has two layers. */
#define HAS_DOUBLING_RUN
static void G(double_run)(GE *r, int count)
{
    FE zz;
    CHECKED(G(expect_reduced)(r));
    if (GK(A_IS_ZERO) && (count < 8 || ON_RESIDUES || !fp_IS_LAZY)) {
        for (int i = 0; i < count; i++)
            G(double)(r, r);
        return;
    }
    F(sqr)(&zz, &r->xyz[Z]);
    F(mul)(&r->xyz[X], &r->xyz[X], &r->xyz[Z]);
    F(mul)(&r->xyz[Y], &r->xyz[Y], &zz);
    G(jacobian_run)(r, count);
    G(leave_jacobian)(r);
}
