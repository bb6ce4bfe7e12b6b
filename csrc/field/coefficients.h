/* Reaching each coefficient over Fp of a larger object: a point, an element of an extension, or an
 * array of either. Such an object nests arrays, and C leaves it undefined to index from one inner
 * array into the next. It does allow a step by bytes through the whole, which finds the same place,
 * since structs of one type of member need no padding. extension.h asserts that. */
#ifndef AMCL_COEFFICIENTS_H
#define AMCL_COEFFICIENTS_H

#include <stddef.h>

static inline void *coefficient_at(void *whole, size_t index, size_t size)
{
    return (unsigned char *)whole + index * size;
}

static inline const void *const_coefficient_at(const void *whole, size_t index, size_t size)
{
    return (const unsigned char *)whole + index * size;
}

#endif
