/* BLS signatures, of draft-irtf-cfrg-bls-signature-05. */
#include "scheme.h"

void amcl_bls_keygen_salted(const amcl_curve *curve, uint8_t *secret, amcl_bytes ikm,
                            amcl_bytes key_info, amcl_bytes salt)
{
    const amcl_hash *hash = &amcl_sha256;
    const size_t length = (3 * curve->fr->bits + 15) / 16;
    const uint8_t zero = 0, length_bytes[] = {(uint8_t)(length >> 8), (uint8_t)length};
    const amcl_bytes info[] = {key_info, {length_bytes, 2}}, input[] = {ikm, {&zero, 1}};
    uint8_t salt_digest[32], key[32], drawn[2 * sizeof(scalar_room)];
    do {
        amcl_hmac_state state;
        amcl_hmac_init(&state, hash, salt.data, salt.length);
        amcl_hash_parts(&state.inner, input, 2);
        amcl_hmac_final(&state, key, sizeof key);
        amcl_hkdf_expand(hash, drawn, length, key, info, 2);
        curve->fr->reduce(secret, drawn, length);
        amcl_digest(hash, salt_digest, sizeof salt_digest, &salt, 1);
        salt = (amcl_bytes){salt_digest, sizeof salt_digest};
    } while (amcl_reveal(bytes_are_zero(secret, curve->fr->coefficient_bytes)));
    amcl_wipe(key, sizeof key);
    amcl_wipe(drawn, sizeof drawn);
    amcl_wipe_stack();
}

void amcl_bls_keygen(const amcl_curve *curve, uint8_t *secret, amcl_bytes ikm, amcl_bytes key_info)
{
    static const amcl_bytes LABEL = TEXT_BYTES("BLS-SIG-KEYGEN-SALT-");
    uint8_t salt[32];
    amcl_digest(&amcl_sha256, salt, sizeof salt, &LABEL, 1);
    amcl_bls_keygen_salted(curve, secret, ikm, key_info, (amcl_bytes){salt, sizeof salt});
}

/* The key is read only if it augments the message. Returns the end of u. */
static uint8_t *hash_to_field(const amcl_bls *bls, uint8_t *u, const void *key, amcl_bytes message)
{
    uint8_t key_bytes[1 + 4 * (AMCL_MAX_FIELD_BYTES > 64 ? AMCL_MAX_FIELD_BYTES : 64)];
    amcl_bytes parts[] = {{key_bytes, 0}, message};
    if (bls->augment) {
        const amcl_domain keys = subgroup_domain(bls->suite.curve, !bls->suite.in_g2);
        parts[0].length =
            amcl_point_encode(&keys, bls->key_format, bls->key_is_compressed, key_bytes, key);
    }
    return amcl_hash_to_field(&bls->suite, u, parts, 2, bls->tag, 2);
}

static void hash_messages(const amcl_bls *bls, uint8_t *points, const uint8_t *keys,
                          const amcl_bytes *messages, size_t count)
{
    const amcl_curve *curve = bls->suite.curve;
    const size_t size = OF_GROUP(curve, bls->suite.in_g2, )->size;
    const size_t key_size = OF_GROUP(curve, !bls->suite.in_g2, )->size;
    uint8_t u[HASHED_TOGETHER * sizeof(map_inputs_room)];
    for (size_t done = 0; done < count; done += HASHED_TOGETHER) {
        const size_t n = smaller(HASHED_TOGETHER, count - done);
        uint8_t *next = u;
        for (size_t i = done; i < done + n; i++)
            next = hash_to_field(bls, next, &keys[i * key_size], messages[i]);
        amcl_field_to_curve(&bls->suite, &points[done * size], u, 2, n);
    }
    amcl_wipe(u, sizeof u);
}

