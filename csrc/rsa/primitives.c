/* The two raw operations. */
#include "key.h"

OWN_FRAME int is_below_modulus(const public_key *k, const uint8_t *input)
{
    number x;
    amcl_vm_read(x, k->n.digits, (amcl_bytes){input, k->n.bytes}, 0);
    return (int)amcl_reveal(amcl_vm_add(x, x, k->n.n, -1, UINT32_MAX, k->n.digits) & 1);
}

void amcl_rsa_power_vartime(const void *key, uint8_t *output, const uint8_t *input,
                            amcl_bytes exponent)
{
    const modulus *n = &((const public_key *)key)->n;
    number x;
    amcl_vm_import(n, x, (amcl_bytes){input, n->bytes});
    amcl_vm_power_vartime(n, x, x, exponent);
    amcl_vm_export(n, output, x);
}

amcl_rsa_status amcl_rsa_public_op(const void *key, uint8_t *output, const uint8_t *input)
{
    const public_key *k = key;
    if (!is_below_modulus(k, input))
        return AMCL_RSA_OUT_OF_RANGE;
    amcl_rsa_power_vartime(k, output, input, (amcl_bytes){k->e, k->e_length});
    return AMCL_RSA_OK;
}

/* For the input c and a random r, t = r^(e - 1) c and b = r^e c, mod one prime. */
OWN_FRAME void blind(const public_key *k, const modulus *m, word *b, word *t, const uint8_t *input,
                     const uint8_t *blinding)
{
    uint8_t e_less_1[EXPONENT_BYTES];
    factor_number c;
    amcl_vm_import(m, b, (amcl_bytes){blinding, k->n.bytes});
    amcl_vm_try_subtract(b, m->n, m->digits);
    b[0] |= word_mask(amcl_vm_is(b, 0, m->digits)) & 1;
    memcpy(e_less_1, k->e, k->e_length);
    e_less_1[k->e_length - 1] ^= 1;
    amcl_vm_power_vartime(m, t, b, (amcl_bytes){e_less_1, k->e_length});
    amcl_vm_import(m, c, (amcl_bytes){input, k->n.bytes});
    amcl_vm_mul(m, t, t, c);
    amcl_vm_mul(m, b, b, t);
}

/* c^d mod each prime, as b^(d - 1) t. The secret power never sees c, and r needs no inverse. */
OWN_FRAME void blinded_roots(const private_key *k, word *xp, word *xq, const uint8_t *input,
                             const uint8_t *blinding)
{
    factor_number tp, tq;
    blind(&k->public_part, &k->p.m, xp, tp, input, blinding);
    blind(&k->public_part, &k->q.m, xq, tq, input, blinding);
    if (!k->lanes || !k->lanes->both_powers(k, xp, xq)) {
        amcl_vm_power(&k->p.m, xp, xp, (amcl_bytes){k->p.exponent, k->p.m.bytes});
        amcl_vm_power(&k->q.m, xq, xq, (amcl_bytes){k->q.exponent, k->q.m.bytes});
    }
    amcl_vm_mul(&k->p.m, xp, xp, tp);
    amcl_vm_mul(&k->q.m, xq, xq, tq);
}

/* A residue of `to` from one of the factor `from`, by way of the plain number. */
static void convert(const modulus *to, word *r, const modulus *from, const word *a)
{
    uint8_t bytes[FACTOR_BYTES];
    amcl_vm_export(from, bytes, a);
    amcl_vm_import(to, r, (amcl_bytes){bytes, from->bytes});
}

/* Garner's formula: x = xq + q ((xp - xq) / q mod p), as a residue mod n in xp. */
OWN_FRAME void combine(const private_key *k, word *xp, const word *xq)
{
    const modulus *n = &k->public_part.n, *p = &k->p.m, *q = &k->q.m;
    number t;
    convert(p, t, q, xq);
    amcl_vm_sum(p, xp, xp, t, -1);
    amcl_vm_mul(p, xp, xp, k->q_inverse);
    convert(n, xp, p, xp);
    memset(t, 0, sizeof t);
    memcpy(t, q->n, (size_t)q->digits * sizeof *t);
    amcl_vm_mul(n, t, t, n->r_squared);
    amcl_vm_mul(n, xp, xp, t);
    convert(n, t, q, xq);
    amcl_vm_sum(n, xp, xp, t, 1);
}

/* A result that is wrong mod one prime only would give that prime away, so none leaves unchecked.
 */
OWN_FRAME amcl_rsa_status write_if_right(const public_key *k, uint8_t *output, const word *x,
                                         const uint8_t *input)
{
    number y;
    uint8_t *bytes = (uint8_t *)y;
    amcl_vm_power_vartime(&k->n, y, x, (amcl_bytes){k->e, k->e_length});
    amcl_vm_export(&k->n, bytes, y);
    const uint32_t is_right = amcl_mask((uint32_t)amcl_bytes_equal(bytes, input, k->n.bytes));
    amcl_vm_export(&k->n, bytes, x);
    for (size_t i = 0; i < k->n.bytes; i++)
        output[i] = (uint8_t)(bytes[i] & is_right);
    return (amcl_rsa_status)amcl_reveal(AMCL_RSA_FAULT & ~is_right);
}

static amcl_rsa_status checked_root(const private_key *k, uint8_t *output, const uint8_t *input,
                                    const uint8_t *blinding)
{
    number x;
    factor_number xq;
    blinded_roots(k, x, xq, input, blinding);
    combine(k, x, xq);
    return write_if_right(&k->public_part, output, x, input);
}

amcl_rsa_status amcl_rsa_private_op(const void *key, uint8_t *output, const uint8_t *input,
                                    const uint8_t *blinding)
{
    /* Through a pointer, so that its frame lies in what is wiped. */
    amcl_rsa_status (*volatile run)(const private_key *, uint8_t *, const uint8_t *,
                                    const uint8_t *) = checked_root;
    if (!is_below_modulus(key, input))
        return AMCL_RSA_OUT_OF_RANGE;
    const amcl_rsa_status status = run(key, output, input, blinding);
    amcl_rsa_wipe_stack();
    return status;
}
