/* Template: the amcl_field of FE, over big-endian coefficients. The includer says what the field
 * has, by FIELD_IS_PRIME and FIELD_HAS_SQRT. */

/* A linear function may skip the way into Montgomery's form and back, whose factors cancel. */
#if FIELD_IS_PRIME
#define FIELD_BITS K(BITS)
#define READ_UP_TO_SCALE F(from_scaled_bytes)
#define WRITE_UP_TO_SCALE F(to_scaled_bytes)
#else
#define FIELD_BITS FP_BITS
#define READ_UP_TO_SCALE F(from_bytes)
#define WRITE_UP_TO_SCALE F(to_bytes)
#endif

static int F(bytes_in_range)(const uint8_t *a)
{
    return (int)(F(in_range)(a) & 1);
}

static void F(bytes_add)(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    FE x[2];
    READ_UP_TO_SCALE(&x[0], a);
    READ_UP_TO_SCALE(&x[1], b);
    F(add_prep)(x, &x[0], &x[1]);
    WRITE_UP_TO_SCALE(r, x);
    amcl_wipe(x, sizeof x);
}

static void F(bytes_sub)(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    FE x[2];
    READ_UP_TO_SCALE(&x[0], a);
    READ_UP_TO_SCALE(&x[1], b);
    F(sub_prep)(x, &x[0], &x[1]);
    WRITE_UP_TO_SCALE(r, x);
    amcl_wipe(x, sizeof x);
}

static void F(bytes_mul)(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    FE x[2];
    READ_UP_TO_SCALE(&x[0], a);
    F(from_bytes)(&x[1], b);
    F(mul)(x, &x[0], &x[1]);
    WRITE_UP_TO_SCALE(r, x);
    amcl_wipe(x, sizeof x);
}

static void F(bytes_apply)(uint8_t *r, const uint8_t *a, void (*function)(FE *, const FE *))
{
    FE x;
    F(from_bytes)(&x, a);
    function(&x, &x);
    F(to_bytes)(r, &x);
    amcl_wipe(&x, sizeof x);
}

static void F(bytes_neg)(uint8_t *r, const uint8_t *a)
{
    FE x;
    READ_UP_TO_SCALE(&x, a);
    F(neg)(&x, &x);
    WRITE_UP_TO_SCALE(r, &x);
    amcl_wipe(&x, sizeof x);
}

static amcl_status F(bytes_invert)(uint8_t *r, const uint8_t *a)
{
    uint32_t zero = amcl_mask(bytes_are_zero(a, F(BYTES)));
    F(bytes_apply)(r, a, F(invert));
    return (amcl_status)(AMCL_DIVISION_BY_ZERO & zero);
}

static void F(bytes_pow_vartime)(uint8_t *r, const uint8_t *a, const uint8_t *exponent,
                                 size_t length)
{
    FE x;
    F(from_bytes)(&x, a);
    F(pow_vartime)(&x, &x, exponent, length);
    F(to_bytes)(r, &x);
    amcl_wipe(&x, sizeof x);
}

#if FIELD_HAS_SQRT
static amcl_status F(bytes_sqrt)(uint8_t *r, const uint8_t *a)
{
    FE x;
    F(from_bytes)(&x, a);
    uint32_t is_square = F(sqrt)(&x, &x);
    F(to_bytes)(r, &x);
    amcl_wipe(&x, sizeof x);
    return (amcl_status)(AMCL_NOT_A_SQUARE & ~is_square);
}
#endif

#if FIELD_IS_PRIME
/* Horner's rule, on chunks that are each below p. Under 256, only a remainder makes them so. */
static void F(bytes_reduce)(uint8_t *r, const uint8_t *number, size_t length)
{
    enum { CHUNK = K(CHUNK_BYTES) };
    uint8_t bytes[F(BYTES)] = {0};
    FE x[2], shift;
    F(set)(&shift, K(CHUNK_SHIFT));
    F(zero)(x);
    for (size_t done = 0, taken = 0; done < length; done += taken) {
        taken = (length - done - 1) % CHUNK + 1;
        memcpy(&bytes[F(BYTES) - taken], &number[done], taken);
        if (K(BITS) <= 8)
            bytes[0] = (uint8_t)(bytes[0] % K(MODULUS)[0]);
        F(from_scaled_bytes)(&x[1], bytes);
        F(mul)(x, x, &shift);
        F(add_prep)(x, &x[0], &x[1]);
    }
    F(to_scaled_bytes)(r, x);
    amcl_wipe(bytes, sizeof bytes);
    amcl_wipe(x, sizeof x);
}
#else
static void F(bytes_frobenius)(uint8_t *r, const uint8_t *a)
{
    F(bytes_apply)(r, a, F(frobenius));
}

static void F(bytes_conjugate)(uint8_t *r, const uint8_t *a)
{
    F(bytes_apply)(r, a, F(conjugate));
}
#endif

const amcl_field EXPORTED(FE) = {
    .bits = FIELD_BITS,
    .degree = F(DEGREE),
    .coefficient_bytes = F(BYTES) / F(DEGREE),
    .in_range = F(bytes_in_range),
    .add = F(bytes_add),
    .sub = F(bytes_sub),
    .mul = F(bytes_mul),
    .neg = F(bytes_neg),
    .invert = F(bytes_invert),
    .pow_vartime = F(bytes_pow_vartime),
#if FIELD_HAS_SQRT
    .sqrt = F(bytes_sqrt),
#endif
#if FIELD_IS_PRIME
    .reduce = F(bytes_reduce),
#else
    .frobenius = F(bytes_frobenius),
    .conjugate = F(bytes_conjugate),
#endif
};

#undef FIELD_BITS
#undef READ_UP_TO_SCALE
#undef WRITE_UP_TO_SCALE
