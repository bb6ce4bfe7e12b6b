/* The login of M-Pin, from identities to the verdict. */
#include "scheme.h"

/* Reads the digest as x, and counts up to a point, whose y is even. */
static void map_2020_vartime(const amcl_mpin *mpin, void *point, const amcl_bytes *parts,
                             size_t count)
{
    const amcl_field *fp = mpin->suite.curve->fp;
    const size_t size = mpin->suite.hash->digest_bytes;
    uint8_t digest[AMCL_MAX_DIGEST_BYTES], x[AMCL_MAX_FIELD_BYTES], one[AMCL_MAX_FIELD_BYTES] = {0};
    one[fp->coefficient_bytes - 1] = 1;
    amcl_digest(mpin->suite.hash, digest, size, parts, count);
    fp->reduce(x, digest, size);
    while (amcl_group_lift_x(mpin->suite.curve->g1, point, x) != AMCL_OK)
        fp->add(x, x, one);
}

static void map(const amcl_mpin *mpin, void *point, const amcl_bytes *parts, size_t count,
                amcl_bytes tag)
{
    if (mpin->as_in_2020)
        map_2020_vartime(mpin, point, parts, count);
    else
        amcl_hash_to_curve(&mpin->suite, point, parts, count, tag, 1);
}

void amcl_mpin_identity_point(const amcl_mpin *mpin, void *a, amcl_bytes identity)
{
    map(mpin, a, &identity, 1, mpin->identity_tag);
}

void amcl_mpin_day_point(const amcl_mpin *mpin, void *d, amcl_bytes identity, uint32_t day)
{
    const amcl_hash *hash = mpin->suite.hash;
    uint8_t day_bytes[4], digest[AMCL_MAX_DIGEST_BYTES];
    const amcl_bytes parts[] = {{day_bytes, sizeof day_bytes}, {digest, hash->digest_bytes}};
    write_big_endian(day_bytes, sizeof day_bytes, day);
    amcl_digest(hash, digest, hash->digest_bytes, &identity, 1);
    map(mpin, d, parts, 2, mpin->day_tag);
}

void amcl_mpin_add_pin(const amcl_mpin *mpin, void *r, const void *point, const void *a, int pin)
{
    const amcl_curve *curve = mpin->suite.curve;
    uint8_t pin_bytes[2];
    g1_room multiple;
    write_big_endian(pin_bytes, sizeof pin_bytes, (uint16_t)pin);
    curve->g1_multiplier->mul_integer(multiple, a, pin_bytes, sizeof pin_bytes);
    curve->g1->add(r, point, multiple);
    amcl_wipe(pin_bytes, sizeof pin_bytes);
    amcl_wipe(multiple, sizeof multiple);
    amcl_wipe_stack();
}

void amcl_mpin_respond(const amcl_mpin *mpin, void *v, const void *secret, const uint8_t *x,
                       const uint8_t *y)
{
    const amcl_curve *curve = mpin->suite.curve;
    scalar_room k;
    curve->fr->add(k, x, y);
    curve->fr->neg(k, k);
    curve->g1_multiplier->mul(v, secret, k);
    amcl_wipe(k, sizeof k);
    amcl_wipe_stack();
}

void amcl_mpin_challenge(const amcl_mpin *mpin, uint8_t *y, amcl_bytes commitment,
                         amcl_bytes message)
{
    const amcl_field *fr = mpin->suite.curve->fr;
    const amcl_hash *hash = mpin->suite.hash;
    const amcl_bytes parts[] = {commitment, message};
    uint8_t uniform[sizeof(scalar_room) + AMCL_MAX_DIGEST_BYTES];
    size_t length = hash->digest_bytes;
    if (mpin->as_in_2020) {
        amcl_digest(hash, uniform, length, parts, 2);
    } else {
        length = (fr->bits + mpin->suite.security_bits + 7) / 8;
        amcl_expand_message(hash, uniform, length, parts, 2, mpin->one_pass_tag,
                            mpin->suite.security_bits);
    }
    fr->reduce(y, uniform, length);
}

int amcl_mpin_check(const amcl_mpin *mpin, void *e, const void *sq, const void *b, const void *ut,
                    const uint8_t *y, const void *v)
{
    const amcl_curve *curve = mpin->suite.curve;
    uint8_t p[2 * sizeof(g1_room)], q[2 * sizeof(g2_room)];
    curve->g1_multiplier->mul(p, b, y);
    curve->g1->add(p, p, ut);
    memcpy(q, sq, curve->g2->size);
    memcpy(&p[curve->g1->size], v, curve->g1->size);
    curve->g2->from_coordinates(&q[curve->g2->size], curve->g2->generator);
    const int is_right = amcl_pairing_check(curve, p, q, 2, e);
    amcl_wipe(q, sizeof q);
    return is_right;
}
