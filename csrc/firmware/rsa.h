/* The RSA functions of an export's amcl.h, for moduli of exactly AMCL_RSA_MAX_BITS, with e = 65537
 * and SHA-256. A generated file includes this after its known answers.
 *
 * A key is expanded on the stack for each operation, which adds a few percent to its time. */
#include "../rsa/key.h"
#include "known_answers.h"
#include "../base/wipe.h"

#define API(name) JOIN(JOIN(amcl, RSA_NAME), name)

enum { DIGEST_BYTES = 32 };

static const uint8_t E[] = {1, 0, 1};
static const amcl_rsa_hashes HASHES = {&amcl_sha256, &amcl_sha256};

/* The search for primes goes deeper than the machine wipes. */
DEFINE_WIPE(wipe_search, 1000 + 12 * sizeof(number))

static int read_public(public_key *key, const uint8_t *n)
{
    return amcl_rsa_public_init(key, (amcl_bytes){n, MAX_BYTES}, (amcl_bytes){E, sizeof E}) ==
               AMCL_RSA_OK &&
           key->bits == AMCL_RSA_MAX_BITS;
}

static int read_private(private_key *key, const uint8_t *secret)
{
    const amcl_bytes p = {secret, FACTOR_BYTES}, q = {&secret[FACTOR_BYTES], FACTOR_BYTES};
    return amcl_rsa_private_init(key, p, q, (amcl_bytes){E, sizeof E}) == AMCL_RSA_OK &&
           key->public_part.bits == AMCL_RSA_MAX_BITS;
}

void API(generate)(uint8_t *secret, amcl_drbg *drbg)
{
    amcl_rsa_generate(secret, &secret[FACTOR_BYTES], AMCL_RSA_MAX_BITS, (amcl_bytes){E, sizeof E},
                      drbg);
    wipe_search(1);
}

int API(public_key)(uint8_t *n, const uint8_t *secret)
{
    private_key key;
    return wipe_after(read_private(&key, secret) && amcl_rsa_modulus(&key, n), &key, sizeof key);
}

int API(encrypt)(uint8_t *out, const uint8_t *n, const uint8_t *message, size_t length,
                 amcl_drbg *drbg)
{
    uint8_t seed[DIGEST_BYTES];
    public_key key;
    amcl_drbg_generate(drbg, seed, sizeof seed, NULL, 0);
    const int is_done = read_public(&key, n) &&
                        amcl_rsa_oaep_encrypt(&key, HASHES, out, (amcl_bytes){message, length},
                                              (amcl_bytes){NULL, 0}, seed) == AMCL_RSA_OK;
    amcl_wipe(seed, sizeof seed);
    return wipe_after(is_done, &key, sizeof key);
}

/* The blinding waits in `out`, which is written last. */
int API(decrypt)(uint8_t *out, size_t *length, const uint8_t *secret, const uint8_t *ciphertext,
                 amcl_drbg *drbg)
{
    private_key key;
    amcl_rsa_status status = AMCL_RSA_BAD_KEY;
    *length = 0;
    amcl_drbg_generate(drbg, out, MAX_BYTES, NULL, 0);
    if (read_private(&key, secret)) {
        const amcl_bytes no_label = {NULL, 0};
        status = amcl_rsa_oaep_decrypt(&key, HASHES, out, length, ciphertext, no_label, out);
    }
    *length = amcl_reveal((uint32_t)*length);
    memmove(out, &out[MAX_BYTES - *length], *length);
    amcl_wipe(&out[*length], MAX_BYTES - *length);
    return wipe_after(amcl_reveal(status) == AMCL_RSA_OK, &key, sizeof key);
}

int API(sign)(uint8_t *signature, const uint8_t *secret, const uint8_t *digest, int is_pss,
              amcl_drbg *drbg)
{
    uint8_t drawn[MAX_BYTES + DIGEST_BYTES];
    const amcl_bytes salt = {&drawn[MAX_BYTES], DIGEST_BYTES};
    private_key key;
    amcl_rsa_status status = AMCL_RSA_BAD_KEY;
    amcl_drbg_generate(drbg, drawn, sizeof drawn, NULL, 0);
    if (read_private(&key, secret)) {
        status = is_pss ? amcl_rsa_pss_sign(&key, HASHES, signature, digest, salt, drawn)
                        : amcl_rsa_pkcs1v15_sign(&key, &amcl_sha256, signature, digest, drawn);
    }
    amcl_wipe(drawn, sizeof drawn);
    return wipe_after(amcl_reveal(status) == AMCL_RSA_OK, &key, sizeof key);
}

int API(verify)(const uint8_t *n, const uint8_t *digest, const uint8_t *signature, int is_pss)
{
    public_key key;
    if (!read_public(&key, n))
        return 0;
    return is_pss ? amcl_rsa_pss_verify(&key, HASHES, digest, signature) == DIGEST_BYTES
                  : amcl_rsa_pkcs1v15_verify(&key, &amcl_sha256, digest, signature);
}

int API(self_test)(void)
{
    uint8_t out[MAX_BYTES];
    size_t length;
    amcl_drbg drbg;
    EXPECT(amcl_drbg_init(&drbg, &amcl_sha256, WHOLE(KNOWN_MESSAGE)));
    EXPECT(API(encrypt)(out, KNOWN_N, WHOLE(KNOWN_MESSAGE), &drbg) && WROTE(KNOWN_OAEP));
    EXPECT(API(decrypt)(out, &length, KNOWN_SECRET, KNOWN_OAEP, &drbg) && WROTE(KNOWN_MESSAGE));
    EXPECT(length == sizeof KNOWN_MESSAGE);
    EXPECT(API(verify)(KNOWN_N, KNOWN_DIGEST, KNOWN_PSS, 1));
    EXPECT(!API(verify)(KNOWN_N, KNOWN_DIGEST, KNOWN_PSS, 0));
    EXPECT(API(sign)(out, KNOWN_SECRET, KNOWN_DIGEST, 0, &drbg));
    EXPECT(API(verify)(KNOWN_N, KNOWN_DIGEST, out, 0));
    return 0;
}
