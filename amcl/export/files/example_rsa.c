/* Makes a key of RSA, then encrypts and decrypts with it. */
#include <stdio.h>
#include "amcl.h"
#include "entropy.h"

int main(void)
{
    const uint8_t message[] = "The message came back.";
    uint8_t secret[AMCL_${NAME}_BYTES], n[AMCL_${NAME}_BYTES];
    uint8_t ciphertext[AMCL_${NAME}_BYTES], plain[AMCL_${NAME}_BYTES];
    size_t length;
    amcl_drbg drbg;
    if (!seed_generator(&drbg))
        return 1;
    amcl_${name}_generate(secret, &drbg);
    if (!amcl_${name}_public_key(n, secret) ||
        !amcl_${name}_encrypt(ciphertext, n, message, sizeof message - 1, &drbg) ||
        !amcl_${name}_decrypt(plain, &length, secret, ciphertext, &drbg))
        return 1;
    printf("%.*s\n", (int)length, (const char *)plain);
    return 0;
}
