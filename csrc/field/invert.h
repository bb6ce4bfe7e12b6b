/* Template: constant-time inversion, by Bernstein and Yang, "Fast constant-time gcd computation
 * and modular inversion" (2019). BASE division steps need only the lowest digits of f and g, and
 * gather into a matrix that takes one digit off each.
 *
 * Their delta starts at 1. Starting at 1/2 takes a fifth fewer steps, by the bound of Wuille,
 * Maxwell and O'Connor, "Bounds on divsteps iterations in safegcd" (2021). Ours is doubled. */

#ifndef AMCL_DIVSTEPS
#define AMCL_DIVSTEPS

/* (f, g) becomes (u f + v g, q f + r g) / 2^steps. |u| + |v| and |q| + |r| are at most 2^steps. */
typedef struct {
    word u, v, q, r;
} transition;

/* Runs Bernstein and Yang's divstep on the low bits of an odd f and of g, and returns the new
 * delta. */
static word divsteps(transition *t, word delta, uword f, uword g, int steps)
{
    uword u = 1, v = 0, q = 0, r = 1;
    /* A call of amcl_mask in each step would double the time. With these two hidden instead, the
     * compiler still cannot tell that odd and positive are masks. */
    const uword one = amcl_mask(1) & 1U;
    const uint32_t sign_position = amcl_mask(1) & (AMCL_WORD_BITS - 1);
    for (int i = 0; i < steps; i++) {
        uword odd = (uword)(0 - (g & one));
        uword positive = (uword)((word)-delta >> sign_position);
        uword swap = odd & positive;
        /* An odd g gains f, or loses it when delta > 0; in that case f then takes the old g. */
        g += (uword)((f ^ positive) - positive) & odd;
        q += (uword)((u ^ positive) - positive) & odd;
        r += (uword)((v ^ positive) - positive) & odd;
        f += g & swap;
        u += q & swap;
        v += r & swap;
        delta = (word)(((uword)delta ^ swap) - swap + 2);
        g >>= 1;
        u <<= 1;
        v <<= 1;
    }
    *t = (transition){(word)u, (word)v, (word)q, (word)r};
    return delta;
}

#endif

/* r = (u a + v b - m p) / 2^BASE, for the m in [0, 2^BASE) that makes it whole. That m is 0 for
 * f and g.  In, out: normalised. */
OUT_OF_LINE void F(big_combine)(word *r, word u, const word *a, word v, const word *b)
{
    udword column = word_product(u, a[0]) + word_product(v, b[0]);
    word m = word_mul_low((word)column, (word)-K(MONTGOMERY_FACTOR)) & DIGIT_MASK;
    column -= word_product(m, K(MODULUS)[0]);
    F(big_carry)(&column);
    UNROLL
    for (int i = 1; i < DIGITS; i++) {
        column += word_product(u, a[i]) + word_product(v, b[i]) - word_product(m, K(MODULUS)[i]);
        r[i - 1] = F(big_carry)(&column);
    }
    r[DIGITS - 1] = (word)column;
}

static void F(big_transform)(word *a, word *b, const transition *t)
{
    word first[DIGITS];
    F(big_combine)(first, t->u, a, t->v, b);
    F(big_combine)(b, t->q, a, t->r, b);
    F(big_copy)(a, first, DIGITS);
}

/* r = 1 / a, or 0 if a is 0.  Out: reduced. */
static void F(invert)(FE *r, const FE *a)
{
    const int32_t steps = ((int32_t)45907 * K(BITS) + 26313) / 19929;
    word f[DIGITS], g[DIGITS], d[DIGITS] = {0}, e[DIGITS], delta = 1;
    /* Throughout, (d, e) = (f, g) * R^2 / (a R) mod p, and |d|, |e| <= p. */
    F(big_copy)(f, K(MODULUS), DIGITS);
    F(canonical)(g, a);
    F(big_copy)(e, K(R_SQUARED), DIGITS);
    for (int32_t done = 0; done < steps; done += BASE) {
        transition t;
        delta = divsteps(&t, delta, (uword)f[0], (uword)g[0], BASE);
        F(big_transform)(f, g, &t);
        F(big_transform)(d, e, &t);
        F(big_lift)(d);
        F(big_lift)(e);
    }
    /* Now f is 1 or -1, unless a is 0 and so is d. */
    F(big_scale)(d, d, word_mask(word_is_negative(f[DIGITS - 1])) | 1, DIGITS);
    F(big_lift)(d);
    F(set)(r, d);
}
