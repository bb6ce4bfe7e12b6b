/* ==== $name ==== */

/* Returns 0 if every known answer is right, or else a line of src/firmware/self_test.h. */
int amcl_${name}_self_test(void);

/* A scalar is below the group's order. A secret key is a scalar other than 0. */
#define AMCL_${NAME}_SCALAR_BYTES $size
#define AMCL_${NAME}_FIELD_BYTES $field_size

int amcl_${name}_scalar_is_valid(const uint8_t *k);
int amcl_${name}_secret_key_is_valid(const uint8_t *k);
/* Draws a secret key. */
void amcl_${name}_scalar_random(uint8_t *out, amcl_drbg *drbg);
/* A number of any length, mod the order. */
void amcl_${name}_scalar_reduce(uint8_t *out, const uint8_t *number, size_t length);
int amcl_${name}_scalar_add(uint8_t *out, const uint8_t *a, const uint8_t *b);
int amcl_${name}_scalar_sub(uint8_t *out, const uint8_t *a, const uint8_t *b);
int amcl_${name}_scalar_mul(uint8_t *out, const uint8_t *a, const uint8_t *b);
/* Refuses 0. */
int amcl_${name}_scalar_invert(uint8_t *out, const uint8_t *a);
