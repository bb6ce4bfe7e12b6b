/* What the hashes of FIPS 180-4 and FIPS 202 share. */
#ifndef AMCL_SHA_H
#define AMCL_SHA_H

#include "../base/bytes.h"
#include "../include/amcl.h"

/* The OID 2.16.840.1.101.3.4.2.arc, in a descriptor. Any field that follows it may be left out. */
#define NIST_OID(arc) .oid_bytes = 9, .oid = {0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, arc}

/* SHA-1 and SHA-2 end a message with a 1 bit, zeros, and two words that count its bits. */
INLINE void absorb_padding(amcl_hash_state *state, size_t word_bytes)
{
    const size_t size = 16 * word_bytes, held = (size_t)(state->length % size);
    state->block[held] = 0x80;
    memset(&state->block[held + 1], 0, size - held - 1);
    if (held >= 14 * word_bytes) {
        state->hash->absorb(state->words, state->block);
        memset(state->block, 0, size);
    }
    write_big_endian(&state->block[size - 8], 8, 8 * state->length);
    state->hash->absorb(state->words, state->block);
}

INLINE void finish_with_length(amcl_hash_state *state, uint8_t *digest, size_t length,
                               size_t word_bytes)
{
    absorb_padding(state, word_bytes);
    for (size_t i = 0; i < length; i++)
        digest[i] =
            (uint8_t)(state->words[i / word_bytes] >> (8 * (word_bytes - 1 - i % word_bytes)));
}

#endif
