int amcl_${name}_${g}_add(uint8_t *out, const uint8_t *a, const uint8_t *b);
int amcl_${name}_${g}_neg(uint8_t *out, const uint8_t *a);
