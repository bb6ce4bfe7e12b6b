/* RSA, from the primes' generation to the paddings. */
#include <stdlib.h>
#include "steps.h"

static int check_key(void *key)
{
    const amcl_rsa_hashes hashes = {&amcl_sha256, &amcl_sha256};
    const amcl_bytes e = {(const uint8_t[]){1, 0, 1}, 3}, label = {WHOLE(MESSAGE)};
    uint8_t p[128], q[128], drawn[256], out[256], plain[256];
    size_t length;
    amcl_drbg drbg;
    seed_generator(&drbg);
    TRUE(amcl_rsa_generate(p, q, 2048, e, &drbg) == AMCL_RSA_OK);
    TRUE(!amcl_rsa_private_init(key, (amcl_bytes){WHOLE(p)}, (amcl_bytes){WHOLE(q)}, e));
    DO(amcl_drbg_generate(&drbg, WHOLE(drawn), NULL, 0));
    TRUE(!amcl_rsa_pkcs1v15_sign(key, &amcl_sha256, out, drawn, drawn));
    TRUE(!amcl_rsa_pss_sign(key, hashes, out, drawn, (amcl_bytes){drawn, 32}, drawn));
    TRUE(!amcl_rsa_oaep_encrypt(key, hashes, out, (amcl_bytes){drawn, 50}, label, drawn));
    TRUE(!amcl_rsa_oaep_decrypt(key, hashes, plain, &length, out, label, drawn));
    out[100] ^= 1;
    TRUE(amcl_rsa_oaep_decrypt(key, hashes, plain, &length, out, label, drawn));
    return 1;
}

int check_rsa(void)
{
    void *key = malloc(amcl_rsa_private_size());
    const int is_right = check_key(key);
    free(key);
    return is_right;
}
