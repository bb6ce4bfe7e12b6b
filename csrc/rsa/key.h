/* What the opaque keys hold. */
#ifndef AMCL_RSA_KEY_H
#define AMCL_RSA_KEY_H

#include "machine.h"

typedef struct {
    modulus n;
    size_t bits, e_length;
    uint8_t e[MAX_BYTES];
} public_key;

typedef struct {
    modulus m;
    uint8_t exponent[MAX_BYTES]; /* d mod (m - 1), less 1 */
} prime_factor;

typedef struct {
    public_key public_part;
    prime_factor p, q;
    number q_inverse; /* as a residue mod p */
} private_key;

/* Whether it may be a modulus. The verdict is all that time shows of it. */
int amcl_rsa_is_fit(amcl_bytes x);

/* Zeroes the stack below the caller, where the machine leaves all its temporaries. */
void amcl_rsa_wipe_stack(void);

/* Xors MGF1 of the seed onto the bytes. */
void amcl_rsa_mask(const amcl_hash *hash, uint8_t *bytes, size_t length, amcl_bytes seed);

#endif
