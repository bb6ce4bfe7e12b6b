/* Template: the buckets of msm.h, for a Weierstrass curve with a = 0. Terms are affine, and a batch
 * of sums shares one inversion, so each takes 6 products where a projective sum takes 12.
 *
 * A bucket holds at most one term. When a second arrives, the two leave for the batch, and their
 * sum later arrives like any other term. So no sum waits for another, however the digits fall. */

typedef struct {
    FE x, y;
} G(term);

typedef struct {
    G(term) first, second;
} G(term_pair);

typedef struct {
    G(term) * sums;
    uint8_t *used;
    G(term_pair) * pairs;
    size_t *targets; /* each pair's bucket, or SIZE_MAX if its terms cancel */
    FE *runs, *spare;
    size_t waiting, capacity;
} G(buckets);

static void G(lay_out_batch)(G(buckets) * buckets, scratch_space *space, size_t points)
{
    const size_t capacity = 8 * smaller(points, MSM_BATCH / 8);
    buckets->pairs = scratch_take(space, capacity, sizeof *buckets->pairs);
    buckets->targets = scratch_take(space, capacity, sizeof *buckets->targets);
    buckets->runs = scratch_take(space, capacity, sizeof(FE));
    buckets->spare = scratch_take(space, capacity, sizeof(FE));
    buckets->capacity = capacity;
    buckets->waiting = 0;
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

/* The identity has no affine form, and is not live.  Out: reduced. */
static void G(read_terms)(G(buckets) * buckets, G(term) * terms, const uint8_t *stored,
                          uint8_t *live, size_t count)
{
    FE *z = buckets->runs;
    for (size_t done = 0; done < count; done += buckets->capacity) {
        const size_t n = smaller(buckets->capacity, count - done);
        for (size_t i = 0; i < n; i++) {
            const uint8_t *point = &stored[(done + i) * G(STORED_BYTES)];
            GE loaded;
            G(load)(&loaded, point);
            terms[done + i] = (G(term)){loaded.xyz[X], loaded.xyz[Y]};
            z[i] = loaded.xyz[Z];
            live[done + i] = !bytes_are_zero(&point[2 * F(STORED_BYTES)], F(STORED_BYTES));
            if (!live[done + i])
                F(one)(&z[i]);
        }
        F(invert_all)(z, buckets->spare, n);
        for (size_t i = 0; i < n; i += MAX_BATCH / 2)
            G(scale_terms)(&terms[done + i], &z[i], smaller(MAX_BATCH / 2, n - i));
    }
}

static void G(term_to_point)(GE *r, const G(term) * term)
{
    r->xyz[X] = term->x;
    r->xyz[Y] = term->y;
    F(one)(&r->xyz[Z]);
}

/* In: room in the batch. */
INLINE void G(arrive)(G(buckets) * buckets, size_t index, const G(term) * term, int negate)
{
    G(term_pair) *pair = &buckets->pairs[buckets->waiting];
    G(term) *place = buckets->used[index] ? &pair->second : &buckets->sums[index];
    *place = *term;
    if (negate)
        F(neg)(&place->y, &place->y);
    if (buckets->used[index]) {
        pair->first = buckets->sums[index];
        buckets->targets[buckets->waiting++] = index;
    }
    buckets->used[index] ^= 1;
}

/* A pair with one x either cancels, or has the tangent's slope, 3 x^2 / 2 y. */
static void G(mend_slope)(G(buckets) * buckets, size_t i)
{
    const G(term) *first = &buckets->pairs[i].first;
    FE *rise = &buckets->pairs[i].second.y;
    if (!F(is_zero)(rise))
        buckets->targets[i] = SIZE_MAX;
    F(sqr)(rise, &first->x);
    F(mul_small)(rise, rise, 3);
    F(add_prep)(&buckets->runs[i], &first->y, &first->y);
}

/* Leaves each slope as its rise, in place of the second y, and the inverse of its run. Runs of 0
 * are looked for only when their product shows that there is one.  Out: prepped. */
static void G(find_slopes)(G(buckets) * buckets)
{
    G(term_pair) *pairs = buckets->pairs;
    for (size_t i = 0; i < buckets->waiting; i++)
        F(sub_prep)(&pairs[i].second.y, &pairs[i].second.y, &pairs[i].first.y);
    for (int careful = 0; careful < 2; careful++) {
        for (size_t i = 0; i < buckets->waiting; i++) {
            F(sub_prep)(&buckets->runs[i], &pairs[i].second.x, &pairs[i].first.x);
            if (careful && F(is_zero)(&buckets->runs[i]))
                G(mend_slope)(buckets, i);
        }
        F(invert_all)(buckets->runs, buckets->spare, buckets->waiting);
        if (!F(is_zero)(&buckets->runs[0]))
            return;
    }
}

/* The sums of up to MAX_BATCH pairs. The linear terms join before each reduction, so that a bound
 * does not grow from one sum to the next.  Out: reduced. */
static void G(add_pairs)(G(term) * sums, const G(term_pair) * pairs, const FE *inverse_runs,
                         int count)
{
    F(wide) w[MAX_BATCH];
    FE slopes[MAX_BATCH], results[MAX_BATCH], t;
    for (int i = 0; i < count; i++)
        results[i] = pairs[i].second.y;
    F(mul_each)(slopes, results, inverse_runs, count);
    for (int i = 0; i < count; i++) {
        F(add_prep)(&t, &pairs[i].first.x, &pairs[i].second.x);
        F(wsqr)(&w[i], &slopes[i]);
        F(wlin)(&w[i], &t, -1);
    }
    F(reduce)(results, w, count);
    for (int i = 0; i < count; i++) {
        sums[i].x = results[i];
        F(sub_prep)(&t, &pairs[i].first.x, &results[i]);
        F(wmul)(&w[i], &slopes[i], &t);
        F(wlin)(&w[i], &pairs[i].first.y, -1);
    }
    F(reduce)(results, w, count);
    for (int i = 0; i < count; i++)
        sums[i].y = results[i];
}

/* Each sum starts at most one new pair, which takes the place of one that is done. */
static void G(add_batch)(G(buckets) * buckets)
{
    const size_t count = buckets->waiting;
    G(term) sums[MAX_BATCH];
    G(find_slopes)(buckets);
    buckets->waiting = 0;
    for (size_t i = 0; i < count; i++) {
        if (i % MAX_BATCH == 0) {
            const int n = (int)smaller(MAX_BATCH, count - i);
            G(add_pairs)(sums, &buckets->pairs[i], &buckets->runs[i], n);
        }
        if (buckets->targets[i] != SIZE_MAX)
            G(arrive)(buckets, buckets->targets[i], &sums[i % MAX_BATCH], 0);
    }
}

static void G(deliver)(G(buckets) * buckets, size_t index, const G(term) * term, int negate)
{
    G(arrive)(buckets, index, term, negate);
    while (buckets->waiting == buckets->capacity)
        G(add_batch)(buckets);
}

static void G(settle)(G(buckets) * buckets)
{
    while (buckets->waiting > 0)
        G(add_batch)(buckets);
}
