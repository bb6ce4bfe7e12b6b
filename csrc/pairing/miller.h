/* Template: Miller's loop, through the multiples of a point q of GE. Points are projective, so
 * there is no inversion. Factors in a proper subfield of TARGET, such as vertical lines and
 * projective scalings, are left in or out freely: the final exponentiation removes them.
 *
 * The header MILLER_LINES supplies miller_double, and mul_line, which says what a line on GE's
 * curve is worth at p. */

/* How many pairs share each squaring. Their state is on the stack. */
#ifndef AMCL_MILLER_PAIRS
#define AMCL_MILLER_PAIRS (AMCL_WORD_BITS == 64 ? 8 : 2)
#endif

typedef struct {
    g1 p;
    GE q;
    GE t;          /* the multiple of q reached so far */
    uint32_t live; /* the mask of neither point being the identity */
    /* The lines depend on q alone, so one run may record them for others to replay. */
    const uint8_t *replayed;
    uint8_t *recorded;
} miller_pair;

enum { LINE_BYTES = 3 * sizeof(FE) };

/* The three terms, at p, of a line.  In: prepped or loose. */
INLINE void line_terms(F(wide) w[3], const FE line[3], const g1 *p)
{
    F(wmul_fp)(&w[0], &line[0], &p->xyz[X]);
    F(wmul_fp)(&w[1], &line[1], &p->xyz[Y]);
    F(wmul_fp)(&w[2], &line[2], &p->xyz[Z]);
}

INLINE void mul_line(gt *f, const FE terms[3], uint32_t live);

/* f *= the line with those terms, or 1 if the pair is not live. */
static void miller_multiply(gt *f, const FE terms[3], miller_pair *pair)
{
    if (pair->recorded != NULL) {
        memcpy(pair->recorded, terms, LINE_BYTES);
        pair->recorded += LINE_BYTES;
        return;
    }
    mul_line(f, terms, pair->live);
}

/* f *= the line at p. */
static void miller_evaluate(gt *f, miller_pair *pair, FE line[3])
{
    F(wide) w[3];
    line_terms(w, line, &pair->p);
    F(reduce)(line, w, 3);
    miller_multiply(f, line, pair);
}

#include MILLER_LINES

/* Adds a point to t, or doubles t if the addend is null. Copies of it would take kilobytes. */
OWN_FRAME void miller_step(gt *f, miller_pair *pair, const GE *addend)
{
    FE line[3];
    if (pair->replayed != NULL) {
        memcpy(line, pair->replayed, LINE_BYTES);
        pair->replayed += LINE_BYTES;
        miller_evaluate(f, pair, line);
    } else if (addend != NULL) {
        G(chord)(line, &pair->t, addend);
        G(add_members)(&pair->t, &pair->t, addend);
        miller_evaluate(f, pair, line);
    } else {
        miller_double(f, pair);
    }
}

static void signed_q(GE *r, const miller_pair *pair, int sign)
{
    if (sign < 0)
        G(neg)(r, &pair->q);
    else
        *r = pair->q;
}

/* The loop runs over the signed digits of x (BLS12), 6 x + 2 (BN) or r (symmetric). */
static void miller_shared(gt *f, miller_pair *pairs, size_t count)
{
    GE addend;
    TF(one)(f);
    for (size_t j = 0; j < count; j++)
        signed_q(&pairs[j].t, &pairs[j], MILLER_DIGITS[0]);
    for (size_t i = 1; i < sizeof MILLER_DIGITS; i++) {
        if (i > 1 && pairs[0].recorded == NULL)
            TF(sqr)(f, f);
        for (size_t j = 0; j < count; j++) {
            miller_step(f, &pairs[j], NULL);
            if (MILLER_DIGITS[i] != 0) {
                signed_q(&addend, &pairs[j], MILLER_DIGITS[i]);
                miller_step(f, &pairs[j], &addend);
            }
        }
    }
#if FAMILY_IS_BN
    /* 6 x + 2 + p - p^2 + p^3 = 0 mod r gives two more lines. */
    for (size_t j = 0; j < count; j++) {
        G(endomorphism)(&addend, &pairs[j].q, 1);
        miller_step(f, &pairs[j], &addend);
        G(endomorphism)(&addend, &pairs[j].q, 2);
        G(neg)(&addend, &addend);
        miller_step(f, &pairs[j], &addend);
    }
#endif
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
    gt unused;
    fp_one(&pair.p.xyz[X]);
    pair.p.xyz[Y] = pair.p.xyz[Z] = pair.p.xyz[X];
    G(load)(&pair.q, q);
    pair.live = UINT32_MAX;
    pair.replayed = NULL;
    pair.recorded = lines;
    miller_shared(&unused, &pair, 1);
    amcl_wipe(&pair, sizeof pair);
}

/* f = the product of the Miller values of `count` stored pairs. `lines` is null, or has for each
 * pair null or its recorded lines.  Out: reduced. */
OUT_OF_LINE void miller_loop(gt *f, const uint8_t *p, const uint8_t *q, const uint8_t *const *lines,
                             size_t count)
{
    miller_pair pairs[AMCL_MILLER_PAIRS];
    gt part;
    TF(one)(f);
    for (size_t done = 0; done < count;) {
        size_t batch = count - done < AMCL_MILLER_PAIRS ? count - done : AMCL_MILLER_PAIRS;
        for (size_t j = 0; j < batch; j++) {
            g1_load(&pairs[j].p, &p[(done + j) * g1_STORED_BYTES]);
            G(load)(&pairs[j].q, &q[(done + j) * G(STORED_BYTES)]);
            pairs[j].live = ~(g1_is_identity(&pairs[j].p) | G(is_identity)(&pairs[j].q));
            pairs[j].replayed = lines == NULL ? NULL : lines[done + j];
            pairs[j].recorded = NULL;
        }
        miller_shared(done == 0 ? f : &part, pairs, batch);
        if (done > 0)
            TF(mul)(f, f, &part);
        amcl_wipe(pairs, batch * sizeof *pairs);
        done += batch;
    }
}
