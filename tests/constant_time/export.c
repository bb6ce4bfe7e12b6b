/* The functions of an export that take a secret. Two throw draws away and so have no one trace,
 * which leaves them to valgrind: making an RSA key, and ECDSA on ed25519. */
#include "steps.h"

#ifndef PLAIN_CURVES_ONLY
#define PLAIN_CURVES_ONLY 0
#endif

typedef uint8_t room[AMCL_BLS12_381_GT_BYTES];

static uint8_t *secret_copy(uint8_t *copy, const uint8_t *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        copy[i] = bytes[i];
        SECRET(copy[i]);
    }
    return copy;
}

#define SCALAR(curve, k) DO(OF(curve, scalar_reduce)(k, secret_copy(k, WHOLE(SEED)), sizeof SEED))

/* Leaves a secret key in k, and its point in p. */
#define CHECK_CURVE(curve)                                                                         \
    SCALAR(curve, k);                                                                              \
    TRUE(OF(curve, g1_mul_generator)(p, k));                                                       \
    plant_branch(&p[9]);                                                                           \
    DO(OF(curve, scalar_random)(out, drbg));                                                       \
    TRUE(OF(curve, scalar_add)(out, out, k));                                                      \
    TRUE(OF(curve, scalar_sub)(out, out, k));                                                      \
    TRUE(OF(curve, scalar_mul)(out, out, k));                                                      \
    TRUE(OF(curve, scalar_invert)(out, k));                                                        \
    TRUE(OF(curve, g1_coordinates)(out, p));                                                       \
    TRUE(OF(curve, g1_from_coordinates)(out, out));                                                \
    DO(OF(curve, g1_hash)(out, k, 32, WHOLE(MESSAGE)));                                            \
    TRUE(OF(curve, g1_mul)(out, p, k))

static int check_plain_curves(amcl_drbg *drbg)
{
    room k, p, out, plain;
    size_t length;
    CHECK_CURVE(p256);
    TRUE(amcl_p256_g1_add(out, out, p));
    TRUE(amcl_p256_g1_neg(out, p));
    TRUE(amcl_p256_ecdh(out, k, p));
    TRUE(amcl_p256_ecdsa_sign(out, k, MESSAGE));
    TRUE(amcl_p256_ecies_encrypt(out, p, k, 20, drbg));
    PUBLIC(out);
    TRUE(amcl_p256_ecies_decrypt(plain, &length, k, out, AMCL_P256_ECIES_BYTES(20)));

    CHECK_CURVE(ed25519);
    TRUE(amcl_ed25519_g1_add(out, out, p));
    TRUE(amcl_ed25519_ecdh(out, k, p));
#ifdef AMCL_TAINTED
    TRUE(amcl_ed25519_ecdsa_sign(out, k, k));
#endif
    TRUE(amcl_ed25519_ecies_encrypt(out, p, k, 20, drbg));
    PUBLIC(out);
    TRUE(amcl_ed25519_ecies_decrypt(plain, &length, k, out, AMCL_ED25519_ECIES_BYTES(20)));
    DO(amcl_ed25519_eddsa_public_key(out, k));
    DO(amcl_ed25519_eddsa_sign(out, k, WHOLE(MESSAGE)));

    CHECK_CURVE(curve25519);
    DO(amcl_curve25519_xdh_public_key(p, k));
    TRUE(amcl_curve25519_xdh(out, k, p));
    return 1;
}

static int check_pairing_curve(amcl_drbg *drbg)
{
    room k, p, q, out;
    CHECK_CURVE(bls12_381);
    TRUE(amcl_bls12_381_g2_mul_generator(q, k));
    TRUE(amcl_bls12_381_g2_is_valid(q));
    TRUE(amcl_bls12_381_g2_coordinates(out, q));
    TRUE(amcl_bls12_381_g2_from_coordinates(out, out));
    DO(amcl_bls12_381_g2_hash(out, k, 32, WHOLE(MESSAGE)));
    TRUE(amcl_bls12_381_g2_mul(out, out, k));
    TRUE(amcl_bls12_381_g2_add(out, out, q));
    TRUE(amcl_bls12_381_g2_neg(out, out));
    TRUE(!amcl_bls12_381_pair_check(p, q, 1));
    TRUE(amcl_bls12_381_pair(out, p, q, 1));
    TRUE(amcl_bls12_381_gt_power(out, out, k));
    TRUE(amcl_bls12_381_gt_product(out, out, out));
    TRUE(amcl_bls12_381_bls_keygen(k, k, 32));
    TRUE(amcl_bls12_381_bls_pop_prove(out, k));
    TRUE(amcl_bls12_381_bls_sign(out, k, k, 32));
    return 1;
}

static int check_mpin(void)
{
    room k, a, sq, u, v, secret, y, key;
    const amcl_mpin_login login = {{WHOLE(MESSAGE)}, a, a, u, u, y, v, u, u};
    SCALAR(bn254n, k);
    const int pin = 1 + (k[31] | (k[30] & 31) << 8);
    amcl_bn254n_mpin_identity_point(a, WHOLE(MESSAGE));
    amcl_bn254n_mpin_challenge(y, WHOLE(MESSAGE), WHOLE(MESSAGE));
    TRUE(amcl_bn254n_mpin_server_share(sq, k));
    TRUE(amcl_bn254n_mpin_add_server_shares(key, sq, sq));
    TRUE(amcl_bn254n_mpin_mul(u, a, k));
    TRUE(amcl_bn254n_mpin_add(v, u, a));
    TRUE(amcl_bn254n_mpin_add_pin(secret, u, a, -pin));
    TRUE(amcl_bn254n_mpin_add_pin(secret, secret, a, pin));
    TRUE(amcl_bn254n_mpin_respond(v, secret, k, y));
    TRUE(amcl_bn254n_mpin_check(sq, &login));
    TRUE(amcl_bn254n_mpin_client_key(key, &login, secret, k, k));
    TRUE(amcl_bn254n_mpin_server_key(key, &login, sq, k));
    return 1;
}

static int check_rsa_key(amcl_drbg *drbg)
{
    room secret, n, out, plain;
    size_t length;
#ifdef AMCL_TAINTED
    seed_generator(drbg);
    DO(amcl_rsa2048_generate(secret, drbg));
#endif
    secret_copy(secret, WHOLE(RSA_SECRET));
    TRUE(amcl_rsa2048_public_key(n, secret));
    TRUE(amcl_rsa2048_sign(out, secret, MESSAGE, 0, drbg));
    TRUE(amcl_rsa2048_sign(out, secret, MESSAGE, 1, drbg));
    TRUE(amcl_rsa2048_encrypt(out, n, secret, 50, drbg));
    TRUE(amcl_rsa2048_decrypt(plain, &length, secret, out, drbg));
    return 1;
}

int check_export(void)
{
    amcl_drbg drbg;
    seed_generator(&drbg);
    return check_plain_curves(&drbg) &&
           (PLAIN_CURVES_ONLY ||
            (check_pairing_curve(&drbg) && check_mpin() && check_rsa_key(&drbg)));
}
