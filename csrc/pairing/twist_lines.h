/* The lines of the optimal ate pairing (Vercauteren, 2010), which lie on the twist. */

/* Moving p to the twist makes a line z + x w^2 + y w^3 (M-type), or y + x w + z w^3 (D-type). */
INLINE void mul_line(fp12 *f, const fp2 terms[3], uint32_t live)
{
    fp12_line line;
    fp4_one(&line.a);
    fp2_zero(&line.b);
    fp2_cmov(&line.b, &terms[0], live);
    fp2_cmov(&line.a.c[TWIST_IS_M ? 1 : 0], &terms[1], live);
    fp2_cmov(&line.a.c[TWIST_IS_M ? 0 : 1], &terms[2], live);
    fp12_mul_line(f, &line);
}

/* Doubles t. Its tangent is the curve's gradient, (-3 x^2, 2 y z, y^2 - 3 b z^2). */
OUT_OF_LINE void miller_double(fp12 *f, miller_pair *pair)
{
    fp2_wide w[6];
    fp2 t[6], tangent[3];
    g2_double_first_layer(w, &pair->t);
    fp2_wsqr(&w[4], &pair->t.xyz[X]);
    fp2_reduce(t, w, 5);

    g2_double_second_layer(w, t);
    fp2_neg(&tangent[0], &t[4]);
    fp2_triple_loose(&tangent[0], &tangent[0]);
    fp2_add_loose(&tangent[1], &t[1], &t[1]);
    fp2_sub(&tangent[2], &t[2], &t[3]);
    fp2_prep_loose(&tangent[2]);
    line_terms(&w[3], tangent, &pair->p);
    fp2_reduce(t, w, 6);
    pair->t = (g2){{t[0], t[1], t[2]}};
    miller_multiply(f, &t[3], pair);
}
