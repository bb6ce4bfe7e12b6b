/* The public-key schemes. cffi reads this file too.
 *
 * A secret key or an ephemeral value is a scalar other than 0, which amcl_random_scalar gives. A
 * point is a stored member of its subgroup, which amcl_point_decode gives, and a public key is not
 * the identity. Verifying takes variable time; so does DER. Otherwise time depends only on lengths,
 * on how many random draws were thrown away, and on whether a ciphertext is right. */

/* Draws until the scalar is not 0. */
void amcl_random_scalar(const amcl_curve *curve, uint8_t *scalar, amcl_drbg *drbg);

/* The secret times the generator of G1, or of G2. */
void amcl_public_key(const amcl_curve *curve, int in_g2, void *point, const uint8_t *secret);

/* Hashing to a group that has a map, by RFC 9380. */
typedef struct {
    const amcl_curve *curve;
    int in_g2;
    const amcl_hash *hash;
    size_t security_bits; /* at most 256 */
} amcl_suite;

/* How many uniform bytes make one input of the map. */
size_t amcl_uniform_length(const amcl_suite *suite);

/* From the bytes of that many inputs: 2 for hash_to_curve, or 1 for encode_to_curve. */
void amcl_uniform_to_curve(const amcl_suite *suite, void *point, const uint8_t *uniform,
                           size_t inputs);

/* Likewise, from a message in `count` parts. */
void amcl_hash_to_curve(const amcl_suite *suite, void *point, const amcl_bytes *parts, size_t count,
                        amcl_bytes tag, size_t inputs);

/* Its two halves. The first writes the inputs of the map, and returns their end. The second takes
 * those of `count` messages, whose square roots run in step, to as many packed points. */
uint8_t *amcl_hash_to_field(const amcl_suite *suite, uint8_t *u, const amcl_bytes *parts,
                            size_t count, amcl_bytes tag, size_t inputs);
void amcl_field_to_curve(const amcl_suite *suite, void *points, const uint8_t *u, size_t inputs,
                         size_t count);

/* hash_to_curve of each message, into packed points. */
void amcl_hash_all_to_curve(const amcl_suite *suite, void *points, const amcl_bytes *messages,
                            size_t count, amcl_bytes tag);

/* ECDH, ECDSA and ECIES take a Weierstrass or an Edwards curve, and a hash of fixed length. */

/* Writes the x of the secret times the point. */
void amcl_ecdh(const amcl_curve *curve, uint8_t *x, const uint8_t *secret, const void *point);

/* A signature is the two scalars r and s. Its nonce is that of RFC 6979 under `hash`. Returns 0 if
 * no nonce gives a signature, which happens only in a group of a few points. */
int amcl_ecdsa_sign(const amcl_curve *curve, const amcl_hash *hash, uint8_t *signature,
                    const uint8_t *secret, const uint8_t *digest, size_t digest_length);
/* Likewise, and writes x then y of the nonce's point to `nonce_xy`, unless that is null. They are
 * as public as the signature, from which they let the key be recovered. */
int amcl_ecdsa_sign_recoverable(const amcl_curve *curve, const amcl_hash *hash, uint8_t *signature,
                                uint8_t *nonce_xy, const uint8_t *secret, const uint8_t *digest,
                                size_t digest_length);
int amcl_ecdsa_verify(const amcl_curve *curve, const void *point, const uint8_t *digest,
                      size_t digest_length, const uint8_t *signature);

/* Replaces s with the lesser of s and -s. Returns whether it was that already.
 * In: s in range, and a Weierstrass curve, where a point and its negative share their x. */
int amcl_ecdsa_lower(const amcl_curve *curve, uint8_t *signature);

/* Returns the length, which is at most 12 more than the signature's. */
size_t amcl_ecdsa_to_der(const amcl_curve *curve, uint8_t *der, const uint8_t *signature);
/* Whether the bytes are strict DER, of two numbers no longer than a scalar. */
int amcl_ecdsa_from_der(const amcl_curve *curve, uint8_t *signature, const uint8_t *der,
                        size_t length);

/* Milagro's ECIES: V || C || T. The keys of AES and of HMAC are each half a digest, so a digest has
 * 32, 48 or 64 bytes. */
typedef struct {
    const amcl_curve *curve;
    const amcl_hash *hash;
    size_t tag_length; /* from 12 to a whole digest */
    amcl_bytes p1, p2;
} amcl_ecies;

size_t amcl_ecies_length(const amcl_ecies *ecies, size_t message_length);
void amcl_ecies_encrypt(const amcl_ecies *ecies, uint8_t *out, const void *point,
                        const uint8_t *ephemeral, const uint8_t *message, size_t length);
