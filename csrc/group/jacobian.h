/* Template: runs of doublings on a Weierstrass curve. A long run repays the way to Jacobian
 * coordinates and back, in which a doubling takes 3 products and 4 squares, and one more product
 * for T = a Z1^4 (Cohen, Miyaji and Ono, 1998). Only the identity is a special case, whether
 * it is given or reached. */

/* In, out: prepped. */
INLINE void G(double_jacobian)(FE *X1, FE *Y1, FE *Z1, FE *T, int is_last)
{
    FE M, S, U, t;
    F(sqr)(&U, Y1);
    F(sqr)(&M, X1);
    F(add_prep)(&t, Y1, Y1);
    F(mul)(Z1, &t, Z1);
    F(add_prep)(&U, &U, &U);
    F(add_prep)(&t, X1, X1);
    F(mul)(&S, &t, &U);
    F(mul_small)(&M, &M, 3);
    if (!GK(A_IS_ZERO))
        F(add_prep)(&M, &M, T);
    F(sqr)(X1, &M);
    G(sub_both)(X1, &S, &S);
    F(sub_prep)(&S, &S, X1);
    if (GK(A_IS_ZERO)) {
        /* With no T to need it, U^2 is never reduced. */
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
    F(add_prep)(&t, &U, &U);
    if (!is_last)
        F(mul)(T, T, &t);
    F(mul)(Y1, &M, &S);
    F(sub_prep)(Y1, Y1, &U);
}

/* r = 2^count r. Where a is 0 the complete doubling is nearly as quick, and on residues quicker,
 * since it has two layers. */
#define HAS_DOUBLING_RUN
static void G(double_run)(GE *r, int count)
{
    FE X1, Y1, Z1 = r->xyz[Z], T, t;
    CHECKED(G(expect_reduced)(r));
    if (GK(A_IS_ZERO) && (count < 8 || ON_RESIDUES || !fp_IS_LAZY)) {
        for (int i = 0; i < count; i++)
            G(double)(r, r);
        return;
    }
    F(sqr)(&t, &Z1);
    F(mul)(&X1, &r->xyz[X], &Z1);
    F(mul)(&Y1, &r->xyz[Y], &t);
    if (!GK(A_IS_ZERO)) {
        F(sqr)(&t, &t);
        F(set)(&T, GK(A));
        F(mul)(&T, &T, &t);
    }
    for (int i = 0; i < count; i++)
        G(double_jacobian)(&X1, &Y1, &Z1, &T, i + 1 == count);
    F(sqr)(&t, &Z1);
    F(mul)(&r->xyz[X], &X1, &Z1);
    F(mul)(&r->xyz[Z], &t, &Z1);
    r->xyz[Y] = Y1;
    if (!GK(A_IS_ZERO)) {
        F(one)(&t);
        F(mul)(&r->xyz[Y], &Y1, &t);
    }
    G(identity_where)(r, F(is_zero)(&Z1));
}
