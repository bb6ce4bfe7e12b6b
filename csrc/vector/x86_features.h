/* What an x86 processor can run, asked of the processor itself. A hypervisor traps each cpuid,
 * so callers should keep the answer. */
#ifndef AMCL_X86_FEATURES_H
#define AMCL_X86_FEATURES_H

#include <cpuid.h>
#include <immintrin.h>
#include <string.h>

/* Bits of XCR0, each for registers that the operating system saves when it changes threads. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

/* The feature is named as for gcc's `target`. One that is not known here is absent. */
static __attribute__((target("xsave"))) int cpuid_has(const char *feature)
{
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx))
        return 0;
    const unsigned saved = (ecx & bit_OSXSAVE) ? (unsigned)_xgetbv(0) : 0;
    const int has_avx = (ecx & bit_AVX) && (saved & SAVES_YMM) == SAVES_YMM;
    if (strcmp(feature, "ssse3") == 0)
        return (ecx & bit_SSSE3) != 0;
    if (strcmp(feature, "aes") == 0)
        return (ecx & bit_AES) != 0;
    if (strcmp(feature, "pclmul") == 0)
        return (ecx & bit_PCLMUL) != 0;
    if (strcmp(feature, "fma") == 0)
        return has_avx && (ecx & bit_FMA) != 0;

    if (!__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx))
        return 0;
    if (strcmp(feature, "sha") == 0)
        return (ebx & bit_SHA) != 0;
    if (!has_avx)
        return 0;
    if (strcmp(feature, "vaes") == 0)
        return (ecx & bit_VAES) != 0;
    if (strcmp(feature, "vpclmulqdq") == 0)
        return (ecx & bit_VPCLMULQDQ) != 0;
    if (strcmp(feature, "avx2") == 0)
        return (ebx & bit_AVX2) != 0;
    if ((saved & SAVES_ZMM) != SAVES_ZMM)
        return 0;
    if (strcmp(feature, "avx512f") == 0)
        return (ebx & bit_AVX512F) != 0;
    if (strcmp(feature, "avx512bw") == 0)
        return (ebx & bit_AVX512BW) != 0;
    return 0;
}

#endif
