/* Template: what is particular to a Weierstrass curve with a = 0. Doubling is algorithm 9. */

/* As in weierstrass_any_a.h, with a = 0. */
INLINE void G(apply_coefficients)(FE t[6])
{
    G(mul_b3)(&t[ZZ], 2);
    F(mul_small)(&t[XX], &t[XX], 3);
}

/* A doubling's two layers are apart so that Miller's loop can add its tangent to each. The first
 * gives x y, y z, y^2 and z^2. */
INLINE void G(double_first_layer)(F(wide) w[4], const GE *a)
{
    CHECKED(G(expect_reduced)(a));
    F(wmul)(&w[0], &a->xyz[X], &a->xyz[Y]);
    F(wmul)(&w[1], &a->xyz[Y], &a->xyz[Z]);
    F(wsqr)(&w[2], &a->xyz[Y]);
    F(wsqr)(&w[3], &a->xyz[Z]);
}

/* From those, reduced in t, the second gives the double. It leaves 3 b z^2 in t[3]. */
INLINE void G(double_second_layer)(F(wide) w[3], FE t[4])
{
    const FE *xy = &t[0], *yz = &t[1], *yy = &t[2], *b3_zz = &t[3];
    FE difference, sum, xy2, yy8;
    G(mul_b3)(&t[3], 1);
    F(sub)(&difference, yy, b3_zz);
    G(sub_both)(&difference, b3_zz, b3_zz);
    F(add_loose)(&sum, yy, b3_zz);
    F(add_loose)(&xy2, xy, xy);
    F(mul_small)(&yy8, yy, 8);
    F(wmul)(&w[0], &xy2, &difference);
    F(wmul)(&w[1], &sum, &difference);
    F(wmac)(&w[1], &yy8, b3_zz);
    F(wmul)(&w[2], &yy8, yz);
}

/* 6 products, 2 squares and 7 reductions. */
OUT_OF_LINE void G(double)(GE *r, const GE *a)
{
    F(wide) w[4];
    FE t[4];
    G(double_first_layer)(w, a);
    F(reduce)(t, w, 4);
    G(double_second_layer)(w, t);
    F(reduce)(r->xyz, w, 3);
}
