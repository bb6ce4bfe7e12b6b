/* Operations that take several steps of the descriptors, so that a binding crosses into C once.
 * Each works in its output, which may therefore not alias an input. cffi reads this file too. */

amcl_status amcl_field_div(const amcl_field *field, uint8_t *r, const uint8_t *a, const uint8_t *b);

/* r = a^-exponent */
amcl_status amcl_field_inverse_pow_vartime(const amcl_field *field, uint8_t *r, const uint8_t *a,
                                           const uint8_t *exponent, size_t length);

/* r = a^(p^power), in an extension. */
void amcl_field_frobenius(const amcl_field *field, uint8_t *r, const uint8_t *a, size_t power);

void amcl_group_sub(const amcl_group *group, void *r, const void *a, const void *b);

/* Of a packed array. */
void amcl_group_sum(const amcl_group *group, void *r, const void *points, size_t count);

/* The point with this x and the y that lift chooses, in the subgroup or not. */
amcl_status amcl_group_lift_x(const amcl_group *group, void *r, const uint8_t *x);

/* As msm_vartime, in constant time. scratch holds one point. */
void amcl_secret_msm(const amcl_group *group, const amcl_multiplier *multiplier, void *r,
                     const void *points, const uint8_t *scalars, size_t scalar_bytes, size_t count,
                     void *scratch);

/* The prepared_pairing's product and the final_exp, then raised to the scalar `power` unless that
 * is null. Libraries' pairings differ by such fixed powers. */
void amcl_pairing_product(const amcl_curve *curve, void *g, const void *p, const void *q,
                          const uint8_t *const *lines, size_t count, const uint8_t *power);
amcl_status amcl_final_exp(const amcl_curve *curve, void *g, const uint8_t *f,
                           const uint8_t *power);

/* Whether the product is 1. scratch holds one element of GT. */
int amcl_pairing_check(const amcl_curve *curve, const void *p, const void *q, size_t count,
                       void *scratch);
