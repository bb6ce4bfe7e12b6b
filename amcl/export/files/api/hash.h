/* RFC 9380's $suite. The tag must not be empty. */
int amcl_${name}_${g}_hash(uint8_t *out, const uint8_t *message, size_t length,
    const uint8_t *tag, size_t tag_length);
