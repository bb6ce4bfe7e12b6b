/* The key agreement of M-Pin Full. Both sides reach g = e(A, Q)^(s (rho + h)) and P = x omega B. */
#include "scheme.h"

OWN_FRAME void hash_transcript(const amcl_mpin *mpin, uint8_t *h, const amcl_mpin_transcript *seen)
{
    const amcl_curve *curve = mpin->suite.curve;
    const amcl_hash *hash = mpin->suite.hash;
    uint8_t digest[AMCL_MAX_DIGEST_BYTES];
    uncompressed_room bytes[4];
    const amcl_bytes parts[] = {
        {digest, hash->digest_bytes},           uncompressed(curve, bytes[0], seen->ut),
        uncompressed(curve, bytes[1], seen->v), {seen->y, curve->fr->coefficient_bytes},
        uncompressed(curve, bytes[2], seen->r), uncompressed(curve, bytes[3], seen->w)};
    amcl_digest(hash, digest, hash->digest_bytes, &seen->identity, 1);
    amcl_digest(hash, digest, hash->digest_bytes, parts, 6);
    curve->fr->reduce(h, digest, hash->digest_bytes);
}

/* The key, where P = k * point. The trace of g to Fp4 is 3 times its first part. */
OWN_FRAME void hash_key(const amcl_mpin *mpin, uint8_t *key, const void *g, const void *point,
                        const uint8_t *k)
{
    const amcl_curve *curve = mpin->suite.curve;
    const size_t n = curve->fp->coefficient_bytes;
    struct {
        g1_room shared;
        uint8_t bytes[12 * AMCL_MAX_FIELD_BYTES];
    } t;
    curve->gt->to_coordinates(t.bytes, g);
    curve->fp4->add(&t.bytes[4 * n], t.bytes, t.bytes);
    curve->fp4->add(t.bytes, t.bytes, &t.bytes[4 * n]);
    curve->g1_multiplier->mul(t.shared, point, k);
    curve->g1->to_coordinates(&t.bytes[4 * n], t.shared);
    amcl_digest(mpin->suite.hash, key, mpin->suite.hash->digest_bytes / 2,
                &(amcl_bytes){t.bytes, 6 * n}, 1);
    amcl_wipe(&t, sizeof t);
}

/* Likewise, where g = e(p, q). */
static void derive(const amcl_mpin *mpin, uint8_t *key, const void *p, const void *q,
                   const void *point, const uint8_t *k)
{
    gt_room g;
    mpin->suite.curve->pairing->product(g, p, q, 1);
    hash_key(mpin, key, g, point, k);
    amcl_wipe(g, sizeof g);
    amcl_wipe_stack();
}

void amcl_mpin_client_key(const amcl_mpin *mpin, uint8_t *key, const amcl_mpin_transcript *seen,
                          const void *secret, const uint8_t *x, const uint8_t *rho)
{
    const amcl_curve *curve = mpin->suite.curve;
    scalar_room k;
    g1_room point;
    g2_room generator;
    hash_transcript(mpin, k, seen);
    curve->fr->add(k, k, rho);
    curve->g1_multiplier->mul(point, secret, k);
    curve->g2->from_coordinates(generator, curve->g2->generator);
    derive(mpin, key, point, generator, seen->w, x);
    amcl_wipe(k, sizeof k);
    amcl_wipe(point, sizeof point);
}

void amcl_mpin_server_key(const amcl_mpin *mpin, uint8_t *key, const amcl_mpin_transcript *seen,
                          const void *sq, const void *a, const uint8_t *omega)
{
    const amcl_curve *curve = mpin->suite.curve;
    scalar_room h;
    g1_room point;
    hash_transcript(mpin, h, seen);
    curve->g1_multiplier->mul(point, a, h);
    curve->g1->add(point, point, seen->r);
    derive(mpin, key, point, sq, seen->ut, omega);
}
