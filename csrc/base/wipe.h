/* Zeroing the stack that an operation on a secret has used.
 *
 * C cannot know how deep that went, so each wipe states an estimate. The estimates were measured
 * with gcc 12 at -Os on a Cortex-M. There RAM is scarce, and the margin is small; so it is on
 * 16-bit words, whose frames are smaller. Any other build adds a quarter.
 *
 * Define AMCL_WIPE_MARGIN to add that many bytes instead, or AMCL_WIPE_DEPTH(estimate) to set the
 * whole depth. */
#ifndef AMCL_WIPE_H
#define AMCL_WIPE_H

#include "word.h"

#if defined(__thumb__) && defined(__OPTIMIZE_SIZE__) && defined(__GNUC__) && !defined(__clang__)
#define IS_BUILT_AS_MEASURED 1
#else
#define IS_BUILT_AS_MEASURED 0
#endif

#ifndef AMCL_WIPE_DEPTH
#if defined(AMCL_WIPE_MARGIN)
#define AMCL_WIPE_DEPTH(estimate) ((estimate) + (AMCL_WIPE_MARGIN))
#elif IS_BUILT_AS_MEASURED || SIZE_MAX <= 0xffff
#define AMCL_WIPE_DEPTH(estimate) ((estimate) + 32)
#else
#define AMCL_WIPE_DEPTH(estimate) ((estimate) + (estimate) / 4)
#endif
#endif

/* Zeroes an object once the verdict on it is reached, and returns that verdict. */
static inline int wipe_after(int verdict, void *object, size_t size)
{
    amcl_wipe(object, size);
    return verdict;
}

/* Defines `int name(int verdict)`, which zeroes the stack below its caller, and returns the
 * verdict. */
#define DEFINE_WIPE(name, estimate)                                                                \
    static void name##_below(void)                                                                 \
    {                                                                                              \
        uint8_t below[AMCL_WIPE_DEPTH(estimate)];                                                  \
        amcl_wipe(below, sizeof below);                                                            \
    }                                                                                              \
    static int name(int verdict)                                                                   \
    {                                                                                              \
        void (*volatile never_inlined)(void) = name##_below;                                       \
        never_inlined();                                                                           \
        return verdict;                                                                            \
    }

#endif
