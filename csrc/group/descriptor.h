/* Template: the amcl_group of GE, over stored elements, with its lift and generator. A single step
 * does not repay a conversion to vectors, so only the portable back end has these. */

static void G(stored_identity)(void *r)
{
    GE x;
    G(identity)(&x);
    G(store)(r, &x);
}

#if !FORM_IS_MONTGOMERY
static void G(stored_add)(void *r, const void *a, const void *b)
{
    GE x, y;
    G(load)(&x, a);
    G(load)(&y, b);
    G(add)(&x, &x, &y);
    G(store)(r, &x);
}
#endif

static void G(stored_neg)(void *r, const void *a)
{
    GE x;
    G(load)(&x, a);
    G(neg)(&x, &x);
    G(store)(r, &x);
}

static int G(stored_equal)(const void *a, const void *b)
{
    GE x, y;
    G(load)(&x, a);
    G(load)(&y, b);
    return (int)(G(equal)(&x, &y) & 1);
}

static int G(stored_is_identity)(const void *a)
{
    GE x;
    G(load)(&x, a);
    return (int)(G(is_identity)(&x) & 1);
}

static amcl_status G(stored_from_coordinates)(void *r, const uint8_t *coordinates)
{
    GE x;
    amcl_status status = G(from_coordinates)(&x, coordinates);
    if (status == AMCL_OK)
        G(store)(r, &x);
    return status;
}

static void G(stored_to_coordinates)(uint8_t *coordinates, const void *a)
{
    GE x;
    G(load)(&x, a);
    G(to_coordinates)(coordinates, &x);
}

const amcl_group EXPORTED(GE) = {
    .size = G(STORED_BYTES),
    .coordinates = G(COORDINATES),
    .degree = F(DEGREE),
    .coefficient_bytes = fp_BYTES,
    .identity = G(stored_identity),
    .generator = GK(GENERATOR),
#if !FORM_IS_MONTGOMERY
    .add = G(stored_add),
#endif
    .neg = G(stored_neg),
    .equal = G(stored_equal),
    .is_identity = G(stored_is_identity),
    .from_coordinates = G(stored_from_coordinates),
    .to_coordinates = G(stored_to_coordinates),
    .lift = G(lift),
};
