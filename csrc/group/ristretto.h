/* ristretto255, by RFC 9496, section 4. An element is any one of four points of an Edwards curve
 * with a = -1, so sums are the curve's own. Its one coordinate is the RFC's s.
 *
 * G1_MAP_Z is the RFC's SQRT_M1, and G1_MAP_C holds its other constants. Its "negative" is odd. */
#include "edwards.h"

enum { INVSQRT_A_MINUS_D, SQRT_AD_MINUS_ONE, ONE_MINUS_D_SQ, D_MINUS_ONE_SQ };

static uint32_t ristretto_is_identity(const g1 *a)
{
    return fp_is_zero(&a->xyz[X]) | fp_is_zero(&a->xyz[Y]);
}

static uint32_t ristretto_equal(const g1 *a, const g1 *b)
{
    g1 difference;
    g1_neg(&difference, b);
    g1_add(&difference, &difference, a);
    return ristretto_is_identity(&difference);
}

/* r = 1 / sqrt(a b^2), of either sign, and the mask of there being such a root.  In: prepped. */
static uint32_t ristretto_inverse_root(fp *r, const fp *a, const fp *b)
{
    fp square, t, one;
    fp_one(&one);
    fp_sqr(&square, b);
    fp_mul(&square, a, &square);
    fp_inverse_roots(r, &square, 1);
    fp_sqr(&t, r);
    fp_mul(&t, &t, &square);
    return fp_equal(&t, &one);
}

static amcl_status ristretto_from_coordinates(g1 *r, const uint8_t *bytes)
{
    fp s, u1, u2, v, t, *x = &r->xyz[X], *y = &r->xyz[Y], *one = &r->xyz[Z];
    if (!amcl_reveal(fp_in_range(bytes)))
        return AMCL_OUT_OF_RANGE;
    fp_from_bytes(&s, bytes);
    fp_one(one);
    fp_sqr(&t, &s);
    fp_sub_prep(&u1, one, &t);
    fp_add_prep(&u2, one, &t);
    fp_set(&v, G1_B);
    fp_sqr(&t, &u1);
    fp_mul(&v, &v, &t);
    fp_sqr(&t, &u2);
    fp_add_prep(&v, &v, &t);
    fp_neg(&v, &v);
    uint32_t valid = ristretto_inverse_root(&t, &v, &u2) & ~fp_is_odd(&s);

    fp_mul(x, &t, &u2);
    fp_mul(y, &t, x);
    fp_mul(y, &v, y);
    fp_mul(y, &u1, y);
    fp_add_prep(&s, &s, &s);
    fp_mul(x, &s, x);
    fp_cneg(x, fp_is_odd(x));
    fp_mul(&t, x, y);
    valid &= ~fp_is_odd(&t) & ~fp_is_zero(y);
    return amcl_reveal(valid) ? AMCL_OK : AMCL_NOT_ON_CURVE;
}

static void ristretto_to_coordinates(uint8_t *bytes, const g1 *a)
{
    fp x, y, z, t, u1, u2, root, den1, den2, z_inverse, turned;
    fp_mul(&x, &a->xyz[X], &a->xyz[Z]);
    fp_mul(&y, &a->xyz[Y], &a->xyz[Z]);
    fp_sqr(&z, &a->xyz[Z]);
    fp_mul(&t, &a->xyz[X], &a->xyz[Y]);
    fp_add_prep(&u1, &z, &y);
    fp_sub_prep(&u2, &z, &y);
    fp_mul(&u1, &u1, &u2);
    fp_mul(&u2, &x, &y);
    ristretto_inverse_root(&root, &u1, &u2);
    fp_mul(&den1, &root, &u1);
    fp_mul(&den2, &root, &u2);
    fp_mul(&z_inverse, &den1, &den2);
    fp_mul(&z_inverse, &z_inverse, &t);

    /* Of the four points, the one whose x y and x are even. */
    fp_mul(&t, &t, &z_inverse);
    const uint32_t rotate = fp_is_odd(&t);
    fp_set(&root, G1_MAP_Z);
    fp_mul(&turned, &x, &root);
    fp_mul(&t, &y, &root);
    fp_cmov(&x, &t, rotate);
    fp_cmov(&y, &turned, rotate);
    fp_set(&t, G1_MAP_C[INVSQRT_A_MINUS_D]);
    fp_mul(&t, &den1, &t);
    fp_cmov(&den2, &t, rotate);
    fp_mul(&t, &x, &z_inverse);
    fp_cneg(&y, fp_is_odd(&t));

    fp_sub_prep(&t, &z, &y);
    fp_mul(&t, &t, &den2);
    fp_cneg(&t, fp_is_odd(&t));
    fp_to_bytes(bytes, &t);
}

#define g1_COORDINATES 1
#define g1_is_identity ristretto_is_identity
#define g1_equal ristretto_equal
#define g1_from_coordinates ristretto_from_coordinates
#define g1_to_coordinates ristretto_to_coordinates
