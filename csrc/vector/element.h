/* An element of Fp as residues, after Langowski et al., "VROOM" (ePrint 2026/393).
 *
 * x is held as a signed integer X = x M mod p, by its residues modulo the primes of M (the first
 * half of the lanes) and those of N (the second), each times a constant that saves a step in
 * reduce.h. Sums and products act on each lane alone.
 *
 * Bounds are (units, weight). Units bound the lanes. |X| < weight * (RESIDUE_COUNT + 1) p, squared
 * in a wide; folding the lanes does not change X. A reduced value has (1, 1). */

typedef double fp_constant[2 * HALF_LANES];

typedef struct {
    vec lanes[VECTORS];
    CHECKED(worst_case worst;)
} fp;

typedef struct {
    lane_sum lanes[VECTORS];
    CHECKED(worst_case worst;) /* its units are those of the low parts */
    CHECKED(int64_t products;) /* square units in the high parts */
    CHECKED(int flushed;)
} fp_wide;

#ifdef AMCL_CHECKED
static void check_lanes(vec a, int64_t units)
{
    double lanes[VEC_LANES];
    vec_store(lanes, a);
    for (int i = 0; i < VEC_LANES; i++) {
        int64_t whole = (int64_t)lanes[i];
        REQUIRE((double)whole == lanes[i], "a lane is not an integer");
        REQUIRE(magnitude(whole) <= units * (((int64_t)1 << 49) + (1 << 24)),
                "a lane is above its bound");
    }
}

static void fp_track(fp *r, int64_t units, int64_t weight)
{
    REQUIRE(units <= 15, "a lane may lose a bit: a fold is missing");
    r->worst = (worst_case){units, weight};
    EACH_VECTOR
        check_lanes(r->lanes[v], units);
}

static void fp_track_wide(fp_wide *w, int64_t products, int64_t units, int64_t weight, int flushed)
{
    REQUIRE(products <= 7, "a sum of products may lose a bit: a fold or flush is missing");
    REQUIRE(units <= 14, "a low part may lose a bit: a flush is missing");
    REQUIRE(weight <= WIDE_WEIGHT_LIMIT, "a wide may be too large to reduce");
    w->worst = (worst_case){units, weight};
    w->products = products;
    w->flushed = flushed;
    EACH_VECTOR
        check_lanes(w->lanes[v].low, units);
}

static void fp_track_product(fp_wide *w, const fp *a, const fp *b, int is_first)
{
    if (is_first) {
        w->worst = (worst_case){0, 0};
        w->products = 0;
    }
    fp_track_wide(w, w->products + a->worst.units * b->worst.units, w->worst.units + 1,
                  w->worst.weight + a->worst.weight * b->worst.weight, 0);
}

static void fp_track_wide_sum(fp_wide *w, const fp_wide *a, const fp_wide *b)
{
    REQUIRE(a->flushed && b->flushed, "a flush is missing");
    fp_track_wide(w, 0, a->worst.units + b->worst.units, a->worst.weight + b->worst.weight, 1);
}

static void fp_expect_reduced(const fp *a)
{
    REQUIRE(a->worst.units == 1 && a->worst.weight == 1, "a value is not reduced");
}
#endif
