/* Template: u times the generator plus v times a point, as a signature's verifier needs. All are
 * public, so the two share one chain of doublings, zero digits are skipped, and a Weierstrass curve
 * has Jacobian sums. A special case of those makes Z 0 for good, so one test at the end finds it.
 *
 * TABLE_ODD[i] is 2 i + 1 times the generator, in the form of the other table. */

enum { ODD_WIDTH = 5, ODD_MULTIPLES = 1 << (ODD_WIDTH - 2) };

#if HAS_ENDOMORPHISM
enum { PARTS = GK(SPLIT_COUNT), PART_BITS = GK(SPLIT_BITS) };
#else
enum { PARTS = 1, PART_BITS = FR_BITS + 1 };
#endif

/* The sum so far, whose doublings wait until the next term, so that they come in runs. */
typedef struct {
    GE sum;
    int doublings, is_empty;
} chain;

/* The chain gains the term, with its digit's sign, and mapped if it is for the second part. */
static void chain_add_vartime(chain *c, GE term, int digit, int part)
{
#if HAS_ENDOMORPHISM
    if (part > 0)
        G(endomorphism)(&term, &term, part);
#endif
    (void)part;
    if (digit < 0)
        G(neg)(&term, &term);
    if (c->is_empty) {
        c->sum = term;
    } else {
#if SUMS_ARE_JACOBIAN
        G(jacobian_run)(&c->sum, c->doublings);
        const GE before = c->sum;
        G(jacobian_add)(&c->sum, &before, &term);
#else
        G(double_run)(&c->sum, c->doublings);
        G(add)(&c->sum, &c->sum, &term);
#endif
    }
    c->doublings = c->is_empty = 0;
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

/* Each part of k in non-adjacent form: the digits that are not 0 are odd, and a window apart. */
static void recode_vartime(int8_t digits[PARTS][PART_BITS], const uint8_t *k, int width)
{
    memset(digits, 0, PARTS * sizeof *digits);
#if HAS_ENDOMORPHISM
    uint8_t bytes[PARTS][(PART_BITS + 7) / 8];
    split_scalar(*bytes, sizeof *bytes, PARTS, k, GK(SPLIT_BASIS), GK(SPLIT_ROUNDING));
#endif
    for (int j = 0; j < PARTS; j++) {
#if HAS_ENDOMORPHISM
        const integer part = signed_integer(bytes[j], sizeof *bytes);
#else
        const integer part = {k, fr_BYTES, 0};
#endif
        for (size_t bit = 0; bit < PART_BITS; bit++) {
            const int32_t digit = signed_window(part, bit, width);
            if (digit % 2 != 0) {
                digits[j][bit] = (int8_t)digit;
                bit += (size_t)width - 1;
            }
        }
    }
}

static int G(combine_vartime)(void *r, const uint8_t *u, const void *point, const uint8_t *v)
{
    int8_t of_u[PARTS][PART_BITS], of_v[PARTS][PART_BITS];
    GE odd[ODD_MULTIPLES], term;
    FE one;
    chain c = {.is_empty = 1};
    recode_vartime(of_u, u, TABLE_ODD_WIDTH);
    recode_vartime(of_v, v, ODD_WIDTH);
    G(load)(&term, point);
    odd_multiples(odd, &term);
    F(one)(&one);
    G(identity)(&c.sum);
    for (size_t bit = PART_BITS; bit-- > 0; c.doublings += bit > 0) {
        for (int j = 0; j < PARTS; j++) {
            if (of_v[j][bit] != 0)
                chain_add_vartime(&c, odd[magnitude(of_v[j][bit]) / 2], of_v[j][bit], j);
            if (of_u[j][bit] != 0) {
                G(read_entry)(&term, GK(TABLE_ODD)[magnitude(of_u[j][bit]) / 2], &one);
                chain_add_vartime(&c, term, of_u[j][bit], j);
            }
        }
    }
#if SUMS_ARE_JACOBIAN
    G(leave_jacobian)(&c.sum);
#endif
    G(double_run)(&c.sum, c.doublings);
    G(store)(r, &c.sum);
    return !F(is_zero)(&c.sum.xyz[Z]);
}

static int G(has_x)(const void *point, const uint8_t *x)
{
    GE a;
    FE scaled;
    G(load)(&a, point);
    F(from_bytes)(&scaled, x);
    F(mul)(&scaled, &scaled, &a.xyz[Z]);
    return (F(equal)(&scaled, &a.xyz[X]) & ~F(is_zero)(&a.xyz[Z])) != 0;
}
