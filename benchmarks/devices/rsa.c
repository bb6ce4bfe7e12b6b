/* RSA-2048: generate, encrypt, decrypt. */
#include "measured.h"

typedef struct {
    amcl_drbg drbg;
    uint8_t secret[256], n[256], ciphertext[256], plain[256];
} buffers;

int run(buffers *b)
{
    size_t length;
    amcl_drbg_init(&b->drbg, &amcl_sha256, WHOLE(MESSAGE));
    amcl_rsa2048_generate(b->secret, &b->drbg);
    return amcl_rsa2048_public_key(b->n, b->secret) &&
           amcl_rsa2048_encrypt(b->ciphertext, b->n, WHOLE(MESSAGE), &b->drbg) &&
           amcl_rsa2048_decrypt(b->plain, &length, b->secret, b->ciphertext, &b->drbg) &&
           memcmp(b->plain, WHOLE(MESSAGE)) == 0;
}
