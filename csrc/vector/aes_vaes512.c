/* AES and GHASH on VAES and VPCLMULQDQ, four blocks at a time. */
#include "instructions.h"

#if CAN_COMPILE_X86_CRYPTO
#define VEC_BLOCKS 4
#define BACKEND vaes512
#define BACKEND_LANES "aes_vaes.h"
#define BACKEND_FEATURES "aes,pclmul,avx512f,avx512bw,vaes,vpclmulqdq"
#define BACKEND_TEMPLATE "aes.h"
#include "instance.h"
#endif
