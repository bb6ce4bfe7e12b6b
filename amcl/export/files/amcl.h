/* amcl $version for $word_bits-bit words: $names.
 *
 * - Values are byte strings of the sizes that the macros give, in the Python package's default
 *   formats. Numbers are big-endian.
 * - A function that returns an int gives 1 for success, and 0 for a bad input or a wrong signature.
 *   Every input is checked: points for their subgroup, and scalars for being below the order.
 * - An output may be the same buffer as an input, except in ECIES, ECDSA, EdDSA and RSA.
 * - Time depends on lengths and on the result returned, but on no secret. Verifying takes variable
 *   time. Nothing is allocated, and there is no global state.
 * - Randomness comes from an amcl_drbg. Seed it with amcl_drbg_init(&drbg, &amcl_sha256, seed, 48),
 *   from a true source, and never use one seed twice.
 *
 * More hashes, HMAC, key derivation and AES are in src/include/amcl_symmetric.h. The static library
 * has them, but the shared one shows only what this file declares. */
#ifndef AMCL_EXPORT_H
#define AMCL_EXPORT_H

#include "src/include/amcl.h"
#include "src/firmware/bls_modes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Other names for three of the descriptors in src/include/amcl_descriptors.h, and for their members
 * of amcl_curve. */
typedef amcl_cofactor_clearing amcl_clearer;
typedef amcl_batch_lift amcl_lifter;
typedef amcl_prepared_pairing amcl_preparer;
#define g1_clearer g1_cofactor_clearing
#define g2_clearer g2_cofactor_clearing
#define g1_lifter g1_batch_lift
#define g2_lifter g2_batch_lift
#define preparer prepared_pairing

/* An export has only the portable back end, but a program may name these two. */
enum { AMCL_BACKEND_AVX2 = 1, AMCL_BACKEND_AVX512 };

/* Applies X to the name of each part. */
#define AMCL_EACH_PART(X) $self_tests

/* What the functions below need of src/include/amcl_symmetric.h, which describes each. */
extern const amcl_hash amcl_sha256, amcl_sha384, amcl_sha512;
void amcl_digest(const amcl_hash *hash, uint8_t *digest, size_t length, const amcl_bytes *parts,
    size_t count);
int amcl_drbg_init(amcl_drbg *drbg, const amcl_hash *hash, const uint8_t *seed, size_t length);
void amcl_drbg_reseed(amcl_drbg *drbg, const uint8_t *seed, size_t length);
void amcl_drbg_generate(amcl_drbg *drbg, uint8_t *out, size_t length, const uint8_t *additional,
    size_t additional_length);
int amcl_bytes_equal(const uint8_t *a, const uint8_t *b, size_t length);
$declarations

#ifdef __cplusplus
}
#endif

#endif
