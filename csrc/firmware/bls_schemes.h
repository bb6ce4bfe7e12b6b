/* BLS signatures with keys in either group, and short names for the usual choice: keys in G1, the
 * mode pop, and the standard's tags. */
#include "bls_modes.h"

enum { BLS_PROOF = AMCL_BLS_POP + 1 };

/* Whether an earlier message equals message i. There is no memory to sort them in. */
static int is_repeat(const amcl_bytes *messages, size_t i)
{
    int found = 0;
    for (const amcl_bytes *a = messages, *b = &messages[i]; a < b; a++)
        found |= a->length == b->length && amcl_bytes_equal(a->data, b->data, a->length);
    return found;
}

#define GE g1
#define GROUP G1
#define SIGNATURES SECOND()
#include "bls.h"

#if HAS_TWIST
#define GE g2
#define GROUP G2
#define SIGNATURES g1
#include "bls.h"
#endif

int API(bls_keygen)(uint8_t *secret, const uint8_t *ikm, size_t length)
{
    if (length < 32)
        return 0;
    amcl_bls_keygen(&g1_curve, secret, (amcl_bytes){ikm, length}, (amcl_bytes){NULL, 0});
    return g1_wipe(1);
}

int API(bls_sign)(uint8_t *signature, const uint8_t *secret, const uint8_t *message, size_t length)
{
    return API(bls_g1_keys_sign)(signature, secret, message, length, AMCL_BLS_POP, NULL, 0);
}

int API(bls_verify)(const uint8_t *key, const uint8_t *message, size_t length,
                    const uint8_t *signature)
{
    return API(bls_g1_keys_verify)(key, message, length, signature, AMCL_BLS_POP, NULL, 0);
}

int API(bls_aggregate_verify)(const uint8_t *keys, const amcl_bytes *messages, size_t count,
                              const uint8_t *signature)
{
    return API(bls_g1_keys_aggregate_verify)(keys, messages, count, signature, AMCL_BLS_POP, NULL,
                                             0);
}

int API(bls_pop_prove)(uint8_t *proof, const uint8_t *secret)
{
    return API(bls_g1_keys_pop_prove)(proof, secret, NULL, 0);
}

int API(bls_pop_verify)(const uint8_t *key, const uint8_t *proof)
{
    return API(bls_g1_keys_pop_verify)(key, proof, NULL, 0);
}
