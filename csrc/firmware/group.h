/* Template: the group GE, whose points have coordinates in FE. */

static const codec G(codec) = {DOMAIN_OF(GE, FE), GK(FORMAT), GK(IS_COMPRESSED), G(wipe)};

int API(G(mul_generator))(uint8_t *out, const uint8_t *k)
{
    uint8_t point[G(STORED_BYTES)];
    if (!is_scalar(k))
        return 0;
    amcl_public_key(&G(curve), F(DEGREE) == 2, point, k);
    return write_point(&G(codec), out, point);
}

int API(G(is_valid))(const uint8_t *a)
{
    uint8_t point[G(STORED_BYTES)];
    return wipe_point(&G(codec), point, read_point(&G(codec), point, a));
}

int API(G(is_key))(const uint8_t *a)
{
    uint8_t point[G(STORED_BYTES)];
    return wipe_point(&G(codec), point, read_key(&G(codec), point, a));
}

/* These are for keys: in neither sec1 nor milagro has the identity a form of this length. */
#if GK(CAN_COMPRESS)
static const codec G(short_codec) = {DOMAIN_OF(GE, FE), GK(FORMAT), 1, G(wipe)};

int API(G(compress))(uint8_t *compressed, const uint8_t *a)
{
    uint8_t point[G(STORED_BYTES)];
    return read_key(&G(codec), point, a) && write_point(&G(short_codec), compressed, point);
}

int API(G(decompress))(uint8_t *out, const uint8_t *compressed)
{
    uint8_t point[G(STORED_BYTES)];
    return read_key(&G(short_codec), point, compressed) && write_point(&G(codec), out, point);
}
#endif

#if !FORM_IS_RISTRETTO
int API(G(from_coordinates))(uint8_t *out, const uint8_t *coordinates)
{
    uint8_t point[G(STORED_BYTES)];
    return amcl_from_coordinates(&G(codec).domain, point, coordinates) == AMCL_OK &&
           write_point(&G(codec), out, point);
}

int API(G(coordinates))(uint8_t *coordinates, const uint8_t *a)
{
    uint8_t point[G(STORED_BYTES)];
    if (!read_point(&G(codec), point, a))
        return 0;
    EXPORTED(GE).to_coordinates(coordinates, point);
    return wipe_point(&G(codec), point, 1);
}
#endif

int API(G(mul))(uint8_t *out, const uint8_t *a, const uint8_t *k)
{
    uint8_t room[G(STORED_BYTES)];
    return write_multiple(&G(codec), out, a, k, room);
}

#if !FORM_IS_MONTGOMERY
int API(G(add))(uint8_t *out, const uint8_t *a, const uint8_t *b)
{
    uint8_t room[2 * G(STORED_BYTES)];
    return write_sum(&G(codec), out, a, b, room);
}

int API(G(neg))(uint8_t *out, const uint8_t *a)
{
    void (*volatile neg)(void *, const void *) = EXPORTED(GE).neg; /* as in scalars.h */
    uint8_t point[G(STORED_BYTES)];
    if (!read_point(&G(codec), point, a))
        return 0;
    neg(point, point);
    return write_point(&G(codec), out, point);
}
#endif

#if GK(HAS_MAP)
int API(G(hash))(uint8_t *out, const uint8_t *message, size_t length, const uint8_t *tag,
                 size_t tag_length)
{
    static const amcl_curve curve = {.fp = &EXPORTED(fp), .GE = &EXPORTED(GE), MAP_PARTS(GE)};
    const amcl_suite suite = {&curve, F(DEGREE) == 2, &GK(HASH), GK(SECURITY_BITS)};
    uint8_t point[G(STORED_BYTES)];
    if (tag_length == 0)
        return 0;
    amcl_hash_to_curve(&suite, point, &(amcl_bytes){message, length}, 1,
                       (amcl_bytes){tag, tag_length}, 2);
    return write_point(&G(codec), out, point);
}
#endif

#undef GE
#undef GROUP
#undef FE
