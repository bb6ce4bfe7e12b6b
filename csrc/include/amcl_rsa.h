/* RSA, of RFC 8017. cffi reads this file too.
 *
 * Numbers are big-endian. A key is opaque, is aligned as malloc would align it, and is valid only
 * where it was made, so never moves; a private key starts with its public key, and serves as one.
 * An "input" or "output" has as many bytes as the modulus, and so has `blinding`, which is fresh
 * and random for each use. Time depends on lengths, on e and on the status, but on no secret. */

typedef enum {
    AMCL_RSA_OK = 0,
    AMCL_RSA_BAD_KEY,
    AMCL_RSA_OUT_OF_RANGE, /* an input is not below the modulus */
    AMCL_RSA_TOO_LONG,     /* a message or a salt does not fit */
    AMCL_RSA_FAULT,        /* a result failed its check: a factor is not prime, or a bit flipped */
    AMCL_RSA_UNDECRYPTABLE
} amcl_rsa_status;

size_t amcl_rsa_public_size(void);
size_t amcl_rsa_private_size(void);

/* Every number is odd, is at least 3, has no leading zero byte, and has at most AMCL_RSA_MAX_BITS;
 * so has p q. e is no longer than the modulus. With AMCL_RSA_BALANCED, e has at most 4 bytes, and a
 * factor half the longest modulus. */
amcl_rsa_status amcl_rsa_public_init(void *key, amcl_bytes n, amcl_bytes e);
/* Also refuses factors that share a divisor, or an e that shares one with p - 1 or q - 1. It does
 * not test for primes; the private operation checks each result instead. */
amcl_rsa_status amcl_rsa_private_init(void *key, amcl_bytes p, amcl_bytes q, amcl_bytes e);

/* A vector back end's secret powers. NULL stands for the machine's, and is what the portable back
 * end has.  In: a back end that is available. */
typedef struct amcl_rsa_lanes amcl_rsa_lanes;
const amcl_rsa_lanes *amcl_find_rsa_lanes(amcl_backend backend);
/* Until this is called, a private key uses the machine. */
void amcl_rsa_use_lanes(void *key, const amcl_rsa_lanes *lanes);

/* Writes the modulus, and returns its length. */
size_t amcl_rsa_modulus(const void *key, uint8_t *n);

/* The factors of a modulus of exactly `bits` bits, by FIPS 186-5, appendix A.1.3. p takes the odd
 * bit, and each has the fewest bytes that hold it. Refuses bits outside 2,048 to
 * AMCL_RSA_MAX_BITS, and an e that is unfit or above 2^256. */
amcl_rsa_status amcl_rsa_generate(uint8_t *p, uint8_t *q, size_t bits, amcl_bytes e,
                                  amcl_drbg *drbg);
/* The same search in short steps, for a caller that must stay responsive. `found` counts the
 * factors: start it at 0, and call again with the same arguments until it is 2. */
amcl_rsa_status amcl_rsa_generate_step(uint8_t *p, uint8_t *q, int *found, size_t bits,
                                       amcl_bytes e, amcl_drbg *drbg, const amcl_rsa_lanes *lanes);

/* The output may alias the input, or the blinding. If the status is not OK, it is all zeros or
 * untouched. */
amcl_rsa_status amcl_rsa_public_op(const void *key, uint8_t *output, const uint8_t *input);
amcl_rsa_status amcl_rsa_private_op(const void *key, uint8_t *output, const uint8_t *input,
                                    const uint8_t *blinding);
/* The input to any power, mod n. Time depends on the exponent. The output may alias the input. */
void amcl_rsa_power_vartime(const void *key, uint8_t *output, const uint8_t *input,
                            amcl_bytes exponent);

/* In the paddings, no message, digest, salt, label or seed may overlap the output. Both hashes have
 * digests of a fixed length. */
typedef struct {
    const amcl_hash *hash, *mask_hash;
} amcl_rsa_hashes;

amcl_rsa_status amcl_rsa_pkcs1v15_sign(const void *key, const amcl_hash *hash, uint8_t *output,
                                       const uint8_t *digest, const uint8_t *blinding);
int amcl_rsa_pkcs1v15_verify(const void *key, const amcl_hash *hash, const uint8_t *digest,
                             const uint8_t *input);

amcl_rsa_status amcl_rsa_pss_sign(const void *key, amcl_rsa_hashes hashes, uint8_t *output,
                                  const uint8_t *digest, amcl_bytes salt, const uint8_t *blinding);
/* Returns the length of the salt, which the caller judges, or -1 if the signature is wrong. */
int amcl_rsa_pss_verify(const void *key, amcl_rsa_hashes hashes, const uint8_t *digest,
                        const uint8_t *input);

/* The seed is one random digest. */
amcl_rsa_status amcl_rsa_oaep_encrypt(const void *key, amcl_rsa_hashes hashes, uint8_t *output,
                                      amcl_bytes message, amcl_bytes label, const uint8_t *seed);
/* The message is the last `length` bytes of the output. Every wrong input below the modulus gives
 * AMCL_RSA_UNDECRYPTABLE in the same time, and any other gives that at once. So does a fault. */
amcl_rsa_status amcl_rsa_oaep_decrypt(const void *key, amcl_rsa_hashes hashes, uint8_t *output,
                                      size_t *length, const uint8_t *input, amcl_bytes label,
                                      const uint8_t *blinding);
/* The same two, for a caller that has hashed the label. */
amcl_rsa_status amcl_rsa_oaep_encrypt_prehashed(const void *key, amcl_rsa_hashes hashes,
                                                uint8_t *output, amcl_bytes message,
                                                const uint8_t *label_digest, const uint8_t *seed);
amcl_rsa_status amcl_rsa_oaep_decrypt_prehashed(const void *key, amcl_rsa_hashes hashes,
                                                uint8_t *output, size_t *length,
                                                const uint8_t *input, const uint8_t *label_digest,
                                                const uint8_t *blinding);
