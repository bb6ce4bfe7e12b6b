/* How the modes reach the cipher. */
#ifndef AMCL_AES_H
#define AMCL_AES_H

#include "../base/bytes.h"
#include "../include/amcl.h"

enum { BLOCK = 16 };

/* The operations of amcl_aes_portable. */
void amcl_aes_portable_expand_key(amcl_aes *aes, const uint8_t *key, size_t key_length);
void amcl_aes_portable_encrypt(const amcl_aes *aes, uint8_t *out, const uint8_t *in, size_t length);
void amcl_aes_portable_decrypt(const amcl_aes *aes, uint8_t *out, const uint8_t *in, size_t length);
void amcl_aes_portable_counter(const amcl_aes *aes, uint8_t *counter, size_t counter_bytes,
                               uint8_t *out, const uint8_t *in, size_t length);
void amcl_aes_portable_ghash(uint8_t *sum, const uint8_t *key, const uint8_t *data, size_t length);

/* An operation of the implementation that made this key. The default one is named here, and not
 * through its descriptor, so that a linker keeps only the operations that a program calls. */
#define CIPHER(aes, operation)                                                                     \
    ((aes)->cipher != NULL ? (aes)->cipher->operation : amcl_aes_portable_##operation)

static inline void increment(uint8_t block[BLOCK], size_t counter_bytes)
{
    unsigned carry = 1;
    for (size_t i = BLOCK; i-- > BLOCK - counter_bytes; carry >>= 8) {
        carry += block[i];
        block[i] = (uint8_t)carry;
    }
}

#endif
