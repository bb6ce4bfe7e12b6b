/* One template on one vector back end. A generated file includes this after its constants, and
 * after these macros, which come from a row of amcl/toolkit/backends.py. The files for AES and
 * SHA-256 define their own.
 *
 *   BACKEND           its name, which ends the name of each descriptor
 *   BACKEND_LANES     its lanes header
 *   BACKEND_FEATURES  what it needs of the processor, if anything
 *   BACKEND_TEMPLATE  what to compile on it, such as curve.h
 *
 * The target is set here, so that the build needs no -m flag and everything else runs on the
 * baseline processor. */
#include "../base/bytes.h"
#include "../include/amcl.h"

#define PRAGMA_EXPANDED(text) _Pragma(#text)
#define PRAGMA(text) PRAGMA_EXPANDED(text)

#if defined(BACKEND_FEATURES) && defined(__clang__)
PRAGMA(clang attribute push(__attribute__((target(BACKEND_FEATURES))), apply_to = function))
#elif defined(BACKEND_FEATURES)
PRAGMA(GCC target(BACKEND_FEATURES))
#endif

#define INSTANCE JOIN(PORTABLE_INSTANCE, BACKEND)
#include BACKEND_LANES
#include BACKEND_TEMPLATE

#if defined(BACKEND_FEATURES) && defined(__clang__)
#pragma clang attribute pop
#endif
