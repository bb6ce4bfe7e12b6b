/* Scott's virtual machine (section 7), whose word is a BIG of about M bits: a block.
 *
 * A number is some blocks, least significant first, which makes one run of digits. Unless a
 * function says otherwise, numbers are normalised and not negative, and a result may alias an
 * argument. Time depends only on counts and lengths, unless a name ends in _vartime. */
#ifndef AMCL_MACHINE_H
#define AMCL_MACHINE_H

#include "../base/bytes.h"
#include "../base/checked.h"
#include "../base/template.h"
#include "../include/amcl.h"

/* M. On 64-bit words, 1,024 is the quickest at 2,048 and 4,096 bits, the commonest sizes. 512 is
 * quicker at 3,072, whose primes fill only one and a half blocks of 1,024.
 * `benchmarks/run.py rsa_blocks` compares the choices. */
#ifndef AMCL_RSA_BLOCK_BITS
#define AMCL_RSA_BLOCK_BITS (AMCL_WORD_BITS == 64 ? 1024 : 256)
#endif

/* 1 admits only keys whose factors have at most half the bits, and whose e at most 32, as firmware
 * has them. They and their temporaries then take less stack. */
#ifndef AMCL_RSA_BALANCED
#define AMCL_RSA_BALANCED 0
#endif

#define FE block
#define FIELD BLOCK
#define BLOCK_BASE_BITS (AMCL_WORD_BITS == 64 ? 58 : AMCL_WORD_BITS - 4)
/* Montgomery's arithmetic needs R above 4 n, so a block has at least two bits more than M. */
#define BLOCK_DIGIT_COUNT ((AMCL_RSA_BLOCK_BITS + 1) / BLOCK_BASE_BITS + 1)
#if BLOCK_DIGIT_COUNT > 124
#error "AMCL_RSA_BLOCK_BITS is too large: a column could overflow"
#endif
#include "../base/big.h"

#define BLOCKS_FOR_BITS(bits) (((bits) + 2 + BASE * DIGITS - 1) / (BASE * DIGITS))

enum {
    MAX_BYTES = (AMCL_RSA_MAX_BITS + 7) / 8,
    MAX_BLOCKS = BLOCKS_FOR_BITS(8 * MAX_BYTES),
    MAX_DIGITS = MAX_BLOCKS * DIGITS,
    FACTOR_BYTES = AMCL_RSA_BALANCED ? (MAX_BYTES + 1) / 2 : MAX_BYTES,
    FACTOR_DIGITS = BLOCKS_FOR_BITS(8 * FACTOR_BYTES) * DIGITS,
    EXPONENT_BYTES = AMCL_RSA_BALANCED ? 4 : MAX_BYTES
};

typedef word number[MAX_DIGITS];
typedef word double_number[2 * MAX_DIGITS];
/* Room for a number mod a factor, or mod e. */
typedef word factor_number[FACTOR_DIGITS];

static inline int blocks_for(size_t bytes)
{
    return BLOCKS_FOR_BITS(8 * (int)bytes);
}

/* number.c: counts are of digits. */

/* Digits `first` and up of a big-endian number. */
void amcl_vm_read(word *r, int count, amcl_bytes bytes, int first);
void amcl_vm_write(uint8_t *bytes, size_t length, const word *a, int count);
/* r = a + (b & mask) * sign, for a sign of 1 or -1. It may be negative, and so may a. Returns the
 * mask of its being so. */
uint32_t amcl_vm_add(word *r, const word *a, const word *b, int sign, uint32_t mask, int count);
/* r = a, normalised, where a need not be. Returns the mask of its being negative. */
static inline uint32_t amcl_vm_normalise(word *r, const word *a, int count)
{
    return amcl_vm_add(r, a, a, 1, 0, count);
}
/* a -= m, unless that would be negative. Returns the mask of its having been done. */
uint32_t amcl_vm_try_subtract(word *a, const word *m, int count);
void amcl_vm_cmov(word *r, const word *a, uint32_t mask, int count);
/* The mask of a being this one digit. */
uint32_t amcl_vm_is(const word *a, word digit, int count);
/* a = 2 a + bit */
void amcl_vm_double(word *a, word bit, int count);

/* karatsuba.c */

/* r = a * b, of twice the blocks, and apart from both. It squares if a and b are one pointer. */
void amcl_vm_product(word *r, const word *a, const word *b, int blocks);

/* modular.c: a residue x is held as x R mod n, with R = 2^(BASE * digits), and is below 2 n. */

typedef struct {
    word *n, *r_squared;
    word factor; /* -1 / n mod 2^BASE */
    int blocks, digits;
    size_t bytes;
} modulus;

/* In: an odd n above 1, of at most MAX_BYTES, whose first byte is not 0. The modulus keeps two
 * numbers of n's size in `room`. */
void amcl_vm_modulus(modulus *m, word *room, amcl_bytes n);
void amcl_vm_mul(const modulus *m, word *r, const word *a, const word *b);
/* r = a + sign * b */
void amcl_vm_sum(const modulus *m, word *r, const word *a, const word *b, int sign);
/* The residue of a big-endian number. It may be longer than the modulus if that is a factor. */
void amcl_vm_import(const modulus *m, word *r, amcl_bytes bytes);
void amcl_vm_one(const modulus *m, word *r);
/* The plain number below n that a stands for; then the same in m->bytes bytes. */
void amcl_vm_plain(const modulus *m, word *r, const word *a);
void amcl_vm_export(const modulus *m, uint8_t *bytes, const word *a);

/* power.c: r = a^exponent, on residues. The exponent is big-endian. */

/* In: a modulus no longer than a factor. */
void amcl_vm_power(const modulus *m, word *r, const word *a, amcl_bytes exponent);
/* Time depends on the exponent, but not on a. */
void amcl_vm_power_vartime(const modulus *m, word *r, const word *a, amcl_bytes exponent);

/* euclid.c */

/* r = 1 / a mod n, on plain numbers. Returns the mask of there being one.
 * In: a < n, and n no longer than a factor. */
uint32_t amcl_vm_invert(const modulus *m, word *r, const word *a);
/* d = 1 / e mod (p - 1), in as many bytes as p. Returns the mask of there being one.
 * In: an odd p. */
uint32_t amcl_vm_private_exponent(uint8_t *d, const modulus *e, amcl_bytes p);

#endif
