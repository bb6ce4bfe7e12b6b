/* ==== $name ==== */

/* Returns 0 if every known answer is right, or else a line of src/firmware/rsa.h. */
int amcl_${name}_self_test(void);

/* e is 65537, and the hash is SHA-256. A public key is n, and a secret key is p then q, each half
 * as long. Both keys, ciphertexts and signatures have BYTES. */
#define AMCL_${NAME}_BYTES $size
#define AMCL_${NAME}_LONGEST_MESSAGE (AMCL_${NAME}_BYTES - 66)

void amcl_${name}_generate(uint8_t *secret, amcl_drbg *drbg);
int amcl_${name}_public_key(uint8_t *n, const uint8_t *secret);
/* OAEP, with no label. */
int amcl_${name}_encrypt(uint8_t *out, const uint8_t *n, const uint8_t *message, size_t length,
    amcl_drbg *drbg);
/* `out` needs room for BYTES. The generator blinds the operation. */
int amcl_${name}_decrypt(uint8_t *out, size_t *length, const uint8_t *secret,
    const uint8_t *ciphertext, amcl_drbg *drbg);
/* Of a digest: by PSS with a salt of 32 bytes, or else by PKCS #1 v1.5. */
int amcl_${name}_sign(uint8_t *signature, const uint8_t *secret, const uint8_t *digest,
    int is_pss, amcl_drbg *drbg);
int amcl_${name}_verify(const uint8_t *n, const uint8_t *digest, const uint8_t *signature,
    int is_pss);
