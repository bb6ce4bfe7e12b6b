/* Dividing a caller's scratch space into arrays. The same steps with no space measure it. */
#ifndef AMCL_SCRATCH_H
#define AMCL_SCRATCH_H

#include <stddef.h>
#include <stdint.h>

enum { SCRATCH_ALIGNMENT = 64 };

typedef struct {
    uint8_t *start; /* null to measure */
    size_t taken;   /* SIZE_MAX once it has overflowed */
} scratch_space;

static inline void *scratch_take(scratch_space *space, size_t count, size_t size)
{
    uint8_t *array = space->start == NULL ? NULL : &space->start[space->taken];
    if (space->taken > SIZE_MAX - SCRATCH_ALIGNMENT ||
        count > (SIZE_MAX - SCRATCH_ALIGNMENT - space->taken) / size)
        space->taken = SIZE_MAX;
    else
        space->taken += SCRATCH_ALIGNMENT + count * size;
    return array == NULL ? NULL : &array[(0 - (uintptr_t)array) % SCRATCH_ALIGNMENT];
}

#endif
