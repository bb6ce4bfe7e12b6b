/* A point of $G, in the format $format. Where that is sec1, the identity is all zeros. */
#define AMCL_${NAME}_${G}_BYTES $size

int amcl_${name}_${g}_is_valid(const uint8_t *a);
/* Whether the point is valid, and not the identity. */
int amcl_${name}_${g}_is_key(const uint8_t *a);
/* k times the generator: in G1, the public key of the secret key k. */
int amcl_${name}_${g}_mul_generator(uint8_t *out, const uint8_t *k);
int amcl_${name}_${g}_mul(uint8_t *out, const uint8_t *a, const uint8_t *k);