void amcl_bls_sign(const amcl_bls *bls, void *signature, const uint8_t *secret, amcl_bytes message)
{
    const amcl_curve *curve = bls->suite.curve;
    g2_room key;
    if (bls->augment)
        amcl_public_key(curve, !bls->suite.in_g2, key, secret);
    hash_messages(bls, signature, key, &message, 1);
    OF_GROUP(curve, bls->suite.in_g2, _multiplier)->mul(signature, signature, secret);
    amcl_wipe_stack();
}

/* Scratch holds count + 1 points of G1, as many of G2, and then the room of an MSM. */
static size_t pairs_bytes(const amcl_curve *curve, size_t count)
{
    return (count + 1) * (curve->g1->size + curve->g2->size);
}

size_t amcl_bls_scratch_bytes(const amcl_bls *bls, size_t count)
{
    const amcl_curve *curve = bls->suite.curve;
    const size_t msm = OF_GROUP(curve, bls->suite.in_g2, _msm)->scratch_bytes(count);
    if (msm > SIZE_MAX / 2 || count >= SIZE_MAX / 2 / pairs_bytes(curve, 0))
        return SIZE_MAX;
    return pairs_bytes(curve, count) + msm;
}

/* g = the product of e(key, hash)^weight, over e(generator, signature). A weight goes on G1, where
 * it is cheapest; null stands for weights of 1. */
static int quotient(const amcl_bls *bls, void *g, const void *keys, const amcl_bytes *messages,
                    size_t count, const void *signature, const uint8_t *weights, uint8_t *scratch)
{
    const amcl_curve *curve = bls->suite.curve;
    const int in_g2 = bls->suite.in_g2;
    const amcl_group *key_group = OF_GROUP(curve, !in_g2, ), *hash_group = OF_GROUP(curve, in_g2, );
    uint8_t *p = scratch, *q = &scratch[(count + 1) * curve->g1->size];
    uint8_t *key = in_g2 ? p : q, *hashed = in_g2 ? q : p;
    if (count == 0)
        return 0;
    memcpy(key, keys, count * key_group->size);
    for (size_t i = 0; i < count; i++) {
        if (key_group->is_identity(&key[i * key_group->size]))
            return 0;
    }
    hash_messages(bls, hashed, key, messages, count);
    for (size_t i = 0; weights != NULL && i < count; i++) {
        uint8_t *in_g1 = &p[i * curve->g1->size];
        curve->g1_multiplier->mul(in_g1, in_g1, &weights[i * curve->fr->coefficient_bytes]);
    }
    key_group->from_coordinates(&key[count * key_group->size], key_group->generator);
    hash_group->neg(&hashed[count * hash_group->size], signature);
    curve->pairing->product(g, p, q, count + 1);
    return 1;
}

static int verify(const amcl_bls *bls, const void *keys, const amcl_bytes *messages, size_t count,
                  const void *signature, const uint8_t *weights, uint8_t *scratch)
{
    gt_room g;
    return quotient(bls, g, keys, messages, count, signature, weights, scratch) &&
           bls->suite.curve->gt->is_identity(g);
}

int amcl_bls_verify(const amcl_bls *bls, const void *keys, const amcl_bytes *messages, size_t count,
                    const void *signature, void *scratch)
{
    return verify(bls, keys, messages, count, signature, NULL, scratch);
}

int amcl_bls_quotient(const amcl_bls *bls, void *g, const void *keys, const amcl_bytes *messages,
                      size_t count, const void *signature, void *scratch)
{
    return quotient(bls, g, keys, messages, count, signature, NULL, scratch);
}

int amcl_bls_batch_verify(const amcl_bls *bls, const void *keys, const amcl_bytes *messages,
                          size_t count, const void *signatures, const uint8_t *weights,
                          void *scratch)
{
    const amcl_curve *curve = bls->suite.curve;
    const amcl_msm *msm = OF_GROUP(curve, bls->suite.in_g2, _msm);
    g2_room sum;
    msm->msm_vartime(sum, signatures, weights, count, 0, 1,
                     (uint8_t *)scratch + pairs_bytes(curve, count));
    return verify(bls, keys, messages, count, sum, weights, scratch);
}
