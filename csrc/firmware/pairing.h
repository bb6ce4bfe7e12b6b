/* The pairing, and GT in the format cfrg. */

static const amcl_domain gt_domain = DOMAIN_OF(gt, TARGET);

/* Takes two pairs at a time, which bounds the stack. */
OWN_FRAME int pairing_product(uint8_t *g, const uint8_t *p, const uint8_t *q, size_t count)
{
    struct {
        uint8_t p[2][g1_STORED_BYTES], q[2][SECOND(_STORED_BYTES)], part[gt_STORED_BYTES];
    } t;
    int is_valid = 1;
    EXPORTED(gt).identity(g);
    for (size_t i = 0; is_valid && i < count; i++) {
        is_valid = read_point(&g1_codec, t.p[i % 2], &p[i * codec_length(&g1_codec)]) &&
                   read_point(&SECOND(_codec), t.q[i % 2], &q[i * codec_length(&SECOND(_codec))]);
        if (is_valid && (i % 2 == 1 || i + 1 == count)) {
            EXPORTED(pairing).product(t.part, t.p, t.q, i % 2 + 1);
            EXPORTED(gt).add(g, g, t.part);
        }
    }
    return wipe_after(is_valid, &t, sizeof t);
}

/* Wipes g and the stack, and returns the verdict. */
static int write_gt_if(int is_valid, uint8_t *out, uint8_t *g)
{
    if (is_valid)
        amcl_gt_encode(&gt_domain, AMCL_GT_CFRG, out, g);
    return gt_wipe(wipe_after(is_valid, g, gt_STORED_BYTES));
}

static int read_gt(uint8_t *g, const uint8_t *bytes)
{
    return amcl_gt_decode(&gt_domain, AMCL_GT_CFRG, g, bytes, TF(BYTES)) == AMCL_OK;
}

int API(gt_is_valid)(const uint8_t *a)
{
    uint8_t g[gt_STORED_BYTES];
    return gt_wipe(wipe_after(read_gt(g, a), g, sizeof g));
}

int API(pair)(uint8_t *out, const uint8_t *p, const uint8_t *q, size_t count)
{
    uint8_t g[gt_STORED_BYTES];
    return pairing_wipe(write_gt_if(pairing_product(g, p, q, count), out, g));
}

int API(pair_check)(const uint8_t *p, const uint8_t *q, size_t count)
{
    uint8_t g[gt_STORED_BYTES];
    const int is_one = pairing_product(g, p, q, count) && EXPORTED(gt).is_identity(g);
    return pairing_wipe(wipe_after(is_one, g, sizeof g));
}

int API(gt_product)(uint8_t *out, const uint8_t *a, const uint8_t *b)
{
    uint8_t g[gt_STORED_BYTES], h[gt_STORED_BYTES];
    const int is_valid = read_gt(g, a) && read_gt(h, b);
    if (is_valid)
        EXPORTED(gt).add(g, g, h);
    amcl_wipe(h, sizeof h);
    return write_gt_if(is_valid, out, g);
}

int API(gt_power)(uint8_t *out, const uint8_t *a, const uint8_t *k)
{
    uint8_t g[gt_STORED_BYTES];
    const int is_valid = is_scalar(k) && read_gt(g, a);
    if (is_valid)
        EXPORTED(gt_multiplier).mul(g, g, k);
    return write_gt_if(is_valid, out, g);
}
