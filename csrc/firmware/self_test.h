/* One curve against answers that the Python package computed. KNOWN_K is the secret of each scheme,
 * and KNOWN_G1 its public key. */
#include "known_answers.h"

static int test_g1(void)
{
    uint8_t out[sizeof KNOWN_G1 + fr_BYTES];
    EXPECT(API(scalar_invert)(out, KNOWN_K) && WROTE(KNOWN_INVERSE));
    EXPECT(API(g1_mul_generator)(out, KNOWN_K) && WROTE(KNOWN_G1));
    EXPECT(API(g1_mul)(out, KNOWN_G1, KNOWN_K) && WROTE(KNOWN_G1_MULTIPLE));
#if G1_HAS_MAP
    EXPECT(API(g1_hash)(out, WHOLE(KNOWN_MESSAGE), WHOLE(KNOWN_MESSAGE)) && WROTE(KNOWN_G1_HASH));
#endif
    return 0;
}

static int test_schemes(void)
{
#if HAS_PAIRING
    uint8_t out[sizeof KNOWN_GT + 1]; /* a symmetric curve's point has a byte more, its prefix */
    EXPECT(API(bls_sign)(out, KNOWN_K, WHOLE(KNOWN_MESSAGE)) && WROTE(KNOWN_BLS));
    EXPECT(API(bls_verify)(KNOWN_G1, WHOLE(KNOWN_MESSAGE), KNOWN_BLS));
    EXPECT(!API(bls_verify)(KNOWN_G1, KNOWN_MESSAGE, 1, KNOWN_BLS));
    EXPECT(API(pair)(out, KNOWN_G1, KNOWN_BLS, 1) && WROTE(KNOWN_GT));
    EXPECT(API(gt_power)(out, out, KNOWN_K) && WROTE(KNOWN_GT_POWER));
#if HAS_TWIST
    API(mpin_identity_point)(out, WHOLE(KNOWN_MESSAGE));
    EXPECT(API(mpin_add_pin)(out, KNOWN_MPIN_SHARE, out, -1234) && WROTE(KNOWN_MPIN_TOKEN));
#endif
#elif HAS_EC
    uint8_t out[sizeof KNOWN_ECIES + sizeof KNOWN_ECDSA];
    size_t length;
    amcl_drbg drbg;
    EXPECT(API(ecdh)(out, KNOWN_K, KNOWN_G1) && WROTE(KNOWN_ECDH));
    EXPECT(API(ecdsa_sign)(out, KNOWN_K, KNOWN_DIGEST) && WROTE(KNOWN_ECDSA));
    EXPECT(API(ecdsa_verify)(KNOWN_G1, WHOLE(KNOWN_DIGEST), KNOWN_ECDSA));
    EXPECT(!API(ecdsa_verify)(KNOWN_G1_MULTIPLE, WHOLE(KNOWN_DIGEST), KNOWN_ECDSA));
    EXPECT(amcl_drbg_init(&drbg, &amcl_sha256, WHOLE(KNOWN_MESSAGE)));
    EXPECT(API(ecies_encrypt)(out, KNOWN_G1, WHOLE(KNOWN_MESSAGE), &drbg) && WROTE(KNOWN_ECIES));
    EXPECT(API(ecies_decrypt)(out, &length, KNOWN_K, WHOLE(KNOWN_ECIES)) && WROTE(KNOWN_MESSAGE));
    EXPECT(length == sizeof KNOWN_MESSAGE);
#if HAS_EDDSA
    API(eddsa_sign)(out, KNOWN_SEED, WHOLE(KNOWN_MESSAGE));
    EXPECT(WROTE(KNOWN_EDDSA));
    API(eddsa_public_key)(out, KNOWN_SEED);
    EXPECT(API(eddsa_verify)(out, WHOLE(KNOWN_MESSAGE), KNOWN_EDDSA));
#endif
#elif HAS_XDH
    uint8_t out[fp_BYTES];
    API(xdh_public_key)(out, KNOWN_SEED);
    EXPECT(WROTE(KNOWN_XDH));
#endif
    return 0;
}

int API(self_test)(void)
{
    const int line = test_g1();
    return line != 0 ? line : test_schemes();
}
