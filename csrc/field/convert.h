/* Template: a prime field's constants, tests and conversions. Inputs are any sums that the
 * interface allows, and outputs are reduced. */

typedef word F(constant)[DIGITS];

enum { F(DEGREE) = 1, F(BYTES) = (K(BITS) + 7) / 8, F(STORED_BYTES) = sizeof(F(constant)) };

/* From normalised digits in [0, p), which here are a constant's form too. */
static void F(import)(FE *r, const word *digits)
{
    F(set)(r, digits);
}

static void F(zero)(FE *r)
{
    const F(constant) zero = {0};
    F(set)(r, zero);
}

static void F(one)(FE *r)
{
    F(set)(r, K(ONE));
}

static uint32_t F(is_zero)(const FE *a)
{
    word digits[DIGITS], any = 0;
    F(canonical)(digits, a);
    for (int i = 0; i < DIGITS; i++)
        any |= digits[i];
    return word_is_zero(any);
}

/* The stored form is the canonical digits: one fixed bound, whatever made the value. */
static void F(store)(uint8_t *stored, const FE *a)
{
    word digits[DIGITS];
    F(canonical)(digits, a);
    memcpy(stored, digits, sizeof digits);
}

static void F(load)(FE *r, const uint8_t *stored)
{
    word digits[DIGITS];
    memcpy(digits, stored, sizeof digits);
    F(set)(r, digits);
}

/* Fills an object that is made of `count` elements, as in coefficients.h. */
static void F(load_coefficients)(void *whole, const uint8_t *stored, int count)
{
    for (int i = 0; i < count; i++)
        F(load)(coefficient_at(whole, (size_t)i, sizeof(FE)), &stored[i * F(STORED_BYTES)]);
}

/* The mask of a big-endian number being below p. */
static uint32_t F(in_range)(const uint8_t *bytes)
{
    uint8_t modulus[F(BYTES)];
    F(big_to_bytes)(modulus, K(MODULUS), F(BYTES));
    return amcl_mask(bytes_borrow(bytes, modulus, F(BYTES), 0));
}

/* Takes a number below p as the digits themselves, so r stands for that number over R. The two
 * "scaled" conversions skip a multiplication, and cancel around any linear function. */
static void F(from_scaled_bytes)(FE *r, const uint8_t *bytes)
{
    word digits[DIGITS];
    F(big_from_bytes)(digits, bytes, F(BYTES));
    F(set)(r, digits);
}

static void F(to_scaled_bytes)(uint8_t *bytes, const FE *a)
{
    word digits[DIGITS];
    F(canonical)(digits, a);
    F(big_to_bytes)(bytes, digits, F(BYTES));
}

/* In: a big-endian number below p. */
static void F(from_bytes)(FE *r, const uint8_t *bytes)
{
    FE r_squared;
    F(set)(&r_squared, K(R_SQUARED));
    F(from_scaled_bytes)(r, bytes);
    F(mul)(r, r, &r_squared);
}

/* In: prepped. */
static void F(to_bytes)(uint8_t *bytes, const FE *a)
{
    const F(constant) over_r = {1};
    FE plain;
    F(set)(&plain, over_r);
    F(mul)(&plain, a, &plain);
    F(to_scaled_bytes)(bytes, &plain);
}

/* The mask of a being odd as a number in [0, p): sgn0 of RFC 9380.  In: prepped. */
static uint32_t F(is_odd)(const FE *a)
{
    uint8_t bytes[F(BYTES)];
    F(to_bytes)(bytes, a);
    return amcl_mask(bytes[F(BYTES) - 1] & 1U);
}
