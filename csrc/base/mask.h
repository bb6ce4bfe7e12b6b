/* Deciding on secrets without branching. A mask is a uint32_t of all zeros or all ones. */
#ifndef AMCL_MASK_H
#define AMCL_MASK_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The mask of a bit, 0 or 1. Every mask is made here: the volatile hides that only two values are
 * possible, which clang would otherwise use to turn a selection back into a branch. */
static inline uint32_t amcl_mask(uint32_t bit)
{
    volatile uint32_t hidden = 0 - bit;
    return hidden;
}

/* Marks where a value that comes from secrets is let out, such as a verdict. Only then may a branch
 * depend on it. With AMCL_TAINTED, the program that tracks secrets supplies this. */
#ifdef AMCL_TAINTED
uint32_t amcl_reveal(uint32_t value);
#else
static inline uint32_t amcl_reveal(uint32_t value)
{
    return value;
}
#endif

/* 1 if x is 0, and otherwise 0. */
static inline uint32_t amcl_is_zero32(uint32_t x)
{
    return (~x & (x - 1)) >> 31;
}

/* Zeroes a secret, in a way that the compiler cannot drop as a dead store. */
static inline void amcl_wipe(void *secret, size_t length)
{
    void *(*volatile set)(void *, int, size_t) = memset;
    set(secret, 0, length);
}

#endif
