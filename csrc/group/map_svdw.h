/* Template: the Shallue-van de Woestijne map, in the names of RFC 9380, appendix F.1. MAP_C holds
 * its c1 to c4. */

/* The three candidates for x.  In, out: prepped. */
static void G(svdw_candidates)(FE x[3], const FE *u_tv1, const FE *tv2, const FE *tv3)
{
    FE tv4, constant;
    F(mul)(&tv4, u_tv1, tv3);
    G(times)(&tv4, &tv4, GK(MAP_C)[2]);
    F(set)(&constant, GK(MAP_C)[1]);
    F(sub_prep)(&x[0], &constant, &tv4);
    F(add_prep)(&x[1], &constant, &tv4);
    F(sqr)(&x[2], tv2);
    F(mul)(&x[2], &x[2], tv3);
    F(sqr)(&x[2], &x[2]);
    G(times)(&x[2], &x[2], GK(MAP_C)[3]);
    F(set)(&constant, GK(MAP_Z));
    F(add_prep)(&x[2], &x[2], &constant);
}

static void G(map_to_cubic)(FE *x, FE *y, const FE *u, int count)
{
    FE candidates[3 * MAX_BATCH], roots[3 * MAX_BATCH], *u_tv1 = roots, *tv2 = x, *tv3 = y;
    uint32_t fits[3 * MAX_BATCH];
    for (int i = 0; i < count; i++) {
        FE tv1, one;
        F(one)(&one);
        F(sqr)(&tv1, &u[i]);
        G(times)(&tv1, &tv1, GK(MAP_C)[0]);
        F(add_prep)(&tv2[i], &one, &tv1);
        F(sub_prep)(&tv1, &one, &tv1);
        F(mul)(&tv3[i], &tv1, &tv2[i]);
        F(mul)(&u_tv1[i], &u[i], &tv1);
    }
    F(invert_each)(tv3, count);
    for (int i = 0; i < count; i++)
        G(svdw_candidates)(&candidates[3 * i], &u_tv1[i], &tv2[i], &tv3[i]);
    for (int j = 0; j < 3 * count; j++)
        G(evaluate)(&roots[j], GK(MAP_CUBIC), 4, &candidates[j]);
    F(sqrt_each)(roots, fits, roots, 3 * count);

    /* From the last candidate to the first, so that the first that fits is kept. */
    for (int i = 0; i < count; i++) {
        x[i] = candidates[3 * i + 2];
        y[i] = roots[3 * i + 2];
        for (int j = 3 * i + 1; j >= 3 * i; j--) {
            F(cmov)(&x[i], &candidates[j], fits[j]);
            F(cmov)(&y[i], &roots[j], fits[j]);
        }
        F(cneg)(&y[i], F(is_odd)(&u[i]));
    }
}
