/* ECIES as Milagro has it: KDF2, then AES-CBC with a zero IV, then HMAC. */
#include "scheme.h"

enum { BLOCK = 16, SHORTEST_TAG = 12 };

static const uint8_t ZERO_IV[BLOCK];

typedef struct {
    amcl_aes aes;
    amcl_hmac_state hmac;
} keys;

static void derive(const amcl_ecies *ecies, keys *k, const uint8_t *v, const uint8_t *secret,
                   const void *point, const amcl_aes_cipher *cipher)
{
    const size_t v_length = uncompressed_length(ecies->curve), half = ecies->hash->digest_bytes / 2;
    uint8_t vz[1 + 3 * AMCL_MAX_FIELD_BYTES], both[AMCL_MAX_DIGEST_BYTES];
    memcpy(vz, v, v_length);
    amcl_ecdh(ecies->curve, &vz[v_length], secret, point);
    amcl_kdf2(ecies->hash, both, 2 * half, vz, v_length + ecies->curve->fp->coefficient_bytes,
              ecies->p1.data, ecies->p1.length);
    amcl_aes_init_with(&k->aes, cipher, both, half);
    amcl_hmac_init(&k->hmac, ecies->hash, &both[half], half);
    amcl_wipe(vz, sizeof vz);
    amcl_wipe(both, sizeof both);
}

static void authenticate(const amcl_ecies *ecies, keys *k, uint8_t *tag, amcl_bytes c)
{
    uint8_t p2_length[8];
    const amcl_bytes parts[] = {c, ecies->p2, {p2_length, sizeof p2_length}};
    write_big_endian(p2_length, sizeof p2_length, ecies->p2.length);
    amcl_hash_parts(&k->hmac.inner, parts, 3);
    amcl_hmac_final(&k->hmac, tag, ecies->tag_length);
}

/* An empty message has no padding. */
static size_t padded_length(size_t length)
{
    return length == 0 ? 0 : length - length % BLOCK + BLOCK;
}

size_t amcl_ecies_length(const amcl_ecies *ecies, size_t message_length)
{
    return uncompressed_length(ecies->curve) + padded_length(message_length) + ecies->tag_length;
}

void amcl_ecies_encrypt_with(const amcl_ecies *ecies, uint8_t *out, const void *point,
                             const uint8_t *ephemeral, const uint8_t *message, size_t length,
                             const amcl_aes_cipher *cipher)
{
    const size_t padded = padded_length(length);
    g1_room v;
    keys k;
    amcl_public_key(ecies->curve, 0, v, ephemeral);
    uint8_t *c = &out[uncompressed(ecies->curve, out, v).length];
    derive(ecies, &k, out, ephemeral, point, cipher);
    if (length > 0) {
        memcpy(c, message, length);
        memset(&c[length], (int)(padded - length), padded - length);
        amcl_aes_encrypt(&k.aes, AMCL_CBC, ZERO_IV, c, c, padded);
    }
    authenticate(ecies, &k, &c[padded], (amcl_bytes){c, padded});
    amcl_wipe(v, sizeof v);
    amcl_wipe(&k, sizeof k);
    amcl_wipe_stack();
}

/* Returns whether the padding is right. The tag was, so only the sender can have made it wrong. */
static int decipher(const keys *k, uint8_t *out, size_t *out_length, amcl_bytes c)
{
    if (c.length == 0)
        return 1;
    amcl_aes_decrypt(&k->aes, AMCL_CBC, ZERO_IV, out, c.data, c.length);
    const size_t padding = amcl_reveal((uint32_t)amcl_padding_length(&out[c.length - BLOCK]));
    if (padding == 0)
        amcl_wipe(out, c.length);
    else
        *out_length = c.length - padding;
    return padding != 0;
}

int amcl_ecies_decrypt_with(const amcl_ecies *ecies, uint8_t *out, size_t *out_length,
                            const uint8_t *secret, const uint8_t *ciphertext, size_t length,
                            const amcl_aes_cipher *cipher)
{
    const amcl_domain domain = subgroup_domain(ecies->curve, 0);
    const size_t overhead = amcl_ecies_length(ecies, 0);
    uint8_t tag[AMCL_MAX_DIGEST_BYTES];
    g1_room v;
    keys k;
    *out_length = 0;
    if (ecies->tag_length < SHORTEST_TAG || length < overhead || (length - overhead) % BLOCK != 0 ||
        ciphertext[0] != 4 || amcl_from_coordinates(&domain, v, &ciphertext[1]) != AMCL_OK ||
        domain.group->is_identity(v))
        return 0;
    const amcl_bytes c = {out, length - overhead};
    const uint8_t *claimed_tag = &ciphertext[length - ecies->tag_length];
    derive(ecies, &k, ciphertext, secret, v, cipher);
    /* The tag and the cipher work on one copy, in case the caller's changes between them. */
    memmove(out, &ciphertext[uncompressed_length(ecies->curve)], c.length);
    authenticate(ecies, &k, tag, c);
    const int is_right =
        amcl_reveal((uint32_t)amcl_bytes_equal(tag, claimed_tag, ecies->tag_length)) &&
        decipher(&k, out, out_length, c);
    amcl_wipe(tag, sizeof tag);
    amcl_wipe(&k, sizeof k);
    amcl_wipe_stack();
    return is_right;
}

void amcl_ecies_encrypt(const amcl_ecies *ecies, uint8_t *out, const void *point,
                        const uint8_t *ephemeral, const uint8_t *message, size_t length)
{
    amcl_ecies_encrypt_with(ecies, out, point, ephemeral, message, length, NULL);
}

int amcl_ecies_decrypt(const amcl_ecies *ecies, uint8_t *out, size_t *out_length,
                       const uint8_t *secret, const uint8_t *ciphertext, size_t length)
{
    return amcl_ecies_decrypt_with(ecies, out, out_length, secret, ciphertext, length, NULL);
}
