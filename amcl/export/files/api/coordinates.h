/* Affine x then y, or on a Montgomery curve x alone. An element of Fp2 has its real part first.
 * The point at infinity gives zeros, and cannot be made from them. */
int amcl_${name}_${g}_coordinates(uint8_t *coordinates, const uint8_t *a);
int amcl_${name}_${g}_from_coordinates(uint8_t *out, const uint8_t *coordinates);
