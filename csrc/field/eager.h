/* Template: the prime field as Scott's paper has it, for small words or small stacks.
 *
 * A wide is an element: every product is reduced at once. Values are never negative, and each
 * carries a bound, value < bound * p, that forces a full reduction before the field excess can
 * overflow. Scott's paper reads that bound from the top digit, which is a branch on a secret; this
 * one depends only on the sequence of operations (Scott, "Slothful reduction", 2017).
 *
 * Word excess is not tracked at run time. A value of u units has digits within
 * [-(u - 1), u] * (2^BASE - 1), and the formulas say where to normalise. */

#define UNIT_LIMIT ((int64_t)1 << (AMCL_WORD_BITS - 1 - BASE))
#define USABLE_EXCESS (FIELD_EXCESS < BASE ? FIELD_EXCESS : BASE - 1)
#define BOUND_LIMIT (((word)1 << USABLE_EXCESS) - 1)

typedef struct {
    word digit[DIGITS];
    word bound; /* at most BOUND_LIMIT between operations */
    CHECKED(int64_t units;)
} FE;

typedef FE F(wide);

#ifdef AMCL_CHECKED
static void F(track)(FE *r, const char *operation, int64_t units)
{
    r->units = units;
    F(check)(r->digit, operation, (worst_case){units, r->bound}, UNIT_LIMIT);
}

/* Any bound will do, since it travels with the value. */
static void F(expect_reduced)(const FE *a)
{
    REQUIRE(a->units == 1, "a value is not normalised");
}
#endif

/* The least s with 2^s >= bound. */
static int F(bound_bits)(word bound)
{
    int bits = 0;
    while (((bound - 1) >> bits) != 0)
        bits++;
    return bits;
}

/* In: normalised digits in [0, p).  Out: 1 unit, bound 1. */
static void F(set)(FE *r, const word *digits)
{
    F(big_copy)(r->digit, digits, DIGITS);
    r->bound = 1;
    CHECKED(F(track)(r, "set", 1));
}

/* Out: 1 unit. */
static void F(prep)(FE *a)
{
    F(big_norm)(a->digit, DIGITS);
    CHECKED(F(track)(a, "norm", 1));
}

/* The normalised digits of a in [0, p), by one shift and subtraction for each bit of the bound. */
static void F(canonical)(word *digits, const FE *a)
{
    word trial[DIGITS];
    F(big_copy)(digits, a->digit, DIGITS);
    F(big_norm)(digits, DIGITS);
    for (int shift = F(bound_bits)(a->bound) - 1; shift >= 0; shift--) {
        F(big_shift_left)(trial, K(MODULUS), shift);
        F(big_sub)(trial, digits, trial, DIGITS);
        F(big_norm)(trial, DIGITS);
        F(big_cmov)(digits, trial, ~word_is_negative(trial[DIGITS - 1]));
    }
}

/* Reduces a fully if `factor` times its bound would pass the limit. The digits count as no more
 * normalised than before, so that no formula comes to depend on this. */
static void F(make_room)(FE *a, word factor)
{
    if ((dword)a->bound * factor > BOUND_LIMIT) {
        F(canonical)(a->digit, a);
        a->bound = 1;
        CHECKED(F(track)(a, "forced_reduction", a->units));
    }
}

/* Out: units and bounds add. */
static void F(add)(FE *r, const FE *a, const FE *b)
{
    F(big_add)(r->digit, a->digit, b->digit, DIGITS);
    r->bound = (word)(a->bound + b->bound);
    CHECKED(F(track)(r, "add", a->units + b->units));
    F(make_room)(r, 1);
}

/* r = a + 2^s * p - b, for the least s with 2^s >= b->bound (Aranha et al., 2010, option 1).
 * Out: units add; the bound is a's plus 2^s. Digits may go negative, which prep repairs. */
