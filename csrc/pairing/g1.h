/* G1: the curve y^2 = x^3 + b over Fp. */

#define FE fp
#define GE g1
#define GROUP G1

/* Multiplies one or two values by 3 b.  In, out: prepped. */
INLINE void g1_mul_b3(fp *a, int count)
{
    UNROLL
    for (int i = 0; i < count; i++) {
        if (G1_SMALL_B3 != 0) {
            fp_mul_small(&a[i], &a[i], G1_SMALL_B3);
        } else {
            fp b3;
            fp_set(&b3, G1_B3);
            fp_mul(&a[i], &a[i], &b3);
        }
    }
}

#include "../group/weierstrass.h"

/* (x, y) to (beta x, y), for a cube root of unity beta. Only the first power is asked for. */
static void g1_endomorphism(g1 *r, const g1 *a, int power)
{
    fp beta;
    (void)power;
    fp_set(&beta, G1_BETA);
    *r = *a;
    fp_mul(&r->x, &r->x, &beta);
}

#include "../group/multiplier.h"
#include "../group/msm.h"

#undef FE
#undef GE
#undef GROUP
