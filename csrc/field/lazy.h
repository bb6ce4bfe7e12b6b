/* Template: the prime field where both excesses are generous, as on 64-bit words.
 *
 * A wide is a DBIG, so a sum of products is reduced once. No bound ever comes near its limit, so
 * none is kept at run time and the checked build is the proof. Values are signed, since a negation
 * cannot pick a multiple of p without a bound.
 *
 * Bounds are (units, weight): |digit| <= units * 2^BASE, and |value| < weight * p, or weight * p^2
 * in a wide. A reduced value has (1, 2). */

#define UNIT_LIMIT (((int64_t)1 << (AMCL_WORD_BITS - 1 - BASE)) - 1)
/* At most R / p: the weight of a wide that adds p to its reduction. */
#define ROOM ((int64_t)1 << (FIELD_EXCESS < 40 ? FIELD_EXCESS : 40))

typedef struct {
    word digit[DIGITS];
    CHECKED(worst_case worst;)
} FE;

typedef struct {
    word digit[2 * DIGITS];
    CHECKED(worst_case worst;)
} F(wide);

#ifdef AMCL_CHECKED
static void F(track)(FE *r, const char *operation, int64_t units, int64_t weight)
{
    REQUIRE(weight <= ROOM, "a value may overflow its field excess");
    r->worst = (worst_case){units, weight};
    F(check)(r->digit, operation, r->worst, UNIT_LIMIT);
}

static void F(expect_room)(int64_t weight)
{
    REQUIRE(weight <= ROOM, "a wide may be too large to reduce");
}

static void F(track_wide)(F(wide) * w, int64_t units, int64_t weight)
{
    F(expect_room)(weight);
    w->worst = (worst_case){units, weight};
    F(check_digits)(w->digit, 2 * DIGITS, units, UNIT_LIMIT);
}

/* `extra` counts the products of normalised digits that a reduction adds to a column. */
static void F(track_columns)(worst_case a, worst_case b, int64_t extra)
{
    const int64_t column_limit = (int64_t)1 << (2 * (AMCL_WORD_BITS - BASE) - 1);
    amcl_step step = {QUOTE(FIELD), "mul", {a.units * b.units, a.weight * b.weight}, 0, 0};
    REQUIRE(2 * larger(a.units, b.units) <= UNIT_LIMIT, "a difference of digits may overflow");
    REQUIRE(extra + step.bound.units * DIGITS < column_limit, "a column may overflow");
    amcl_checked_step(&step);
}

static void F(track_product)(F(wide) * w, worst_case a, worst_case b)
{
    F(track_columns)(a, b, 0);
    F(track_wide)(w, 1, a.weight * b.weight);
}

static void F(expect_reduced)(const FE *a)
{
    REQUIRE(a->worst.units == 1 && a->worst.weight == 2, "a value is not reduced");
}
#endif

/* In: normalised digits in [0, p).  Out: reduced. */
INLINE void F(set)(FE *r, const word *digits)
{
    F(big_copy)(r->digit, digits, DIGITS);
    CHECKED(F(track)(r, "set", 1, 2));
}

/* Out: units and weights add. */
INLINE void F(add)(FE *r, const FE *a, const FE *b)
{
    F(big_add)(r->digit, a->digit, b->digit, DIGITS);
    CHECKED(F(track)(r, "add", a->worst.units + b->worst.units, a->worst.weight + b->worst.weight));
}

/* Out: units and weights add. */
INLINE void F(sub)(FE *r, const FE *a, const FE *b)
{
    F(big_sub)(r->digit, a->digit, b->digit, DIGITS);
    CHECKED(F(track)(r, "sub", a->worst.units + b->worst.units, a->worst.weight + b->worst.weight));
}

/* Out: the bounds of a. */
INLINE void F(neg)(FE *r, const FE *a)
{
    UNROLL
    for (int i = 0; i < DIGITS; i++)
        r->digit[i] = -a->digit[i];
    CHECKED(F(track)(r, "neg", a->worst.units, a->worst.weight));
}

/* Columns have room for every formula's factors as they are. */
INLINE void F(prep)(FE *a)
{
    (void)a;
}

/* r = c * a. Multiples up to 3 fit without a carry. */
INLINE void F(big_multiple)(word *r, const word *a, word c, int count)
{
    if (c > 3) {
        F(big_scale)(r, a, c, count);
        return;
    }
    UNROLL
    for (int i = 0; i < count; i++)
        r[i] = c * a[i];
}

/* r = c * a, for c > 0.  Out: c times the weight; c times the units if c <= 3, or else 1. */
INLINE void F(mul_small)(FE *r, const FE *a, int c)
{
    F(big_multiple)(r->digit, a->digit, c, DIGITS);
    CHECKED(F(track)(r, "mul_small", c > 3 ? 1 : c * a->worst.units, c * a->worst.weight));
}

