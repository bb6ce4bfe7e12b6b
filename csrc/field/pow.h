/* Template: r = a^exponent, four bits at a time. The exponent is big-endian and public; time does
 * not depend on a.  In: prepped.  Out: reduced. */
static void F(pow_vartime)(FE *r, const FE *a, const uint8_t *exponent, size_t length)
{
    FE powers[15];
    int started = 0;
    powers[0] = *a;
    for (int i = 1; i < 15; i++)
        F(mul)(&powers[i], &powers[i - 1], a);
    F(one)(r);
    for (size_t i = 0; i < 2 * length; i++) {
        int digit = (exponent[i / 2] >> (i % 2 ? 0 : 4)) & 15;
        for (int j = 0; started && j < 4; j++)
            F(sqr)(r, r);
        if (digit != 0) {
            F(mul)(r, r, &powers[digit - 1]);
            started = 1;
        }
    }
    amcl_wipe(powers, sizeof powers);
}
