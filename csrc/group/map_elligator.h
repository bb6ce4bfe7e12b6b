/* Template: Elligator 2, of RFC 9380, section 6.7.1. MAP_C holds -J / K.
 * With t = Z u^2, the cubic at t x is t times that at x, so one root serves both candidates. */
static void G(map_to_cubic)(FE *x, FE *y, const FE *u)
{
    FE z, t, one, other, safe_u = *u;
    F(set)(&z, GK(MAP_Z));
    F(one)(&one);
    F(sqr)(&t, u);
    F(mul)(&t, &t, &z);
    /* Where t = -1, the RFC's candidates are those of u = 0. */
    F(add_prep)(x, &one, &t);
    const uint32_t exceptional = F(is_zero)(x);
    F(zero)(&other);
    F(cmov)(&safe_u, &other, exceptional);
    F(cmov)(&t, &other, exceptional);
    F(cmov)(x, &one, exceptional);
    F(invert)(x, x);
    G(times)(x, x, GK(MAP_C)[0]);

    G(evaluate)(y, GK(MAP_CUBIC), 4, x);
    const uint32_t fits = F(sqrt_either)(y, y, &z, GK(MAP_ROOT));
    F(mul)(&other, x, &t);
    F(cmov)(x, &other, ~fits);
    F(mul)(&other, y, &safe_u);
    F(cmov)(y, &other, ~fits);
    F(cneg)(y, fits ^ F(is_odd)(y));
}
