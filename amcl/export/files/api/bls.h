#include "src/firmware/bls_modes.h"

/* BLS signatures, in the mode pop. Keys are in G1, and signatures and proofs in G2. Aggregate them
 * with g1_add and g2_add, but only keys whose proofs have been verified. */

/* From at least 32 secret bytes. */
int amcl_${name}_bls_keygen(uint8_t *secret, const uint8_t *ikm, size_t length);
int amcl_${name}_bls_sign(uint8_t *signature, const uint8_t *secret, const uint8_t *message,
    size_t length);
int amcl_${name}_bls_verify(const uint8_t *key, const uint8_t *message, size_t length,
    const uint8_t *signature);
/* Whether each of an array of keys signed its message. */
int amcl_${name}_bls_aggregate_verify(const uint8_t *keys, const amcl_bytes *messages,
    size_t count, const uint8_t *signature);
int amcl_${name}_bls_pop_prove(uint8_t *proof, const uint8_t *secret);
int amcl_${name}_bls_pop_verify(const uint8_t *key, const uint8_t *proof);
