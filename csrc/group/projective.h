/* Template: points (x : y : z) over FE, whatever their curve. Coordinates are reduced. */

#ifndef AMCL_COORDINATES
#define AMCL_COORDINATES
enum { X, Y, Z };
/* The identity is (0 : 1 : 1) on an Edwards curve, where negation changes the sign of x. On a
 * Weierstrass curve it is (0 : 1 : 0), and the sign is that of y. */
enum { NEGATED = FORM_IS_EDWARDS || FORM_IS_RISTRETTO ? X : Y };
#endif

/* An array, so that a formula can reduce all three coordinates in one batch. */
typedef struct {
    FE xyz[3];
} GE;

enum { G(COORDINATES) = 2, G(STORED_BYTES) = 3 * F(STORED_BYTES) };

#ifdef AMCL_CHECKED
static void G(expect_reduced)(const GE *a)
{
    F(expect_reduced)(&a->xyz[X]);
    F(expect_reduced)(&a->xyz[Y]);
    F(expect_reduced)(&a->xyz[Z]);
}
#endif

static void G(load)(GE *r, const uint8_t *stored)
{
    fp_load_coefficients(r, stored, 3 * F(DEGREE));
}

static void G(store)(uint8_t *stored, const GE *a)
{
    CHECKED(G(expect_reduced)(a));
    F(store)(stored, &a->xyz[X]);
    F(store)(&stored[F(STORED_BYTES)], &a->xyz[Y]);
    F(store)(&stored[2 * F(STORED_BYTES)], &a->xyz[Z]);
}

/* The line through a and b, as its coefficients of x, y and z: their cross product. All three are
 * 0 exactly when the points are equal. */
static void G(chord)(FE line[3], const GE *a, const GE *b)
{
    F(wide) w[3];
    F(wmul)(&w[0], &a->xyz[Y], &b->xyz[Z]);
    F(wmsub)(&w[0], &a->xyz[Z], &b->xyz[Y]);
    F(wmul)(&w[1], &a->xyz[Z], &b->xyz[X]);
    F(wmsub)(&w[1], &a->xyz[X], &b->xyz[Z]);
    F(wmul)(&w[2], &a->xyz[X], &b->xyz[Y]);
    F(wmsub)(&w[2], &a->xyz[Y], &b->xyz[X]);
    F(reduce)(line, w, 3);
}

static uint32_t G(equal)(const GE *a, const GE *b)
{
    FE line[3];
    G(chord)(line, a, b);
    return F(is_zero)(&line[0]) & F(is_zero)(&line[1]) & F(is_zero)(&line[2]);
}

/* r = a under the mask. */
INLINE void G(cmov)(GE *r, const GE *a, uint32_t mask)
{
    F(cmov)(&r->xyz[X], &a->xyz[X], mask);
    F(cmov)(&r->xyz[Y], &a->xyz[Y], mask);
    F(cmov)(&r->xyz[Z], &a->xyz[Z], mask);
}

static void G(neg)(GE *r, const GE *a)
{
    *r = *a;
    F(neg)(&r->xyz[NEGATED], &r->xyz[NEGATED]);
}

static void G(cneg)(GE *r, uint32_t mask)
{
    F(cneg)(&r->xyz[NEGATED], mask);
}

static void G(identity)(GE *r)
{
    F(zero)(&r->xyz[X]);
    F(one)(&r->xyz[Y]);
    r->xyz[Z] = r->xyz[FORM_IS_EDWARDS || FORM_IS_RISTRETTO ? Y : X];
}

/* r = the identity under the mask. */
static void G(identity_where)(GE *r, uint32_t mask)
{
    GE identity;
    G(identity)(&identity);
    G(cmov)(r, &identity, mask);
}

/* r -= a + b, prepped. */
INLINE void G(sub_both)(FE *r, const FE *a, const FE *b)
{
    F(sub)(r, r, a);
    F(sub_prep)(r, r, b);
}
