/* expand_message, of RFC 9380, section 5.3. */
#include "../base/bytes.h"
#include "../include/amcl.h"

enum { LONGEST_TAG = 255, XOF_TAG_BYTES = 64 /* twice the security level of SHAKE256 */ };

static void update_with_byte(amcl_hash_state *state, size_t value)
{
    const uint8_t byte = (uint8_t)value;
    amcl_hash_update(state, &byte, 1);
}

static void finish_with_tag(amcl_hash_state *state, uint8_t *out, size_t length, const uint8_t *tag,
                            size_t tag_length)
{
    amcl_hash_update(state, tag, tag_length);
    update_with_byte(state, tag_length);
    amcl_hash_final(state, out, length);
}

void amcl_expand_message(const amcl_hash *hash, uint8_t *out, size_t length, const uint8_t *message,
                         size_t message_length, const uint8_t *tag, size_t tag_length)
{
    static const uint8_t OVERSIZE[] = "H2C-OVERSIZE-DST-";
    const size_t size = hash->digest_bytes;
    uint8_t short_tag[AMCL_MAX_DIGEST_BYTES], first[AMCL_MAX_DIGEST_BYTES];
    amcl_hash_state state;
    if (tag_length > LONGEST_TAG) {
        amcl_hash_init(&state, hash);
        amcl_hash_update(&state, OVERSIZE, sizeof OVERSIZE - 1);
        amcl_hash_update(&state, tag, tag_length);
        tag = short_tag;
        tag_length = size != 0 ? size : XOF_TAG_BYTES;
        amcl_hash_final(&state, short_tag, tag_length);
    }

    amcl_hash_init(&state, hash);
    for (size_t i = 0; size != 0 && i < hash->block_bytes; i++)
        update_with_byte(&state, 0);
    amcl_hash_update(&state, message, message_length);
    update_with_byte(&state, length >> 8);
    update_with_byte(&state, length);
    if (size == 0) {
        finish_with_tag(&state, out, length, tag, tag_length);
        return;
    }
    update_with_byte(&state, 0);
    finish_with_tag(&state, first, size, tag, tag_length);

    for (size_t done = 0; done < length; done += size) {
        amcl_hash_init(&state, hash);
        for (size_t i = 0; i < size; i++)
            update_with_byte(&state, done == 0 ? first[i] : first[i] ^ out[done - size + i]);
        update_with_byte(&state, done / size + 1);
        finish_with_tag(&state, &out[done], smaller(size, length - done), tag, tag_length);
    }
    amcl_wipe(first, sizeof first);
}
