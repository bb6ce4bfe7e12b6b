/* What cffi must know of the libffi inside Pyodide. With it, any platform's ffi.h will do. */
#pragma once

typedef unsigned long ffi_arg;
typedef signed long ffi_sarg;
typedef enum ffi_abi { FFI_DEFAULT_ABI = 2 } ffi_abi; /* Emscripten's */

#define FFI_CLOSURES 1
#define FFI_TRAMPOLINE_SIZE 4
#define FFI_EXTRA_CIF_FIELDS unsigned nfixedargs
