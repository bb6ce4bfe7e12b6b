/* The key agreement of RFC 7748, on any strings of FIELD_BYTES. It refuses a result of zeros. */
void amcl_${name}_xdh_public_key(uint8_t *key, const uint8_t *secret);
int amcl_${name}_xdh(uint8_t *shared, const uint8_t *secret, const uint8_t *key);
