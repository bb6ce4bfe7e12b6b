/* DER, of X.690: elements with a one-byte tag and the shortest definite length. These read by way
 * of amcl_der_next, and write. */
#ifndef AMCL_DER_H
#define AMCL_DER_H

#include "../include/amcl.h"
#include "bytes.h"

enum { DER_INTEGER = 0x02, DER_BIT_STRING = 0x03, DER_SEQUENCE = 0x30 };

static inline amcl_bytes der_take(amcl_bytes *from, size_t length)
{
    const amcl_bytes taken = {from->data, length};
    from->data += length;
    from->length -= length;
    return taken;
}

/* Takes the first element off `from`, if it is well formed and has this tag. */
static inline int der_read(amcl_bytes *from, uint8_t tag, amcl_bytes *content)
{
    uint8_t found;
    return from->length > 0 && from->data[0] == tag &&
           amcl_der_next(from, &found, content) == AMCL_DER_OK;
}

/* Likewise an INTEGER that is not negative, which it gives without its sign byte. */
static inline int der_read_unsigned(amcl_bytes *from, amcl_bytes *number)
{
    if (!der_read(from, DER_INTEGER, number) || number->length == 0 || number->data[0] >= 0x80)
        return 0;
    if (number->length == 1 || number->data[0] != 0)
        return 1;
    der_take(number, 1);
    return number->data[0] >= 0x80;
}

/* Returns the header's length.  In: length < 65536. */
static inline size_t der_write_header(uint8_t *out, uint8_t tag, size_t length)
{
    const size_t count = (size_t)(length >= 0x80) + (length >= 0x100);
    out[0] = tag;
    out[1] = (uint8_t)(count == 0 ? length : 0x80 + count);
    write_big_endian(&out[2], count, length);
    return 2 + count;
}

/* Returns the element's length.  In: a big-endian number of at least one byte. */
static inline size_t der_write_unsigned_vartime(uint8_t *out, amcl_bytes number)
{
    while (number.length > 1 && number.data[0] == 0)
        der_take(&number, 1);
    const size_t sign = number.data[0] >> 7;
    const size_t header = der_write_header(out, DER_INTEGER, sign + number.length);
    out[header] = 0;
    memcpy(&out[header + sign], number.data, number.length);
    return header + sign + number.length;
}

#endif