/* r = a under the mask.  Out: the larger bounds. */
INLINE void F(cmov)(FE *r, const FE *a, uint32_t mask)
{
    F(big_cmov)(r->digit, a->digit, mask);
    CHECKED(F(track)(r, "cmov", larger(r->worst.units, a->worst.units),
                     larger(r->worst.weight, a->worst.weight)));
}

/* In: DIGITS * units(a) * units(b) digit products fit a dword.  Out: 1 unit; weights multiply. */
INLINE void F(wmul)(F(wide) * w, const FE *a, const FE *b)
{
    F(big_mul)(w->digit, a->digit, b->digit);
    CHECKED(F(track_product)(w, a->worst, b->worst));
}

/* Bounds as for wmul. */
INLINE void F(wsqr)(F(wide) * w, const FE *a)
{
    F(big_sqr)(w->digit, a->digit);
    CHECKED(F(track_product)(w, a->worst, a->worst));
}

/* Out: units and weights add. */
INLINE void F(wadd)(F(wide) * w, const F(wide) * a, const F(wide) * b)
{
    F(big_add)(w->digit, a->digit, b->digit, 2 * DIGITS);
    CHECKED(F(track_wide)(w, a->worst.units + b->worst.units, a->worst.weight + b->worst.weight));
}

/* Out: units and weights add. */
INLINE void F(wsub)(F(wide) * w, const F(wide) * a, const F(wide) * b)
{
    F(big_sub)(w->digit, a->digit, b->digit, 2 * DIGITS);
    CHECKED(F(track_wide)(w, a->worst.units + b->worst.units, a->worst.weight + b->worst.weight));
}

/* Out: the bounds of a. */
INLINE void F(wneg)(F(wide) * w, const F(wide) * a)
{
    F(big_multiple)(w->digit, a->digit, -1, 2 * DIGITS);
    CHECKED(F(track_wide)(w, a->worst.units, a->worst.weight));
}

/* Bounds as for mul_small. */
INLINE void F(wscale)(F(wide) * w, const F(wide) * a, int c)
{
    F(big_multiple)(w->digit, a->digit, c, 2 * DIGITS);
    CHECKED(F(track_wide)(w, c > 3 ? 1 : c * a->worst.units, c * a->worst.weight));
}

INLINE void F(flush)(F(wide) * w)
{
    (void)w;
}

/* The integer nearest to c * a / p, within 0.51, from the leading bits of each.
 * In: |c| * weight(a) <= 2^16. */
INLINE word F(quotient)(const FE *a, int c)
{
    const int position = K(BITS) - 28;
    const word reciprocal = (word)(((dword)1 << 60) / F(big_leading)(K(MODULUS), position));
    dword scaled = (dword)(c * (word)F(big_leading)(a->digit, position)) * reciprocal;
    REQUIRE(magnitude(c) * a->worst.weight <= 1 << 16, "a quotient may be too coarse");
    return (word)((scaled + ((dword)1 << 59)) >> 60);
}

/* w += c * a, for a small c of either sign. What is added to the upper half passes through the
 * reduction unchanged, so it is first brought within 0.51 p.
 * Out: |c| * (units(a) + weight(a)) more units, and 0.6 ROOM more weight. */
INLINE void F(wlin)(F(wide) * w, const FE *a, int c)
{
    word q = F(quotient)(a, c);
    REQUIRE(K(OFFSET) == 0, "only Montgomery's reduction passes the upper half through");
    UNROLL
    for (int i = 0; i < DIGITS; i++)
        w->digit[DIGITS + i] += c * a->digit[i] - q * K(MODULUS)[i];
    CHECKED(F(track_wide)(w, w->worst.units + magnitude(c) * (a->worst.units + a->worst.weight),
                          w->worst.weight + ROOM / 5 * 3));
}

/* In: weight <= ROOM.  Out: reduced. */
INLINE void F(reduce_coefficients)(void *results, const void *wides, int count)
{
    for (int i = 0; i < count; i++) {
        FE *r = coefficient_at(results, (size_t)i, sizeof *r);
        const F(wide) *w = const_coefficient_at(wides, (size_t)i, sizeof *w);
        F(big_reduce)(r->digit, w->digit);
        CHECKED(F(track)(r, "reduce", 1, 2));
    }
}

INLINE void F(reduce)(FE *r, const F(wide) * w, int count)
{
    F(reduce_coefficients)(r, w, count);
}

/* The normalised digits of a in [0, p).  In: weight <= 2^16. */
static void F(canonical)(word *digits, const FE *a)
{
    word multiple[DIGITS];
    REQUIRE(a->worst.units < UNIT_LIMIT, "a digit may overflow");
    F(big_scale)(multiple, K(MODULUS), F(quotient)(a, 1), DIGITS);
    F(big_sub)(digits, a->digit, multiple, DIGITS);
    F(big_norm)(digits, DIGITS);
    F(big_lift)(digits);
}

#undef UNIT_LIMIT
#undef ROOM
