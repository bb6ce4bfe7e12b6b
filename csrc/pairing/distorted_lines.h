/* The lines of the symmetric pairing, which lie on y^2 = x^3 + x itself. */

/* The distortion map moves p to (-x, i y), where a line is z - x + y i. */
INLINE void mul_line(fp2 *f, const fp terms[3], uint32_t live)
{
    fp2 line, one;
    fp_sub_prep(&line.c[0], &terms[Z], &terms[X]);
    line.c[1] = terms[Y];
    fp2_one(&one);
    fp2_cmov(&line, &one, ~live);
    fp2_mul(f, f, &line);
}

/* Doubles t. Its tangent is the curve's gradient, (-3 x^2 - z^2, 2 y z, y^2 - 2 x z). */
static void miller_double(fp2 *f, miller_pair *pair)
{
    fp t[6], tangent[3];
    g1_double_first_layer(t, &pair->t);
    fp_mul_small(&tangent[X], &t[XX], 3);
    fp_add_prep(&tangent[X], &tangent[X], &t[ZZ]);
    fp_neg(&tangent[X], &tangent[X]);
    tangent[Y] = t[YZ];
    fp_sub_prep(&tangent[Z], &t[YY], &t[XZ]);
    g1_last_layer(&pair->t, t);
    miller_evaluate(f, pair, tangent);
}
