/* Pure EdDSA, of RFC 8032. A seed and a public key each have G1_BYTES. */
#define AMCL_${NAME}_EDDSA_BYTES (2 * AMCL_${NAME}_G1_BYTES)

void amcl_${name}_eddsa_public_key(uint8_t *key, const uint8_t *seed);
/* The message is read twice, and a change between the two would reveal the key. */
void amcl_${name}_eddsa_sign(uint8_t *signature, const uint8_t *seed, const uint8_t *message,
    size_t length);
int amcl_${name}_eddsa_verify(const uint8_t *key, const uint8_t *message, size_t length,
    const uint8_t *signature);
