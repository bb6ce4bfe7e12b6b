/* Template: the simplified SWU map of RFC 9380, section 6.6.2. MAP_C holds -B / A and B / (Z A).
 * With t = Z u^2, the cubic at t x is t^3 times that at x, so one root serves both candidates. */
static void G(map_to_cubic)(FE *x, FE *y, const FE *u)
{
    FE z, t, other;
    F(set)(&z, GK(MAP_Z));
    F(sqr)(&t, u);
    F(mul)(&t, &t, &z);
    F(sqr)(x, &t);
    F(add_prep)(x, x, &t);
    F(invert)(x, x);
    const uint32_t exceptional = F(is_zero)(x);
    F(one)(&other);
    F(add_prep)(x, x, &other);
    G(times)(x, x, GK(MAP_C)[0]);
    F(set)(&other, GK(MAP_C)[1]);
    F(cmov)(x, &other, exceptional);

    G(evaluate)(y, GK(MAP_CUBIC), 4, x);
    const uint32_t fits = F(sqrt_either)(y, y, &z, GK(MAP_ROOT));
    F(mul)(&other, x, &t);
    F(cmov)(x, &other, ~fits);
    F(mul)(&other, y, &t);
    F(mul)(&other, &other, u);
    F(cmov)(y, &other, ~fits);
    F(cneg)(y, F(is_odd)(u) ^ F(is_odd)(y));
}
