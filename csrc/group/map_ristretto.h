/* The MAP of RFC 9496, section 4.3.4, in its names. It lands on the Edwards curve itself. */
static void g1_map_to_cubic(fp *x, fp *y, const fp *t, int count)
{
    for (int i = 0; i < count; i++) {
        fp one, r, v, s, c, w;
        uint32_t was_square;
        fp_one(&one);
        fp_sqr(&r, &t[i]);
        g1_times(&r, &r, G1_MAP_Z);
        g1_times(&v, &r, G1_B);
        fp_add_prep(&v, &v, &one);
        fp_set(&w, G1_B);
        fp_add_prep(&w, &w, &r);
        fp_mul(&v, &v, &w);
        fp_neg(&v, &v);
        fp_add_prep(&s, &r, &one);
        g1_times(&s, &s, G1_MAP_C[ONE_MINUS_D_SQ]);
        fp_invert(&w, &v);
        fp_mul(&s, &s, &w);
        fp_sqrt_either(&s, &was_square, 1, NULL, G1_MAP_ROOT);
        fp_mul(&w, &s, &t[i]);
        fp_cneg(&w, ~fp_is_odd(&w));
        fp_cmov(&s, &w, ~was_square);

        /* w1, from N. */
        fp_neg(&c, &one);
        fp_cmov(&c, &r, ~was_square);
        fp_sub_prep(&w, &r, &one);
        fp_mul(&w, &w, &c);
        g1_times(&w, &w, G1_MAP_C[D_MINUS_ONE_SQ]);
        fp_sub_prep(&w, &w, &v);
        g1_times(&w, &w, G1_MAP_C[SQRT_AD_MINUS_ONE]);

        /* x = 2 s v / w1, and y = (1 - s^2) / (1 + s^2). */
        fp inverses[2] = {w};
        fp_sqr(&w, &s);
        fp_add_prep(&inverses[1], &one, &w);
        fp_invert_each(inverses, 2);
        fp_sub_prep(&w, &one, &w);
        fp_mul(&y[i], &w, &inverses[1]);
        fp_add_prep(&s, &s, &s);
        fp_mul(&s, &s, &v);
        fp_mul(&x[i], &s, &inverses[0]);
    }
}
