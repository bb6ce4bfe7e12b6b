/* Miller's loop for the optimal ate pairing (Vercauteren, 2010), on projective points throughout,
 * so with no inversion. Factors in a proper subfield of Fp12, such as vertical lines and projective
 * scalings, are left in or out freely: the final exponentiation removes them. */

/* How many pairs share each squaring. Their state is on the stack. */
#ifndef AMCL_MILLER_PAIRS
#define AMCL_MILLER_PAIRS (AMCL_WORD_BITS == 64 ? 8 : 2)
#endif

typedef struct {
    g1 p;
    g2 q;
    g2 t;          /* the multiple of q reached so far */
    uint32_t live; /* the mask of neither point being the identity */
    /* The lines depend on q alone, so one run may record them for others to replay. */
    const uint8_t *replayed;
    uint8_t *recorded;
} miller_pair;

enum { LINE_BYTES = 3 * sizeof(fp2) };

/* The three terms, at p, of a line on the twist.  In: prepped or loose. */
INLINE void line_terms(fp2_wide w[3], const fp2 line[3], const g1 *p)
{
    fp2_wmul_fp(&w[0], &line[0], &p->xyz[X]);
    fp2_wmul_fp(&w[1], &line[1], &p->xyz[Y]);
    fp2_wmul_fp(&w[2], &line[2], &p->xyz[Z]);
}

/* f *= the line with those terms, or 1 if the pair is not live. Moving p to the twist makes the
 * line z + x w^2 + y w^3 (M-type), or y + x w + z w^3 (D-type). */
static void miller_multiply(fp12 *f, const fp2 terms[3], miller_pair *pair)
{
    const uint32_t live = pair->live;
    fp12_line line;
    if (pair->recorded != NULL) {
        memcpy(pair->recorded, terms, LINE_BYTES);
        pair->recorded += LINE_BYTES;
        return;
    }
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

/* f *= the line at p. */
static void miller_evaluate(fp12 *f, miller_pair *pair, fp2 line[3])
{
    fp2_wide w[3];
    line_terms(w, line, &pair->p);
    fp2_reduce(line, w, 3);
    miller_multiply(f, line, pair);
}

/* Adds a point to t, or doubles t if the addend is null. */
static void miller_step(fp12 *f, miller_pair *pair, const g2 *addend)
{
    fp2 line[3];
    if (pair->replayed != NULL) {
        memcpy(line, pair->replayed, LINE_BYTES);
        pair->replayed += LINE_BYTES;
        miller_evaluate(f, pair, line);
    } else if (addend != NULL) {
        g2_chord(line, &pair->t, addend);
        g2_add(&pair->t, &pair->t, addend);
        miller_evaluate(f, pair, line);
    } else {
        miller_double(f, pair);
    }
}

static void signed_q(g2 *r, const miller_pair *pair, int sign)
{
    if (sign < 0)
        g2_neg(r, &pair->q);
    else
        *r = pair->q;
}

/* The loop runs over the signed digits of x (BLS12) or 6 x + 2 (BN). */
static void miller_shared(fp12 *f, miller_pair *pairs, size_t count)
{
    g2 addend;
    fp12_one(f);
    for (size_t j = 0; j < count; j++)
        signed_q(&pairs[j].t, &pairs[j], MILLER_DIGITS[0]);
    for (size_t i = 1; i < sizeof MILLER_DIGITS; i++) {
        if (i > 1 && pairs[0].recorded == NULL)
            fp12_sqr(f, f);
        for (size_t j = 0; j < count; j++) {
            miller_step(f, &pairs[j], NULL);
            if (MILLER_DIGITS[i] != 0) {
                signed_q(&addend, &pairs[j], MILLER_DIGITS[i]);
                miller_step(f, &pairs[j], &addend);
            }
        }
    }
    /* On a BN curve, 6 x + 2 + p - p^2 + p^3 = 0 mod r gives two more lines. */
    for (size_t j = 0; FAMILY_IS_BN && j < count; j++) {
        g2_endomorphism(&addend, &pairs[j].q, 1);
        miller_step(f, &pairs[j], &addend);
        g2_endomorphism(&addend, &pairs[j].q, 2);
        g2_neg(&addend, &addend);
        miller_step(f, &pairs[j], &addend);
    }
}

static size_t miller_lines_bytes(void)
{
    size_t lines = FAMILY_IS_BN ? 2 : 0;
    for (size_t i = 1; i < sizeof MILLER_DIGITS; i++)
        lines += MILLER_DIGITS[i] == 0 ? 1 : 2;
    return lines * LINE_BYTES;
}

/* Writes the lines of a stored q. Their terms at (1, 1, 1) are their coefficients, reduced. */
static void miller_record(uint8_t *lines, const uint8_t *q)
{
    miller_pair pair;
    fp12 unused;
    fp_one(&pair.p.xyz[X]);
    pair.p.xyz[Y] = pair.p.xyz[Z] = pair.p.xyz[X];
    g2_load(&pair.q, q);
    pair.live = UINT32_MAX;
    pair.replayed = NULL;
    pair.recorded = lines;
    miller_shared(&unused, &pair, 1);
    amcl_wipe(&pair, sizeof pair);
}

/* f = the product of the Miller values of `count` stored pairs. `lines` is null, or has for each
 * pair null or its recorded lines.  Out: reduced. */
OUT_OF_LINE void miller_loop(fp12 *f, const uint8_t *p, const uint8_t *q,
                             const uint8_t *const *lines, size_t count)
{
    miller_pair pairs[AMCL_MILLER_PAIRS];
    fp12 part;
    fp12_one(f);
    for (size_t done = 0; done < count;) {
        size_t batch = count - done < AMCL_MILLER_PAIRS ? count - done : AMCL_MILLER_PAIRS;
        for (size_t j = 0; j < batch; j++) {
            g1_load(&pairs[j].p, &p[(done + j) * g1_STORED_BYTES]);
            g2_load(&pairs[j].q, &q[(done + j) * g2_STORED_BYTES]);
            pairs[j].live = ~(g1_is_identity(&pairs[j].p) | g2_is_identity(&pairs[j].q));
            pairs[j].replayed = lines == NULL ? NULL : lines[done + j];
            pairs[j].recorded = NULL;
        }
        miller_shared(done == 0 ? f : &part, pairs, batch);
        if (done > 0)
            fp12_mul(f, f, &part);
        amcl_wipe(pairs, batch * sizeof *pairs);
        done += batch;
    }
}
