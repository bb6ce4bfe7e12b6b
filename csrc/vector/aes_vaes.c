/* AES and GHASH on VAES and VPCLMULQDQ. */
#include "instructions.h"

#if CAN_COMPILE_X86_CRYPTO
#define BACKEND vaes
#define BACKEND_LANES "aes_vaes.h"
#define BACKEND_FEATURES "aes,pclmul,avx2,vaes,vpclmulqdq"
#define BACKEND_TEMPLATE "aes.h"
#include "instance.h"
#endif
