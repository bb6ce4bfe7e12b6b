/* A point of $G, in the format $format. Where that is sec1, the identity is all zeros. */
#define AMCL_${NAME}_${G}_BYTES $size

int amcl_${name}_${g}_is_valid(const uint8_t *a);
/* Affine x then y, or on a Montgomery curve x alone. An element of Fp2 has its real part first.
 * The point at infinity gives zeros, and cannot be made from them. */
int amcl_${name}_${g}_coordinates(uint8_t *coordinates, const uint8_t *a);
int amcl_${name}_${g}_from_coordinates(uint8_t *out, const uint8_t *coordinates);
/* k times the generator: in G1, the public key of the secret key k. */
int amcl_${name}_${g}_mul_generator(uint8_t *out, const uint8_t *k);
int amcl_${name}_${g}_mul(uint8_t *out, const uint8_t *a, const uint8_t *k);
