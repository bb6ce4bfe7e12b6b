/* X25519 or X448. */

int API(xdh)(uint8_t *shared, const uint8_t *secret, const uint8_t *key)
{
    static const amcl_curve curve = {.fp = &EXPORTED(fp), .ladder = &EXPORTED(ladder)};
    return g1_wipe(amcl_xdh(&curve, shared, secret, key));
}

void API(xdh_public_key)(uint8_t *key, const uint8_t *secret)
{
    uint8_t base[fp_BYTES];
    bytes_copy(base, G1_GENERATOR, sizeof base, 1);
    API(xdh)(key, secret, base);
}
