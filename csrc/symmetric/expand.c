/* expand_message, of RFC 9380, section 5.3. */
#include "../base/bytes.h"
#include "../include/amcl.h"

enum { LONGEST_TAG = 255 };

static void update_with_byte(amcl_hash_state *state, size_t value)
{
    const uint8_t byte = (uint8_t)value;
    amcl_hash_update(state, &byte, 1);
}

static void finish_with_tag(amcl_hash_state *state, uint8_t *out, size_t length, amcl_bytes tag)
{
    amcl_hash_update(state, tag.data, tag.length);
    update_with_byte(state, tag.length);
    amcl_hash_final(state, out, length);
}

/* xmd starts with a block of zeros, which a new state's buffer holds. */
void amcl_expand_start(amcl_hash_state *state, const amcl_hash *hash)
{
    amcl_hash_init(state, hash);
    if (hash->digest_bytes != 0)
        amcl_hash_update(state, state->block, hash->block_bytes);
}

void amcl_expand_finish(amcl_hash_state *state, uint8_t *out, size_t length, amcl_bytes tag)
{
    const amcl_hash *hash = state->hash;
    const size_t size = hash->digest_bytes;
    uint8_t first[AMCL_MAX_DIGEST_BYTES], chained[AMCL_MAX_DIGEST_BYTES] = {0};
    update_with_byte(state, length >> 8);
    update_with_byte(state, length);
    if (size == 0) {
        finish_with_tag(state, out, length, tag);
        return;
    }
    update_with_byte(state, 0);
    finish_with_tag(state, first, size, tag);

    for (size_t done = 0; done < length; done += size) {
        amcl_hash_init(state, hash);
        bytes_xor(chained, first, done == 0 ? chained : &out[done - size], size);
        amcl_hash_update(state, chained, size);
        update_with_byte(state, done / size + 1);
        finish_with_tag(state, &out[done], smaller(size, length - done), tag);
    }
    amcl_wipe(first, sizeof first);
    amcl_wipe(chained, sizeof chained);
}

void amcl_expand_message(const amcl_hash *hash, uint8_t *out, size_t length,
                         const amcl_bytes *parts, size_t count, amcl_bytes tag,
                         size_t security_bits)
{
    const size_t size = hash->digest_bytes;
    uint8_t short_tag[AMCL_MAX_DIGEST_BYTES];
    amcl_hash_state state;
    if (tag.length > LONGEST_TAG) {
        const amcl_bytes oversize[] = {TEXT_BYTES("H2C-OVERSIZE-DST-"), tag};
        tag = (amcl_bytes){short_tag, size != 0 ? size : (security_bits + 3) / 4};
        amcl_digest(hash, short_tag, tag.length, oversize, 2);
    }
    amcl_expand_start(&state, hash);
    amcl_hash_parts(&state, parts, count);
    amcl_expand_finish(&state, out, length, tag);
}
