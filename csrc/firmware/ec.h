/* ECDH, ECDSA and ECIES. */

static const amcl_ecies ecies = {&g1_curve, &EC_HASH, 16, {NULL, 0}, {NULL, 0}};

/* Signing and ECIES hold more than a multiplication does. */
DEFINE_WIPE(ec_wipe, G1_STACK + 100 + (FORM_IS_EDWARDS ? 6 : 24) * AMCL_MAX_STORED_BYTES)

int API(ecdh)(uint8_t *shared, const uint8_t *secret, const uint8_t *key)
{
    uint8_t point[g1_STORED_BYTES];
    if (!is_secret_key(secret) || !read_key(&g1_codec, point, key))
        return 0;
    amcl_ecdh(&g1_curve, shared, secret, point);
    return wipe_point(&g1_codec, point, 1);
}

int API(ecdsa_sign)(uint8_t *signature, const uint8_t *secret, const uint8_t *digest)
{
    return is_secret_key(secret) && ec_wipe(amcl_ecdsa_sign(&g1_curve, &EC_HASH, signature, secret,
                                                            digest, EC_HASH.digest_bytes));
}

int API(ecdsa_verify)(const uint8_t *key, const uint8_t *digest, size_t length,
                      const uint8_t *signature)
{
    uint8_t point[g1_STORED_BYTES];
    return length > 0 && read_key(&g1_codec, point, key) &&
           amcl_ecdsa_verify(&g1_curve, point, digest, length, signature);
}

/* Copies r and s, and returns whether each is from 1 to the order less 1. With a copy between them,
 * a signature and its DER may share a buffer. */
static int copy_signature(uint8_t *copy, const uint8_t *signature)
{
    memcpy(copy, signature, (size_t)2 * fr_BYTES);
    return is_secret_key(copy) && is_secret_key(&copy[fr_BYTES]);
}

int API(ecdsa_to_der)(uint8_t *der, size_t *length, const uint8_t *signature)
{
    uint8_t copy[2 * fr_BYTES];
    *length = copy_signature(copy, signature) ? amcl_ecdsa_to_der(&g1_curve, der, copy) : 0;
    return *length > 0;
}

int API(ecdsa_from_der)(uint8_t *signature, const uint8_t *der, size_t length)
{
    uint8_t read[2 * fr_BYTES];
    return amcl_ecdsa_from_der(&g1_curve, read, der, length) && copy_signature(signature, read);
}

int API(ecies_encrypt)(uint8_t *out, const uint8_t *key, const uint8_t *message, size_t length,
                       amcl_drbg *drbg)
{
    uint8_t point[g1_STORED_BYTES], ephemeral[fr_BYTES];
    if (amcl_ecies_length(&ecies, length) < length || !read_key(&g1_codec, point, key))
        return 0;
    amcl_random_scalar(&g1_curve, ephemeral, drbg);
    amcl_ecies_encrypt_with(&ecies, out, point, ephemeral, message, length, NULL);
    amcl_wipe(ephemeral, sizeof ephemeral);
    amcl_wipe(point, sizeof point);
    return ec_wipe(1);
}

int API(ecies_decrypt)(uint8_t *out, size_t *out_length, const uint8_t *secret,
                       const uint8_t *ciphertext, size_t length)
{
    *out_length = 0;
    return is_secret_key(secret) && ec_wipe(amcl_ecies_decrypt_with(&ecies, out, out_length, secret,
                                                                    ciphertext, length, NULL));
}
