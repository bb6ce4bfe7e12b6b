/* Points in one form of one format, always at one length. The identity of sec1, which has a single
 * byte, is padded with zeros. */

typedef struct {
    amcl_domain domain;
    amcl_point_format format;
    int compressed;
    int (*wipe)(int verdict);
} codec;

static size_t codec_length(const codec *c)
{
    return amcl_point_length(&c->domain, c->format, c->compressed);
}

static int read_point(const codec *c, void *point, const uint8_t *bytes)
{
    size_t length = codec_length(c);
    if (c->format == AMCL_FORMAT_SEC1 && amcl_reveal(bytes_are_zero(bytes, length)))
        length = 1;
    return amcl_point_decode(&c->domain, c->format, point, bytes, length) == AMCL_OK;
}

/* As a key, the identity would let anything pass. */
static int read_key(const codec *c, void *point, const uint8_t *bytes)
{
    return read_point(c, point, bytes) &&
           !amcl_reveal((uint32_t)c->domain.group->is_identity(point));
}

/* Wipes the point and the stack, and returns the verdict. */
static int wipe_point(const codec *c, void *point, int verdict)
{
    return c->wipe(wipe_after(verdict, point, c->domain.group->size));
}

/* Wipes likewise, and returns 1. */
static int write_point(const codec *c, uint8_t *bytes, void *point)
{
    memset(bytes, 0, codec_length(c));
    amcl_point_encode(&c->domain, c->format, c->compressed, bytes, point);
    return wipe_point(c, point, 1);
}

/* `room` holds one point, or for a sum two. */
static int write_multiple(const codec *c, uint8_t *out, const uint8_t *a, const uint8_t *k,
                          uint8_t *room)
{
    if (!amcl_reveal((uint32_t)EXPORTED(fr).in_range(k)) || !read_point(c, room, a))
        return 0;
    c->domain.subgroup->mul(room, room, k);
    return write_point(c, out, room);
}

static int write_sum(const codec *c, uint8_t *out, const uint8_t *a, const uint8_t *b,
                     uint8_t *room)
{
    const size_t size = c->domain.group->size;
    const int is_valid = read_point(c, room, a) && read_point(c, &room[size], b);
    if (is_valid) {
        c->domain.group->add(room, room, &room[size]);
        write_point(c, out, room);
    }
    return wipe_after(is_valid, room, 2 * size);
}
