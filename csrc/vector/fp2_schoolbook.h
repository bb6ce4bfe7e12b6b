/* The Fp2 products on residues, where a multiplication costs about as much as a fold. Each puts 2
 * square units on either half of w, times the terms of a loose factor.
 * In: prepped, or one factor loose. A square's is prepped. */

/* At 4 lanes a product is twice as long, and inlining it costs more than it saves. */
#if VEC_LANES == 8
#define INLINE_AT_8_LANES INLINE
#else
#define INLINE_AT_8_LANES static
#endif

INLINE_AT_8_LANES void fp2_wmul(fp2_wide *w, const fp2 *a, const fp2 *b)
{
    fp room;
    fp_wmul(&w->c[0], &a->c[0], &b->c[0]);
    fp_wmsub(&w->c[0], &a->c[1], fp_times_minus_i_squared(&room, &b->c[1]));
    fp_wmul(&w->c[1], &a->c[0], &b->c[1]);
    fp_wmac(&w->c[1], &a->c[1], &b->c[0]);
}

INLINE_AT_8_LANES void fp2_wmac(fp2_wide *w, const fp2 *a, const fp2 *b)
{
    fp room;
    fp_wmac(&w->c[0], &a->c[0], &b->c[0]);
    fp_wmsub(&w->c[0], &a->c[1], fp_times_minus_i_squared(&room, &b->c[1]));
    fp_wmac(&w->c[1], &a->c[0], &b->c[1]);
    fp_wmac(&w->c[1], &a->c[1], &b->c[0]);
}

INLINE_AT_8_LANES void fp2_wmsub(fp2_wide *w, const fp2 *a, const fp2 *b)
{
    fp room;
    fp_wmsub(&w->c[0], &a->c[0], &b->c[0]);
    fp_wmac(&w->c[0], &a->c[1], fp_times_minus_i_squared(&room, &b->c[1]));
    fp_wmsub(&w->c[1], &a->c[0], &b->c[1]);
    fp_wmsub(&w->c[1], &a->c[1], &b->c[0]);
}

INLINE_AT_8_LANES void fp2_wsqr(fp2_wide *w, const fp2 *a)
{
    fp twice, room;
    fp_wsqr(&w->c[0], &a->c[0]);
    fp_wmsub(&w->c[0], &a->c[1], fp_times_minus_i_squared(&room, &a->c[1]));
    fp_add(&twice, &a->c[0], &a->c[0]);
    fp_wmul(&w->c[1], &twice, &a->c[1]);
}

#undef INLINE_AT_8_LANES
