/* Choosing an implementation of AES. */
#include "aes.h"

const amcl_aes_cipher amcl_aes_portable = {
    amcl_aes_portable_expand_key, amcl_aes_portable_encrypt, amcl_aes_portable_decrypt,
    amcl_aes_portable_counter,    amcl_aes_portable_ghash,
};

void amcl_aes_init_with(amcl_aes *aes, const amcl_aes_cipher *cipher, const uint8_t *key,
                        size_t key_length)
{
    aes->cipher = cipher;
    aes->rounds = (int)(key_length / 4 + 6);
    CIPHER(aes, expand_key)(aes, key, key_length);
}

void amcl_aes_init(amcl_aes *aes, const uint8_t *key, size_t key_length)
{
    amcl_aes_init_with(aes, NULL, key, key_length);
}
