/* Exact integer arithmetic in doubles, modulo a prime m = 2^50 - c in each lane.
 *
 * An element has two halves of HALF_LANES lanes, of which the first RESIDUE_COUNT are in use and
 * the rest stay 0. Functions take the index v of a vector in the element, to find its moduli.
 * A lane of one unit is within 2^49 + 2^24. No lane is ever denormal, so time is constant. */

#if defined(__FAST_MATH__)
#error "the vector back end needs exact floating point: build without -ffast-math"
#endif

enum { HALF_VECTORS = HALF_LANES / VEC_LANES, VECTORS = 2 * HALF_VECTORS };

#define EACH_VECTOR                                                                                \
    UNROLL                                                                                         \
    for (int v = 0; v < VECTORS; v++)
#define EACH_VECTOR_OF_HALF                                                                        \
    UNROLL                                                                                         \
    for (int v = 0; v < HALF_VECTORS; v++)

INLINE vec lanes_at(const double *lanes, int v)
{
    return vec_load(&lanes[v * VEC_LANES]);
}

/* Reads an aligned factor from memory, each time. Left to itself, gcc keeps every factor for its
 * next use, runs out of registers, and spends more on spills than on arithmetic. */
INLINE vec fetch(const void *lanes, int v)
{
    return ((const volatile vec *)lanes)[v];
}

/* a mod m.  In: at most 15 units.  Out: 1 unit. Adding 1.5 * 2^52 rounds to an integer. */
INLINE vec fold(vec a, int v)
{
    const vec rounder = vec_all(0x1.8p52);
    vec q = vec_sub(vec_fma(a, lanes_at(LANE_RECIPROCAL, v), rounder), rounder);
    return vec_fnma(q, lanes_at(LANE_MODULUS, v), a);
}

/* A sum of products, high + low. high starts at 3 m 2^51, a multiple of m that fixes its last place
 * at 2^50 while the products total at most 7 square units. What each product loses to rounding,
 * one unit at most, goes to low. */
typedef struct {
    vec high, low;
} lane_sum;

INLINE lane_sum sum_of(vec a, int v)
{
    return (lane_sum){lanes_at(LANE_OFFSET, v), a};
}

INLINE lane_sum sum_of_product(vec a, vec b, int v)
{
    vec high = vec_fma(a, b, lanes_at(LANE_OFFSET, v));
    return (lane_sum){high, vec_fma(a, b, vec_sub(lanes_at(LANE_OFFSET, v), high))};
}

INLINE lane_sum sum_plus_product(lane_sum s, vec a, vec b)
{
    vec high = vec_fma(a, b, s.high);
    return (lane_sum){high, vec_pin(vec_add(s.low, vec_fma(a, b, vec_sub(s.high, high))))};
}

INLINE lane_sum sum_minus_product(lane_sum s, vec a, vec b)
{
    vec high = vec_fnma(a, b, s.high);
    return (lane_sum){high, vec_pin(vec_add(s.low, vec_fnma(a, b, vec_sub(s.high, high))))};
}

/* The bounds are those of one sum of all their products. */
INLINE lane_sum sum_plus_sum(lane_sum s, lane_sum t, int v)
{
    vec high = vec_add(s.high, vec_sub(t.high, lanes_at(LANE_OFFSET, v)));
    return (lane_sum){high, vec_add(s.low, t.low)};
}

/* s mod m.  In: low of at most 14 units.  Out: 1 unit.
 * The quotient lies in [2^52, 2^53), where every double is an integer. */
INLINE vec sum_residue(lane_sum s, int v)
{
    vec reciprocal = lanes_at(LANE_RECIPROCAL, v);
    vec q = vec_fma(s.high, reciprocal, vec_mul(s.low, reciprocal));
    return vec_add(vec_fnma(q, lanes_at(LANE_MODULUS, v), s.high), s.low);
}
