/* What the opaque keys hold. */
#ifndef AMCL_RSA_KEY_H
#define AMCL_RSA_KEY_H

#include "machine.h"

typedef struct {
    modulus n;
    word room[2 * MAX_DIGITS];
    size_t bits, e_length;
    uint8_t e[EXPONENT_BYTES];
} public_key;

typedef struct {
    modulus m;
    word room[2 * FACTOR_DIGITS];
    uint8_t exponent[FACTOR_BYTES]; /* d mod (m - 1), less 1 */
} prime_factor;

typedef struct {
    public_key public_part;
    prime_factor p, q;
    factor_number q_inverse; /* as a residue mod p */
    const amcl_rsa_lanes *lanes;
} private_key;

struct amcl_rsa_lanes {
    /* Raises a residue of each factor to that factor's exponent. Returns 0, having done nothing,
     * if a factor is too long for the lanes. */
    int (*both_powers)(const private_key *k, word *xp, word *xq);
    /* As amcl_vm_power. */
    void (*power)(const modulus *m, word *r, const word *a, amcl_bytes exponent);
};

/* Whether it may be a modulus of at most so many bytes. The verdict is all that time shows of it.
 */
int amcl_rsa_is_fit(amcl_bytes x, size_t most);

/* Zeroes the stack below the caller, where the machine leaves all its temporaries. */
void amcl_rsa_wipe_stack(void);

/* Xors MGF1 of the seed onto the bytes. */
void amcl_rsa_mask(const amcl_hash *hash, uint8_t *bytes, size_t length, amcl_bytes seed);

#endif
