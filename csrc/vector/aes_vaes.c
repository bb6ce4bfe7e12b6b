/* AES and GHASH on VAES and VPCLMULQDQ, two blocks at a time. */
#include "instructions.h"

#if CAN_COMPILE_X86_CRYPTO
#define VEC_BLOCKS 2
#define BACKEND vaes
#define BACKEND_LANES "aes_vaes.h"
#define BACKEND_FEATURES "aes,pclmul,avx2,vaes,vpclmulqdq"
#define BACKEND_TEMPLATE "aes.h"
#include "instance.h"
#endif
