/* Galois/Counter Mode, of SP 800-38D.
 *
 * Counter mode and GHASH are two passes, and not one interleaved loop. Decryption can then check
 * the tag before it writes anything, and a cipher's descriptor stays small. */
#include "aes.h"

enum { COUNTER_BYTES = 4, PLAIN_NONCE_BYTES = BLOCK - COUNTER_BYTES, SHORTEST_TAG = 4 };

static void absorb(amcl_gcm_state *state, const uint8_t *data, size_t length)
{
    CIPHER(state->aes, ghash)(state->sum, state->key, data, length);
}

/* The hash ends with the lengths of its two strings, in bits. */
static void absorb_lengths(amcl_gcm_state *state)
{
    uint8_t lengths[BLOCK];
    write_big_endian(lengths, 8, 8 * state->aad_length);
    write_big_endian(&lengths[8], 8, 8 * state->length);
    absorb(state, lengths, BLOCK);
}

void amcl_gcm_init(amcl_gcm_state *state, const amcl_aes *aes)
{
    memset(state, 0, sizeof *state);
    state->aes = aes;
    CIPHER(aes, encrypt)(aes, state->key, state->key, BLOCK);
}

void amcl_gcm_start(amcl_gcm_state *state, const uint8_t *nonce, size_t length)
{
    if (state->length == 0 && length == PLAIN_NONCE_BYTES) {
        memcpy(state->counter, nonce, PLAIN_NONCE_BYTES);
        state->counter[BLOCK - 1] = 1;
    } else {
        amcl_gcm_add_ciphertext(state, nonce, length);
        absorb_lengths(state);
        memcpy(state->counter, state->sum, BLOCK);
        memset(state->sum, 0, BLOCK);
        state->length = 0;
    }
    /* The stream's first block hides the tag. */
    amcl_gcm_crypt(state, state->mask, state->mask, BLOCK);
}

void amcl_gcm_add_aad(amcl_gcm_state *state, const uint8_t *aad, size_t length)
{
    absorb(state, aad, length);
    state->aad_length += length;
}

void amcl_gcm_add_ciphertext(amcl_gcm_state *state, const uint8_t *ciphertext, size_t length)
{
    absorb(state, ciphertext, length);
    state->length += length;
}

void amcl_gcm_crypt(amcl_gcm_state *state, uint8_t *out, const uint8_t *in, size_t length)
{
    CIPHER(state->aes, counter)(state->aes, state->counter, COUNTER_BYTES, out, in, length);
}

void amcl_gcm_tag(amcl_gcm_state *state, uint8_t *tag, size_t length)
{
    absorb_lengths(state);
    bytes_xor(tag, state->sum, state->mask, length);
}

int amcl_gcm_verify(amcl_gcm_state *state, const uint8_t *tag, size_t length)
{
    if (length < SHORTEST_TAG || length > BLOCK)
        return 0;
    amcl_gcm_tag(state, state->sum, length);
    return (int)amcl_reveal((uint32_t)amcl_bytes_equal(state->sum, tag, length));
}

static void begin(amcl_gcm_state *state, const amcl_aes *aes, const amcl_gcm_options *options)
{
    amcl_gcm_init(state, aes);
    amcl_gcm_start(state, options->nonce, options->nonce_length);
    amcl_gcm_add_aad(state, options->aad, options->aad_length);
}

void amcl_gcm_encrypt(const amcl_aes *aes, const amcl_gcm_options *options, uint8_t *out,
                      const uint8_t *in, size_t length)
{
    amcl_gcm_state state;
    begin(&state, aes, options);
    amcl_gcm_crypt(&state, out, in, length);
    amcl_gcm_add_ciphertext(&state, out, length);
    amcl_gcm_tag(&state, &out[length], options->tag_length);
    amcl_wipe(&state, sizeof state);
}

int amcl_gcm_decrypt(const amcl_aes *aes, const amcl_gcm_options *options, uint8_t *out,
                     const uint8_t *in, size_t length)
{
    amcl_gcm_state state;
    begin(&state, aes, options);
    amcl_gcm_add_ciphertext(&state, in, length);
    const int is_authentic = amcl_gcm_verify(&state, &in[length], options->tag_length);
    if (is_authentic)
        amcl_gcm_crypt(&state, out, in, length);
    amcl_wipe(&state, sizeof state);
    return is_authentic;
}
