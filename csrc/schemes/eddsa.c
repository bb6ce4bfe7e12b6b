/* Ed25519 and Ed448, of RFC 8032, sections 5.1 and 5.2. */
#include "scheme.h"
#include "clamp.h"

enum { LONGEST = 57, PREHASH_BYTES = 64 };

static size_t encoded_length(const amcl_eddsa *eddsa)
{
    return is_448(eddsa->curve) ? 57 : 32;
}

static void encode(const amcl_curve *curve, uint8_t *out, const void *point)
{
    const amcl_domain domain = subgroup_domain(curve, 0);
    amcl_point_encode(&domain, AMCL_FORMAT_RFC8032, 1, out, point);
}

/* H(dom || first || second || message), little-endian, as a scalar. second may be null. */
static void hash_to_scalar(const amcl_eddsa *eddsa, uint8_t *scalar, const uint8_t *first,
                           const uint8_t *second, amcl_bytes message)
{
    static const amcl_bytes LABELS[] = {TEXT_BYTES("SigEd25519 no Ed25519 collisions"),
                                        TEXT_BYTES("SigEd448")};
    const size_t n = encoded_length(eddsa);
    const uint8_t flags[] = {eddsa->prehash != 0, (uint8_t)eddsa->context.length};
    const amcl_bytes parts[] = {LABELS[is_448(eddsa->curve)],
                                {flags, sizeof flags},
                                eddsa->context,
                                {first, n},
                                {second, second != NULL ? n : 0},
                                message};
    const size_t skipped = is_448(eddsa->curve) || flags[0] || flags[1] ? 0 : 3;
    uint8_t digest[2][2 * LONGEST];
    amcl_digest(eddsa->hash, digest[0], 2 * n, &parts[skipped], 6 - skipped);
    bytes_copy(digest[1], digest[0], 2 * n, 1);
    eddsa->curve->fr->reduce(scalar, digest[1], 2 * n);
    amcl_wipe(digest, sizeof digest);
}

/* The message, or its prehash in `room`. */
static amcl_bytes signed_bytes(const amcl_eddsa *eddsa, uint8_t *room, amcl_bytes message)
{
    if (!eddsa->prehash)
        return message;
    amcl_digest(eddsa->hash, room, PREHASH_BYTES, &message, 1);
    return (amcl_bytes){room, PREHASH_BYTES};
}

void amcl_eddsa_expand(const amcl_eddsa *eddsa, amcl_eddsa_key *key, void *point,
                       const uint8_t *seed)
{
    const amcl_curve *curve = eddsa->curve;
    const size_t n = encoded_length(eddsa);
    uint8_t digest[2 * LONGEST];
    amcl_digest(eddsa->hash, digest, 2 * n, &(amcl_bytes){seed, n}, 1);
    memcpy(key->prefix, &digest[n], n);
    read_clamped(curve, key->scalar, digest);
    curve->fr->reduce(key->scalar, key->scalar, number_bytes(curve));
    amcl_public_key(curve, 0, point, key->scalar);
    encode(curve, key->public_key, point);
    amcl_wipe(digest, sizeof digest);
    amcl_wipe_stack();
}

void amcl_eddsa_sign(const amcl_eddsa *eddsa, uint8_t *signature, const amcl_eddsa_key *key,
                     const uint8_t *message, size_t length)
{
    const amcl_curve *curve = eddsa->curve;
    const size_t n = encoded_length(eddsa);
    uint8_t prehash[PREHASH_BYTES], nonce[LONGEST], s[LONGEST];
    g1_room point;
    const amcl_bytes m = signed_bytes(eddsa, prehash, (amcl_bytes){message, length});
    hash_to_scalar(eddsa, nonce, key->prefix, NULL, m);
    amcl_public_key(curve, 0, point, nonce);
    encode(curve, signature, point);
    hash_to_scalar(eddsa, s, signature, key->public_key, m);
    curve->fr->mul(s, s, key->scalar);
    curve->fr->add(s, s, nonce);
    signature[2 * n - 1] = 0;
    bytes_copy(&signature[n], s, number_bytes(curve), 1);
    amcl_wipe(nonce, sizeof nonce);
    amcl_wipe(point, sizeof point);
    amcl_wipe_stack();
}

/* S B - k A lies in the subgroup, so comparing its bytes refuses every other R. */
int amcl_eddsa_verify(const amcl_eddsa *eddsa, const void *point, const uint8_t *public_key,
                      const uint8_t *message, size_t length, const uint8_t *signature)
{
    const amcl_curve *curve = eddsa->curve;
    const size_t n = encoded_length(eddsa), spare = n - number_bytes(curve);
    uint8_t prehash[PREHASH_BYTES], k[LONGEST], s[LONGEST], expected[LONGEST];
    g1_room sum;
    bytes_copy(s, &signature[n], n, 1);
    if (!bytes_are_zero(s, spare) || !curve->fr->in_range(&s[spare]))
        return 0;
    const amcl_bytes m = signed_bytes(eddsa, prehash, (amcl_bytes){message, length});
    hash_to_scalar(eddsa, k, signature, public_key, m);
    curve->fr->neg(k, k);
    combine_vartime(curve, sum, &s[spare], point, k);
    encode(curve, expected, sum);
    return amcl_bytes_equal(expected, signature, n);
}
