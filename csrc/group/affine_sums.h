/* Template: the terms of buckets_affine.h and their sums, on the field interface. */

enum { G(BATCH) = 512 }; /* how many sums share an inversion */

typedef struct {
    FE x, y;
} G(term);

typedef struct {
    G(term) first, second;
} G(term_pair);

typedef struct {
    FE *rises, *runs, *spare;
} G(sums_space);

static void G(lay_out_sums)(G(sums_space) * s, scratch_space *space, size_t capacity)
{
    s->rises = scratch_take(space, capacity, sizeof(FE));
    s->runs = scratch_take(space, capacity, sizeof(FE));
    s->spare = scratch_take(space, capacity, sizeof(FE));
}

INLINE void G(copy_term)(G(term) * r, const G(term) * term, int negate)
{
    *r = *term;
    if (negate)
        F(neg)(&r->y, &r->y);
}

static void G(term_to_point)(GE *r, const G(term) * term)
{
    r->xyz[X] = term->x;
    r->xyz[Y] = term->y;
    F(one)(&r->xyz[Z]);
}

/* Multiplies each of up to MAX_BATCH / 2 terms by its own factor.  Out: reduced. */
static void G(scale_terms)(G(term) * terms, const FE *scales, size_t count)
{
    F(wide) w[MAX_BATCH];
    for (size_t i = 0; i < count; i++) {
        F(wmul)(&w[2 * i], &terms[i].x, &scales[i]);
        F(wmul)(&w[2 * i + 1], &terms[i].y, &scales[i]);
    }
    fp_reduce_coefficients(terms, w, (int)count * 2 * F(DEGREE));
}

/* The term of a point that is not live means nothing.  In: up to a batch.  Out: reduced. */
static void G(make_terms)(G(sums_space) * s, G(term) * terms, const uint8_t *stored,
                          const uint8_t *live, size_t count)
{
    FE *z = s->runs;
    for (size_t i = 0; i < count; i++) {
        GE loaded;
        G(load)(&loaded, &stored[i * G(STORED_BYTES)]);
        terms[i] = (G(term)){loaded.xyz[X], loaded.xyz[Y]};
        z[i] = loaded.xyz[Z];
        if (!live[i])
            F(one)(&z[i]);
    }
    F(invert_all)(z, s->spare, count);
    for (size_t i = 0; i < count; i += MAX_BATCH / 2)
        G(scale_terms)(&terms[i], &z[i], smaller(MAX_BATCH / 2, count - i));
}

/* A pair with one x either cancels, or has the tangent's slope, 3 x^2 / 2 y. */
static void G(mend_slope)(const G(term_pair) * pair, FE *rise, FE *run, size_t *target)
{
    if (!F(is_zero)(rise))
        *target = CANCELLED;
    F(sqr)(rise, &pair->first.x);
    F(mul_small)(rise, rise, 3);
    F(add_prep)(run, &pair->first.y, &pair->first.y);
}

/* Leaves each slope as its rise and the inverse of its run. Runs of 0
 * are looked for only when their product shows that there is one.  Out: prepped. */
static void G(find_slopes)(G(sums_space) * s, G(term_pair) * pairs, size_t *targets, size_t count)
{
    for (size_t i = 0; i < count; i++)
        F(sub_prep)(&s->rises[i], &pairs[i].second.y, &pairs[i].first.y);
    for (int careful = 0; careful < 2; careful++) {
        for (size_t i = 0; i < count; i++) {
            F(sub_prep)(&s->runs[i], &pairs[i].second.x, &pairs[i].first.x);
            if (careful && F(is_zero)(&s->runs[i]))
                G(mend_slope)(&pairs[i], &s->rises[i], &s->runs[i], &targets[i]);
        }
        F(invert_all)(s->runs, s->spare, count);
        if (!F(is_zero)(&s->runs[0]))
            return;
    }
}

/* The sums of up to MAX_BATCH pairs, from their slopes. The linear terms join before each
 * reduction, so that a bound does not grow from one sum to the next.  Out: reduced. */
static void G(finish_sums)(G(term_pair) * pairs, const FE *rises, const FE *inverse_runs,
                           size_t count)
{
    F(wide) w[MAX_BATCH];
    FE slopes[MAX_BATCH], results[MAX_BATCH], t;
    F(mul_each)(slopes, rises, inverse_runs, (int)count);
    for (size_t i = 0; i < count; i++) {
        F(add_prep)(&t, &pairs[i].first.x, &pairs[i].second.x);
        F(wsqr)(&w[i], &slopes[i]);
        F(wlin)(&w[i], &t, -1);
    }
    F(reduce)(results, w, (int)count);
    for (size_t i = 0; i < count; i++) {
        F(sub_prep)(&t, &pairs[i].first.x, &results[i]);
        pairs[i].first.x = results[i];
        F(wmul)(&w[i], &slopes[i], &t);
        F(wlin)(&w[i], &pairs[i].first.y, -1);
    }
    F(reduce)(results, w, (int)count);
    for (size_t i = 0; i < count; i++)
        pairs[i].first.y = results[i];
}

/* Leaves each pair's sum as its first term, or marks its target if the two cancel.
 * In, out: reduced. */
static void G(add_pairs)(G(sums_space) * s, G(term_pair) * pairs, size_t *targets, size_t count)
{
    G(find_slopes)(s, pairs, targets, count);
    for (size_t i = 0; i < count; i += MAX_BATCH)
        G(finish_sums)(&pairs[i], &s->rises[i], &s->runs[i], smaller(MAX_BATCH, count - i));
}
