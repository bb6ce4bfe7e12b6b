/* Booth's signed digits of a big-endian integer. Digit i depends only on its own window and the bit
 * below, so digits come in any order, and two's complement needs no special treatment. */
#ifndef AMCL_RECODE_H
#define AMCL_RECODE_H

typedef struct {
    const uint8_t *bytes;
    size_t length;
    uint32_t fill; /* the bytes above the first: 0xff if negative, or else 0 */
} integer;

static inline integer signed_integer(const uint8_t *bytes, size_t length)
{
    return (integer){bytes, length, amcl_mask(bytes[0] >> 7) & 0xff};
}

/* In: index < 8 * k.length. */
static inline uint32_t integer_bit(integer k, size_t index)
{
    return (k.bytes[k.length - 1 - index / 8] >> (index % 8)) & 1U;
}

/* The digit of the `width` bits from bit `lowest` up, for width <= 16. Windows of any widths that
 * cover k give digits in [-2^(width-1), 2^(width-1)] with k = sum of digit * 2^lowest. */
static inline int32_t signed_window(integer k, size_t lowest, int width)
{
    /* Count bits from one byte below the number, where the first window finds its zero. */
    size_t position = lowest + 7;
    uint32_t bits = 0;
    for (size_t byte = position / 8 + 3; byte-- > position / 8;) {
        bits <<= 8;
        if (byte > 0)
            bits |= byte <= k.length ? k.bytes[k.length - byte] : k.fill;
    }
    bits = (bits >> (position % 8)) & (((uint32_t)2 << width) - 1);
    return (int32_t)((bits + 1) >> 1) - (int32_t)((bits >> width) << width);
}

static inline int32_t signed_digit(integer k, size_t index, int width)
{
    return signed_window(k, index * (size_t)width, width);
}

#endif
