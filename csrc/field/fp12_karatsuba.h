/* The Fp12 products on digits, with as few multiplications as will go and 12 reductions each.
 * Counts are of products in Fp2.  In, out: reduced. */

/* w = a_i b_j + a_j b_i, given the products v_k = a_k b_k. */
static void karatsuba_cross(fp4_wide *w, const fp12 *a, const fp12 *b, const fp4_wide *v, int i,
                            int j)
{
    fp4 a_sum, b_sum;
    fp4_add_prep(&a_sum, &a->c[i], &a->c[j]);
    fp4_add_prep(&b_sum, &b->c[i], &b->c[j]);
    fp4_wmul(w, &a_sum, &b_sum);
    fp4_wsub(w, w, &v[i]);
    fp4_wsub(w, w, &v[j]);
}

/* 18 products. */
static void fp12_mul(fp12 *r, const fp12 *a, const fp12 *b)
{
    fp4_wide v[3];
    fp12_wide w;
    CHECKED(fp12_expect_reduced(a), fp12_expect_reduced(b));
    for (int i = 0; i < 3; i++)
        fp4_wmul(&v[i], &a->c[i], &b->c[i]);
    karatsuba_cross(&w.c[1], a, b, v, 1, 2);
    w.c[0] = v[0];
    fp4_wadd_times_t(&w.c[0], &w.c[1]);
    karatsuba_cross(&w.c[1], a, b, v, 0, 1);
    fp4_wadd_times_t(&w.c[1], &v[2]);
    karatsuba_cross(&w.c[2], a, b, v, 0, 2);
    fp4_wadd(&w.c[2], &w.c[2], &v[1]);
    fp12_reduce(r, &w, 1);
}

/* Chung and Hasan, "Asymmetric squaring formulae" (2007), SQR2: 6 products and 9 squares. */
static void fp12_sqr(fp12 *r, const fp12 *a)
{
    fp4 factor;
    fp4_wide term;
    fp12_wide w;
    CHECKED(fp12_expect_reduced(a));
    fp4_sub(&factor, &a->c[0], &a->c[1]);
    fp4_add_prep(&factor, &factor, &a->c[2]);
    fp4_wsqr(&w.c[2], &factor);
    fp4_wsqr(&w.c[0], &a->c[0]);
    fp4_wsub(&w.c[2], &w.c[2], &w.c[0]);

    fp4_add_prep(&factor, &a->c[1], &a->c[1]);
    fp4_wmul(&w.c[1], &a->c[0], &factor);
    fp4_wadd(&w.c[2], &w.c[2], &w.c[1]);
    fp4_wmul(&term, &a->c[2], &factor);
    fp4_wadd(&w.c[2], &w.c[2], &term);
    fp4_wadd_times_t(&w.c[0], &term);

    fp4_wsqr(&term, &a->c[2]);
    fp4_wsub(&w.c[2], &w.c[2], &term);
    fp4_wadd_times_t(&w.c[1], &term);
    fp12_reduce(r, &w, 1);
}

static void fp4_wmul_fp2(fp4_wide *w, const fp4 *a, const fp2 *b)
{
    fp2_wmul(&w->c[0], &a->c[0], b);
    fp2_wmul(&w->c[1], &a->c[1], b);
}

/* f *= line: 13 products. The line's two terms meet f_0 and f_s by Karatsuba, and f_other alone. */
static void fp12_mul_line(fp12 *f, const fp12_line *line)
{
    const int s = LINE_POWER, other = 3 - LINE_POWER;
    fp4 f_sum, line_sum = line->a;
    fp4_wide term;
    fp12_wide w;
    CHECKED(fp12_expect_reduced(f), fp4_expect_reduced(&line->a), fp2_expect_reduced(&line->b));
    fp4_add_prep(&f_sum, &f->c[0], &f->c[s]);
    fp2_add_prep(&line_sum.c[0], &line_sum.c[0], &line->b);
    fp4_wmul(&w.c[s], &f_sum, &line_sum);
    fp4_wmul(&w.c[0], &f->c[0], &line->a);
    fp4_wmul_fp2(&term, &f->c[s], &line->b);
    fp4_wsub(&w.c[s], &w.c[s], &w.c[0]);
    fp4_wsub(&w.c[s], &w.c[s], &term);

    fp4_wmul(&w.c[other], &f->c[other], &line->a);
    if (s == 1)
        fp4_wadd(&w.c[other], &w.c[other], &term);
    else
        fp4_wadd_times_t(&w.c[other], &term);
    fp4_wmul_fp2(&term, &f->c[other], &line->b);
    fp4_wadd_times_t(&w.c[0], &term);
    fp12_reduce(f, &w, 1);
}
