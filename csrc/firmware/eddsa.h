/* Pure Ed25519 or Ed448, with no context. */

static const amcl_eddsa eddsa = {&g1_curve, &EDDSA_HASH, 0, {NULL, 0}};

void API(eddsa_public_key)(uint8_t *key, const uint8_t *seed)
{
    uint8_t point[g1_STORED_BYTES];
    amcl_eddsa_key expanded;
    amcl_eddsa_expand(&eddsa, &expanded, point, seed);
    memcpy(key, expanded.public_key, codec_length(&g1_codec));
    amcl_wipe(&expanded, sizeof expanded);
    wipe_point(&g1_codec, point, 1);
}

void API(eddsa_sign)(uint8_t *signature, const uint8_t *seed, const uint8_t *message, size_t length)
{
    uint8_t point[g1_STORED_BYTES];
    amcl_eddsa_key expanded;
    amcl_eddsa_expand(&eddsa, &expanded, point, seed);
    amcl_eddsa_sign(&eddsa, signature, &expanded, message, length);
    amcl_wipe(&expanded, sizeof expanded);
    wipe_point(&g1_codec, point, 1);
}

int API(eddsa_verify)(const uint8_t *key, const uint8_t *message, size_t length,
                      const uint8_t *signature)
{
    uint8_t point[g1_STORED_BYTES];
    return read_key(&g1_codec, point, key) &&
           amcl_eddsa_verify(&eddsa, point, key, message, length, signature);
}
