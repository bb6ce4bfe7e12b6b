/* The one function through which a binding calls C. */
#ifndef AMCL_BRIDGE_H
#define AMCL_BRIDGE_H

#include <stddef.h>
#include <stdint.h>

/* The buffer holds `length` bytes of arguments, and then `room` bytes for the result. Returns the
 * length of the result, or -1 if the arguments are refused. The caller wipes the buffer.
 *
 * A value of fixed size is packed as it is. A number, a length and a count each take 8 bytes,
 * little-endian. Data of any size follows its length, and a list follows its count. */
ptrdiff_t amcl_bridge_call(uint32_t function, uint8_t *buffer, size_t length, size_t room);

#endif
