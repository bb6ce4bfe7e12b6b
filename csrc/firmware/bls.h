/* BLS signatures with proofs of possession, and keys in G1. */

static const amcl_curve bls_curve = {PAIRING_PARTS, .g2_map = &EXPORTED(SECOND(_map)),
                                     .g2_cofactor_clearing = &EXPORTED(SECOND(_cofactor_clearing))};

static amcl_bls bls_scheme(int is_proof)
{
    const amcl_bytes tags[] = {{BLS_TAG, sizeof BLS_TAG}, {BLS_POP_TAG, sizeof BLS_POP_TAG}};
    return (amcl_bls){{&bls_curve, 1, &G2_HASH, G2_SECURITY_BITS}, tags[is_proof], 0, G1_FORMAT, 0};
}

static int bls_sign(int is_proof, uint8_t *signature, const uint8_t *secret, amcl_bytes message)
{
    const amcl_bls bls = bls_scheme(is_proof);
    uint8_t point[SECOND(_STORED_BYTES)];
    if (!is_secret_key(secret))
        return 0;
    amcl_bls_sign(&bls, point, secret, message);
    /* Signing goes deeper than G1's wipe, though not than a twist's. */
    return write_point(&SECOND(_codec), signature, point) && (HAS_TWIST || pairing_wipe(1));
}

/* One key at a time, which bounds the stack. Only the first is set against the signature. */
static int bls_verify(int is_proof, const uint8_t *keys, const amcl_bytes *messages, size_t count,
                      const uint8_t *signature)
{
    const amcl_bls bls = bls_scheme(is_proof);
    uint8_t key[g1_STORED_BYTES], rest[SECOND(_STORED_BYTES)], product[gt_STORED_BYTES];
    uint8_t part[gt_STORED_BYTES], scratch[2 * (g1_STORED_BYTES + SECOND(_STORED_BYTES))];
    if (count == 0 || !read_point(&SECOND(_codec), rest, signature))
        return 0;
    EXPORTED(gt).identity(product);
    for (size_t i = 0; i < count; i++) {
        if (!read_point(&g1_codec, key, &keys[i * codec_length(&g1_codec)]) ||
            !amcl_bls_quotient(&bls, part, key, &messages[i], 1, rest, scratch))
            return 0;
        EXPORTED(gt).add(product, product, part);
        EXPORTED(SECOND()).identity(rest);
    }
    return EXPORTED(gt).is_identity(product);
}

int API(bls_keygen)(uint8_t *secret, const uint8_t *ikm, size_t length)
{
    if (length < 32)
        return 0;
    amcl_bls_keygen(&g1_curve, secret, (amcl_bytes){ikm, length}, (amcl_bytes){NULL, 0});
    return g1_wipe(1);
}

int API(bls_sign)(uint8_t *signature, const uint8_t *secret, const uint8_t *message, size_t length)
{
    return bls_sign(0, signature, secret, (amcl_bytes){message, length});
}

int API(bls_verify)(const uint8_t *key, const uint8_t *message, size_t length,
                    const uint8_t *signature)
{
    return bls_verify(0, key, &(amcl_bytes){message, length}, 1, signature);
}

int API(bls_aggregate_verify)(const uint8_t *keys, const amcl_bytes *messages, size_t count,
                              const uint8_t *signature)
{
    return bls_verify(0, keys, messages, count, signature);
}

int API(bls_pop_prove)(uint8_t *proof, const uint8_t *secret)
{
    uint8_t key[1 + 2 * fp_BYTES];
    const int is_done = API(g1_mul_generator)(key, secret) &&
                        bls_sign(1, proof, secret, (amcl_bytes){key, codec_length(&g1_codec)});
    amcl_wipe(key, sizeof key);
    return is_done;
}

int API(bls_pop_verify)(const uint8_t *key, const uint8_t *proof)
{
    return bls_verify(1, key, &(amcl_bytes){key, codec_length(&g1_codec)}, 1, proof);
}
