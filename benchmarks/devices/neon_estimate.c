/* The operations of neon_estimate.py, in the order of its names, on the back end that the argument
 * names. bulk_field.h holds the Fr of bls12_381. */
#include <stdlib.h>
#include "measured.h"
#include "bulk_field.h"

extern const amcl_curve amcl_bls12_381, amcl_bls12_381_neon, amcl_alt_bn128, amcl_alt_bn128_neon;
extern const amcl_bulk amcl_bulk_6, amcl_bulk_6_neon;

/* The trace is cut wherever this runs. */
__attribute__((noinline)) static void boundary(void)
{
    __asm__ volatile("" ::: "memory");
}

#define MEASURE(call) (boundary(), call, boundary())

static void on_a_curve(const amcl_curve *curve, int with_multiples)
{
    uint8_t p[3 * AMCL_MAX_STORED_BYTES], q[2 * sizeof p], g[4 * sizeof p];
    uint8_t k[AMCL_MAX_SCALAR_BYTES];
    curve->fr->reduce(k, WHOLE(MESSAGE));
    if (curve->g1->from_coordinates(p, curve->g1->generator) != AMCL_OK ||
        curve->g2->from_coordinates(q, curve->g2->generator) != AMCL_OK)
        abort();
    MEASURE(curve->pairing->product(g, p, q, 1));
    if (with_multiples) {
        MEASURE(curve->g1_multiplier->mul(p, p, k));
        MEASURE(curve->g2_multiplier->mul(q, q, k));
    }
}

/* Time does not depend on the values, so any element will do for the root. */
static void on_vectors(const amcl_bulk *bulk)
{
    enum { COUNT = 1024 };
    static double a[COUNT * BULK_DIGITS], r[COUNT * BULK_DIGITS];
    const amcl_bulk_field *field = &BULK_FP;
    void *scratch = malloc(bulk->ntt_scratch_bytes(field, COUNT));
    bulk->powers(field, a, field->one, field->r_squared, COUNT);
    MEASURE(bulk->apply(field, AMCL_BULK_MUL, r, a, 1, a, 1, COUNT));
    MEASURE(bulk->invert(field, r, a, COUNT));
    MEASURE(bulk->ntt(field, r, a, field->r_squared, NULL, COUNT, scratch));
    free(scratch);
}

int main(int count, char **arguments)
{
    const int neon = count > 1 && strcmp(arguments[1], "neon") == 0;
    on_a_curve(neon ? &amcl_bls12_381_neon : &amcl_bls12_381, 1);
    on_a_curve(neon ? &amcl_alt_bn128_neon : &amcl_alt_bn128, 0);
    on_vectors(neon ? &amcl_bulk_6_neon : &amcl_bulk_6);
    return 0;
}
