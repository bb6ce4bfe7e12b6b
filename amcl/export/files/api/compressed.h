/* The compressed form of a key. Both functions refuse the identity, which has no such form. */
#define AMCL_${NAME}_${G}_COMPRESSED_BYTES $size

int amcl_${name}_${g}_compress(uint8_t *compressed, const uint8_t *a);
int amcl_${name}_${g}_decompress(uint8_t *out, const uint8_t *compressed);
