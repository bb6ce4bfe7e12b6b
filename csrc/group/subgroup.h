/* Template: multiples by the curve's own constants, and the subgroup test. */

/* r = k * a, for a public k given as binary digits that are 0 or odd, from -7 to 7. The first is
 * the highest, and is not 0. Time does not depend on a. */
static void G(mul_constant)(GE *r, const GE *a, const int8_t *k, size_t length)
{
    GE odd[4], term;
    int64_t largest = 0;
    for (size_t i = 0; i < length; i++)
        largest = larger(largest, magnitude(k[i]));
    odd[0] = *a;
    if (largest > 1)
        G(double)(&term, a);
    for (int i = 1; i <= largest / 2; i++)
        G(add)(&odd[i], &odd[i - 1], &term);

    for (size_t i = 0; i < length; i++) {
        if (i > 0)
            G(double)(r, r);
        if (k[i] == 0)
            continue;
        const GE *multiple = &odd[magnitude(k[i]) / 2];
        if (k[i] < 0) {
            G(neg)(&term, multiple);
            multiple = &term;
        }
        if (i == 0)
            *r = *multiple;
        else
            G(add)(r, r, multiple);
    }
}

/* The mask of a having order r or 1. Only there does the endomorphism multiply by its eigenvalue,
 * which is a half or a quarter as long as r (Scott, "A note on group membership tests for G1, G2
 * and GT on BLS pairing-friendly curves", 2021). The generator checks the one condition that
 * can fail, in G2. */
static uint32_t G(in_subgroup)(const GE *a)
{
    GE mapped, multiple;
    if (GK(IS_WHOLE_CURVE))
        return UINT32_MAX;
    G(endomorphism)(&mapped, a, 1);
    G(mul_constant)(&multiple, a, GK(EIGENVALUE), sizeof GK(EIGENVALUE));
    return G(equal)(&mapped, &multiple);
}
