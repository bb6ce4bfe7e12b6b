/* How far a wrong PIN was from the right one. E = F^(right - entered), and the logarithm is found
 * by Shanks's baby steps and giant steps, which unlike Milagro's kangaroos cannot miss. */
#include "scheme.h"

enum { STEPS = 142 /* its square is above the 19,999 possible errors */ };

/* The end of the last coefficient, which tells g from 1 / g. A table of elements would not fit a
 * small stack. */
OWN_FRAME uint32_t fingerprint(const amcl_group *gt, const void *g)
{
    uint8_t coordinates[12 * AMCL_MAX_FIELD_BYTES];
    const size_t length = smaller(4, gt->coefficient_bytes);
    gt->to_coordinates(coordinates, g);
    return (uint32_t)read_big_endian(&coordinates[12 * gt->coefficient_bytes - length], length);
}

/* r = g^exponent, for 14 bits. A ladder takes less stack than the multiplier's table. */
static void power(const amcl_group *gt, uint8_t *r, const void *g, int exponent)
{
    gt_room next;
    uint8_t *rungs[] = {r, next};
    gt->identity(r);
    memcpy(next, g, gt->size);
    for (int i = 13; i >= 0; i--) {
        const int bit = exponent >> i & 1;
        gt->add(rungs[!bit], r, next);
        gt->add(rungs[bit], rungs[bit], rungs[bit]);
    }
}

OWN_FRAME int is_power(const amcl_group *gt, const void *h, const void *g, int exponent)
{
    gt_room trial;
    power(gt, trial, g, exponent);
    return gt->equal(trial, h);
}

OWN_FRAME int logarithm(const amcl_group *gt, const void *e, const void *f)
{
    enum { FIRST = -AMCL_MPIN_LARGEST_PIN + STEPS - 1 };
    uint32_t babies[STEPS];
    int error = AMCL_MPIN_NO_PIN_ERROR;
    gt_room walker, stride;
    gt->identity(stride);
    for (int j = 0; j < STEPS; j++) {
        babies[j] = fingerprint(gt, stride);
        gt->add(stride, stride, f);
    }
    /* walker = E F^most, which is F^j when the error is most - j. The walk never stops early, or
     * the client could tell the error from how long the refusal took. */
    power(gt, walker, f, -FIRST);
    gt->neg(walker, walker);
    gt->add(walker, walker, e);
    for (int most = FIRST; most < AMCL_MPIN_LARGEST_PIN + STEPS; most += STEPS) {
        const uint32_t print = fingerprint(gt, walker);
        for (int j = 0; j < STEPS; j++) {
            if (print == babies[j] && most - j <= AMCL_MPIN_LARGEST_PIN &&
                is_power(gt, walker, f, j))
                error = most - j;
        }
        gt->add(walker, walker, stride);
    }
    return error;
}

int amcl_mpin_pin_error_vartime(const amcl_mpin *mpin, const void *e, const void *a, const void *u,
                                const uint8_t *y)
{
    const amcl_curve *curve = mpin->suite.curve;
    gt_room f;
    g1_room point;
    g2_room generator;
    curve->g1_multiplier->mul(point, a, y);
    curve->g1->add(point, point, u);
    /* Then every power of F is 1. */
    if (curve->g1->is_identity(point))
        return AMCL_MPIN_NO_PIN_ERROR;
    curve->g2->from_coordinates(generator, curve->g2->generator);
    curve->pairing->product(f, point, generator, 1);
    return logarithm(curve->gt, e, f);
}
