/* Template: the buckets of msm.h, for a Weierstrass curve with a = 0. Terms are affine, and a batch
 * of sums shares one inversion, so each takes 6 products where a projective sum takes 12.
 *
 * A bucket holds at most one term. When a second arrives, the two leave for the batch, and their
 * sum later arrives like any other term. So no sum waits for another, however the digits fall. */

/* The target of a pair whose terms cancel. */
#define CANCELLED SIZE_MAX

/* A vector back end may have its own terms and sums, with a pair in each lane. */
#ifndef AFFINE_SUMS
#define AFFINE_SUMS "affine_sums.h"
#endif
#include AFFINE_SUMS

typedef struct {
    G(term) * sums;
    uint8_t *used;
    G(term_pair) * pairs;
    size_t *targets; /* each pair's bucket */
    G(sums_space) space;
    size_t waiting, capacity;
} G(buckets);

static void G(lay_out_batch)(G(buckets) * buckets, scratch_space *space, size_t points)
{
    const size_t capacity = 8 * smaller(points, G(BATCH) / 8);
    buckets->pairs = scratch_take(space, capacity, sizeof *buckets->pairs);
    buckets->targets = scratch_take(space, capacity, sizeof *buckets->targets);
    G(lay_out_sums)(&buckets->space, space, capacity);
    buckets->capacity = capacity;
    buckets->waiting = 0;
}

/* The identity has no affine form, and is not live.  Out: reduced. */
static void G(read_terms)(G(buckets) * buckets, G(term) * terms, const uint8_t *stored,
                          uint8_t *live, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t *z = &stored[i * G(STORED_BYTES) + Z * F(STORED_BYTES)];
        live[i] = !bytes_are_zero(z, F(STORED_BYTES));
    }
    for (size_t at = 0; at < count; at += buckets->capacity) {
        const size_t n = smaller(buckets->capacity, count - at);
        G(make_terms)(&buckets->space, &terms[at], &stored[at * G(STORED_BYTES)], &live[at], n);
    }
}

/* In: room in the batch. */
INLINE void G(arrive)(G(buckets) * buckets, size_t index, const G(term) * term, int negate)
{
    G(term_pair) *pair = &buckets->pairs[buckets->waiting];
    G(term) *place = buckets->used[index] ? &pair->second : &buckets->sums[index];
    G(copy_term)(place, term, negate);
    if (buckets->used[index]) {
        pair->first = buckets->sums[index];
        buckets->targets[buckets->waiting++] = index;
    }
    buckets->used[index] ^= 1;
}

/* Each sum starts at most one new pair, which takes the place of one that is done. */
static void G(add_batch)(G(buckets) * buckets)
{
    const size_t count = buckets->waiting;
    G(add_pairs)(&buckets->space, buckets->pairs, buckets->targets, count);
    buckets->waiting = 0;
    for (size_t i = 0; i < count; i++) {
        if (buckets->targets[i] != CANCELLED)
            G(arrive)(buckets, buckets->targets[i], &buckets->pairs[i].first, 0);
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
