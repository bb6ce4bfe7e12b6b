/* AES and GHASH on ARM's AES and PMULL. */
#include "instructions.h"

#if CAN_COMPILE_ARM_CRYPTO
#define BACKEND arm
#define BACKEND_LANES "aes_arm.h"
#define BACKEND_FEATURES "+crypto"
#define BACKEND_TEMPLATE "aes.h"
#include "instance.h"
#endif
