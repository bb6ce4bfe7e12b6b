/* The operations of the tables in Scott's paper on curves for the Internet of Things. */
#include "measured.h"

extern const amcl_curve WHOLE_CURVE;

typedef struct {
    uint8_t k[32], p[3 * AMCL_MAX_STORED_BYTES], q[6 * AMCL_MAX_STORED_BYTES];
    uint8_t f[12 * AMCL_MAX_FIELD_BYTES], g[12 * AMCL_MAX_STORED_BYTES];
} buffers;

int run(buffers *b)
{
    const amcl_curve *c = &WHOLE_CURVE;
    c->fr->reduce(b->k, WHOLE(MESSAGE));
    if (c->g1->from_coordinates(b->p, c->g1->generator) != AMCL_OK)
        return 0;
    STEP("G1 multiplication", (c->g1_multiplier->mul(b->p, b->p, b->k), 1));
    if (c->pairing == NULL)
        return 1;
    if (c->g2->from_coordinates(b->q, c->g2->generator) != AMCL_OK)
        return 0;
    STEP("G2 multiplication", (c->g2_multiplier->mul(b->q, b->q, b->k), 1));
    STEP("Miller loop", (c->pairing->miller_loop(b->f, b->p, b->q, 1), 1));
    STEP("final exponentiation", c->pairing->final_exp(b->g, b->f) == AMCL_OK);
    STEP("GT power", (c->gt_multiplier->mul(b->g, b->g, b->k), 1));
    return c->gt_multiplier->in_subgroup(b->g);
}
