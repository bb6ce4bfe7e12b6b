/* The modes of SP 800-38A, and the padding of PKCS #7. */
#include "aes.h"

/* How much of a CBC ciphertext goes to the cipher at once. */
enum { RUN = (AMCL_WORD_BITS == 64 ? 32 : 4) * BLOCK };

static void encrypt_chained(const amcl_aes *aes, uint8_t *chain, uint8_t *out, const uint8_t *in,
                            size_t length)
{
    for (size_t done = 0; done < length; done += BLOCK) {
        bytes_xor(chain, chain, &in[done], BLOCK);
        CIPHER(aes, encrypt)(aes, chain, chain, BLOCK);
        memcpy(&out[done], chain, BLOCK);
    }
}

static void decrypt_chained(const amcl_aes *aes, uint8_t *chain, uint8_t *out, const uint8_t *in,
                            size_t length)
{
    uint8_t run[BLOCK + RUN];
    for (size_t done = 0, taken = 0; done < length; done += taken) {
        taken = smaller(RUN, length - done);
        memcpy(run, chain, BLOCK);
        memcpy(&run[BLOCK], &in[done], taken);
        CIPHER(aes, decrypt)(aes, &out[done], &run[BLOCK], taken);
        bytes_xor(&out[done], &out[done], run, taken);
        memcpy(chain, &run[taken], BLOCK);
    }
}

/* The cipher's input is a register. CFB shifts the ciphertext into it, and OFB the stream. */
static void feedback(const amcl_aes *aes, amcl_aes_mode mode, int decrypting, uint8_t *shifting,
                     uint8_t *out, const uint8_t *in, size_t length)
{
    const size_t step = mode == AMCL_CFB8 ? 1 : BLOCK;
    uint8_t stream[BLOCK];
    for (size_t done = 0; done < length; done += step) {
        CIPHER(aes, encrypt)(aes, stream, shifting, BLOCK);
        memmove(shifting, &shifting[step], BLOCK - step);
        for (size_t i = 0; i < smaller(step, length - done); i++) {
            const uint8_t given = in[done + i], result = given ^ stream[i];
            out[done + i] = result;
            shifting[BLOCK - step + i] = mode == AMCL_OFB ? stream[i] : decrypting ? given : result;
        }
    }
    amcl_wipe(stream, sizeof stream);
}

void amcl_aes_encrypt_piece(const amcl_aes *aes, amcl_aes_mode mode, uint8_t *chain, uint8_t *out,
                            const uint8_t *in, size_t length)
{
    if (mode == AMCL_ECB)
        CIPHER(aes, encrypt)(aes, out, in, length);
    else if (mode == AMCL_CBC)
        encrypt_chained(aes, chain, out, in, length);
    else if (mode == AMCL_CTR)
        CIPHER(aes, counter)(aes, chain, BLOCK, out, in, length);
    else
        feedback(aes, mode, 0, chain, out, in, length);
}

void amcl_aes_decrypt_piece(const amcl_aes *aes, amcl_aes_mode mode, uint8_t *chain, uint8_t *out,
                            const uint8_t *in, size_t length)
{
    if (mode == AMCL_ECB)
        CIPHER(aes, decrypt)(aes, out, in, length);
    else if (mode == AMCL_CBC)
        decrypt_chained(aes, chain, out, in, length);
    else if (mode == AMCL_CTR)
        CIPHER(aes, counter)(aes, chain, BLOCK, out, in, length);
    else
        feedback(aes, mode, 1, chain, out, in, length);
}

void amcl_aes_encrypt(const amcl_aes *aes, amcl_aes_mode mode, const uint8_t *iv, uint8_t *out,
                      const uint8_t *in, size_t length)
{
    uint8_t chain[BLOCK];
    if (mode != AMCL_ECB)
        memcpy(chain, iv, BLOCK);
    amcl_aes_encrypt_piece(aes, mode, chain, out, in, length);
    amcl_wipe(chain, sizeof chain);
}

void amcl_aes_decrypt(const amcl_aes *aes, amcl_aes_mode mode, const uint8_t *iv, uint8_t *out,
                      const uint8_t *in, size_t length)
{
    uint8_t chain[BLOCK];
    if (mode != AMCL_ECB)
        memcpy(chain, iv, BLOCK);
    amcl_aes_decrypt_piece(aes, mode, chain, out, in, length);
    amcl_wipe(chain, sizeof chain);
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
