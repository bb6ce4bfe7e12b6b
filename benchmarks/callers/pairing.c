/* For each count that it reads, prints the seconds that so many pairings take. */
#include <stdio.h>
#include <time.h>
#include "amcl.h"

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

int main(void)
{
    const uint8_t one[AMCL_BLS12_381_SCALAR_BYTES] = {[AMCL_BLS12_381_SCALAR_BYTES - 1] = 1};
    uint8_t p[AMCL_BLS12_381_G1_BYTES], q[AMCL_BLS12_381_G2_BYTES], g[AMCL_BLS12_381_GT_BYTES];
    int count, is_right = amcl_bls12_381_g1_mul_generator(p, one) &
                          amcl_bls12_381_g2_mul_generator(q, one);
    while (is_right && scanf("%d", &count) == 1) {
        const double start = now();
        while (count-- > 0)
            is_right &= amcl_bls12_381_pair(g, p, q, 1);
        printf("%.9f\n", now() - start);
        fflush(stdout);
    }
    return !is_right;
}
