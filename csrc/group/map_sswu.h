/* Template: the simplified SWU map of RFC 9380, section 6.6.2. MAP_C holds -B / A and B / (Z A).
 * With t = Z u^2, the cubic at t x is t^3 times that at x, so one root serves both candidates. */
static void G(map_to_cubic)(FE *x, FE *y, const FE *u, int count)
{
    FE t[MAX_BATCH], z, other;
    uint32_t fits[MAX_BATCH];
    F(set)(&z, GK(MAP_Z));
    for (int i = 0; i < count; i++) {
        F(sqr)(&t[i], &u[i]);
        F(mul)(&t[i], &t[i], &z);
        F(sqr)(&x[i], &t[i]);
        F(add_prep)(&x[i], &x[i], &t[i]);
    }
    F(invert_each)(x, count);
    for (int i = 0; i < count; i++) {
        const uint32_t exceptional = F(is_zero)(&x[i]);
        F(one)(&other);
        F(add_prep)(&x[i], &x[i], &other);
        G(times)(&x[i], &x[i], GK(MAP_C)[0]);
        F(set)(&other, GK(MAP_C)[1]);
        F(cmov)(&x[i], &other, exceptional);
        G(evaluate)(&y[i], GK(MAP_CUBIC), 4, &x[i]);
    }
    F(sqrt_either)(y, fits, count, &z, GK(MAP_ROOT));
    for (int i = 0; i < count; i++) {
        F(mul)(&other, &x[i], &t[i]);
        F(cmov)(&x[i], &other, ~fits[i]);
        F(mul)(&other, &y[i], &t[i]);
        F(mul)(&other, &other, &u[i]);
        F(cmov)(&y[i], &other, ~fits[i]);
        F(cneg)(&y[i], F(is_odd)(&u[i]) ^ F(is_odd)(&y[i]));
    }
}
