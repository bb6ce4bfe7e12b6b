/* Cutting a message into any hash's blocks. */
#include "../base/bytes.h"
#include "../include/amcl.h"

void amcl_hash_init(amcl_hash_state *state, const amcl_hash *hash)
{
    memset(state, 0, sizeof *state);
    state->hash = hash;
    hash->start(state->words);
}

void amcl_hash_update(amcl_hash_state *state, const uint8_t *data, size_t length)
{
    const size_t size = state->hash->block_bytes;
    size_t held = (size_t)(state->length % size);
    state->length += length;
    for (size_t done = 0; done < length; held = 0) {
        size_t taken = smaller(size - held, length - done);
        if (taken < size)
            memcpy(&state->block[held], &data[done], taken);
        if (AMCL_WORD_BITS == 64 && taken == size && state->hash->absorb_many != NULL)
            taken = state->hash->absorb_many(state->words, &data[done], length - done);
        else if (held + taken == size)
            state->hash->absorb(state->words, held == 0 ? &data[done] : state->block);
        done += taken;
    }
}

void amcl_hash_parts(amcl_hash_state *state, const amcl_bytes *parts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        amcl_hash_update(state, parts[i].data, parts[i].length);
}

void amcl_hash_final(amcl_hash_state *state, uint8_t *digest, size_t length)
{
    state->hash->finish(state, digest, length);
    amcl_wipe(state, sizeof *state);
}

void amcl_digest(const amcl_hash *hash, uint8_t *digest, size_t length, const amcl_bytes *parts,
                 size_t count)
{
    amcl_hash_state state;
    amcl_hash_init(&state, hash);
    amcl_hash_parts(&state, parts, count);
    amcl_hash_final(&state, digest, length);
}
