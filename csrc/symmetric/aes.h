/* What the modes of AES share. */
#ifndef AMCL_AES_H
#define AMCL_AES_H

#include "../base/bytes.h"
#include "../include/amcl.h"

/* The cipher takes as long for a batch of four blocks as for one. */
enum { BLOCK = 16, BATCH = 4 * BLOCK };

/* Both work in place. */
void amcl_aes_encrypt_batch(const amcl_aes *aes, uint8_t batch[BATCH]);
void amcl_aes_decrypt_batch(const amcl_aes *aes, uint8_t batch[BATCH]);

/* Counter mode, in which only the last `counter_bytes` of the block count. */
void amcl_aes_counter(const amcl_aes *aes, const uint8_t first[BLOCK], size_t counter_bytes,
                      uint8_t *out, const uint8_t *in, size_t length);

static inline void increment(uint8_t block[BLOCK], size_t counter_bytes)
{
    unsigned carry = 1;
    for (size_t i = BLOCK; i-- > BLOCK - counter_bytes; carry >>= 8) {
        carry += block[i];
        block[i] = (uint8_t)carry;
    }
}

#endif
