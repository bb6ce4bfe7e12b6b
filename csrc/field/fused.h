/* Template: whole products in the lazy field. The reduction takes each column as it is made, which
 * saves a chain of carries, and carries cost more than multiplications.
 * In: prepped.  Out: reduced. */

#ifdef AMCL_CHECKED
static void F(track_fused)(FE *r, worst_case a, worst_case b)
{
    const int64_t terms = a.units * b.units * DIGITS;
    const int64_t unit = (int64_t)K(OFFSET) << (K(OFFSET) ? FIELD_EXCESS : 0);
    if (K(WRAPS)) {
        const int64_t word_limit = (int64_t)1 << (AMCL_WORD_BITS - 1 - BASE);
        REQUIRE(b.units * unit < word_limit, "a scaled digit may overflow: swap the factors");
        REQUIRE((terms + 1) << FIELD_EXCESS <= word_limit, "the top column may overflow");
        F(track_columns)(a, b, terms * unit);
    } else {
        F(expect_room)(a.weight * b.weight);
        F(track_columns)(a, b, DIGITS + 1 + (unit >> BASE));
    }
    F(track)(r, "reduce", 1, 2);
}
#endif

INLINE void F(fuse)(FE *r, int kind, const FE *a, const FE *b)
{
    word digits[DIGITS];
    F(big_columns) state;
    state.window = 0;
    F(big_reduce_from)(digits, (F(big_source)){kind, a->digit, b->digit, &state});
    F(big_copy)(r->digit, digits, DIGITS);
    CHECKED(F(track_fused)(r, a->worst, b->worst));
}

OUT_OF_LINE void F(mul)(FE *r, const FE *a, const FE *b)
{
    F(fuse)(r, BIG_PRODUCT, a, b);
}

OUT_OF_LINE void F(sqr)(FE *r, const FE *a)
{
    F(fuse)(r, BIG_SQUARE, a, a);
}
