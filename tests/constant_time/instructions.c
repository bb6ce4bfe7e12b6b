/* The steps of AES and SHA-256 on each set of instructions that the processor has. */
#include "steps.h"

/* Two of the widest batches, two blocks more, and part of another. */
enum { WHOLE_BYTES = 2 * 512 + 2 * 16, SECRET_BYTES = WHOLE_BYTES + 5 };

static uint8_t secret[SECRET_BYTES], out[SECRET_BYTES + 16];

static int check_cipher(const amcl_aes_cipher *cipher, size_t key_length)
{
    /* GCM hashes this nonce, so its counter is secret. */
    const amcl_gcm_options gcm = {secret, secret, 20, 5, 16};
    amcl_aes aes;
    DO(amcl_aes_init_with(&aes, cipher, secret, key_length));
    DO(amcl_aes_encrypt(&aes, AMCL_ECB, NULL, out, secret, WHOLE_BYTES));
    DO(amcl_aes_decrypt(&aes, AMCL_CBC, secret, out, out, WHOLE_BYTES));
    DO(amcl_aes_encrypt(&aes, AMCL_CTR, secret, out, secret, SECRET_BYTES));
    DO(amcl_gcm_encrypt(&aes, &gcm, out, secret, SECRET_BYTES));
    TRUE(amcl_gcm_decrypt(&aes, &gcm, out, out, SECRET_BYTES));
    return 1;
}

static int check_hash(const amcl_hash *hash)
{
    DO(amcl_hmac(hash, out, secret, 200, secret, 60));
    return 1;
}

int check_instructions(const amcl_instructions *set)
{
    for (size_t i = 0; i < sizeof secret; i++)
        secret[i] = SEED[i % sizeof SEED];
    SECRET(secret);
    const int is_right = set->aes == NULL
                             ? check_hash(set->sha224) && check_hash(set->sha256)
                             : check_cipher(set->aes, 16) && check_cipher(set->aes, 24) &&
                                   check_cipher(set->aes, 32);
    plant_branch(out);
    return is_right;
}
