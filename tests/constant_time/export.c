/* The functions of an export that take a secret. Two throw draws away and so have no one trace,
 * which leaves them to valgrind: making an RSA key, and ECDSA on ed25519. */
#include "steps.h"

#ifndef PLAIN_CURVES_ONLY
#define PLAIN_CURVES_ONLY 0
#endif

typedef uint8_t room[12 * 81];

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
    TRUE(OF(curve, scalar_is_valid)(k));                                                           \
    TRUE(OF(curve, secret_key_is_valid)(k));                                                       \
    TRUE(OF(curve, g1_is_key)(p));                                                                 \
    DO(OF(curve, scalar_random)(out, drbg));                                                       \
    TRUE(OF(curve, scalar_add)(out, out, k));                                                      \
    TRUE(OF(curve, scalar_sub)(out, out, k));                                                      \
    TRUE(OF(curve, scalar_mul)(out, out, k));                                                      \
    TRUE(OF(curve, scalar_invert)(out, k));                                                        \
    DO(OF(curve, g1_hash)(out, k, 32, WHOLE(MESSAGE)));                                            \
    TRUE(OF(curve, g1_mul)(out, p, k))

/* Each of these but CHECK_MPIN follows CHECK_CURVE. */
#define CHECK_COORDINATES(curve)                                                                   \
    TRUE(OF(curve, g1_coordinates)(out, p));                                                       \
    TRUE(OF(curve, g1_from_coordinates)(out, out))

#define CHECK_COMPRESSION(curve)                                                                   \
    TRUE(OF(curve, g1_compress)(out, p));                                                          \
    TRUE(OF(curve, g1_decompress)(out, out))

#define CHECK_SUMS(curve)                                                                          \
    TRUE(OF(curve, g1_neg)(out, p));                                                               \
    TRUE(OF(curve, g1_add)(out, out, out))

