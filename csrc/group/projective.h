/* Template: points (x : y : z) over FE, whatever their curve. Coordinates are reduced. */

typedef struct {
    FE x, y, z;
} GE;

enum { G(COORDINATES) = 2, G(STORED_BYTES) = 3 * F(STORED_BYTES) };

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
    fp_load_all((fp *)r, stored, 3 * F(DEGREE));
}

static void G(store)(uint8_t *stored, const GE *a)
{
    CHECKED(G(expect_reduced)(a));
    F(store)(stored, &a->x);
    F(store)(&stored[F(STORED_BYTES)], &a->y);
    F(store)(&stored[2 * F(STORED_BYTES)], &a->z);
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

static void G(identity)(GE *r);

/* r = the identity under the mask. */
static void G(identity_where)(GE *r, uint32_t mask)
{
    GE identity;
    G(identity)(&identity);
    F(cmov)(&r->x, &identity.x, mask);
    F(cmov)(&r->y, &identity.y, mask);
    F(cmov)(&r->z, &identity.z, mask);
}

/* r -= a + b, prepped. */
INLINE void G(sub_both)(FE *r, const FE *a, const FE *b)
{
    F(sub)(r, r, a);
    F(sub_prep)(r, r, b);
}
