/* Arithmetic mod r. A wipe reaches only the frames below its caller, so a short operation is called
 * through a volatile, which keeps it from being inlined. */

static int is_scalar(const uint8_t *k)
{
    return (int)amcl_reveal((uint32_t)EXPORTED(fr).in_range(k));
}

static int is_secret_key(const uint8_t *k)
{
    return is_scalar(k) && !amcl_reveal(bytes_are_zero(k, fr_BYTES));
}

int API(scalar_is_valid)(const uint8_t *k)
{
    return fr_wipe(is_scalar(k));
}

int API(secret_key_is_valid)(const uint8_t *k)
{
    return fr_wipe(is_secret_key(k));
}

static int apply_to_scalars(void (*volatile operation)(uint8_t *, const uint8_t *, const uint8_t *),
                            uint8_t *out, const uint8_t *a, const uint8_t *b)
{
    if (!is_scalar(a) || !is_scalar(b))
        return 0;
    operation(out, a, b);
    return fr_wipe(1);
}

void API(scalar_random)(uint8_t *out, amcl_drbg *drbg)
{
    amcl_random_scalar(&g1_curve, out, drbg);
    g1_wipe(1);
}

void API(scalar_reduce)(uint8_t *out, const uint8_t *number, size_t length)
{
    EXPORTED(fr).reduce(out, number, length);
    fr_wipe(1);
}

int API(scalar_add)(uint8_t *out, const uint8_t *a, const uint8_t *b)
{
    return apply_to_scalars(EXPORTED(fr).add, out, a, b);
}

int API(scalar_sub)(uint8_t *out, const uint8_t *a, const uint8_t *b)
{
    return apply_to_scalars(EXPORTED(fr).sub, out, a, b);
}

int API(scalar_mul)(uint8_t *out, const uint8_t *a, const uint8_t *b)
{
    return apply_to_scalars(EXPORTED(fr).mul, out, a, b);
}

int API(scalar_invert)(uint8_t *out, const uint8_t *a)
{
    amcl_status (*volatile invert)(uint8_t *, const uint8_t *) = EXPORTED(fr).invert;
    if (!is_secret_key(a))
        return 0;
    invert(out, a);
    return fr_wipe(1);
}
