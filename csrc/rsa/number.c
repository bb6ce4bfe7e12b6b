/* Runs of digits: conversions, and what takes one pass. */
#include "machine.h"

void amcl_vm_read(word *r, int count, amcl_bytes bytes, int first)
{
    size_t next = (size_t)first * BASE / 8;
    int held = -(int)((size_t)first * BASE % 8);
    udword bits = 0;
    for (int i = 0; i < count; i++) {
        for (; held < BASE; held += 8, next++) {
            const udword byte = next < bytes.length ? bytes.data[bytes.length - 1 - next] : 0;
            bits |= held < 0 ? byte >> -held : byte << held;
        }
        r[i] = block_big_carry(&bits);
        held -= BASE;
    }
}

void amcl_vm_write(uint8_t *bytes, size_t length, const word *a, int count)
{
    udword bits = 0;
    int held = 0;
    for (int next = 0; length-- > 0; bits >>= 8, held -= 8) {
        if (held < 8 && next < count) {
            bits |= (udword)a[next++] << held;
            held += BASE;
        }
        bytes[length] = (uint8_t)bits;
    }
}

uint32_t amcl_vm_add(word *r, const word *a, const word *b, int sign, uint32_t mask, int count)
{
    const word chosen = word_mask(mask);
    word carry = 0;
    for (int i = 0; i < count; i++) {
        carry = (word)((carry >> BASE) + a[i] + sign * (b[i] & chosen));
        r[i] = i + 1 < count ? carry & DIGIT_MASK : carry;
    }
    return word_is_negative(carry);
}

uint32_t amcl_vm_try_subtract(word *a, const word *m, int count)
{
    const uint32_t negative = amcl_vm_add(a, a, m, -1, UINT32_MAX, count);
    amcl_vm_add(a, a, m, 1, negative, count);
    return ~negative;
}

void amcl_vm_cmov(word *r, const word *a, uint32_t mask, int count)
{
    for (int i = 0; i < count; i += DIGITS)
        block_big_cmov(&r[i], &a[i], mask);
}

uint32_t amcl_vm_is(const word *a, word digit, int count)
{
    word any = a[0] ^ digit;
    for (int i = 1; i < count; i++)
        any |= a[i];
    return word_is_zero(any);
}

void amcl_vm_double(word *a, word bit, int count)
{
    amcl_vm_add(a, a, a, 1, UINT32_MAX, count);
    a[0] |= bit;
}
