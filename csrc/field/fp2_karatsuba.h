/* The Fp2 products on digits, where a multiplication costs far more than a sum.  In: prepped. */

#if FP_HAS_ROOM && !defined(AMCL_EAGER)
/* Karatsuba's three products, combined column by column. That saves a carry chain, and leaves 1
 * unit in each half, without which the sums of an Fp12 product would overflow a word.
 * With `restrict` on w, gcc would copy the factors' digits to the stack, which is slower. */
OUT_OF_LINE void fp2_wmul(fp2_wide *w, const fp2 *a, const fp2 *b)
{
    fp a_sum, b_sum;
    fp_big_columns state[3];
    udword real = 0, imaginary = 0;
    state[0].window = state[1].window = state[2].window = 0;
    fp_add(&a_sum, &a->c[0], &a->c[1]);
    fp_add(&b_sum, &b->c[0], &b->c[1]);
    UNROLL
    for (int k = 0; k < 2 * FP_DIGIT_COUNT - 1; k++) {
        udword v0 = fp_big_column(&state[0], a->c[0].digit, b->c[0].digit, k);
        udword v1 = fp_big_column(&state[1], a->c[1].digit, b->c[1].digit, k);
        real += v0 - MINUS_I_SQUARED * v1;
        imaginary += fp_big_column(&state[2], a_sum.digit, b_sum.digit, k) - v0 - v1;
        w->c[0].digit[k] = fp_big_carry(&real);
        w->c[1].digit[k] = fp_big_carry(&imaginary);
    }
    w->c[0].digit[2 * FP_DIGIT_COUNT - 1] = (word)real;
    w->c[1].digit[2 * FP_DIGIT_COUNT - 1] = (word)imaginary;
    /* Each half is two of the four terms of a_sum * b_sum, which therefore bounds it, but for the
     * factor i^2. That is the third product, and a trace counts it too. */
    CHECKED(const worst_case scaled = {a_sum.worst.units, MINUS_I_SQUARED * a_sum.worst.weight};)
    CHECKED(fp_track_columns(a_sum.worst, b_sum.worst,
                             (MINUS_I_SQUARED - 1) * a->c[1].worst.units * b->c[1].worst.units *
                                 FP_DIGIT_COUNT));
    CHECKED(fp_track_product(&w->c[0], scaled, b_sum.worst));
    CHECKED(fp_track_product(&w->c[1], a_sum.worst, b_sum.worst));
}
#else
static void fp2_wmul(fp2_wide *w, const fp2 *a, const fp2 *b)
{
    fp a_sum, b_sum;
    fp_wide v1;
    fp_add_prep(&a_sum, &a->c[0], &a->c[1]);
    fp_add_prep(&b_sum, &b->c[0], &b->c[1]);
    fp_wmul(&w->c[0], &a->c[0], &b->c[0]);
    fp_wmul(&v1, &a->c[1], &b->c[1]);
    fp_wmul(&w->c[1], &a_sum, &b_sum);
    fp_wsub(&w->c[1], &w->c[1], &w->c[0]);
    fp_wsub(&w->c[1], &w->c[1], &v1);
    if (MINUS_I_SQUARED != 1)
        fp_wscale(&v1, &v1, MINUS_I_SQUARED);
    fp_wsub(&w->c[0], &w->c[0], &v1);
}
#endif

#if MINUS_I_SQUARED == 1
/* The factors of each half of (a + b i)^2 = (a + b)(a - b) + 2 a b i.  Out: prepped. */
INLINE void fp2_square_factors(fp2 *left, fp2 *right, const fp2 *a)
{
    fp_add_prep(&left->c[0], &a->c[0], &a->c[1]);
    fp_sub_prep(&right->c[0], &a->c[0], &a->c[1]);
    fp_add_prep(&left->c[1], &a->c[0], &a->c[0]);
    right->c[1] = a->c[1];
}

OUT_OF_LINE void fp2_wsqr(fp2_wide *w, const fp2 *a)
{
    fp2 left, right;
    fp2_square_factors(&left, &right, a);
    fp_wmul(&w->c[0], &left.c[0], &right.c[0]);
    fp_wmul(&w->c[1], &left.c[1], &right.c[1]);
}

/* Each half is a single product, which is quicker whole than through a wide.  Out: reduced. */
#define HAS_OWN_SQUARE
OUT_OF_LINE void fp2_sqr(fp2 *r, const fp2 *a)
{
    fp2 left, right;
    fp2_square_factors(&left, &right, a);
    fp_mul_each(r->c, left.c, right.c, 2);
}
#else
INLINE void fp2_wsqr(fp2_wide *w, const fp2 *a)
{
    fp2_wmul(w, a, a);
}
#endif

#include "accumulate.h"
