/* Template: between projective points and affine coordinates as bytes. */

static amcl_status G(from_coordinates)(GE *r, const uint8_t *coordinates)
{
    if (!amcl_reveal(F(in_range)(coordinates) & F(in_range)(&coordinates[F(BYTES)])))
        return AMCL_OUT_OF_RANGE;
    F(from_bytes)(&r->xyz[X], coordinates);
    F(from_bytes)(&r->xyz[Y], &coordinates[F(BYTES)]);
    F(one)(&r->xyz[Z]);
    return amcl_reveal(G(is_on_curve)(r)) ? AMCL_OK : AMCL_NOT_ON_CURVE;
}

/* The inverse of 0 is 0, so the point at infinity gives zeros. */
static void G(to_coordinates)(uint8_t *coordinates, const GE *a)
{
    FE inverse, t;
    F(invert)(&inverse, &a->xyz[Z]);
    F(mul)(&t, &a->xyz[X], &inverse);
    F(to_bytes)(coordinates, &t);
    F(mul)(&t, &a->xyz[Y], &inverse);
    F(to_bytes)(&coordinates[F(BYTES)], &t);
}

static amcl_status G(lift)(uint8_t *coordinates, const uint8_t *known, int known_is_y)
{
    FE given, other;
    if (!amcl_reveal(F(in_range)(known)))
        return AMCL_OUT_OF_RANGE;
    F(from_bytes)(&given, known);
#if FORM_IS_EDWARDS
    const uint32_t found = G(solve)(&other, &given, known_is_y);
#else
    G(right_side)(&other, &given);
    const uint32_t found = F(sqrt)(&other, &other);
#endif
    if (!amcl_reveal(found))
        return AMCL_NOT_ON_CURVE;
    memmove(&coordinates[known_is_y ? F(BYTES) : 0], known, F(BYTES));
    F(to_bytes)(&coordinates[known_is_y ? 0 : F(BYTES)], &other);
    return AMCL_OK;
}
