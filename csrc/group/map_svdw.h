/* Template: the Shallue-van de Woestijne map, in the names of RFC 9380, appendix F.1. MAP_C holds
 * its c1 to c4. */
static void G(map_to_cubic)(FE *x, FE *y, const FE *u)
{
    FE tv1, tv2, tv3, tv4, constant, candidates[2];
    F(one)(&constant);
    F(sqr)(&tv1, u);
    G(times)(&tv1, &tv1, GK(MAP_C)[0]);
    F(add_prep)(&tv2, &constant, &tv1);
    F(sub_prep)(&tv1, &constant, &tv1);
    F(mul)(&tv3, &tv1, &tv2);
    F(invert)(&tv3, &tv3);
    F(mul)(&tv4, u, &tv1);
    F(mul)(&tv4, &tv4, &tv3);
    G(times)(&tv4, &tv4, GK(MAP_C)[2]);

    F(set)(&constant, GK(MAP_C)[1]);
    F(sub_prep)(&candidates[0], &constant, &tv4);
    F(add_prep)(&candidates[1], &constant, &tv4);
    F(sqr)(x, &tv2);
    F(mul)(x, x, &tv3);
    F(sqr)(x, x);
    G(times)(x, x, GK(MAP_C)[3]);
    F(set)(&constant, GK(MAP_Z));
    F(add_prep)(x, x, &constant);

    /* From the last candidate to the first, so that the first that fits is kept. */
    G(evaluate)(y, GK(MAP_CUBIC), 4, x);
    F(sqrt)(y, y);
    for (int i = 1; i >= 0; i--) {
        G(evaluate)(&tv1, GK(MAP_CUBIC), 4, &candidates[i]);
        const uint32_t fits = F(sqrt)(&tv1, &tv1);
        F(cmov)(x, &candidates[i], fits);
        F(cmov)(y, &tv1, fits);
    }
    F(cneg)(y, F(is_odd)(u));
}
