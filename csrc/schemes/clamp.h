/* The secret numbers of RFC 7748 and RFC 8032, whose two primes have 255 and 448 bits. */

static inline int is_448(const amcl_curve *curve)
{
    return curve->fp->bits == 448;
}

static inline size_t number_bytes(const amcl_curve *curve)
{
    return is_448(curve) ? 56 : 32;
}

/* Reads a little-endian string as a big-endian number of as many bits as p. */
static inline void read_bits(const amcl_curve *curve, uint8_t *number, const uint8_t *string)
{
    bytes_copy(number, string, number_bytes(curve), 1);
    number[0] &= is_448(curve) ? 0xff : 0x7f;
}

/* Likewise, with its top bit set, and rounded down to a multiple of the cofactor. */
static inline void read_clamped(const amcl_curve *curve, uint8_t *number, const uint8_t *string)
{
    read_bits(curve, number, string);
    number[0] |= is_448(curve) ? 0x80 : 0x40;
    number[number_bytes(curve) - 1] &= is_448(curve) ? 0xfc : 0xf8;
}
