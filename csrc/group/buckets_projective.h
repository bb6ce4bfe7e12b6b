/* Template: the buckets of msm.h, for any group. A term is a point, and is added as it arrives. */

typedef GE G(term);

typedef struct {
    G(term) * sums;
    uint8_t *used;
} G(buckets);

static void G(lay_out_batch)(G(buckets) * buckets, scratch_space *space, size_t points)
{
    (void)buckets, (void)space, (void)points;
}

static void G(read_terms)(G(buckets) * buckets, G(term) * terms, const uint8_t *stored,
                          uint8_t *live, size_t count)
{
    (void)buckets;
    memset(live, 1, count);
    for (size_t i = 0; i < count; i++)
        G(load)(&terms[i], &stored[i * G(STORED_BYTES)]);
}

static void G(term_to_point)(GE *r, const G(term) * term)
{
    *r = *term;
}

static void G(deliver)(G(buckets) * buckets, size_t index, const G(term) * term, int negate)
{
    GE negated, *sum = &buckets->sums[index];
    if (negate) {
        G(neg)(&negated, term);
        term = &negated;
    }
    if (buckets->used[index])
        G(add_members)(sum, sum, term);
    else
        *sum = *term;
    buckets->used[index] = 1;
}

static void G(settle)(G(buckets) * buckets)
{
    (void)buckets;
}
