/* Template: BLS signatures with keys in the group GE. Signatures and proofs lie in SIGNATURES. */

#define BLS(name) API(JOIN(bls, G(keys_##name)))
#define S(name) JOIN(SIGNATURES, name)

static const amcl_curve G(bls_curve) = {PAIRING_PARTS, MAP_PARTS(SIGNATURES)};

/* BLS_TAGS holds the standard's tags, which have one length: each mode's, and then the proofs'. */
static amcl_bytes G(bls_tag)(int use, const uint8_t *tag, size_t length)
{
    const size_t n = sizeof GK(BLS_TAGS) / (BLS_PROOF + 1);
    return length > 0 ? (amcl_bytes){tag, length} : (amcl_bytes){&GK(BLS_TAGS)[(size_t)use * n], n};
}

/* Returns whether there is such a mode. */
static int G(bls_scheme)(amcl_bls *bls, int mode, const uint8_t *tag, size_t tag_length)
{
    const amcl_suite suite = {&G(bls_curve), GK(BLS_SUITE)};
    if (mode < AMCL_BLS_BASIC || mode > AMCL_BLS_POP)
        return 0;
    *bls = (amcl_bls){suite, G(bls_tag)(mode, tag, tag_length), mode == AMCL_BLS_AUG, GK(FORMAT),
                      GK(IS_COMPRESSED)};
    return 1;
}

int BLS(sign)(uint8_t *signature, const uint8_t *secret, const uint8_t *message, size_t length,
              int mode, const uint8_t *tag, size_t tag_length)
{
    amcl_bls bls;
    uint8_t point[S(STORED_BYTES)];
    if (!G(bls_scheme)(&bls, mode, tag, tag_length) || !is_secret_key(secret))
        return 0;
    amcl_bls_sign(&bls, point, secret, (amcl_bytes){message, length});
    write_point(&S(codec), signature, point);
    /* Signing goes deeper than G1's wipe, though not than a twist's. */
    return HAS_TWIST ? SECOND(_wipe)(1) : pairing_wipe(1);
}

/* One key at a time, which bounds the stack. Only the first is set against the signature. */
int BLS(aggregate_verify)(const uint8_t *keys, const amcl_bytes *messages, size_t count,
                          const uint8_t *signature, int mode, const uint8_t *tag, size_t tag_length)
{
    amcl_bls bls;
    uint8_t key[G(STORED_BYTES)], rest[S(STORED_BYTES)], product[gt_STORED_BYTES];
    uint8_t part[gt_STORED_BYTES], scratch[2 * (sizeof key + sizeof rest)];
    if (count == 0 || !G(bls_scheme)(&bls, mode, tag, tag_length) ||
        !read_point(&S(codec), rest, signature))
        return 0;
    EXPORTED(gt).identity(product);
    for (size_t i = 0; i < count; i++) {
        if ((mode == AMCL_BLS_BASIC && is_repeat(messages, i)) ||
            !read_point(&G(codec), key, &keys[i * codec_length(&G(codec))]) ||
            !amcl_bls_quotient(&bls, part, key, &messages[i], 1, rest, scratch))
            return 0;
        EXPORTED(gt).add(product, product, part);
        EXPORTED(SIGNATURES).identity(rest);
    }
    return EXPORTED(gt).is_identity(product);
}

int BLS(verify)(const uint8_t *key, const uint8_t *message, size_t length, const uint8_t *signature,
                int mode, const uint8_t *tag, size_t tag_length)
{
    const amcl_bytes only = {message, length};
    return BLS(aggregate_verify)(key, &only, 1, signature, mode, tag, tag_length);
}

int BLS(pop_prove)(uint8_t *proof, const uint8_t *secret, const uint8_t *tag, size_t tag_length)
{
    const amcl_bytes dst = G(bls_tag)(BLS_PROOF, tag, tag_length);
    uint8_t key[GK(ENCODED_BYTES)];
    const int is_done =
        API(G(mul_generator))(key, secret) &&
        BLS(sign)(proof, secret, key, sizeof key, AMCL_BLS_POP, dst.data, dst.length);
    return wipe_after(is_done, key, sizeof key);
}

int BLS(pop_verify)(const uint8_t *key, const uint8_t *proof, const uint8_t *tag, size_t tag_length)
{
    const amcl_bytes dst = G(bls_tag)(BLS_PROOF, tag, tag_length);
    return BLS(verify)(key, key, GK(ENCODED_BYTES), proof, AMCL_BLS_POP, dst.data, dst.length);
}

#undef GE
#undef GROUP
#undef SIGNATURES
