/* A pairing curve on AVX2. A generated file includes this after its constants. It sets its own
 * target, so that the build needs no -m flag and everything else runs on any x86-64 processor. */
#include <immintrin.h>
#include "../include/amcl.h"

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,fma"))), apply_to = function)
#else
#pragma GCC target("avx2,fma")
#endif

#define INSTANCE JOIN(PORTABLE_INSTANCE, avx2)
#include "lanes_avx2.h"
#include "curve.h"

#if defined(__clang__)
#pragma clang attribute pop
#endif
