/* ECDH, ECDSA and ECIES, on a CURVE of 256 bits. */
#include "measured.h"

#define API(name) OF(CURVE, name)

typedef struct {
    amcl_drbg drbg;
    uint8_t secrets[2][32], keys[2][65], shared[2][32], signature[64];
    uint8_t ciphertext[129], plain[129];
} buffers;

int run(buffers *b)
{
    size_t length;
    amcl_drbg_init(&b->drbg, &amcl_sha256, WHOLE(MESSAGE));
    for (int i = 0; i < 2; i++) {
        API(scalar_random)(b->secrets[i], &b->drbg);
        if (!API(g1_mul_generator)(b->keys[i], b->secrets[i]))
            return 0;
    }
    return API(ecdh)(b->shared[0], b->secrets[0], b->keys[1]) &&
           API(ecdh)(b->shared[1], b->secrets[1], b->keys[0]) &&
           memcmp(b->shared[0], WHOLE(b->shared[1])) == 0 &&
           API(ecdsa_sign)(b->signature, b->secrets[0], MESSAGE) &&
           API(ecdsa_verify)(b->keys[0], WHOLE(MESSAGE), b->signature) &&
           API(ecies_encrypt)(b->ciphertext, b->keys[0], WHOLE(MESSAGE), &b->drbg) &&
           API(ecies_decrypt)(b->plain, &length, b->secrets[0], WHOLE(b->ciphertext)) &&
           memcmp(b->plain, WHOLE(MESSAGE)) == 0;
}
