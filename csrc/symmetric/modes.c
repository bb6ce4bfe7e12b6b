/* The modes of SP 800-38A, and the padding of PKCS #7. */
#include "aes.h"

void amcl_aes_counter(const amcl_aes *aes, const uint8_t first[BLOCK], size_t counter_bytes,
                      uint8_t *out, const uint8_t *in, size_t length)
{
    uint8_t counter[BLOCK], stream[BATCH];
    memcpy(counter, first, BLOCK);
    for (size_t done = 0; done < length; done += BATCH) {
        for (size_t at = 0; at < BATCH; at += BLOCK) {
            memcpy(&stream[at], counter, BLOCK);
            increment(counter, counter_bytes);
        }
        amcl_aes_encrypt_batch(aes, stream);
        bytes_xor(&out[done], &in[done], stream, smaller(BATCH, length - done));
    }
    amcl_wipe(counter, sizeof counter);
    amcl_wipe(stream, sizeof stream);
}

static void electronic_codebook(const amcl_aes *aes, void (*cipher)(const amcl_aes *, uint8_t *),
                                uint8_t *out, const uint8_t *in, size_t length)
{
    uint8_t batch[BATCH] = {0};
    for (size_t done = 0; done < length; done += BATCH) {
        memcpy(batch, &in[done], smaller(BATCH, length - done));
        cipher(aes, batch);
        memcpy(&out[done], batch, smaller(BATCH, length - done));
    }
    amcl_wipe(batch, sizeof batch);
}

static void encrypt_chained(const amcl_aes *aes, const uint8_t *iv, uint8_t *out, const uint8_t *in,
                            size_t length)
{
    uint8_t batch[BATCH] = {0};
    memcpy(batch, iv, BLOCK);
    for (size_t done = 0; done < length; done += BLOCK) {
        bytes_xor(batch, batch, &in[done], BLOCK);
        amcl_aes_encrypt_batch(aes, batch);
        memcpy(&out[done], batch, BLOCK);
    }
    amcl_wipe(batch, sizeof batch);
}

static void decrypt_chained(const amcl_aes *aes, const uint8_t *iv, uint8_t *out, const uint8_t *in,
                            size_t length)
{
    uint8_t chain[BLOCK + BATCH], batch[BATCH] = {0};
    memcpy(chain, iv, BLOCK);
    for (size_t done = 0; done < length; done += BATCH) {
        const size_t taken = smaller(BATCH, length - done);
        memcpy(batch, &in[done], taken);
        memcpy(&chain[BLOCK], batch, BATCH);
        amcl_aes_decrypt_batch(aes, batch);
        bytes_xor(&out[done], batch, chain, taken);
        memcpy(chain, &chain[BATCH], BLOCK);
    }
    amcl_wipe(batch, sizeof batch);
}

/* The cipher's input is a register. CFB shifts the ciphertext into it, and OFB the stream. */
static void feedback(const amcl_aes *aes, amcl_aes_mode mode, int decrypting, const uint8_t *iv,
                     uint8_t *out, const uint8_t *in, size_t length)
{
    const size_t step = mode == AMCL_CFB8 ? 1 : BLOCK;
    uint8_t shifting[BLOCK], stream[BATCH] = {0};
    memcpy(shifting, iv, BLOCK);
    for (size_t done = 0; done < length; done += step) {
        memcpy(stream, shifting, BLOCK);
        amcl_aes_encrypt_batch(aes, stream);
        memmove(shifting, &shifting[step], BLOCK - step);
        for (size_t i = 0; i < smaller(step, length - done); i++) {
            const uint8_t given = in[done + i], result = given ^ stream[i];
            out[done + i] = result;
            shifting[BLOCK - step + i] = mode == AMCL_OFB ? stream[i] : decrypting ? given : result;
        }
    }
    amcl_wipe(shifting, sizeof shifting);
    amcl_wipe(stream, sizeof stream);
}

void amcl_aes_encrypt(const amcl_aes *aes, amcl_aes_mode mode, const uint8_t *iv, uint8_t *out,
                      const uint8_t *in, size_t length)
{
    if (mode == AMCL_ECB)
        electronic_codebook(aes, amcl_aes_encrypt_batch, out, in, length);
    else if (mode == AMCL_CBC)
        encrypt_chained(aes, iv, out, in, length);
    else if (mode == AMCL_CTR)
        amcl_aes_counter(aes, iv, BLOCK, out, in, length);
    else
        feedback(aes, mode, 0, iv, out, in, length);
}

void amcl_aes_decrypt(const amcl_aes *aes, amcl_aes_mode mode, const uint8_t *iv, uint8_t *out,
                      const uint8_t *in, size_t length)
{
    if (mode == AMCL_ECB)
        electronic_codebook(aes, amcl_aes_decrypt_batch, out, in, length);
    else if (mode == AMCL_CBC)
        decrypt_chained(aes, iv, out, in, length);
    else if (mode == AMCL_CTR)
        amcl_aes_counter(aes, iv, BLOCK, out, in, length);
    else
        feedback(aes, mode, 1, iv, out, in, length);
}

size_t amcl_padding_length(const uint8_t *last_block)
{
    const uint32_t claimed = last_block[BLOCK - 1];
    uint32_t wrong = (claimed - 1) / BLOCK, inside = UINT32_MAX;
    for (uint32_t i = 0; i < BLOCK; i++) {
        inside &= ~amcl_mask(amcl_is_zero32(i ^ claimed));
        wrong |= (last_block[BLOCK - 1 - i] ^ claimed) & inside;
    }
    return claimed & amcl_mask(amcl_is_zero32(wrong));
}
