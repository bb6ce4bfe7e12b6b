/* Hashes, what is built on them, and AES. Time depends only on lengths. A state holds secrets until
 * the function that ends it, or until the caller wipes it. cffi reads this file too. */

/* The longest of any hash here. The block is SHAKE128's. */
enum { AMCL_MAX_DIGEST_BYTES = 64, AMCL_MAX_BLOCK_BYTES = 168, AMCL_MAX_OID_BYTES = 11 };

typedef struct amcl_hash amcl_hash;

typedef struct {
    const amcl_hash *hash;
    uint64_t length;
    uint64_t words[25];
    uint8_t block[AMCL_MAX_BLOCK_BYTES];
} amcl_hash_state;

struct amcl_hash {
    size_t digest_bytes; /* 0 if the output has any length */
    size_t block_bytes;
    void (*start)(uint64_t *words);
    void (*absorb)(uint64_t *words, const uint8_t *block);
    void (*finish)(amcl_hash_state *state, uint8_t *digest, size_t length);
    uint8_t oid_bytes;               /* 0 if the hash has no OID */
    uint8_t oid[AMCL_MAX_OID_BYTES]; /* in DER, without the tag and the length */
    /* Null, or a quicker way on 64-bit words: takes every whole block, and returns their length. */
    size_t (*absorb_many)(uint64_t *words, const uint8_t *data, size_t length);
};

extern const amcl_hash amcl_sha1, amcl_sha224, amcl_sha256, amcl_sha384, amcl_sha512;
extern const amcl_hash amcl_sha3_256, amcl_sha3_384, amcl_sha3_512, amcl_shake128, amcl_shake256;
/* Ethereum's hash, which pads as Keccak did before it became SHA-3. */
extern const amcl_hash amcl_keccak_256;

void amcl_hash_init(amcl_hash_state *state, const amcl_hash *hash);
void amcl_hash_update(amcl_hash_state *state, const uint8_t *data, size_t length);
void amcl_hash_parts(amcl_hash_state *state, const amcl_bytes *parts, size_t count);
/* Writes the first `length` bytes of the digest, which must have that many, and wipes the state. */
void amcl_hash_final(amcl_hash_state *state, uint8_t *digest, size_t length);

/* The whole of that, for a message in `count` parts. */
void amcl_digest(const amcl_hash *hash, uint8_t *digest, size_t length, const amcl_bytes *parts,
                 size_t count);

/* SHAKE's output in pieces, in place of amcl_hash_final: end the message, then read.
 * In: each read but the last is of whole blocks. */
void amcl_shake_end(amcl_hash_state *state);
void amcl_shake_read(amcl_hash_state *state, uint8_t *out, size_t length);

/* expand_message of RFC 9380: xmd, or xof for SHAKE. A tag of any length will do; xof
 * shortens a long one to twice the security level, which is at most 256.
 * In: length <= 65535, and at most 255 digests. */
void amcl_expand_message(const amcl_hash *hash, uint8_t *out, size_t length,
                         const amcl_bytes *parts, size_t count, amcl_bytes tag,
                         size_t security_bits);
/* The same in steps: start, give the state the message, and finish, which wipes the state.
 * In: a tag of at most 255 bytes. */
void amcl_expand_start(amcl_hash_state *state, const amcl_hash *hash);
void amcl_expand_finish(amcl_hash_state *state, uint8_t *out, size_t length, amcl_bytes tag);

/* The rest take only a hash whose digest has a fixed length. */

typedef struct {
    amcl_hash_state inner, outer;
} amcl_hmac_state;

void amcl_hmac_init(amcl_hmac_state *state, const amcl_hash *hash, const uint8_t *key,
                    size_t key_length);
void amcl_hmac_update(amcl_hmac_state *state, const uint8_t *data, size_t length);
/* As amcl_hash_final. */
void amcl_hmac_final(amcl_hmac_state *state, uint8_t *tag, size_t length);
/* Writes a whole digest, which may overlap the key or the message. */
void amcl_hmac(const amcl_hash *hash, uint8_t *tag, const uint8_t *key, size_t key_length,
               const uint8_t *message, size_t message_length);

/* RFC 5869.  In: at most 255 digests. */
void amcl_hkdf(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *secret,
               size_t secret_length, const uint8_t *salt, size_t salt_length, const uint8_t *info,
               size_t info_length);
