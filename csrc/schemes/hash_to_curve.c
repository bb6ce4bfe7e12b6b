/* RFC 9380, sections 3 and 5.2. */
#include "scheme.h"

enum { MOST_SPARE_BYTES = 256 / 8 };

static int takes_short_input(const amcl_suite *suite)
{
    return OF_GROUP(suite->curve, suite->in_g2, _map)->takes_short_input;
}

static size_t coefficient_length(const amcl_suite *suite)
{
    return (suite->curve->fp->bits + (takes_short_input(suite) ? 0 : suite->security_bits) + 7) / 8;
}

static size_t degree(const amcl_suite *suite)
{
    return OF_GROUP(suite->curve, suite->in_g2, )->degree;
}

size_t amcl_uniform_length(const amcl_suite *suite)
{
    return degree(suite) * coefficient_length(suite);
}

/* Returns the end of what it wrote. */
static uint8_t *uniform_to_field(const amcl_suite *suite, uint8_t *u, const uint8_t *uniform,
                                 size_t inputs)
{
    const amcl_field *fp = suite->curve->fp;
    const size_t length = coefficient_length(suite);
    for (size_t i = 0; i < degree(suite) * inputs; i++, u += fp->coefficient_bytes) {
        const uint8_t *number = &uniform[i * length];
        if (takes_short_input(suite)) {
            bytes_copy(u, number, length, 1);
            u[0] = number[length - 1] & 0x7f;
            number = u;
        }
        fp->reduce(u, number, length);
    }
    return u;
}

uint8_t *amcl_hash_to_field(const amcl_suite *suite, uint8_t *u, const amcl_bytes *parts,
                            size_t count, amcl_bytes tag, size_t inputs)
{
    uint8_t uniform[sizeof(map_inputs_room) + 4 * MOST_SPARE_BYTES];
    amcl_expand_message(suite->hash, uniform, inputs * amcl_uniform_length(suite), parts, count,
                        tag, suite->security_bits);
    u = uniform_to_field(suite, u, uniform, inputs);
    amcl_wipe(uniform, sizeof uniform);
    return u;
}

void amcl_field_to_curve(const amcl_suite *suite, void *points, const uint8_t *u, size_t inputs,
                         size_t count)
{
    const amcl_curve *curve = suite->curve;
    uint8_t *point = points;
    OF_GROUP(curve, suite->in_g2, _map)->map(points, u, inputs, count);
    for (size_t i = 0; i < count; i++, point += OF_GROUP(curve, suite->in_g2, )->size)
        OF_GROUP(curve, suite->in_g2, _cofactor_clearing)->clear(point, point);
}

void amcl_uniform_to_curve(const amcl_suite *suite, void *point, const uint8_t *uniform,
                           size_t inputs)
{
    map_inputs_room u;
    uniform_to_field(suite, u, uniform, inputs);
    amcl_field_to_curve(suite, point, u, inputs, 1);
    amcl_wipe(u, sizeof u);
}

void amcl_hash_to_curve(const amcl_suite *suite, void *point, const amcl_bytes *parts, size_t count,
                        amcl_bytes tag, size_t inputs)
{
    map_inputs_room u;
    amcl_hash_to_field(suite, u, parts, count, tag, inputs);
    amcl_field_to_curve(suite, point, u, inputs, 1);
    amcl_wipe(u, sizeof u);
}

void amcl_hash_all_to_curve(const amcl_suite *suite, void *points, const amcl_bytes *messages,
                            size_t count, amcl_bytes tag)
{
    const size_t size = OF_GROUP(suite->curve, suite->in_g2, )->size;
    uint8_t u[HASHED_TOGETHER * sizeof(map_inputs_room)];
    for (size_t done = 0; done < count; done += HASHED_TOGETHER) {
        const size_t n = smaller(HASHED_TOGETHER, count - done);
        uint8_t *next = u;
        for (size_t i = 0; i < n; i++)
            next = amcl_hash_to_field(suite, next, &messages[done + i], 1, tag, 2);
        amcl_field_to_curve(suite, (uint8_t *)points + done * size, u, 2, n);
    }
    amcl_wipe(u, sizeof u);
}
