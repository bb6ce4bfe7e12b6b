/* Template: u times the generator plus v times a point, as a signature's verifier needs. All are
 * public, so the two share one chain of doublings, zero digits are skipped, and a Weierstrass curve
 * has Jacobian sums with a branch for each special case. */

enum { ODD_WIDTH = 5, ODD_MULTIPLES = 1 << (ODD_WIDTH - 2) };

#if HAS_ENDOMORPHISM
enum { PARTS = GK(SPLIT_COUNT), PART_BITS = GK(SPLIT_BITS) };
#else
enum { PARTS = 1, PART_BITS = FR_BITS + 1 };
#endif

/* The sum so far, whose doublings wait until the next term, so that they come in runs. */
typedef struct {
    GE sum;
    int doublings;
} chain;

/* The chain gains the term, or loses it if the digit is negative. */
static void chain_add_vartime(chain *c, GE term, int32_t digit)
{
    if (digit < 0)
        G(neg)(&term, &term);
#if SUMS_ARE_JACOBIAN
    G(jacobian_run)(&c->sum, c->doublings);
    const GE before = c->sum;
    G(jacobian_add)(&c->sum, &before, &term);
    if (F(is_zero)(&c->sum.xyz[Z])) {
        const int is_first = F(is_zero)(&before.xyz[Z]) != 0;
        if (is_first || F(is_zero)(&c->sum.xyz[X])) {
            c->sum = term;
            G(jacobian_run)(&c->sum, !is_first);
        }
    }
#else
    G(double_run)(&c->sum, c->doublings);
    G(add)(&c->sum, &c->sum, &term);
#endif
    c->doublings = 0;
}

/* odd[i] = (2 i + 1) a, with z = 1 for Jacobian sums.  In: a is not the identity. */
static void odd_multiples(GE odd[ODD_MULTIPLES], const GE *a)
{
    GE twice;
    G(double)(&twice, a);
    odd[0] = *a;
    for (int i = 1; i < ODD_MULTIPLES; i++)
        G(add_members)(&odd[i], &odd[i - 1], &twice);
    if (!SUMS_ARE_JACOBIAN)
        return;
    FE inverses[ODD_MULTIPLES], scratch[ODD_MULTIPLES];
    for (int i = 0; i < ODD_MULTIPLES; i++)
        inverses[i] = odd[i].xyz[Z];
    F(invert_all)(inverses, scratch, ODD_MULTIPLES);
    for (int i = 0; i < ODD_MULTIPLES; i++) {
        for (int j = X; j <= Z; j++)
            F(mul)(&odd[i].xyz[j], &odd[i].xyz[j], &inverses[i]);
    }
}

/* Sets the digits that are not 0, which are odd and a window apart: the non-adjacent form. */
static void odd_digits_vartime(int8_t digits[PART_BITS], integer k)
{
    for (size_t bit = 0; bit < PART_BITS; bit++) {
        const int32_t digit = signed_window(k, bit, ODD_WIDTH);
        if (digit % 2 != 0) {
            digits[bit] = (int8_t)digit;
            bit += ODD_WIDTH - 1;
        }
    }
}

static void G(combine_vartime)(void *r, const uint8_t *u, const void *point, const uint8_t *v)
{
    int8_t digits[PARTS][PART_BITS] = {0};
    GE odd[PARTS][ODD_MULTIPLES], term;
    FE one;
    chain c = {.doublings = 0};
    G(load)(&term, point);
    odd_multiples(odd[0], &term);
#if HAS_ENDOMORPHISM
    enum { LENGTH = (PART_BITS + 7) / 8 };
    uint8_t parts[PARTS][LENGTH];
    split_scalar(parts[0], LENGTH, PARTS, v, GK(SPLIT_BASIS), GK(SPLIT_ROUNDING));
    for (int j = 0; j < PARTS; j++)
        odd_digits_vartime(digits[j], signed_integer(parts[j], LENGTH));
    for (int i = 0; i < ODD_MULTIPLES; i++)
        G(endomorphism)(&odd[1][i], &odd[0][i], 1);
#else
    odd_digits_vartime(digits[0], (integer){v, fr_BYTES, 0});
#endif
    F(one)(&one);
    G(identity)(&c.sum);
    for (size_t bit = PART_BITS; bit-- > 0; c.doublings += bit > 0) {
        for (int j = 0; j < PARTS; j++) {
            if (digits[j][bit] != 0)
                chain_add_vartime(&c, odd[j][magnitude(digits[j][bit]) / 2], digits[j][bit]);
        }
        if (bit % TABLE_WIDTH != 0 || bit / TABLE_WIDTH >= TABLE_SPACING)
            continue;
        for (size_t window = bit / TABLE_WIDTH; window <= G(TOP_WINDOW); window += TABLE_SPACING) {
            const int32_t digit = signed_digit((integer){u, fr_BYTES, 0}, window, TABLE_WIDTH);
            if (digit != 0) {
                G(read_entry)(&term, GK(TABLE)[window / TABLE_SPACING][magnitude(digit) - 1], &one);
                chain_add_vartime(&c, term, digit);
            }
        }
    }
#if SUMS_ARE_JACOBIAN
    G(leave_jacobian)(&c.sum);
#endif
    G(double_run)(&c.sum, c.doublings);
    G(store)(r, &c.sum);
}
