/* Which instructions for AES and SHA-256 this compiler can use, and their descriptors. */
#ifndef AMCL_INSTRUCTIONS_H
#define AMCL_INSTRUCTIONS_H

#include "../include/amcl.h"
#include "support.h"

#if CAN_COMPILE_VECTORS && defined(__x86_64__)
#define CAN_COMPILE_X86_CRYPTO 1
#else
#define CAN_COMPILE_X86_CRYPTO 0
#endif

/* Before version 16, clang has ARM's intrinsics only if the whole build may use them. */
#if CAN_COMPILE_VECTORS && defined(__AARCH64EL__) && (defined(__linux__) || defined(__APPLE__)) && \
    (!defined(__clang__) || __clang_major__ >= 16 || defined(__ARM_FEATURE_CRYPTO))
#define CAN_COMPILE_ARM_CRYPTO 1
#else
#define CAN_COMPILE_ARM_CRYPTO 0
#endif

extern const amcl_aes_cipher amcl_aes_ni, amcl_aes_vaes, amcl_aes_vaes512, amcl_aes_arm;
extern const amcl_hash amcl_sha224_ni, amcl_sha256_ni, amcl_sha224_arm, amcl_sha256_arm;

#endif
