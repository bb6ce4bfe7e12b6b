/* SHA-224 and SHA-256 on ARM's instructions. */
#include "instructions.h"

#if CAN_COMPILE_ARM_CRYPTO
#define BACKEND arm
#define BACKEND_LANES "sha256_arm.h"
#define BACKEND_FEATURES "+crypto"
#define BACKEND_TEMPLATE "sha256.h"
#include "instance.h"
#endif
