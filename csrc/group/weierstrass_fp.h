/* Template: a Weierstrass curve over Fp. */

/* Multiplies one or two values by 3 b.  In, out: prepped. */
INLINE void G(mul_b3)(FE *a, int count)
{
    UNROLL
    for (int i = 0; i < count; i++) {
        if (GK(SMALL_B3) != 0) {
            F(mul_small)(&a[i], &a[i], GK(SMALL_B3));
        } else {
            FE b3;
            F(set)(&b3, GK(B3));
            F(mul)(&a[i], &a[i], &b3);
        }
    }
}

#include "weierstrass.h"

#if HAS_ENDOMORPHISM
/* (x, y) to (beta x, y), for a cube root of unity beta. Only the first power is asked for. */
static void g1_endomorphism(g1 *r, const g1 *a, int power)
{
    fp beta;
    (void)power;
    fp_set(&beta, G1_BETA);
    *r = *a;
    fp_mul(&r->xyz[X], &r->xyz[X], &beta);
}
#endif
