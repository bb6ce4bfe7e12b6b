/* SHA-224, SHA-256, SHA-384 and SHA-512, of FIPS 180-4. */
#include "../base/template.h"
#include "sha.h"
#include "sha2_constants.h"

#define SHA sha256
#define WORD uint32_t
#define ROUNDS 64
static const uint8_t sha256_SHIFTS[4][3] = {{2, 13, 22}, {6, 11, 25}, {7, 18, 3}, {17, 19, 10}};
#include "sha2.h"

#define SHA sha512
#define WORD uint64_t
#define ROUNDS 80
static const uint8_t sha512_SHIFTS[4][3] = {{28, 34, 39}, {14, 18, 41}, {1, 8, 7}, {19, 61, 6}};
#include "sha2.h"

static void sha224_start(uint64_t *words)
{
    for (int i = 0; i < 8; i++)
        words[i] = (uint32_t)FIRST_WORDS[8 + i];
}

static void sha384_start(uint64_t *words)
{
    memcpy(words, &FIRST_WORDS[8], 8 * sizeof *words);
}

const amcl_hash amcl_sha224 = {28, 64, sha224_start, sha256_absorb, sha256_finish, NIST_OID(4)};
const amcl_hash amcl_sha256 = {32, 64, sha256_start, sha256_absorb, sha256_finish, NIST_OID(1)};
const amcl_hash amcl_sha384 = {48, 128, sha384_start, sha512_absorb, sha512_finish, NIST_OID(2)};
const amcl_hash amcl_sha512 = {64, 128, sha512_start, sha512_absorb, sha512_finish, NIST_OID(3)};
