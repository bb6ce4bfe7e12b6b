/* Packed arrays of a prime field's elements, and polynomials, whose coefficients run from the
 * constant term up. Time depends only on counts and on the status. cffi reads this file too. */

/* r[i] = operation(a[i], b[i * b_step]), for the field's add, sub or mul. r may alias a. */
void amcl_array_apply(const amcl_field *field,
                      void (*operation)(uint8_t *, const uint8_t *, const uint8_t *), uint8_t *r,
                      const uint8_t *a, const uint8_t *b, size_t b_step, size_t count);

/* With one inversion in all. r may not alias a. If any element is 0, that is the status. */
amcl_status amcl_array_invert(const amcl_field *field, uint8_t *r, const uint8_t *a, size_t count);

/* r[i] = f(x[i]), where r may not alias x. */
void amcl_poly_evaluate(const amcl_field *field, uint8_t *r, const uint8_t *f, size_t f_count,
                        const uint8_t *x, size_t x_count);

/* The schoolbook product, of f_count + g_count - 1 coefficients, apart from both.
 * In: neither count is 0. */
void amcl_poly_mul(const amcl_field *field, uint8_t *r, const uint8_t *f, size_t f_count,
                   const uint8_t *g, size_t g_count);

/* Long division in place: the remainder is left in the first g_count - 1 coefficients of f, and the
 * quotient in the rest.  In: f_count >= g_count, and g's last coefficient is not 0. */
void amcl_poly_divide(const amcl_field *field, uint8_t *f, size_t f_count, const uint8_t *g,
                      size_t g_count);
