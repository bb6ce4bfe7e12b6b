/* A pairing curve on AVX-512. As avx2.h, it sets its own target. */
#include <immintrin.h>
#include "../include/amcl.h"

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx512f"))), apply_to = function)
#else
#pragma GCC target("avx512f")
#endif

#define INSTANCE JOIN(PORTABLE_INSTANCE, avx512)
#include "lanes_avx512.h"
#include "curve.h"

#if defined(__clang__)
#pragma clang attribute pop
#endif
