/* Seeds the example's generator from the operating system. On a device, read its true random number
 * generator here instead. */
#include <stdio.h>
#include "amcl.h"

static int seed_generator(amcl_drbg *drbg)
{
    uint8_t seed[48];
    FILE *source = fopen("/dev/urandom", "rb");
    if (source == NULL) {
        perror("/dev/urandom");
        return 0;
    }
    const size_t length = fread(seed, 1, sizeof seed, source);
    fclose(source);
    return length == sizeof seed && amcl_drbg_init(drbg, &amcl_sha256, seed, sizeof seed);
}
