/* Template: between projective points and affine coordinates as bytes. */

/* r = x^3 + b.  In: reduced.  Out: prepped. */
static void G(right_side)(FE *r, const FE *x)
{
    FE b;
    F(set)(&b, GK(B));
    F(sqr)(r, x);
    F(mul)(r, r, x);
    F(add_prep)(r, r, &b);
}

static amcl_status G(from_coordinates)(GE *r, const uint8_t *coordinates)
{
    FE left, right;
    if (!(F(in_range)(coordinates) & F(in_range)(&coordinates[F(BYTES)])))
        return AMCL_OUT_OF_RANGE;
    F(from_bytes)(&r->x, coordinates);
    F(from_bytes)(&r->y, &coordinates[F(BYTES)]);
    F(one)(&r->z);
    F(sqr)(&left, &r->y);
    G(right_side)(&right, &r->x);
    return F(equal)(&left, &right) ? AMCL_OK : AMCL_NOT_ON_CURVE;
}

/* The inverse of 0 is 0, so the identity gives zeros. */
static void G(to_coordinates)(uint8_t *coordinates, const GE *a)
{
    FE inverse, t;
    F(invert)(&inverse, &a->z);
    F(mul)(&t, &a->x, &inverse);
    F(to_bytes)(coordinates, &t);
    F(mul)(&t, &a->y, &inverse);
    F(to_bytes)(&coordinates[F(BYTES)], &t);
}

static amcl_status G(lift_x)(uint8_t *coordinates, const uint8_t *x_bytes)
{
    FE x, y;
    if (!F(in_range)(x_bytes))
        return AMCL_OUT_OF_RANGE;
    F(from_bytes)(&x, x_bytes);
    G(right_side)(&y, &x);
    if (!F(sqrt)(&y, &y))
        return AMCL_NOT_ON_CURVE;
    memmove(coordinates, x_bytes, F(BYTES));
    F(to_bytes)(&coordinates[F(BYTES)], &y);
    return AMCL_OK;
}
