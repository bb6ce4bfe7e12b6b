/* Every step of a scheme that takes a secret key, an ephemeral value, a PIN or a plaintext. */
#include "steps.h"

typedef uint8_t room[12 * AMCL_MAX_STORED_BYTES];

static const amcl_bytes TAG = {WHOLE(MESSAGE)};
static amcl_drbg drbg;
static uint8_t k[AMCL_MAX_SCALAR_BYTES], text[57];

/* The message may be a password. */
static int check_hashing(const amcl_curve *curve, int in_g2)
{
    const amcl_suite suite = {curve, in_g2, &amcl_sha256, 128};
    const amcl_bytes messages[] = {{WHOLE(text)}, {text, 7}};
    room points[2];
    if ((in_g2 ? curve->g2_map : curve->g1_map) == NULL)
        return 1;
    DO(amcl_hash_to_curve(&suite, points, messages, 1, TAG, 1));
    DO(amcl_hash_all_to_curve(&suite, points, messages, 2, TAG));
    return 1;
}

static int check_ec(const amcl_curve *curve)
{
    const amcl_ecies ecies = {curve, &amcl_sha256, 16, TAG, TAG};
    room point, out, plain;
    size_t length;
    DO(amcl_public_key(curve, 0, point, k));
    DO(amcl_ecdh(curve, out, k, point));
    TRUE(amcl_ecdsa_sign(curve, &amcl_sha256, out, k, text, 32));
    TRUE(amcl_ecdsa_sign_recoverable(curve, &amcl_sha256, out, plain, k, text, 32));
    DO(amcl_ecies_encrypt(&ecies, out, point, k, WHOLE(text)));
    PUBLIC(out);
    TRUE(amcl_ecies_decrypt(&ecies, plain, &length, k, out, amcl_ecies_length(&ecies, 57)));
    out[amcl_ecies_length(&ecies, 57) - 1] ^= 1;
    TRUE(!amcl_ecies_decrypt(&ecies, plain, &length, k, out, amcl_ecies_length(&ecies, 57)));
    return 1;
}

static int check_eddsa(const amcl_curve *curve, const amcl_hash *hash)
{
    amcl_eddsa_key key;
    room out;
    for (int prehash = 0; prehash < 2; prehash++) {
        const amcl_eddsa eddsa = {curve, hash, prehash, TAG};
        DO(amcl_eddsa_expand(&eddsa, &key, out, text));
        DO(amcl_eddsa_sign(&eddsa, out, &key, WHOLE(text)));
        TRUE(amcl_eddsa_sign_shared(&eddsa, out, &key, WHOLE(text)));
    }
    return 1;
}

static int check_bls(const amcl_curve *curve)
{
    room out;
    DO(amcl_bls_keygen(curve, out, (amcl_bytes){WHOLE(text)}, TAG));
    for (int in_g2 = 0; in_g2 < 2; in_g2++) {
        const amcl_bls bls = {{curve, in_g2, &amcl_sha256, 128}, TAG, 1, AMCL_FORMAT_SEC1, 1};
        DO(amcl_bls_sign(&bls, out, k, TAG));
    }
    return 1;
}

static int check_mpin(const amcl_curve *curve)
{
    const amcl_mpin mpin = {{curve, 0, &amcl_sha256, 128}, TAG, TAG, TAG, 0};
    room a, sq, secret, u, v, e;
    uint8_t y[AMCL_MAX_SCALAR_BYTES], key[16];
    const amcl_mpin_transcript seen = {TAG, u, v, u, u, y};
    int pin = 1234;
    SECRET(pin);
    amcl_mpin_identity_point(&mpin, a, TAG);
    amcl_mpin_challenge(&mpin, y, TAG, TAG);
    DO(amcl_public_key(curve, 1, sq, k));
    DO(curve->g1_multiplier->mul(u, a, k));
    DO(amcl_mpin_add_pin(&mpin, secret, u, a, -pin));
    DO(amcl_mpin_add_pin(&mpin, secret, secret, a, pin));
    DO(amcl_mpin_respond(&mpin, v, secret, k, y));
    TRUE(amcl_mpin_check(&mpin, e, sq, a, u, y, v));
    DO(amcl_mpin_client_key(&mpin, key, &seen, secret, k, k));
    DO(amcl_mpin_server_key(&mpin, key, &seen, sq, a, k));
    return 1;
}

int check_schemes(const char *name, const amcl_curve *curve)
{
    room out;
    seed_generator(&drbg);
    DO(amcl_random_scalar(curve, k, &drbg));
    DO(amcl_drbg_generate(&drbg, WHOLE(text), NULL, 0));
    TRUE(check_hashing(curve, 0) && check_hashing(curve, 1));
    if (strcmp(name, "ed25519") == 0)
        TRUE(check_eddsa(curve, &amcl_sha512));
    if (strcmp(name, "ed448") == 0)
        TRUE(check_eddsa(curve, &amcl_shake256));
    if (strcmp(name, "curve25519") == 0 || strcmp(name, "curve448") == 0)
        TRUE(amcl_xdh(curve, out, text, text));
    if (curve->pairing != NULL)
        return check_bls(curve) && (curve->g2 == curve->g1 || check_mpin(curve));
    return curve->g1->coordinates == 1 || check_ec(curve);
}
