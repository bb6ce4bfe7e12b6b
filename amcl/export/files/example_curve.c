/* Two parties agree a point of $name, by Diffie and Hellman. */
#include <stdio.h>
#include "amcl.h"
#include "entropy.h"

int main(void)
{
    uint8_t secrets[2][AMCL_${NAME}_SCALAR_BYTES];
    uint8_t keys[2][AMCL_${NAME}_G1_BYTES], shared[2][AMCL_${NAME}_G1_BYTES];
    amcl_drbg drbg;
    if (!seed_generator(&drbg))
        return 1;
    for (int i = 0; i < 2; i++) {
        amcl_${name}_scalar_random(secrets[i], &drbg);
        if (!amcl_${name}_g1_mul_generator(keys[i], secrets[i]))
            return 1;
    }
    for (int i = 0; i < 2; i++) {
        if (!amcl_${name}_g1_mul(shared[i], keys[1 - i], secrets[i]))
            return 1;
    }
    if (!amcl_bytes_equal(shared[0], shared[1], sizeof shared[0]))
        return 1;
    puts("Both parties have the same point.");
    return 0;
}