#define CHECK_EC(curve, CURVE)                                                                     \
    TRUE(OF(curve, ecdh)(out, k, p));                                                              \
    TRUE(OF(curve, ecies_encrypt)(out, p, k, 20, drbg));                                           \
    PUBLIC(out);                                                                                   \
    TRUE(OF(curve, ecies_decrypt)(q, &(size_t){0}, k, out, AMCL_##CURVE##_ECIES_BYTES(20)))

#define CHECK_ECDSA(curve) TRUE(OF(curve, ecdsa_sign)(out, k, k))

#define CHECK_EDDSA(curve)                                                                         \
    DO(OF(curve, eddsa_public_key)(out, k));                                                       \
    DO(OF(curve, eddsa_sign)(out, k, WHOLE(MESSAGE)))

#define CHECK_XDH(curve)                                                                           \
    DO(OF(curve, xdh_public_key)(p, k));                                                           \
    TRUE(OF(curve, xdh)(out, k, p))

#define CHECK_PAIRING(curve)                                                                       \
    TRUE(OF(curve, g2_mul_generator)(q, k));                                                       \
    TRUE(OF(curve, g2_is_valid)(q));                                                               \
    TRUE(OF(curve, g2_is_key)(q));                                                                 \
    TRUE(OF(curve, g2_coordinates)(out, q));                                                       \
    TRUE(OF(curve, g2_from_coordinates)(out, out));                                                \
    DO(OF(curve, g2_hash)(out, k, 32, WHOLE(MESSAGE)));                                            \
    TRUE(OF(curve, g2_mul)(out, out, k));                                                          \
    TRUE(OF(curve, g2_add)(out, out, q));                                                          \
    TRUE(OF(curve, g2_neg)(out, out));                                                             \
    TRUE(!OF(curve, pair_check)(p, q, 1));                                                         \
    TRUE(OF(curve, pair)(out, p, q, 1));                                                           \
    TRUE(OF(curve, gt_is_valid)(out));                                                             \
    TRUE(OF(curve, gt_power)(out, out, k));                                                        \
    TRUE(OF(curve, gt_product)(out, out, out));                                                    \
    TRUE(OF(curve, bls_keygen)(k, k, 32));                                                         \
    TRUE(OF(curve, bls_pop_prove)(out, k));                                                        \
    TRUE(OF(curve, bls_sign)(out, k, k, 32));                                                      \
    CHECK_BLS(curve, g1)

/* The basic mode signs as the mode pop does, under another tag. */
#define CHECK_BLS(curve, group)                                                                    \
    TRUE(OF(curve, bls_##group##_keys_pop_prove)(out, k, WHOLE(MESSAGE)));                         \
    TRUE(OF(curve, bls_##group##_keys_sign)(out, k, k, 32, AMCL_BLS_BASIC, WHOLE(MESSAGE)));       \
    TRUE(OF(curve, bls_##group##_keys_sign)(out, k, k, 32, AMCL_BLS_AUG, NULL, 0))

#define CHECK_G2_KEYS(curve) CHECK_BLS(curve, g2)

#define CHECK_G2_COMPRESSION(curve)                                                                \
    TRUE(OF(curve, g2_mul_generator)(q, k));                                                       \
    TRUE(OF(curve, g2_compress)(out, q));                                                          \
    TRUE(OF(curve, g2_decompress)(out, out))

#define CHECK_MPIN(curve)                                                                          \
    room a, sq, u, v, secret, y, key;                                                              \
    const amcl_mpin_login login = {{WHOLE(MESSAGE)}, a, a, u, u, y, v, u, u};                      \
    SCALAR(curve, k);                                                                              \
    const int pin = 2 + (k[31] | (k[30] & 31) << 8);                                               \
    OF(curve, mpin_identity_point)(a, WHOLE(MESSAGE));                                             \
    OF(curve, mpin_challenge)(y, WHOLE(MESSAGE), WHOLE(MESSAGE));                                  \
    TRUE(OF(curve, mpin_server_share)(sq, k));                                                     \
    TRUE(OF(curve, mpin_add_server_shares)(key, sq, sq));                                          \
    TRUE(OF(curve, mpin_mul)(u, a, k));                                                            \
    TRUE(OF(curve, mpin_add)(v, u, a));                                                            \
    TRUE(OF(curve, mpin_add_pin)(secret, u, a, -pin));                                             \
    TRUE(OF(curve, mpin_add_pin)(secret, secret, a, pin));                                         \
    TRUE(OF(curve, mpin_respond)(v, secret, k, y));                                                \
    TRUE(OF(curve, mpin_check)(sq, &login));                                                       \
    TRUE(OF(curve, mpin_client_key)(key, &login, secret, k, k));                                   \
    TRUE(OF(curve, mpin_server_key)(key, &login, sq, k))

#ifndef ALONE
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
#endif

/* ALONE is the list of checks for an export of one curve. */
int check_export(void)
{
    room k = {0}, p, q, out;
    amcl_drbg drbg[1];
    seed_generator(drbg);
#ifdef ALONE
    ALONE;
    return 1;
#else
    CHECK_CURVE(p256);
    CHECK_COORDINATES(p256);
    CHECK_COMPRESSION(p256);
    CHECK_SUMS(p256);
    CHECK_EC(p256, P256);
    CHECK_ECDSA(p256);

    CHECK_CURVE(ed25519);
    CHECK_COORDINATES(ed25519);
    CHECK_SUMS(ed25519);
    CHECK_EC(ed25519, ED25519);
#ifdef AMCL_TAINTED
    CHECK_ECDSA(ed25519);
#endif
    CHECK_EDDSA(ed25519);

    CHECK_CURVE(curve25519);
    CHECK_COORDINATES(curve25519);
    CHECK_XDH(curve25519);
    if (PLAIN_CURVES_ONLY)
        return 1;

    CHECK_CURVE(bls12_381);
    CHECK_COORDINATES(bls12_381);
    CHECK_PAIRING(bls12_381);
    CHECK_G2_KEYS(bls12_381);
    CHECK_MPIN(bn254n);
    CHECK_G2_COMPRESSION(bn254n);
    return check_rsa_key(drbg);
#endif
}
