/* BLS with keys in $G, and signatures and proofs in $other. The mode is AMCL_BLS_BASIC, AMCL_BLS_AUG or
 * AMCL_BLS_POP. An empty tag stands for the standard's. Proofs and signatures need different tags. */
int amcl_${name}_bls_${g}_keys_sign(uint8_t *signature, const uint8_t *secret,
    const uint8_t *message, size_t length, int mode, const uint8_t *tag, size_t tag_length);
int amcl_${name}_bls_${g}_keys_verify(const uint8_t *key, const uint8_t *message, size_t length,
    const uint8_t *signature, int mode, const uint8_t *tag, size_t tag_length);
/* In the basic mode, the messages must all differ. */
int amcl_${name}_bls_${g}_keys_aggregate_verify(const uint8_t *keys, const amcl_bytes *messages,
    size_t count, const uint8_t *signature, int mode, const uint8_t *tag, size_t tag_length);
int amcl_${name}_bls_${g}_keys_pop_prove(uint8_t *proof, const uint8_t *secret,
    const uint8_t *tag, size_t tag_length);
int amcl_${name}_bls_${g}_keys_pop_verify(const uint8_t *key, const uint8_t *proof,
    const uint8_t *tag, size_t tag_length);
