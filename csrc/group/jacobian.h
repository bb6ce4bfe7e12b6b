/* Template: runs of doublings on a Weierstrass curve. A long run repays the way to Jacobian
 * coordinates and back, in which a doubling takes 3 products and 4 squares, and one more product
 * for T = a Z^4 (Cohen, Miyaji and Ono, 1998). On a curve of odd order, only the identity is a
 * special case. */

/* In, out: prepped. */
INLINE void G(double_jacobian)(FE *X, FE *Y, FE *Z, FE *T, int is_last)
{
    FE M, S, U, t;
    F(sqr)(&U, Y);
    F(sqr)(&M, X);
    F(add_prep)(&t, Y, Y);
    F(mul)(Z, &t, Z);
    F(add_prep)(&U, &U, &U);
    F(add_prep)(&t, X, X);
    F(mul)(&S, &t, &U);
    F(mul_small)(&M, &M, 3);
    if (!GK(A_IS_ZERO))
        F(add_prep)(&M, &M, T);
    F(sqr)(X, &M);
    G(sub_both)(X, &S, &S);
    F(sub_prep)(&S, &S, X);
    if (GK(A_IS_ZERO)) {
        /* With no T to need it, U^2 is never reduced. */
        F(wide) w, square;
        F(wmul)(&w, &M, &S);
        F(wsqr)(&square, &U);
        F(wsub)(&w, &w, &square);
        F(wsub)(&w, &w, &square);
        F(reduce)(Y, &w, 1);
        return;
    }
    F(sqr)(&U, &U);
    F(add_prep)(&U, &U, &U);
    F(add_prep)(&t, &U, &U);
    if (!is_last)
        F(mul)(T, T, &t);
    F(mul)(Y, &M, &S);
    F(sub_prep)(Y, Y, &U);
}

/* r = 2^count r. Where a is 0 the complete doubling is nearly as quick, and on residues quicker,
 * since it has two layers. */
#define HAS_DOUBLING_RUN
static void G(double_run)(GE *r, int count)
{
    FE X, Y, Z = r->z, T, t;
    CHECKED(G(expect_reduced)(r));
    if (GK(A_IS_ZERO) && (count < 8 || ON_RESIDUES || !fp_IS_LAZY)) {
        for (int i = 0; i < count; i++)
            G(double)(r, r);
        return;
    }
    F(sqr)(&t, &Z);
    F(mul)(&X, &r->x, &Z);
    F(mul)(&Y, &r->y, &t);
    if (!GK(A_IS_ZERO)) {
        F(sqr)(&t, &t);
        F(set)(&T, GK(A));
        F(mul)(&T, &T, &t);
    }
    for (int i = 0; i < count; i++)
        G(double_jacobian)(&X, &Y, &Z, &T, i + 1 == count);
    F(sqr)(&t, &Z);
    F(mul)(&r->x, &X, &Z);
    F(mul)(&r->z, &t, &Z);
    r->y = Y;
    if (!GK(A_IS_ZERO)) {
        F(one)(&t);
        F(mul)(&r->y, &Y, &t);
    }
    G(identity_where)(r, F(is_zero)(&Z));
}
