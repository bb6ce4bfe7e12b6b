/* Template: multiples by the curve's own constants, and the subgroup test. */

/* r = k * a, for a public k given as digits -1, 0 and 1, of which the first is the highest and is
 * not 0. Time does not depend on a. */
static void G(mul_constant)(GE *r, const GE *a, const int8_t *k, size_t length)
{
    GE plus = *a, minus;
    G(neg)(&minus, a);
    *r = k[0] > 0 ? plus : minus;
    for (size_t i = 1; i < length; i++) {
        G(double)(r, r);
        if (k[i] != 0)
            G(add)(r, r, k[i] > 0 ? &plus : &minus);
    }
}

/* The mask of a having order r or 1. Only there does the endomorphism multiply by its eigenvalue,
 * which is a half or a quarter as long as r (Scott, "A note on group membership tests for G1, G2
 * and GT on BLS pairing-friendly curves", 2021). The generator checks this for each group. */
static uint32_t G(in_subgroup)(const GE *a)
{
    GE mapped, multiple;
    if (GK(IS_WHOLE_CURVE))
        return UINT32_MAX;
    G(endomorphism)(&mapped, a, 1);
    G(mul_constant)(&multiple, a, GK(EIGENVALUE), sizeof GK(EIGENVALUE));
    return G(equal)(&mapped, &multiple);
}
