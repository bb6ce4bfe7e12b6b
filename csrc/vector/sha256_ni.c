/* SHA-224 and SHA-256 on SHA-NI. */
#include "instructions.h"

#if CAN_COMPILE_X86_CRYPTO
#define BACKEND ni
#define BACKEND_LANES "sha256_ni.h"
#define BACKEND_FEATURES "sha,ssse3"
#define BACKEND_TEMPLATE "sha256.h"
#include "instance.h"
#endif
