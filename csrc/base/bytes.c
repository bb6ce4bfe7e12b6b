#include "bytes.h"
#include "../include/amcl.h"
#include "wipe.h"

int amcl_bytes_equal(const uint8_t *a, const uint8_t *b, size_t length)
{
    uint32_t difference = 0;
    for (size_t i = 0; i < length; i++)
        difference |= (uint32_t)(a[i] ^ b[i]);
    return (int)amcl_is_zero32(difference);
}

DEFINE_WIPE(wipe, 32 * AMCL_MAX_STORED_BYTES)

void amcl_wipe_stack(void)
{
    wipe(0);
}
