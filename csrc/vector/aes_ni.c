/* AES and GHASH on AES-NI and PCLMUL. */
#include "instructions.h"

#if CAN_COMPILE_X86_CRYPTO
#define BACKEND ni
#define BACKEND_LANES "aes_ni.h"
#define BACKEND_FEATURES "aes,pclmul,ssse3"
#define BACKEND_TEMPLATE "aes.h"
#include "instance.h"
#endif
