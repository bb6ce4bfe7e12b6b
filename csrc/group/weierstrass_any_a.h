/* Template: what is particular to a Weierstrass curve whose a is not 0. */

/* The middle layer of a sum.  In, out: prepped.
 *   t[XX] = 3 XX + a ZZ,   t[ZZ] = a XZ + 3 b ZZ,   t[XZ] = a XX + 3 b XZ - a^2 ZZ */
OUT_OF_LINE void G(apply_coefficients)(FE t[6])
{
    FE xx3, u[3];
    F(mul_small)(&xx3, &t[XX], 3);
    if (GK(A_IS_MINUS_3)) {
        F(mul_small)(&u[0], &t[ZZ], 3);
        F(mul_small)(&u[1], &t[XZ], 3);
        F(mul_small)(&u[2], &t[ZZ], 9);
        G(mul_b3)(&t[ZZ], 2);
        F(sub_prep)(&t[XX], &xx3, &u[0]);
        F(sub_prep)(&t[ZZ], &t[ZZ], &u[1]);
        G(sub_both)(&t[XZ], &xx3, &u[2]);
    } else {
        F(wide) w[2];
        FE a, b3;
        F(set)(&a, GK(A));
        F(set)(&b3, GK(B3));
        F(mul)(&u[0], &a, &t[ZZ]);
        F(sub_prep)(&u[1], &t[XX], &u[0]);
        F(wmul)(&w[0], &a, &t[XZ]);
        F(wmac)(&w[0], &b3, &t[ZZ]);
        F(wmul)(&w[1], &a, &u[1]);
        F(wmac)(&w[1], &b3, &t[XZ]);
        F(reduce)(&t[ZZ], w, 2);
        F(add_prep)(&t[XX], &xx3, &u[0]);
    }
}

/* The first layer of the sum of a point and itself, which has three squares.  Out: reduced. */
INLINE void G(double_first_layer)(FE t[6], const GE *a)
{
    FE twice;
    CHECKED(G(expect_reduced)(a));
    F(sqr)(&t[XX], &a->xyz[X]);
    F(sqr)(&t[YY], &a->xyz[Y]);
    F(sqr)(&t[ZZ], &a->xyz[Z]);
    F(add_prep)(&twice, &a->xyz[X], &a->xyz[X]);
    F(mul)(&t[XY], &twice, &a->xyz[Y]);
    F(mul)(&t[XZ], &twice, &a->xyz[Z]);
    F(add_prep)(&twice, &a->xyz[Y], &a->xyz[Y]);
    F(mul)(&t[YZ], &twice, &a->xyz[Z]);
}

OUT_OF_LINE void G(double)(GE *r, const GE *a)
{
    FE t[6];
    G(double_first_layer)(t, a);
    G(last_layer)(r, t);
}
