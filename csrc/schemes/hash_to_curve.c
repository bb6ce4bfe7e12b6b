/* RFC 9380, sections 3 and 5.2. */
#include "scheme.h"

enum { MOST_COEFFICIENTS = 4, MOST_SPARE_BYTES = 256 / 8 };

static size_t coefficient_length(const amcl_suite *suite)
{
    return (suite->curve->fp->bits + suite->security_bits + 7) / 8;
}

size_t amcl_uniform_length(const amcl_suite *suite)
{
    return (suite->in_g2 ? 2 : 1) * coefficient_length(suite);
}

void amcl_uniform_to_curve(const amcl_suite *suite, void *point, const uint8_t *uniform,
                           size_t inputs)
{
    const amcl_curve *curve = suite->curve;
    const size_t length = coefficient_length(suite);
    uint8_t u[MOST_COEFFICIENTS * AMCL_MAX_FIELD_BYTES];
    for (size_t i = 0; i < (suite->in_g2 ? 2 : 1) * inputs; i++)
        curve->fp->reduce(&u[i * curve->fp->coefficient_bytes], &uniform[i * length], length);
    OF_GROUP(curve, suite->in_g2, _map)->map(point, u, inputs);
    OF_GROUP(curve, suite->in_g2, _clearer)->clear(point, point);
    amcl_wipe(u, sizeof u);
}

void amcl_hash_to_curve(const amcl_suite *suite, void *point, const amcl_bytes *parts, size_t count,
                        amcl_bytes tag, size_t inputs)
{
    uint8_t uniform[MOST_COEFFICIENTS * (AMCL_MAX_FIELD_BYTES + MOST_SPARE_BYTES)];
    amcl_expand_message(suite->hash, uniform, inputs * amcl_uniform_length(suite), parts, count,
                        tag, suite->security_bits);
    amcl_uniform_to_curve(suite, point, uniform, inputs);
    amcl_wipe(uniform, sizeof uniform);
}
