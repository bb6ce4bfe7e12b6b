/* Hints to the compiler. None changes a result. */
#ifndef AMCL_COMPILER_H
#define AMCL_COMPILER_H

#if defined(__GNUC__)
/* A template defines the whole interface; each instance uses a part of it. */
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

/* Never inlined, so that its large frame is gone before its caller goes deeper. */
#if defined(__GNUC__)
#define OWN_FRAME static __attribute__((noinline))
#else
#define OWN_FRAME static
#endif

/* At -O2 gcc leaves the digit loops rolled, which costs 40% more instructions. Builds for size,
 * for checking or for small words are better off that way, and AMCL_ROLLED asks for it. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) &&                   \
    !defined(AMCL_CHECKED) && !defined(AMCL_ROLLED) && AMCL_WORD_BITS == 64
#define INLINE static inline __attribute__((always_inline))
#define OUT_OF_LINE static __attribute__((noinline))
#define FLATTENED static __attribute__((noinline, flatten))
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLL _Pragma("clang loop unroll(full)")
#else
#define UNROLL _Pragma("GCC unroll 80")
#endif
#else
#define INLINE static
#define OUT_OF_LINE static
#define FLATTENED static
#define UNROLL
#endif

#endif
