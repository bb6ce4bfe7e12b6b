/* Secret scalars, their public points, and Diffie-Hellman between the two. */
#include "scheme.h"

enum { SPARE_BYTES = 16 /* leave a bias below 2^-128 */ };

void amcl_random_scalar(const amcl_curve *curve, uint8_t *scalar, amcl_drbg *drbg)
{
    const size_t n = curve->fr->coefficient_bytes;
    uint8_t drawn[sizeof(scalar_room) + SPARE_BYTES];
    do {
        amcl_drbg_generate(drbg, drawn, n + SPARE_BYTES, NULL, 0);
        curve->fr->reduce(scalar, drawn, n + SPARE_BYTES);
    } while (amcl_reveal(bytes_are_zero(scalar, n)));
    amcl_wipe(drawn, sizeof drawn);
    amcl_wipe_stack();
}

void amcl_public_key(const amcl_curve *curve, int in_g2, void *point, const uint8_t *secret)
{
    const amcl_domain domain = subgroup_domain(curve, in_g2);
    if (!in_g2 && curve->g1_fixed_base != NULL) {
        curve->g1_fixed_base->mul(point, secret);
    } else {
        domain.group->from_coordinates(point, domain.group->generator);
        domain.subgroup->mul(point, point, secret);
    }
    amcl_wipe_stack();
}

void amcl_ecdh(const amcl_curve *curve, uint8_t *x, const uint8_t *secret, const void *point)
{
    g1_room shared;
    uncompressed_room bytes;
    curve->g1_multiplier->mul(shared, point, secret);
    memcpy(x, &uncompressed(curve, bytes, shared).data[1], curve->fp->coefficient_bytes);
    amcl_wipe(shared, sizeof shared);
    amcl_wipe(bytes, sizeof bytes);
    amcl_wipe_stack();
}
