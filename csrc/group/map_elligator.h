/* Template: Elligator 2, of RFC 9380, section 6.7.1. MAP_C holds -J / K.
 * With t = Z u^2, the cubic at t x is t times that at x, so one root serves both candidates. */
static void G(map_to_cubic)(FE *x, FE *y, const FE *u, int count)
{
    FE t[MAX_BATCH], safe_u[MAX_BATCH], z, one, other;
    uint32_t fits[MAX_BATCH];
    F(set)(&z, GK(MAP_Z));
    F(one)(&one);
    F(zero)(&other);
    for (int i = 0; i < count; i++) {
        F(sqr)(&t[i], &u[i]);
        F(mul)(&t[i], &t[i], &z);
        /* Where t = -1, the RFC's candidates are those of u = 0. */
        F(add_prep)(&x[i], &one, &t[i]);
        const uint32_t exceptional = F(is_zero)(&x[i]);
        safe_u[i] = u[i];
        F(cmov)(&safe_u[i], &other, exceptional);
        F(cmov)(&t[i], &other, exceptional);
        F(cmov)(&x[i], &one, exceptional);
    }
    F(invert_all)(x, y, (size_t)count);
    for (int i = 0; i < count; i++) {
        G(times)(&x[i], &x[i], GK(MAP_C)[0]);
        G(evaluate)(&y[i], GK(MAP_CUBIC), 4, &x[i]);
    }
    F(sqrt_either)(y, fits, count, &z, GK(MAP_ROOT));
    for (int i = 0; i < count; i++) {
        F(mul)(&other, &x[i], &t[i]);
        F(cmov)(&x[i], &other, ~fits[i]);
        F(mul)(&other, &y[i], &safe_u[i]);
        F(cmov)(&y[i], &other, ~fits[i]);
        F(cneg)(&y[i], fits[i] ^ F(is_odd)(&y[i]));
    }
}
