/* A member of GT, in the format cfrg. */
#define AMCL_${NAME}_GT_BYTES ($degree * AMCL_${NAME}_FIELD_BYTES)

int amcl_${name}_gt_is_valid(const uint8_t *a);
/* The product of `count` pairings, in the convention milagro. p and q are arrays of points. */
int amcl_${name}_pair(uint8_t *out, const uint8_t *p, const uint8_t *q, size_t count);
/* Whether that product is 1. */
int amcl_${name}_pair_check(const uint8_t *p, const uint8_t *q, size_t count);
int amcl_${name}_gt_product(uint8_t *out, const uint8_t *a, const uint8_t *b);
int amcl_${name}_gt_power(uint8_t *out, const uint8_t *a, const uint8_t *k);
