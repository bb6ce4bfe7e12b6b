/* Exact integer arithmetic in doubles, modulo a prime m = 2^50 - c in each lane.
 *
 * An element has two halves of HALF_LANES lanes, of which the first RESIDUE_COUNT are in use and
 * the rest stay 0. Functions take the index v of a vector in the element, to find its moduli.
 * A lane of one unit is within 2^49 + 2^24. No lane is ever denormal, so time is constant. */

/* setup.py and the toolkit undo these flags. This stops another build system that sets them. */
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__)
#error "the vector back end needs exact floating point: end the flags with -fno-fast-math"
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

/* a - q m, from q 2^50. LANE_SCALE is m / 2^50. */
INLINE vec less_multiple(vec a, vec shifted_quotient, int v)
{
    return vec_fnma(shifted_quotient, lanes_at(LANE_SCALE, v), a);
}

/* a mod m.  In: at most 15 units.  Out: 1 unit.
 * Adding 1.5 * 2^102 rounds to a multiple of 2^50, which is near enough to m for so small an a. */
INLINE vec fold(vec a, int v)
{
    const vec rounder = vec_all(0x1.8p102);
    return less_multiple(a, vec_sub(vec_add(a, rounder), rounder), v);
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

/* s mod m.  In: low of at most 14 units.  Out: 1 unit. LANE_SHORTFALL is 2^50 / m - 1, so the sum
 * is s 2^50 / m. It lies in [2^102, 2^103), where every double is a multiple of 2^50. */
INLINE vec sum_residue(lane_sum s, int v)
{
    vec shifted_quotient = vec_add(s.high, vec_fma(s.high, lanes_at(LANE_SHORTFALL, v), s.low));
    return vec_add(less_multiple(s.high, shifted_quotient, v), s.low);
}
