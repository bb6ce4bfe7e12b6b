/* Ed25519 and Ed448, of RFC 8032, sections 5.1 and 5.2. */
#include "scheme.h"
#include "clamp.h"

enum { LONGEST = 57, PREHASH_BYTES = 64, PIECE_BYTES = 1024 };

static size_t encoded_length(const amcl_eddsa *eddsa)
{
    return is_448(eddsa->curve) ? 57 : 32;
}

static void encode(const amcl_curve *curve, uint8_t *out, const void *point)
{
    const amcl_domain domain = subgroup_domain(curve, 0);
    amcl_point_encode(&domain, AMCL_FORMAT_RFC8032, 1, out, point);
}

/* Takes in dom || first || second, which go before the message. second may be null. */
static void start_hash(const amcl_eddsa *eddsa, amcl_hash_state *state, const uint8_t *first,
                       const uint8_t *second)
{
    static const amcl_bytes LABELS[] = {TEXT_BYTES("SigEd25519 no Ed25519 collisions"),
                                        TEXT_BYTES("SigEd448")};
    const size_t n = encoded_length(eddsa);
    const uint8_t flags[] = {eddsa->prehash != 0, (uint8_t)eddsa->context.length};
    const amcl_bytes parts[] = {LABELS[is_448(eddsa->curve)],
                                {flags, sizeof flags},
                                eddsa->context,
                                {first, n},
                                {second, second != NULL ? n : 0}};
    const size_t skipped = is_448(eddsa->curve) || flags[0] || flags[1] ? 0 : 3;
    amcl_hash_init(state, eddsa->hash);
    amcl_hash_parts(state, &parts[skipped], 5 - skipped);
}

/* The digest, little-endian, as a scalar. */
static void finish_hash(const amcl_eddsa *eddsa, uint8_t *scalar, amcl_hash_state *state)
{
    const size_t n = encoded_length(eddsa);
    uint8_t digest[2][2 * LONGEST];
    amcl_hash_final(state, digest[0], 2 * n);
    bytes_copy(digest[1], digest[0], 2 * n, 1);
    eddsa->curve->fr->reduce(scalar, digest[1], 2 * n);
    amcl_wipe(digest, sizeof digest);
}

OWN_FRAME void hash_to_scalar(const amcl_eddsa *eddsa, uint8_t *scalar, const uint8_t *first,
                              const uint8_t *second, amcl_bytes message)
{
    amcl_hash_state state;
    start_hash(eddsa, &state, first, second);
    amcl_hash_parts(&state, &message, 1);
    finish_hash(eddsa, scalar, &state);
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

/* Draws the nonce, and writes R, the first half of the signature. */
static void commit(const amcl_eddsa *eddsa, uint8_t *signature, uint8_t *nonce,
                   const amcl_eddsa_key *key, amcl_bytes m)
{
    g1_room point;
    hash_to_scalar(eddsa, nonce, key->prefix, NULL, m);
    amcl_public_key(eddsa->curve, 0, point, nonce);
    encode(eddsa->curve, signature, point);
    amcl_wipe(point, sizeof point);
}

/* Writes the second half, S = nonce + k * the secret, and leaves it in k. */
static void respond(const amcl_eddsa *eddsa, uint8_t *signature, const uint8_t *nonce,
                    const amcl_eddsa_key *key, uint8_t *k)
{
    const amcl_curve *curve = eddsa->curve;
    const size_t n = encoded_length(eddsa);
    curve->fr->mul(k, k, key->scalar);
    curve->fr->add(k, k, nonce);
    signature[2 * n - 1] = 0;
    bytes_copy(&signature[n], k, number_bytes(curve), 1);
}

void amcl_eddsa_sign(const amcl_eddsa *eddsa, uint8_t *signature, const amcl_eddsa_key *key,
                     const uint8_t *message, size_t length)
{
    uint8_t prehash[PREHASH_BYTES], nonce[LONGEST], k[LONGEST];
    const amcl_bytes m = signed_bytes(eddsa, prehash, (amcl_bytes){message, length});
    commit(eddsa, signature, nonce, key, m);
    hash_to_scalar(eddsa, k, signature, key->public_key, m);
    respond(eddsa, signature, nonce, key, k);
    amcl_wipe(nonce, sizeof nonce);
    amcl_wipe_stack();
}

/* Two signatures with one nonce and two k's reveal the key. So each piece of the second reading is
 * copied, and goes both into k and into the nonce afresh, which must come out the same. */
int amcl_eddsa_sign_shared(const amcl_eddsa *eddsa, uint8_t *signature, const amcl_eddsa_key *key,
                           const uint8_t *message, size_t length)
{
    uint8_t prehash[PREHASH_BYTES], piece[PIECE_BYTES], nonces[2][LONGEST], k[LONGEST];
    amcl_hash_state for_nonce, for_k;
    const amcl_bytes m = signed_bytes(eddsa, prehash, (amcl_bytes){message, length});
    commit(eddsa, signature, nonces[0], key, m);
    start_hash(eddsa, &for_nonce, key->prefix, NULL);
    start_hash(eddsa, &for_k, signature, key->public_key);
    for (size_t done = 0, n = 0; done < m.length; done += n) {
        n = smaller(sizeof piece, m.length - done);
        memcpy(piece, &m.data[done], n);
        amcl_hash_update(&for_nonce, piece, n);
        amcl_hash_update(&for_k, piece, n);
    }
    finish_hash(eddsa, nonces[1], &for_nonce);
    finish_hash(eddsa, k, &for_k);
    const int is_same = (int)amcl_reveal(
        (uint32_t)amcl_bytes_equal(nonces[0], nonces[1], number_bytes(eddsa->curve)));
    if (is_same)
        respond(eddsa, signature, nonces[0], key, k);
    else
        memset(signature, 0, 2 * encoded_length(eddsa));
    amcl_wipe(nonces, sizeof nonces);
    amcl_wipe_stack();
    return is_same;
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
