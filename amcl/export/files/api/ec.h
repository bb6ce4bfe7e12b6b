/* ECDH, ECDSA and ECIES, with SHA-$bits. A public key is a point of G1 other than the identity. */
#define AMCL_${NAME}_DIGEST_BYTES $size
#define AMCL_${NAME}_ECDSA_BYTES (2 * AMCL_${NAME}_SCALAR_BYTES)
#define AMCL_${NAME}_ECDSA_DER_BYTES (AMCL_${NAME}_ECDSA_BYTES + 12)
#define AMCL_${NAME}_ECIES_BYTES(length) \
    (17 + 2 * AMCL_${NAME}_FIELD_BYTES + ((length) > 0 ? (length) / 16 * 16 + 16 : 0))

/* Writes the shared x, of FIELD_BYTES. Derive keys from it; it is not one. */
int amcl_${name}_ecdh(uint8_t *shared, const uint8_t *secret, const uint8_t *key);
/* Writes r, then s, with the nonce of RFC 6979. The digest has DIGEST_BYTES. */
int amcl_${name}_ecdsa_sign(uint8_t *signature, const uint8_t *secret, const uint8_t *digest);
/* The digest may be of any hash. */
int amcl_${name}_ecdsa_verify(const uint8_t *key, const uint8_t *digest, size_t length,
    const uint8_t *signature);
/* Strict DER, of at most ECDSA_DER_BYTES. Both refuse an r or s that is 0, or is no scalar. */
int amcl_${name}_ecdsa_to_der(uint8_t *der, size_t *length, const uint8_t *signature);
int amcl_${name}_ecdsa_from_der(uint8_t *signature, const uint8_t *der, size_t length);
/* Writes ECIES_BYTES(length). */
int amcl_${name}_ecies_encrypt(uint8_t *out, const uint8_t *key, const uint8_t *message,
    size_t length, amcl_drbg *drbg);
/* `out` needs room for `length` bytes. */
int amcl_${name}_ecies_decrypt(uint8_t *out, size_t *out_length, const uint8_t *secret,
    const uint8_t *ciphertext, size_t length);
