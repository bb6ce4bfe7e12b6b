/* Template: the amcl_fixed_base of GE, for a curve that has a table and a build that asks for
 * tables with AMCL_PRECOMPUTE.
 *
 * TABLE[row][i] is the affine (i + 1) 2^(TABLE_WIDTH * TABLE_SPACING * row) times the generator, in
 * bytes, so that one table serves every word size. Read as digits, they give (x/R : y/R : 1/R),
 * which is the same point. */

/* r = digit times the row's base. Every entry is read. */
static void G(table_lookup)(GE *r, size_t row, int32_t digit, const FE *over_r)
{
    const uint32_t negative = amcl_mask((uint32_t)digit >> 31);
    const uint32_t wanted = ((uint32_t)digit ^ negative) - negative;
    const uint32_t zero = amcl_mask(amcl_is_zero32(wanted));
    uint8_t xy[2 * F(BYTES)] = {0};
    for (uint32_t i = 0; i < 1U << (TABLE_WIDTH - 1); i++)
        bytes_cmov(xy, GK(TABLE)[row][i], sizeof xy, amcl_mask(amcl_is_zero32(wanted ^ (i + 1))));
    F(from_scaled_bytes)(&r->xyz[X], xy);
    F(from_scaled_bytes)(&r->xyz[Y], &xy[F(BYTES)]);
    r->xyz[Z] = *over_r;
    G(identity_where)(r, zero);
    G(cneg)(r, negative);
    amcl_wipe(xy, sizeof xy);
}

static void G(stored_mul_generator)(void *r, const uint8_t *k)
{
    const integer scalar = {k, fr_BYTES, 0};
    const word one[FP_DIGIT_COUNT] = {1};
    FE over_r;
    GE sum, term;
    backend_state state = backend_enter();
    F(import)(&over_r, one);
    G(identity)(&sum);
    for (size_t offset = TABLE_SPACING; offset-- > 0;) {
        for (size_t window = offset; window <= FR_BITS / TABLE_WIDTH; window += TABLE_SPACING) {
            G(table_lookup)(&term, window / TABLE_SPACING,
                            signed_digit(scalar, window, TABLE_WIDTH), &over_r);
            G(add_members)(&sum, &sum, &term);
        }
        if (offset > 0)
            G(double_run)(&sum, TABLE_WIDTH);
    }
    G(store)(r, &sum);
    backend_leave(state);
    amcl_wipe(&sum, sizeof sum);
    amcl_wipe(&term, sizeof term);
}

const amcl_fixed_base EXPORTED(G(fixed_base)) = {G(stored_mul_generator)};
