/* Template: what a group's endomorphism makes quicker. */

/* r = k * a, for a in the subgroup and a scalar k. */
static void G(mul_split)(GE *r, const GE *a, const uint8_t *k)
{
    enum { COUNT = GK(SPLIT_COUNT), LENGTH = (GK(SPLIT_BITS) + 7) / 8 };
    uint8_t bytes[COUNT * LENGTH];
    integer parts[COUNT];
    split_scalar(bytes, LENGTH, COUNT, k, GK(SPLIT_BASIS), GK(SPLIT_ROUNDING));
    for (int j = 0; j < COUNT; j++)
        parts[j] = signed_integer(&bytes[j * LENGTH], LENGTH);
    G(mul_parts)(r, a, parts, COUNT, GK(SPLIT_BITS), AMCL_WINDOW_BITS);
    amcl_wipe(bytes, sizeof bytes);
    amcl_wipe(parts, sizeof parts);
}

/* r = k * a, for a public k given as binary digits that are 0 or odd, up to LARGEST_DIGIT either
 * way. The first is the highest, and is not 0. Time does not depend on a. */
static void G(mul_constant)(GE *r, const GE *a, const int8_t *k, size_t length)
{
    GE odd[GK(LARGEST_DIGIT) / 2 + 1], term;
    int64_t largest = 0;
    for (size_t i = 0; i < length; i++)
        largest = larger(largest, magnitude(k[i]));
    odd[0] = *a;
    if (largest > 1)
        G(double)(&term, a);
    for (int i = 1; i <= largest / 2; i++)
        G(add)(&odd[i], &odd[i - 1], &term);

    size_t done = 0;
    for (size_t i = 0; i < length; i++) {
        if (k[i] == 0)
            continue;
        if (i > 0)
            G(double_run)(r, (int)(i - done));
        done = i;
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
    G(double_run)(r, (int)(length - 1 - done));
}

/* The mask of the endomorphism multiplying a by its eigenvalue, which is a half or a quarter as
 * long as r. Where the generator sets EIGENVALUE_TESTS_ORDER, only the subgroup passes (Scott, "A
 * note on group membership tests for G1, G2 and GT on BLS pairing-friendly curves", 2021). */
static uint32_t G(is_eigenvector)(const GE *a)
{
    GE mapped, multiple;
    G(endomorphism)(&mapped, a, 1);
    G(mul_constant)(&multiple, a, GK(EIGENVALUE), sizeof GK(EIGENVALUE));
    return G(equal)(&mapped, &multiple);
}
