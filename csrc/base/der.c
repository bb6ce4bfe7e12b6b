/* The reader of DER. It never looks outside its bytes, and it has no recursion. */
#include "der.h"

enum { LONG_TAG = 0x1f, CONSTRUCTED = 0x20, LONG_LENGTH = 0x80, OCTET_STRING = 0x04 };

amcl_der_status amcl_der_next(amcl_bytes *from, uint8_t *tag, amcl_bytes *content)
{
    amcl_bytes rest = *from;
    if (rest.length < 2)
        return AMCL_DER_CUT_SHORT;
    *tag = rest.data[0];
    if (*tag == 0 || (*tag & LONG_TAG) == LONG_TAG)
        return AMCL_DER_MALFORMED;
    uint64_t length = der_take(&rest, 2).data[1];
    if (length >= LONG_LENGTH) {
        const size_t count = (size_t)length - LONG_LENGTH;
        if (count == 0 || count > 4)
            return AMCL_DER_MALFORMED;
        if (count > rest.length)
            return AMCL_DER_CUT_SHORT;
        length = read_big_endian(der_take(&rest, count).data, count);
        if (length < LONG_LENGTH || length >> (8 * count - 8) == 0)
            return AMCL_DER_MALFORMED;
    }
    if (length > rest.length)
        return AMCL_DER_CUT_SHORT;
    *content = der_take(&rest, (size_t)length);
    *from = rest;
    return AMCL_DER_OK;
}

amcl_der_status amcl_der_check(amcl_bytes der)
{
    /* What is left to read of each element that is open. The first is the input itself. */
    amcl_bytes open[AMCL_DER_MAX_DEPTH + 1], content;
    int depth = 0;
    open[0] = der;
    do {
        uint8_t tag;
        const amcl_der_status status = amcl_der_next(&open[depth], &tag, &content);
        if (status != AMCL_DER_OK)
            return depth == 0 ? status : AMCL_DER_MALFORMED;
        if (tag == (OCTET_STRING | CONSTRUCTED)) /* only BER has strings in pieces */
            return AMCL_DER_MALFORMED;
        if (tag & CONSTRUCTED) {
            if (depth == AMCL_DER_MAX_DEPTH)
                return AMCL_DER_TOO_DEEP;
            open[++depth] = content;
        }
        while (depth > 0 && open[depth].length == 0)
            depth--;
    } while (depth > 0);
    return open[0].length == 0 ? AMCL_DER_OK : AMCL_DER_TRAILING;
}
