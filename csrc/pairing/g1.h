/* G1: the curve y^2 = x^3 + b over Fp. */

#define FE fp
#define GE g1
#define GROUP G1

#include "../group/weierstrass_fp.h"
#include "../group/window.h"
#include "../group/multiplier.h"
#include "../group/msm.h"
#include "../group/multiples.h"
#include "../group/map.h"
#include "../group/fixed_base.h"

/* On a BLS12 curve, 1 - x is enough (Wahby and Boneh, 2019, section 5). */
static void g1_clear_cofactor(g1 *a)
{
    g1 t;
    if (FAMILY_IS_BN)
        return;
    g1_mul_constant(&t, a, SEED_DIGITS, sizeof SEED_DIGITS);
    g1_neg(&t, &t);
    g1_add(a, a, &t);
}

#include "../group/cofactor_clearing.h"

#undef FE
#undef GE
#undef GROUP
