/* Finding the processor's instructions for AES and SHA-256. This runs on the baseline processor. */
#include "instructions.h"

#if CAN_COMPILE_X86_CRYPTO
/* Not PROCESSOR_HAS, since older compilers know neither "sha" nor "vaes". */
#include "x86_features.h"

static int has_aes_ni(void)
{
    return cpuid_has("aes") && cpuid_has("pclmul") && cpuid_has("ssse3");
}

static int has_vaes(void)
{
    return has_aes_ni() && cpuid_has("avx2") && cpuid_has("vaes") && cpuid_has("vpclmulqdq");
}

static int has_vaes512(void)
{
    return has_vaes() && cpuid_has("avx512f") && cpuid_has("avx512bw");
}

static int has_sha_ni(void)
{
    return cpuid_has("sha") && cpuid_has("ssse3");
}

#elif CAN_COMPILE_ARM_CRYPTO
#ifdef __APPLE__
/* Every one of Apple's has them. */
#define ARM_HAS(feature) 1
#else
#include <sys/auxv.h>
#define ARM_HAS(feature) ((getauxval(AT_HWCAP) & HWCAP_##feature) != 0)
#endif

static int has_arm_aes(void)
{
    return ARM_HAS(AES) && ARM_HAS(PMULL);
}

static int has_arm_sha2(void)
{
    return ARM_HAS(SHA2);
}
#endif

static const amcl_instructions BUILT_IN[] = {
#if CAN_COMPILE_X86_CRYPTO
    {"vaes512", has_vaes512, &amcl_aes_vaes512, NULL, NULL},
    {"vaes", has_vaes, &amcl_aes_vaes, NULL, NULL},
    {"aes_ni", has_aes_ni, &amcl_aes_ni, NULL, NULL},
    {"sha_ni", has_sha_ni, NULL, &amcl_sha224_ni, &amcl_sha256_ni},
#elif CAN_COMPILE_ARM_CRYPTO
    {"arm_aes", has_arm_aes, &amcl_aes_arm, NULL, NULL},
    {"arm_sha2", has_arm_sha2, NULL, &amcl_sha224_arm, &amcl_sha256_arm},
#endif
    {NULL, NULL, NULL, NULL, NULL},
};

const amcl_instructions *amcl_built_in_instructions(void)
{
    return BUILT_IN;
}
