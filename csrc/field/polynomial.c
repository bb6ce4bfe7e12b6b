/* The operations of amcl_polynomial.h. */
#include "../base/bytes.h"
#include "../include/amcl.h"

typedef uint8_t element[AMCL_MAX_SCALAR_BYTES];

void amcl_array_apply(const amcl_field *field,
                      void (*operation)(uint8_t *, const uint8_t *, const uint8_t *), uint8_t *r,
                      const uint8_t *a, const uint8_t *b, size_t b_step, size_t count)
{
    const size_t n = field->coefficient_bytes;
    for (size_t i = 0; i < count; i++)
        operation(&r[i * n], &a[i * n], &b[i * b_step * n]);
}

/* Montgomery's trick: invert the product of all, and peel the factors off it from the last. */
amcl_status amcl_array_invert(const amcl_field *field, uint8_t *r, const uint8_t *a, size_t count)
{
    const size_t n = field->coefficient_bytes;
    element product = {0};
    product[n - 1] = 1;
    for (size_t i = 0; i < count; i++) {
        memcpy(&r[i * n], product, n);
        field->mul(product, product, &a[i * n]);
    }
    const amcl_status status = field->invert(product, product);
    for (size_t i = count; i-- > 0;) {
        field->mul(&r[i * n], &r[i * n], product);
        field->mul(product, product, &a[i * n]);
    }
    return status;
}

void amcl_poly_evaluate(const amcl_field *field, uint8_t *r, const uint8_t *f, size_t f_count,
                        const uint8_t *x, size_t x_count)
{
    const size_t n = field->coefficient_bytes;
    for (size_t at = 0; at < x_count * n; at += n) {
        memset(&r[at], 0, n);
        for (size_t i = f_count; i-- > 0;) {
            field->mul(&r[at], &r[at], &x[at]);
            field->add(&r[at], &r[at], &f[i * n]);
        }
    }
}

/* r += c * g */
static void add_multiple(const amcl_field *field, uint8_t *r, const uint8_t *c, const uint8_t *g,
                         size_t count)
{
    const size_t n = field->coefficient_bytes;
    element term;
    for (size_t at = 0; at < count * n; at += n) {
        field->mul(term, c, &g[at]);
        field->add(&r[at], &r[at], term);
    }
    amcl_wipe(term, n);
}

void amcl_poly_mul(const amcl_field *field, uint8_t *r, const uint8_t *f, size_t f_count,
                   const uint8_t *g, size_t g_count)
{
    const size_t n = field->coefficient_bytes;
    memset(r, 0, (f_count + g_count - 1) * n);
    for (size_t at = 0; at < f_count * n; at += n)
        add_multiple(field, &r[at], &f[at], g, g_count);
}

void amcl_poly_divide(const amcl_field *field, uint8_t *f, size_t f_count, const uint8_t *g,
                      size_t g_count)
{
    const size_t n = field->coefficient_bytes, degree = g_count - 1;
    element inverse, negated;
    field->invert(inverse, &g[degree * n]);
    for (size_t i = f_count; i-- > degree;) {
        field->mul(&f[i * n], &f[i * n], inverse);
        field->neg(negated, &f[i * n]);
        add_multiple(field, &f[(i - degree) * n], negated, g, degree);
    }
    amcl_wipe(inverse, n);
    amcl_wipe(negated, n);
}
