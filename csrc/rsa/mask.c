/* MGF1, of RFC 8017, appendix B.2.1. */
#include "key.h"

void amcl_rsa_mask(const amcl_hash *hash, uint8_t *bytes, size_t length, amcl_bytes seed)
{
    const size_t size = hash->digest_bytes;
    uint8_t counter[4], block[AMCL_MAX_DIGEST_BYTES];
    const amcl_bytes parts[] = {seed, {counter, sizeof counter}};
    for (size_t done = 0; done < length; done += size) {
        write_big_endian(counter, sizeof counter, done / size);
        amcl_digest(hash, block, size, parts, 2);
        bytes_xor(&bytes[done], &bytes[done], block, smaller(size, length - done));
    }
    amcl_wipe(block, sizeof block);
}