/* Its second step, from a key of one digest, with the info in `count` parts. */
void amcl_hkdf_expand(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *key,
                      const amcl_bytes *info, size_t count);

/* KDF2 of ISO 18033-2, which is also that of ANS X9.63.  In: fewer than 2^32 digests. */
void amcl_kdf2(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *secret,
               size_t secret_length, const uint8_t *info, size_t info_length);
/* Its blocks from number `first` on, counting from 1. The state has taken the secret. */
void amcl_kdf2_blocks(const amcl_hash_state *keyed, uint32_t first, uint8_t *out, size_t length,
                      const uint8_t *info, size_t info_length);

/* RFC 8018, with HMAC.  In: fewer than 2^32 digests, and at least one iteration. */
void amcl_pbkdf2(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *password,
                 size_t password_length, const uint8_t *salt, size_t salt_length,
                 uint32_t iterations);
/* Its blocks from number `first` on, counting from 1. `keyed` has the password as its key, and
 * `salted` is its inner hash after the salt. */
void amcl_pbkdf2_blocks(const amcl_hmac_state *keyed, const amcl_hash_state *salted, uint32_t first,
                        uint8_t *out, size_t length, uint32_t iterations);
/* More iterations of one block. Each replaces the link, a whole digest, with its HMAC, and adds
 * that to the sum.  In: length is at most a digest's. */
void amcl_pbkdf2_iterate(const amcl_hmac_state *keyed, uint8_t *link, uint8_t *sum, size_t length,
                         uint32_t iterations);

/* HMAC_DRBG of SP 800-90A. It is as unpredictable as its seed, which is the caller's to find. */
typedef struct {
    const amcl_hash *hash;
    uint8_t key[AMCL_MAX_DIGEST_BYTES], value[AMCL_MAX_DIGEST_BYTES];
} amcl_drbg;

/* The seed is the standard's entropy, nonce and personalization string, joined. Returns 0 if it is
 * empty, and the generator must then not be used. */
int amcl_drbg_init(amcl_drbg *drbg, const amcl_hash *hash, const uint8_t *seed, size_t length);
/* Likewise, the entropy and any additional input. */
void amcl_drbg_reseed(amcl_drbg *drbg, const uint8_t *seed, size_t length);
/* More than the standard's 65,536 bytes count as several requests, of which the first has the
 * additional input. */
void amcl_drbg_generate(amcl_drbg *drbg, uint8_t *out, size_t length, const uint8_t *additional,
                        size_t additional_length);

typedef struct amcl_aes_cipher amcl_aes_cipher;

typedef struct {
    const amcl_aes_cipher *cipher; /* NULL stands for the portable one */
    int rounds;
    uint16_t schedule[120]; /* room for 15 round keys, in a form that only `cipher` knows */
} amcl_aes;

/* An implementation of AES. Each takes many blocks at once, so that it can overlap their work.
 * out is `in`, or is apart from it. */
struct amcl_aes_cipher {
    /* Fills the schedule. `rounds` is already set. */
    void (*expand_key)(amcl_aes *aes, const uint8_t *key, size_t key_length);
    /* Each block alone.  In: whole blocks. */
    void (*encrypt)(const amcl_aes *aes, uint8_t *out, const uint8_t *in, size_t length);
    void (*decrypt)(const amcl_aes *aes, uint8_t *out, const uint8_t *in, size_t length);
    /* Counter mode, which leaves the counter at the next block. Only its last `counter_bytes`
     * count: 16, or GCM's 4. It may be secret. */
    void (*counter)(const amcl_aes *aes, uint8_t *counter, size_t counter_bytes, uint8_t *out,
                    const uint8_t *in, size_t length);
    /* For each block of the data, sum = (sum + block) key in GCM's field. Zeros fill the last. */
    void (*ghash)(uint8_t *sum, const uint8_t *key, const uint8_t *data, size_t length);
};

extern const amcl_aes_cipher amcl_aes_portable;

/* Descriptors on a processor's own instructions, for use only if `runs_here`. Some are null. */
typedef struct {
    const char *name;
    int (*runs_here)(void);
    const amcl_aes_cipher *aes;
    const amcl_hash *sha224, *sha256;
} amcl_instructions;