static void F(sub)(FE *r, const FE *a, const FE *b)
{
    word negated[DIGITS];
    int shift = F(bound_bits)(b->bound);
    F(big_shift_left)(negated, K(MODULUS), shift);
    F(big_sub)(negated, negated, b->digit, DIGITS);
    F(big_add)(r->digit, a->digit, negated, DIGITS);
    r->bound = (word)(a->bound + ((word)1 << shift));
    CHECKED(F(track)(r, "sub", a->units + b->units));
    F(make_room)(r, 1);
}

/* r = 2^s * p - a.  Out: 1 unit, bound 2^s + 1. */
static void F(neg)(FE *r, const FE *a)
{
    const FE zero = {{0}, 1 CHECKED(, 1)};
    F(sub)(r, &zero, a);
    F(prep)(r);
}

/* r = c * a, for 0 < c <= BOUND_LIMIT.  Out: 1 unit, c times the bound. */
static void F(mul_small)(FE *r, const FE *a, int c)
{
    REQUIRE(c <= BOUND_LIMIT, "a multiple may overflow the field excess");
    *r = *a;
    F(make_room)(r, (word)c);
    F(big_scale)(r->digit, r->digit, (word)c, DIGITS);
    r->bound = (word)(r->bound * c);
    CHECKED(F(track)(r, "mul_small", 1));
}

/* r = a under the mask.  Out: the larger bounds, never the selected ones. */
static void F(cmov)(FE *r, const FE *a, uint32_t mask)
{
    F(big_cmov)(r->digit, a->digit, mask);
    if (a->bound > r->bound)
        r->bound = a->bound;
    CHECKED(F(track)(r, "cmov", larger(r->units, a->units)));
}

/* In: a product below p R.  Out: 1 unit, bound 2. */
static void F(finish_product)(FE *r, const word *product)
{
    F(big_reduce)(r->digit, product);
    r->bound = 2;
    CHECKED(F(track)(r, "mul", 1));
}

/* In: 1 unit each.  Out: 1 unit, bound 2. */
static void F(wmul)(FE *w, const FE *a, const FE *b)
{
    word product[2 * DIGITS];
    FE left = *a;
    REQUIRE(a->units == 1 && b->units == 1, "a column may overflow: a normalisation is missing");
    F(make_room)(&left, b->bound);
    F(big_mul)(product, left.digit, b->digit);
    F(finish_product)(w, product);
}

/* Bounds as for wmul. */
static void F(wsqr)(FE *w, const FE *a)
{
    word product[2 * DIGITS];
    REQUIRE(a->units == 1, "a column may overflow: a normalisation is missing");
    *w = *a;
    F(make_room)(w, w->bound);
    F(big_sqr)(product, w->digit);
    F(finish_product)(w, product);
}

/* A wide always has 1 unit, so the remaining operations are an element's, normalised. */

static void F(wadd)(FE *w, const FE *a, const FE *b)
{
    F(add)(w, a, b);
    F(prep)(w);
}

static void F(wsub)(FE *w, const FE *a, const FE *b)
{
    F(sub)(w, a, b);
    F(prep)(w);
}

static void F(wneg)(FE *w, const FE *a)
{
    F(neg)(w, a);
}

static void F(wscale)(FE *w, const FE *a, int c)
{
    F(mul_small)(w, a, c);
}

static void F(flush)(FE *w)
{
    (void)w;
}

/* w += c * a, for a small c of either sign. */
static void F(wlin)(FE *w, const FE *a, int c)
{
    FE multiple;
    F(mul_small)(&multiple, a, c < 0 ? -c : c);
    if (c < 0)
        F(wsub)(w, w, &multiple);
    else
        F(wadd)(w, w, &multiple);
}

static void F(reduce_coefficients)(void *results, const void *wides, int count)
{
    memcpy(results, wides, (size_t)count * sizeof(FE));
}

static void F(reduce)(FE *r, const FE *w, int count)
{
    F(reduce_coefficients)(r, w, count);
}

#undef UNIT_LIMIT
#undef USABLE_EXCESS
#undef BOUND_LIMIT
