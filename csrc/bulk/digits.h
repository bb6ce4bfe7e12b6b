/* One element of a bulk field, as `n` balanced digits in doubles, and as bytes. */
#ifndef AMCL_BULK_DIGITS_H
#define AMCL_BULK_DIGITS_H

#include "../base/bytes.h"
#include "../include/amcl.h"

enum { BULK_BITS = AMCL_BULK_DIGIT_BITS, BULK_ROOM_BYTES = AMCL_BULK_MAX_BYTES + 16 };

#define BULK_MASK (((int64_t)1 << BULK_BITS) - 1)

static const double BULK_ZERO[AMCL_BULK_MAX_DIGITS] = {0};

/* x mod 2^46, from -2^45 up to 2^45. */
INLINE int64_t balanced_digit(uint64_t x)
{
    return (int64_t)(x << (64 - BULK_BITS)) >> (64 - BULK_BITS);
}

/* In: a number far below R, in digits from 0 up to 2^46.  Out: 1 unit. */
INLINE void digits_balance(double *r, const int64_t *digits, size_t n)
{
    int64_t carry = 0;
    for (size_t i = 0; i < n; i++) {
        const int64_t sum = digits[i] + carry, digit = balanced_digit((uint64_t)sum);
        r[i] = (double)digit;
        carry = (sum - digit) >> BULK_BITS;
    }
}

/* Returns 1 if the number is below p. Otherwise it returns 0, and so is r.  Out: reduced. */
INLINE uint32_t digits_from_bytes(const amcl_bulk_field *field, double *r, const uint8_t *bytes,
                                  int little_endian, size_t n)
{
    uint8_t padded[BULK_ROOM_BYTES];
    int64_t digits[AMCL_BULK_MAX_DIGITS], borrow = 0;
    const size_t length = n * BULK_BITS / 8 + 8;
    uint8_t *number = &padded[length - field->bytes];
    memset(padded, 0, length);
    if (little_endian)
        bytes_copy(number, bytes, field->bytes, 1);
    else
        memcpy(number, bytes, field->bytes);
    for (size_t i = 0; i < n; i++) {
        const uint64_t window = read_big_endian(&padded[length - 8 - i * BULK_BITS / 8], 8);
        digits[i] = (int64_t)(window >> (i * BULK_BITS % 8)) & BULK_MASK;
        borrow = (borrow + digits[i] - (int64_t)field->modulus[i]) >> BULK_BITS;
    }
    const int64_t in_range = (int32_t)amcl_mask((uint32_t)borrow & 1);
    for (size_t i = 0; i < n; i++)
        digits[i] &= in_range;
    digits_balance(r, digits, n);
    return (uint32_t)in_range & 1;
}

/* The number from 0 to p - 1.  In: reduced. */
INLINE void digits_to_bytes(const amcl_bulk_field *field, uint8_t *bytes, const double *a,
                            int little_endian, size_t n)
{
    uint8_t padded[BULK_ROOM_BYTES];
    const size_t length = n * BULK_BITS / 8 + 8;
    int64_t carry = 0;
    for (size_t i = 0; i < n; i++)
        carry = (carry + (int64_t)a[i]) >> BULK_BITS;
    const int64_t negative = (int32_t)amcl_mask((uint32_t)carry & 1);
    uint64_t window = 0;
    carry = 0;
    for (size_t i = 0; i < n; i++) {
        const size_t at = i * BULK_BITS / 8, next = (i + 1) * BULK_BITS / 8;
        carry += (int64_t)a[i] + ((int64_t)field->modulus[i] & negative);
        window |= (uint64_t)(carry & BULK_MASK) << (i * BULK_BITS % 8);
        UNROLL
        for (size_t j = 0; j < 8; j++)
            padded[length - 1 - at - j] = (uint8_t)(window >> (8 * j));
        window >>= 8 * (next - at);
        carry >>= BULK_BITS;
    }
    if (little_endian)
        bytes_copy(bytes, &padded[length - field->bytes], field->bytes, 1);
    else
        memcpy(bytes, &padded[length - field->bytes], field->bytes);
}

/* 1 or 0. A reduced multiple of p is 0 itself, and balanced digits have only one way to say so. */
INLINE uint32_t digits_are_zero(const double *a, size_t n)
{
    uint64_t any = 0;
    for (size_t i = 0; i < n; i++)
        any |= (uint64_t)(int64_t)a[i];
    return amcl_is_zero32((uint32_t)(any | any >> 32));
}

#endif
