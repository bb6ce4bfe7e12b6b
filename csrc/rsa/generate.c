/* Random probable primes, of FIPS 186-5, appendix A.1.3. A candidate that fails is thrown away
 * whole, so time may show why; on one that passes, it shows nothing. */
#include "key.h"

enum {
    /* Table B.1 asks for 5 at 1,024 bits, and for 4 above. */
    MILLER_RABIN_ROUNDS = 5,
    LEAST_BITS = 2048,
    LONGEST_E = 32
};

/* Montgomery's reduction by 16 bits at a time leaves a number below 2 d, with no division.
 * In: an odd d < 2^15. */
static int is_divisible(amcl_bytes x, uint32_t d)
{
    uint32_t inverse = d, rest = 0;
    for (int i = 0; i < 3; i++)
        inverse *= 2 - d * inverse;
    for (size_t end = x.length; end > 0; end -= smaller(2, end)) {
        rest += x.data[end - 1] + (end > 1 ? (uint32_t)x.data[end - 2] << 8 : 0);
        rest = (rest + ((0 - rest * inverse) & 0xffff) * d) >> 16;
    }
    return (int)amcl_reveal(amcl_is_zero32(rest) | amcl_is_zero32(rest ^ d));
}

/* A longer candidate repays more divisors. */
static int has_small_factor(amcl_bytes x)
{
    for (uint32_t d = 3; d < 24 * x.length; d += 2) {
        if ((d <= 7 || (d % 3 != 0 && d % 5 != 0 && d % 7 != 0)) && is_divisible(x, d))
            return 1;
    }
    return 0;
}

/* For x = 3 mod 4, a round asks only whether b^((x - 1) / 2) is 1 or -1. */
OWN_FRAME int passes_miller_rabin(amcl_bytes x, amcl_drbg *drbg, const amcl_rsa_lanes *lanes)
{
    uint8_t half[MAX_BYTES / 2 + 1], drawn[sizeof half + 8];
    modulus m;
    word room[2 * FACTOR_DIGITS];
    factor_number b, opposite;
    uint32_t passes = 1;
    amcl_vm_modulus(&m, room, x);
    for (size_t i = 0; i < x.length; i++)
        half[i] = (uint8_t)(x.data[i] >> 1 | (i > 0 ? x.data[i - 1] << 7 : 0));
    for (int round = 0; passes && round < MILLER_RABIN_ROUNDS; round++) {
        amcl_drbg_generate(drbg, drawn, x.length + 8, NULL, 0);
        amcl_vm_import(&m, b, (amcl_bytes){drawn, x.length + 8});
        (lanes ? lanes->power : amcl_vm_power)(&m, b, b, (amcl_bytes){half, x.length});
        amcl_vm_plain(&m, b, b);
        amcl_vm_add(opposite, m.n, b, -1, UINT32_MAX, m.digits);
        passes = amcl_reveal(amcl_vm_is(b, 1, m.digits) | amcl_vm_is(opposite, 1, m.digits));
    }
    return passes != 0;
}

OWN_FRAME int suits_exponent(amcl_bytes x, amcl_bytes e)
{
    uint8_t d[MAX_BYTES / 2 + 1];
    modulus m;
    word room[2 * FACTOR_DIGITS];
    amcl_vm_modulus(&m, room, e);
    return amcl_reveal(amcl_vm_private_exponent(d, &m, x)) != 0;
}

/* Whether their leading 12 bytes are within 1 of each other. If not, primes of one length are more
 * than 2^(bits - 100) apart, as the standard asks. Primes of two lengths are far apart anyway. */
OWN_FRAME int are_close(const uint8_t *p, const uint8_t *q)
{
    enum { LENGTH = 12 };
    word x[DIGITS], y[DIGITS];
    amcl_vm_read(x, DIGITS, (amcl_bytes){p, LENGTH}, 0);
    amcl_vm_read(y, DIGITS, (amcl_bytes){q, LENGTH}, 0);
    x[0]++;
    amcl_vm_add(x, x, y, -1, UINT32_MAX, DIGITS);
    return amcl_reveal(amcl_vm_is(x, 0, DIGITS) | amcl_vm_is(x, 1, DIGITS) |
                       amcl_vm_is(x, 2, DIGITS)) != 0;
}

/* Draws until a candidate has no small factor, and returns whether that one will do. Two top bits
 * put it above sqrt(2) 2^(prime_bits - 1), so that a product has its full length. */
static int try_factor(uint8_t *p, uint8_t *q, int is_q, size_t bits, amcl_bytes e, amcl_drbg *drbg,
                      const amcl_rsa_lanes *lanes)
{
    uint8_t *prime = is_q ? q : p;
    const size_t prime_bits = (bits + !is_q) / 2;
    const amcl_bytes x = {prime, (prime_bits + 7) / 8};
    const size_t spare = 8 * x.length - prime_bits;
    do {
        amcl_drbg_generate(drbg, prime, x.length, NULL, 0);
        write_big_endian(prime, 2,
                         (read_big_endian(prime, 2) & 0xffffU >> spare) | 0xc000U >> spare);
        prime[x.length - 1] |= 3;
    } while (has_small_factor(x));
    return passes_miller_rabin(x, drbg, lanes) && suits_exponent(x, e) &&
           !(is_q && are_close(p, q));
}

amcl_rsa_status amcl_rsa_generate_step(uint8_t *p, uint8_t *q, int *found, size_t bits,
                                       amcl_bytes e, amcl_drbg *drbg, const amcl_rsa_lanes *lanes)
{
    /* Through a pointer, so that its frame lies in what is wiped. */
    int (*volatile run)(uint8_t *, uint8_t *, int, size_t, amcl_bytes, amcl_drbg *,
                        const amcl_rsa_lanes *) = try_factor;
    if (bits < LEAST_BITS || bits > AMCL_RSA_MAX_BITS || !amcl_rsa_is_fit(e, EXPONENT_BYTES) ||
        e.length > LONGEST_E)
        return AMCL_RSA_BAD_KEY;
    *found += run(p, q, *found, bits, e, drbg, lanes);
    amcl_rsa_wipe_stack();
    return AMCL_RSA_OK;
}

amcl_rsa_status amcl_rsa_generate(uint8_t *p, uint8_t *q, size_t bits, amcl_bytes e,
                                  amcl_drbg *drbg)
{
    amcl_rsa_status status = AMCL_RSA_OK;
    for (int found = 0; found < 2 && status == AMCL_RSA_OK;)
        status = amcl_rsa_generate_step(p, q, &found, bits, e, drbg, NULL);
    return status;
}
