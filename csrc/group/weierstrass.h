/* Template: the group GE of the curve y^2 = x^3 + b over FE, in projective coordinates. The
 * includer supplies G(mul_b3).
 *
 * The formulas are complete on a curve of odd order: no input is a special case. They are
 * algorithms 7 and 9 of Renes, Costello and Batina, "Complete addition formulas for prime order
 * elliptic curves" (2016), arranged in two layers. Every function takes and gives points whose
 * coordinates are reduced. */

/* Only the identity, (0 : 1 : 0), has z = 0. */
typedef struct {
    FE x, y, z;
} GE;

enum { G(STORED_BYTES) = 3 * F(STORED_BYTES) };

#ifdef AMCL_CHECKED
static void G(expect_reduced)(const GE *a)
{
    F(expect_reduced)(&a->x);
    F(expect_reduced)(&a->y);
    F(expect_reduced)(&a->z);
}
#endif

static void G(load)(GE *r, const uint8_t *stored)
{
    F(load)(&r->x, stored);
    F(load)(&r->y, &stored[F(STORED_BYTES)]);
    F(load)(&r->z, &stored[2 * F(STORED_BYTES)]);
}

static void G(store)(uint8_t *stored, const GE *a)
{
    CHECKED(G(expect_reduced)(a));
    F(store)(stored, &a->x);
    F(store)(&stored[F(STORED_BYTES)], &a->y);
    F(store)(&stored[2 * F(STORED_BYTES)], &a->z);
}

static void G(identity)(GE *r)
{
    F(zero)(&r->x);
    F(one)(&r->y);
    F(zero)(&r->z);
}

static uint32_t G(is_identity)(const GE *a)
{
    return F(is_zero)(&a->z);
}

static void G(neg)(GE *r, const GE *a)
{
    *r = *a;
    F(neg)(&r->y, &r->y);
}

static void G(cneg)(GE *r, uint32_t mask)
{
    F(cneg)(&r->y, mask);
}

/* The line through a and b, as its coefficients of x, y and z: their cross product. All three are
 * 0 exactly when the points are equal. */
static void G(chord)(FE line[3], const GE *a, const GE *b)
{
    F(wide) w[3];
    F(wmul)(&w[0], &a->y, &b->z);
    F(wmsub)(&w[0], &a->z, &b->y);
    F(wmul)(&w[1], &a->z, &b->x);
    F(wmsub)(&w[1], &a->x, &b->z);
    F(wmul)(&w[2], &a->x, &b->y);
    F(wmsub)(&w[2], &a->y, &b->x);
    F(reduce)(line, w, 3);
}

static uint32_t G(equal)(const GE *a, const GE *b)
{
    FE line[3];
    G(chord)(line, a, b);
    return F(is_zero)(&line[0]) & F(is_zero)(&line[1]) & F(is_zero)(&line[2]);
}

/* w = (a1 + a2)(b1 + b2), from which Karatsuba gets a1 b2 + a2 b1. */
INLINE void G(wmul_sums)(F(wide) * w, const FE *a1, const FE *a2, const FE *b1, const FE *b2)
{
    FE a, b;
    F(add_prep)(&a, a1, a2);
    F(add_prep)(&b, b1, b2);
    F(wmul)(w, &a, &b);
}

/* r -= a + b, prepped. */
INLINE void G(sub_both)(FE *r, const FE *a, const FE *b)
{
    F(sub)(r, r, a);
    F(sub_prep)(r, r, b);
}

/* 12 products and 9 reductions. */
OUT_OF_LINE void G(add)(GE *r, const GE *a, const GE *b)
{
    enum { XX, XY, YY, YZ, ZZ, XZ };
    F(wide) w[6];
    FE t[6], sum, difference;
    CHECKED(G(expect_reduced)(a), G(expect_reduced)(b));
    F(wmul)(&w[XX], &a->x, &b->x);
    F(wmul)(&w[YY], &a->y, &b->y);
    F(wmul)(&w[ZZ], &a->z, &b->z);
    G(wmul_sums)(&w[XY], &a->x, &a->y, &b->x, &b->y);
    G(wmul_sums)(&w[YZ], &a->y, &a->z, &b->y, &b->z);
    G(wmul_sums)(&w[XZ], &a->x, &a->z, &b->x, &b->z);
    F(reduce)(t, w, 6);

    G(sub_both)(&t[XY], &t[XX], &t[YY]);
    G(sub_both)(&t[YZ], &t[YY], &t[ZZ]);
    G(sub_both)(&t[XZ], &t[XX], &t[ZZ]);
    G(mul_b3)(&t[ZZ], 2);
    F(mul_small)(&t[XX], &t[XX], 3);
    F(add_prep)(&sum, &t[YY], &t[ZZ]);
    F(sub_prep)(&difference, &t[YY], &t[ZZ]);

    F(wmul)(&w[0], &t[XY], &difference);
    F(wmsub)(&w[0], &t[YZ], &t[XZ]);
    F(wmul)(&w[1], &sum, &difference);
    F(wmac)(&w[1], &t[XX], &t[XZ]);
    F(wmul)(&w[2], &t[YZ], &sum);
    F(wmac)(&w[2], &t[XX], &t[XY]);
    F(reduce)((FE *)r, w, 3);
}

/* A doubling's two layers are apart so that Miller's loop can add its tangent to each. The first
 * gives x y, y z, y^2 and z^2. */
INLINE void G(double_first_layer)(F(wide) w[4], const GE *a)
{
    CHECKED(G(expect_reduced)(a));
    F(wmul)(&w[0], &a->x, &a->y);
    F(wmul)(&w[1], &a->y, &a->z);
    F(wsqr)(&w[2], &a->y);
    F(wsqr)(&w[3], &a->z);
}

/* From those, reduced in t, the second gives the double. It leaves 3 b z^2 in t[3]. */
INLINE void G(double_second_layer)(F(wide) w[3], FE t[4])
{
    const FE *xy = &t[0], *yz = &t[1], *yy = &t[2], *b3_zz = &t[3];
    FE difference, sum, xy2, yy8;
    G(mul_b3)(&t[3], 1);
    F(sub)(&difference, yy, b3_zz);
    G(sub_both)(&difference, b3_zz, b3_zz);
    F(add_prep)(&sum, yy, b3_zz);
    F(add_prep)(&xy2, xy, xy);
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
    F(reduce)((FE *)r, w, 3);
}
