/* Template: what the lazy and eager fields both do with digits. */

/* a += p if a is negative.  In, out: normalised. */
INLINE void F(big_lift)(word *a)
{
    word negative = word_mask(word_is_negative(a[DIGITS - 1]));
    UNROLL
    for (int i = 0; i < DIGITS; i++)
        a[i] = (word)(a[i] + (K(MODULUS)[i] & negative));
    F(big_norm)(a, DIGITS);
}

#ifdef AMCL_CHECKED
/* Stops unless digits of this many units leave room in a word, and these digits are within it.
 * Returns their word excess. */
static int64_t F(check_digits)(const word *a, int count, int64_t units, int64_t limit)
{
    int64_t excess = 0;
    REQUIRE(units <= limit, "a digit may overflow: a normalisation is missing");
    for (int i = 0; i < count; i++)
        excess = larger(excess, (a[i] < 0 ? ~a[i] : a[i]) >> BASE);
    REQUIRE(excess <= units, "a digit is above its bound");
    return excess;
}

/* Compares a BIG with its worst case, by Scott's mask and shift, and reports the step. */
static void F(check)(const word *a, const char *operation, worst_case bound, int64_t unit_limit)
{
    amcl_step step = {QUOTE(FIELD), operation, bound, 0, 0};
    word normalised[DIGITS];
    step.word_excess = F(check_digits)(a, DIGITS, bound.units, unit_limit);
    F(big_copy)(normalised, a, DIGITS);
    F(big_norm)(normalised, DIGITS);
    step.field_excess = (int64_t)F(big_leading)(normalised, K(BITS));
    if (step.field_excess < 0)
        step.field_excess = ~step.field_excess;
    REQUIRE(step.field_excess < bound.weight, "a value is above its bound");
    amcl_checked_step(&step);
}
#endif
