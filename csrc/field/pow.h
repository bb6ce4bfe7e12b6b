/* Template: powers by sliding windows of four bits. The exponent is big-endian and public; time
 * does not depend on the base.  In: prepped.  Out: reduced. */

/* r[i] = a[i]^exponent, for up to MAX_BATCH elements. */
static void F(pow_each_vartime)(FE *r, const FE *a, int count, const uint8_t *exponent,
                                size_t length)
{
    FE odd[8][MAX_BATCH];
    int started = 0;
    memcpy(odd[0], a, (size_t)count * sizeof *a);
    F(sqr_each)(r, odd[0], count);
    for (int i = 1; i < 8; i++)
        F(mul_each)(odd[i], odd[i - 1], r, count);
    for (int i = 0; i < count; i++)
        F(one)(&r[i]);
    for (size_t left = 8 * length; left > 0;) {
        int width = 0, window = bytes_window(exponent, length, left, &width);
        for (int j = 0; started && j < width; j++)
            F(sqr_each)(r, r, count);
        if (window != 0) {
            F(mul_each)(r, r, odd[window / 2], count);
            started = 1;
        }
        left -= (size_t)width;
    }
    amcl_wipe(odd, sizeof odd);
}

static void F(pow_vartime)(FE *r, const FE *a, const uint8_t *exponent, size_t length)
{
    F(pow_each_vartime)(r, a, 1, exponent, length);
}
