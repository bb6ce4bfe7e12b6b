/* G2: the twist y^2 = x^3 + b' over Fp2, where b' is b xi (M-type) or b / xi (D-type). */

#define FE fp2
#define GE g2
#define GROUP G2

/* Multiplies one or two values by 3 b'. Where G2_SMALL_B3 is not 0, 3 b' is that multiple of xi
 * (M-type) or of its conjugate (D-type); elsewhere this is a layer of its own.  In, out: prepped.
 */
INLINE void g2_mul_b3(fp2 *a, int count)
{
    if (G2_SMALL_B3 == 0) {
        fp2 b3;
        fp2_wide w[2];
        fp2_set(&b3, G2_B3);
        UNROLL
        for (int i = 0; i < count; i++)
            fp2_wmul(&w[i], &a[i], &b3);
        fp2_reduce(a, w, count);
        return;
    }
    UNROLL
    for (int i = 0; i < count; i++) {
        if (!TWIST_IS_M)
            fp2_conjugate(&a[i], &a[i]);
        fp2_mul_xi(&a[i], &a[i]);
        fp2_prep(&a[i]);
        fp2_mul_small(&a[i], &a[i], G2_SMALL_B3);
        if (!TWIST_IS_M)
            fp2_conjugate(&a[i], &a[i]);
    }
}

#include "../group/weierstrass.h"

/* r = psi^power(a), for a power from 1 to 3. psi untwists, applies Frobenius and twists again; on
 * G2 it multiplies by p. */
static void g2_endomorphism(g2 *r, const g2 *a, int power)
{
    fp2_wide w[2];
    fp2_wfrobenius(&w[0], &a->xyz[X], G2_PSI[power - 1][0], power);
    fp2_wfrobenius(&w[1], &a->xyz[Y], G2_PSI[power - 1][1], power);
    if (power % 2 == 1)
        fp2_conjugate(&r->xyz[Z], &a->xyz[Z]);
    else
        r->xyz[Z] = a->xyz[Z];
    fp2_reduce(r->xyz, w, 2);
}

#include "../group/window.h"
#include "../group/multiplier.h"
#include "../group/msm.h"
#include "../group/multiples.h"
#include "../group/map.h"

/* r += psi^power(a) */
static void g2_add_image(g2 *r, const g2 *a, int power)
{
    g2 image;
    g2_endomorphism(&image, a, power);
    g2_add(r, r, &image);
}

/* BN: x a + psi(3 x a) + psi^2(x a) + psi^3(a), by Fuentes-Castaneda, Knapp and
 * Rodriguez-Henriquez (2011). BLS12: (x - 1)(x a + psi(a)) - a + psi^2(2 a), by Budroni and Pintore
 * (2017). */
static void g2_clear_cofactor(g2 *a)
{
    g2 xa, sum, t;
    g2_mul_constant(&xa, a, SEED_DIGITS, sizeof SEED_DIGITS);
    if (FAMILY_IS_BN) {
        sum = xa;
        g2_double(&t, &xa);
        g2_add(&t, &t, &xa);
        g2_add_image(&sum, &t, 1);
        g2_add_image(&sum, &xa, 2);
        g2_add_image(&sum, a, 3);
    } else {
        g2_add_image(&xa, a, 1);
        g2_mul_constant(&sum, &xa, SEED_DIGITS, sizeof SEED_DIGITS);
        g2_add(&t, &xa, a);
        g2_neg(&t, &t);
        g2_add(&sum, &sum, &t);
        g2_double(&t, a);
        g2_add_image(&sum, &t, 2);
    }
    *a = sum;
}

#include "../group/cofactor_clearing.h"

#undef FE
#undef GE
#undef GROUP
