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
 * Hashes, HMAC, key derivation, AES and the generator are in src/include/amcl_symmetric.h. */
#ifndef AMCL_EXPORT_H
#define AMCL_EXPORT_H

#include "src/include/amcl.h"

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

$declarations
#ifdef __cplusplus
}
#endif

#endif