/* The quickest first, up to one with a null name. An export does not have this function. */
const amcl_instructions *amcl_built_in_instructions(void);

/* The modes of SP 800-38A. The counter of CTR is the whole block, big-endian, and wraps. */
typedef enum { AMCL_ECB, AMCL_CBC, AMCL_CFB, AMCL_CFB8, AMCL_OFB, AMCL_CTR } amcl_aes_mode;

/* In: a key of 16, 24 or 32 bytes. */
void amcl_aes_init(amcl_aes *aes, const uint8_t *key, size_t key_length);
/* The same, with an implementation of the caller's choice, which must outlive the key. */
void amcl_aes_init_with(amcl_aes *aes, const amcl_aes_cipher *cipher, const uint8_t *key,
                        size_t key_length);

/* iv is 16 bytes, and is not read in ECB. out is `in`, or is apart from it.
 * In: whole blocks, in ECB and CBC. */
void amcl_aes_encrypt(const amcl_aes *aes, amcl_aes_mode mode, const uint8_t *iv, uint8_t *out,
                      const uint8_t *in, size_t length);
void amcl_aes_decrypt(const amcl_aes *aes, amcl_aes_mode mode, const uint8_t *iv, uint8_t *out,
                      const uint8_t *in, size_t length);
/* The same for a message in pieces. `chain` starts as the IV, and each piece leaves it ready for
 * the next.  In: each piece but the last is of whole blocks. */
void amcl_aes_encrypt_piece(const amcl_aes *aes, amcl_aes_mode mode, uint8_t *chain, uint8_t *out,
                            const uint8_t *in, size_t length);
void amcl_aes_decrypt_piece(const amcl_aes *aes, amcl_aes_mode mode, uint8_t *chain, uint8_t *out,
                            const uint8_t *in, size_t length);

/* How many bytes of PKCS #7 padding end this block, or 0 if they are wrong. */
size_t amcl_padding_length(const uint8_t *last_block);

typedef struct {
    const uint8_t *nonce, *aad;
    size_t nonce_length; /* not 0 */
    size_t aad_length;
    size_t tag_length; /* 4, 8, or 12 to 16 */
} amcl_gcm_options;

/* SP 800-38D. The tag follows the `length` bytes of ciphertext.  In: length <= 2^36 - 32. */
void amcl_gcm_encrypt(const amcl_aes *aes, const amcl_gcm_options *options, uint8_t *out,
                      const uint8_t *in, size_t length);
/* Whether the tag is right. If it is not, nothing is written. `in` is read twice, so if anything
 * else can write to it, copy it first and decrypt the copy in place. */
int amcl_gcm_decrypt(const amcl_aes *aes, const amcl_gcm_options *options, uint8_t *out,
                     const uint8_t *in, size_t length);

/* GCM in pieces, for a message that is too long for one call. In order: init, start, add_aad, then
 * crypt and add_ciphertext, and tag or verify. Each piece of a string but its last is of whole
 * blocks. Use no plaintext until verify has passed. The caller wipes the state. */
typedef struct {
    const amcl_aes *aes;
    uint64_t aad_length, length;
    uint8_t key[16], sum[16], counter[16], mask[16];
} amcl_gcm_state;

void amcl_gcm_init(amcl_gcm_state *state, const amcl_aes *aes);
/* A nonce is hashed as a ciphertext is, so add_ciphertext takes any earlier pieces of it. */
void amcl_gcm_start(amcl_gcm_state *state, const uint8_t *nonce, size_t length);
void amcl_gcm_add_aad(amcl_gcm_state *state, const uint8_t *aad, size_t length);
void amcl_gcm_add_ciphertext(amcl_gcm_state *state, const uint8_t *ciphertext, size_t length);
/* Encrypts or decrypts, and authenticates nothing. */
void amcl_gcm_crypt(amcl_gcm_state *state, uint8_t *out, const uint8_t *in, size_t length);
/* Either may be called once. crypt still works afterwards. */
void amcl_gcm_tag(amcl_gcm_state *state, uint8_t *tag, size_t length);
int amcl_gcm_verify(amcl_gcm_state *state, const uint8_t *tag, size_t length);

/* Whether two strings are the same, in constant time. */
int amcl_bytes_equal(const uint8_t *a, const uint8_t *b, size_t length);