/* Whether the ciphertext is right. If it is not, `out` holds no plaintext. C is read
 * once, so what is decrypted is what was authenticated, even in memory that another can write.
 * In: room for `length` bytes. */
int amcl_ecies_decrypt(const amcl_ecies *ecies, uint8_t *out, size_t *out_length,
                       const uint8_t *secret, const uint8_t *ciphertext, size_t length);
/* The same two on another implementation of AES. NULL stands for the portable one. */
void amcl_ecies_encrypt_with(const amcl_ecies *ecies, uint8_t *out, const void *point,
                             const uint8_t *ephemeral, const uint8_t *message, size_t length,
                             const amcl_aes_cipher *cipher);
int amcl_ecies_decrypt_with(const amcl_ecies *ecies, uint8_t *out, size_t *out_length,
                            const uint8_t *secret, const uint8_t *ciphertext, size_t length,
                            const amcl_aes_cipher *cipher);

/* RFC 8032: ed25519 with SHA-512, or ed448 with SHAKE256. A seed and a public key have 32 or 57
 * bytes, and a signature twice that. */
typedef struct {
    const amcl_curve *curve;
    const amcl_hash *hash;
    int prehash;
    amcl_bytes context; /* at most 255 bytes */
} amcl_eddsa;

typedef struct {
    uint8_t scalar[56], prefix[57], public_key[57];
} amcl_eddsa_key;

/* Also gives the public key as a point. */
void amcl_eddsa_expand(const amcl_eddsa *eddsa, amcl_eddsa_key *key, void *point,
                       const uint8_t *seed);
/* The message is read twice, and a change between the two would reveal the key. */
void amcl_eddsa_sign(const amcl_eddsa *eddsa, uint8_t *signature, const amcl_eddsa_key *key,
                     const uint8_t *message, size_t length);
/* For a message that another thread or process can write. It hashes half as much again, to see
 * whether both readings were the same. If they were not, it returns 0 and the signature is zeros.
 */
int amcl_eddsa_sign_shared(const amcl_eddsa *eddsa, uint8_t *signature, const amcl_eddsa_key *key,
                           const uint8_t *message, size_t length);
/* The point is what public_key decodes to. */
int amcl_eddsa_verify(const amcl_eddsa *eddsa, const void *point, const uint8_t *public_key,
                      const uint8_t *message, size_t length, const uint8_t *signature);

/* X25519 or X448, of RFC 7748, on any 32 or 56 bytes. Returns 0 if the result is all zeros. */
int amcl_xdh(const amcl_curve *curve, uint8_t *out, const uint8_t *scalar, const uint8_t *u);
int amcl_xdh_has_small_order(const amcl_curve *curve, const uint8_t *u);

/* draft-irtf-cfrg-bls-signature-05. Signatures lie in the suite's group, and keys in the other. A
 * proof of possession is a signature of the key's bytes, under a tag of its own. Arrays are packed,
 * and here the identity may be given as a key, which then verifies nothing. */
typedef struct {
    amcl_suite suite;
    amcl_bytes tag;
    int augment; /* whether a key's bytes, in this form, go before its message */
    amcl_point_format key_format;
    int key_is_compressed;
} amcl_bls;

/* In: at least 32 bytes of ikm. */
void amcl_bls_keygen_salted(const amcl_curve *curve, uint8_t *secret, amcl_bytes ikm,
                            amcl_bytes key_info, amcl_bytes salt);
/* Likewise, where the salt is the SHA-256 of "BLS-SIG-KEYGEN-SALT-". */
void amcl_bls_keygen(const amcl_curve *curve, uint8_t *secret, amcl_bytes ikm, amcl_bytes key_info);
void amcl_bls_sign(const amcl_bls *bls, void *signature, const uint8_t *secret, amcl_bytes message);

size_t amcl_bls_scratch_bytes(const amcl_bls *bls, size_t count);
/* One signature, or the sum of `count`. The basic mode's caller sees that messages differ. */
int amcl_bls_verify(const amcl_bls *bls, const void *keys, const amcl_bytes *messages, size_t count,
                    const void *signature, void *scratch);
/* Writes the member of GT that is 1 for a right signature, or returns 0 if the keys verify nothing.
 * The results for parts of a list multiply, if all but one are given the identity for a signature.
 */
int amcl_bls_quotient(const amcl_bls *bls, void *g, const void *keys, const amcl_bytes *messages,
                      size_t count, const void *signature, void *scratch);
/* `count` separate signatures. The weights are random scalars, drawn after the rest was fixed. */
int amcl_bls_batch_verify(const amcl_bls *bls, const void *keys, const amcl_bytes *messages,
                          size_t count, const void *signatures, const uint8_t *weights,
                          void *scratch);
