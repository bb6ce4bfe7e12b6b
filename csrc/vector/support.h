/* Whether this compiler can build a vector back end, and whether this processor can run one. */
#ifndef AMCL_SUPPORT_H
#define AMCL_SUPPORT_H

#include "../base/word.h"

/* Residues export to the lazy field, on 64-bit words. On Windows, clang aligns vectors on the stack
 * and gcc does not. */
#if defined(__GNUC__) && (defined(__clang__) || !defined(_WIN32)) && AMCL_WORD_BITS == 64 &&       \
    !defined(AMCL_EAGER)
#define CAN_COMPILE_VECTORS 1
#else
#define CAN_COMPILE_VECTORS 0
#endif

/* With zig's runtime, __builtin_cpu_supports finds nothing. */
#if CAN_COMPILE_VECTORS && defined(_WIN32) && defined(__x86_64__)
#include "x86_features.h"
#define PROCESSOR_HAS(feature) cpuid_has(feature)
#else
#define PROCESSOR_HAS(feature) (__builtin_cpu_supports(feature) != 0)
#endif

#endif
