/* Making keys from their numbers. */
#include "key.h"

size_t amcl_rsa_public_size(void)
{
    return sizeof(public_key);
}

size_t amcl_rsa_private_size(void)
{
    return sizeof(private_key);
}

int amcl_rsa_is_fit(amcl_bytes x, size_t most)
{
    if (x.length == 0 || x.length > most)
        return 0;
    const uint32_t leads = ((uint32_t)(x.length == 1) - x.data[0]) >> 31;
    return (int)amcl_reveal(leads & x.data[x.length - 1]);
}

amcl_rsa_status amcl_rsa_public_init(void *key, amcl_bytes n, amcl_bytes e)
{
    public_key *k = key;
    if (!amcl_rsa_is_fit(n, MAX_BYTES) || !amcl_rsa_is_fit(e, EXPONENT_BYTES) ||
        e.length > n.length)
        return AMCL_RSA_BAD_KEY;
    amcl_vm_modulus(&k->n, k->room, n);
    for (k->bits = 8 * n.length; n.data[0] >> ((k->bits - 1) % 8) == 0;)
        k->bits--;
    k->e_length = e.length;
    memcpy(k->e, e.data, e.length);
    return AMCL_RSA_OK;
}

size_t amcl_rsa_modulus(const void *key, uint8_t *n)
{
    const modulus *m = &((const public_key *)key)->n;
    amcl_vm_write(n, m->bytes, m->n, m->digits);
    return m->bytes;
}

OWN_FRAME void multiply_factors(uint8_t *n, amcl_bytes p, amcl_bytes q)
{
    const int blocks = blocks_for(p.length > q.length ? p.length : q.length);
    factor_number x, y;
    word product[2 * FACTOR_DIGITS];
    amcl_vm_read(x, blocks * DIGITS, p, 0);
    amcl_vm_read(y, blocks * DIGITS, q, 0);
    amcl_vm_product(product, x, y, blocks);
    amcl_vm_write(n, p.length + q.length, product, 2 * blocks * DIGITS);
}

OWN_FRAME amcl_rsa_status init_public_part(public_key *k, amcl_bytes p, amcl_bytes q, amcl_bytes e)
{
    const size_t length = p.length + q.length;
    uint8_t n[2 * FACTOR_BYTES];
    multiply_factors(n, p, q);
    for (size_t i = 0; i < length; i++)
        n[i] = (uint8_t)amcl_reveal(n[i]);
    const size_t skipped = n[0] == 0;
    return amcl_rsa_public_init(k, (amcl_bytes){&n[skipped], length - skipped}, e);
}

/* Returns the mask of e having an inverse d. That is odd, so clearing a bit subtracts 1. */
static uint32_t init_factor(prime_factor *factor, amcl_bytes prime, const modulus *e)
{
    amcl_vm_modulus(&factor->m, factor->room, prime);
    const uint32_t exists = amcl_vm_private_exponent(factor->exponent, e, prime);
    factor->exponent[prime.length - 1] ^= 1;
    return exists;
}

OWN_FRAME uint32_t init_factors(private_key *k, amcl_bytes p, amcl_bytes q, amcl_bytes e)
{
    const modulus *m = &k->p.m;
    modulus e_modulus;
    word room[2 * FACTOR_DIGITS];
    amcl_vm_modulus(&e_modulus, room, e);
    uint32_t is_valid = init_factor(&k->p, p, &e_modulus);
    is_valid &= init_factor(&k->q, q, &e_modulus);
    amcl_vm_import(m, k->q_inverse, q);
    amcl_vm_plain(m, k->q_inverse, k->q_inverse);
    is_valid &= amcl_vm_invert(m, k->q_inverse, k->q_inverse);
    amcl_vm_mul(m, k->q_inverse, k->q_inverse, m->r_squared);
    return is_valid;
}

/* Called through a pointer, so that its frame lies in what is wiped. */
static amcl_rsa_status init(private_key *k, amcl_bytes p, amcl_bytes q, amcl_bytes e)
{
    k->lanes = NULL;
    if (!amcl_rsa_is_fit(p, FACTOR_BYTES) || !amcl_rsa_is_fit(q, FACTOR_BYTES) ||
        init_public_part(&k->public_part, p, q, e) != AMCL_RSA_OK)
        return AMCL_RSA_BAD_KEY;
    return (amcl_rsa_status)amcl_reveal(AMCL_RSA_BAD_KEY & ~init_factors(k, p, q, e));
}

amcl_rsa_status amcl_rsa_private_init(void *key, amcl_bytes p, amcl_bytes q, amcl_bytes e)
{
    amcl_rsa_status (*volatile run)(private_key *, amcl_bytes, amcl_bytes, amcl_bytes) = init;
    const amcl_rsa_status status = run(key, p, q, e);
    amcl_rsa_wipe_stack();
    return status;
}
