/* A vector of PLAIN_LANES doubles, 2, 4 or 8, in plain C. It is slow. It defines what a lanes
 * header supplies, and tests the residue arithmetic at any width on any processor. */
#include <fenv.h>
#include <math.h>

typedef struct {
    double lane[PLAIN_LANES];
} vec;

#define VEC_LANES PLAIN_LANES

#define EACH_LANE for (int i = 0; i < VEC_LANES; i++)

static vec vec_load(const double *lanes)
{
    vec r;
    memcpy(r.lane, lanes, sizeof r);
    return r;
}

static void vec_store(double *lanes, vec a)
{
    memcpy(lanes, a.lane, sizeof a);
}

static vec vec_all(double x)
{
    vec r;
    EACH_LANE
    r.lane[i] = x;
    return r;
}

static vec vec_add(vec a, vec b)
{
    EACH_LANE
    a.lane[i] += b.lane[i];
    return a;
}

static vec vec_sub(vec a, vec b)
{
    EACH_LANE
    a.lane[i] -= b.lane[i];
    return a;
}

static vec vec_mul(vec a, vec b)
{
    EACH_LANE
    a.lane[i] *= b.lane[i];
    return a;
}

/* c + a b, rounded once. */
static vec vec_fma(vec a, vec b, vec c)
{
    EACH_LANE
    c.lane[i] = fma(a.lane[i], b.lane[i], c.lane[i]);
    return c;
}

/* c - a b, rounded once. */
static vec vec_fnma(vec a, vec b, vec c)
{
    EACH_LANE
    c.lane[i] = fma(-a.lane[i], b.lane[i], c.lane[i]);
    return c;
}

/* b under the mask, and otherwise a. */
static vec vec_select(vec a, vec b, uint32_t mask)
{
    bytes_cmov((uint8_t *)&a, (const uint8_t *)&b, sizeof a, mask);
    return a;
}

/* The nearest integer, in each lane. */
static vec vec_nearest(vec a)
{
    EACH_LANE
    a.lane[i] = nearbyint(a.lane[i]);
    return a;
}

/* Two doubles, in every pair of lanes. */
static vec vec_all_pairs(const double *pair)
{
    vec r;
    EACH_LANE
    r.lane[i] = pair[i % 2];
    return r;
}

/* The last pair of `before`, and then all but the last pair of a. */
static vec vec_shift_pairs(vec before, vec a)
{
    vec r;
    EACH_LANE
    r.lane[i] = i < 2 ? before.lane[VEC_LANES - 2 + i] : a.lane[i - 2];
    return r;
}

/* Each row gives one lane its doubles `at` and `at + 1`. Which row has which lane is the header's
 * choice, as long as scattering undoes it. */
static void vec_gather_pairs(vec *first, vec *second, const double *const *rows, size_t at)
{
    EACH_LANE
    {
        first->lane[i] = rows[i][at];
        second->lane[i] = rows[i][at + 1];
    }
}

static void vec_scatter_pairs(double *const *rows, size_t at, vec first, vec second)
{
    EACH_LANE
    {
        rows[i][at] = first.lane[i];
        rows[i][at + 1] = second.lane[i];
    }
}

/* The integer nearest to the sum of the lanes, in every lane. The upper half is added to the lower,
 * again and again: the generator's error bound counts on that tree. */
static vec vec_rounded_sum(vec a)
{
    for (int half = VEC_LANES / 2; half > 0; half /= 2) {
        for (int i = 0; i < half; i++)
            a.lane[i] += a.lane[half + i];
    }
    return vec_all(nearbyint(a.lane[0]));
}

/* In other headers, this makes the compiler finish a here, and emits no instruction. Without it,
 * gcc puts off the additions to a low part and spills their operands. */
static vec vec_pin(vec a)
{
    return a;
}

/* These two bracket each operation, which is exact only when rounding to nearest. */
typedef int backend_state;

static backend_state backend_enter(void)
{
    backend_state callers = fegetround();
    fesetround(FE_TONEAREST);
    return callers;
}

static void backend_leave(backend_state callers)
{
    fesetround(callers);
}
