/* BLS on bls12_381: make a key, sign, verify. */
#include "measured.h"

typedef struct {
    uint8_t secret[32], key[48], signature[96];
} buffers;

int run(buffers *b)
{
    return amcl_bls12_381_bls_keygen(b->secret, WHOLE(MESSAGE)) &&
           amcl_bls12_381_g1_mul_generator(b->key, b->secret) &&
           amcl_bls12_381_bls_sign(b->signature, b->secret, WHOLE(MESSAGE)) &&
           amcl_bls12_381_bls_verify(b->key, WHOLE(MESSAGE), b->signature);
}
