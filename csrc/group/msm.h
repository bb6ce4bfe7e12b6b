/* Template: the amcl_msm of GE, by Pippenger's buckets with signed digits. Time and memory
 * addresses depend on the points and the scalars.
 *
 * Each window has a bucket for each digit from 1 to 2^(width - 1). G(deliver) adds a term to one,
 * perhaps later, and G(settle) finishes every sum.
 *
 * Scalars are not split by an endomorphism, because that would cost about as much as it saves. */

#ifndef AMCL_MSM_PLAN
#define AMCL_MSM_PLAN
#include "../base/scratch.h"

/* Below this, separate multiplications are quicker. They need no scratch, where buckets need tens
 * of kilobytes, so firmware sets it to SIZE_MAX. */
#ifndef AMCL_MSM_FEW_POINTS
#define AMCL_MSM_FEW_POINTS (SIZE_MAX > 0xffff ? 8 : SIZE_MAX)
#endif

/* After so many additions the caller gets a turn, to hear an interrupt. That is some tens of
 * milliseconds, beside which the pause costs nothing. */
#ifndef AMCL_MSM_PAUSE
#define AMCL_MSM_PAUSE (SIZE_MAX > 0xffff ? 0x10000 : 0x4000)
#endif

enum {
    MSM_WIDEST = 14,  /* beyond this, one window's buckets outgrow the cache */
    MSM_BLOCK = 16384 /* how many points are read at once */
};

static size_t msm_windows(int width)
{
    return FR_BITS / (size_t)width + 1;
}

/* The width with the fewest additions. A window takes one for each point and two for each bucket,
 * less one, since a bucket's first point is only copied. */
static int msm_width(size_t count)
{
    int best = 0;
    uint64_t least = UINT64_MAX;
    for (int width = 2; width <= MSM_WIDEST; width++) {
        uint64_t additions = msm_windows(width) * (count + ((uint64_t)1 << (width - 1)));
        if (additions < least) {
            least = additions;
            best = width;
        }
    }
    return best;
}

static size_t msm_bucket(int width, size_t window, size_t digit)
{
    return (window << (width - 1)) + digit - 1;
}

#endif

#if HAS_AFFINE_BUCKETS
#include "buckets_affine.h"
#else
#include "buckets_projective.h"
#endif

typedef struct {
    G(buckets) buckets;
    G(term) * terms;
    uint8_t *live;
    int width;
    size_t windows, bucket_count;
} G(msm_state);

/* Returns the bytes that it takes. */
static size_t G(msm_lay_out)(G(msm_state) * s, size_t count, void *scratch)
{
    scratch_space space = {scratch, 0};
    s->width = msm_width(count);
    s->windows = msm_windows(s->width);
    s->bucket_count = s->windows << (s->width - 1);
    s->terms = scratch_take(&space, smaller(count, MSM_BLOCK), sizeof *s->terms);
    s->live = scratch_take(&space, smaller(count, MSM_BLOCK), 1);
    s->buckets.sums = scratch_take(&space, s->bucket_count, sizeof *s->terms);
    s->buckets.used = scratch_take(&space, s->bucket_count, 1);
    G(lay_out_batch)(&s->buckets, &space, count);
    return space.taken;
}

static size_t G(msm_scratch_bytes)(size_t count)
{
    G(msm_state) s;
    return count < AMCL_MSM_FEW_POINTS ? 0 : G(msm_lay_out)(&s, count, NULL);
}

/* Sends each of a block's points to one bucket of the window. Returns the number of additions. */
static size_t G(msm_fill_vartime)(G(msm_state) * s, size_t window, const uint8_t *scalars,
                                  size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const integer scalar = {&scalars[i * fr_BYTES], fr_BYTES, 0};
        const int32_t digit = signed_digit(scalar, window, s->width);
        if (digit != 0 && s->live[i]) {
            const size_t index = msm_bucket(s->width, window, (size_t)magnitude(digit));
            G(deliver)(&s->buckets, index, &s->terms[i], digit < 0);
        }
    }
    return count;
}

/* Since (h + i) B = h B + i B, the bucket of digit h + i may be added to those of h and i. With h
 * falling through the powers of 2, only their buckets are left. Unlike a running sum, this leaves
 * many additions independent. Returns the most additions that it can take. */
static size_t G(msm_fold_vartime)(G(msm_state) * s, size_t window, size_t h)
{
    const size_t at_h = msm_bucket(s->width, window, h);
    for (size_t i = 1; i < h; i++) {
        if (!s->buckets.used[at_h + i])
            continue;
        G(deliver)(&s->buckets, at_h, &s->buckets.sums[at_h + i], 0);
        G(deliver)(&s->buckets, at_h - h + i, &s->buckets.sums[at_h + i], 0);
    }
    return 2 * h;
}

/* The work is in rounds: one to fill the buckets from each block, then one for each h of the fold.
 * A step is one window of a round. Runs from `step` until it is time to pause, and returns the next
 * step, or 0 after the last. The buckets are left settled, so the scratch is all the state. */
static size_t G(msm_steps_vartime)(G(msm_state) * s, const uint8_t *stored, const uint8_t *scalars,
                                   size_t count, size_t share, size_t shares, size_t step)
{
    const size_t blocks = (count - 1) / MSM_BLOCK + 1;
    const size_t steps = (blocks + (size_t)s->width - 2) * s->windows;
    for (size_t additions = 0; step < steps && additions < AMCL_MSM_PAUSE; step++) {
        const size_t round = step / s->windows, window = step % s->windows;
        const int is_ours = window % shares == share;
        if (round < blocks) {
            const size_t first = round * MSM_BLOCK, n = smaller(MSM_BLOCK, count - first);
            if (window == 0)
                G(read_terms)(&s->buckets, s->terms, &stored[first * G(STORED_BYTES)], s->live, n);
            if (is_ours)
                additions += G(msm_fill_vartime)(s, window, &scalars[first * fr_BYTES], n);
        } else {
            const size_t h = ((size_t)1 << (s->width - 2)) >> (round - blocks);
            if (window == 0)
                G(settle)(&s->buckets);
            if (is_ours)
                additions += G(msm_fold_vartime)(s, window, h);
        }
    }
    G(settle)(&s->buckets);
    return step < steps ? step : 0;
}

/* Double-and-add, over the bucket that is left for each bit. */
static void G(msm_total_vartime)(GE *total, const G(msm_state) * s)
{
    int started = 0;
    for (size_t window = s->windows; window-- > 0;) {
        for (size_t digit = (size_t)1 << (s->width - 1); digit > 0; digit /= 2) {
            const size_t index = msm_bucket(s->width, window, digit);
            if (started)
                G(double)(total, total);
            if (s->buckets.used[index]) {
                GE term;
                G(term_to_point)(&term, &s->buckets.sums[index]);
                G(add_members)(total, total, &term);
                started = 1;
            }
        }
    }
}

static size_t G(msm_resume_vartime)(void *r, const void *points, const uint8_t *scalars,
                                    size_t count, size_t share, size_t shares, void *scratch,
                                    size_t step)
{
    const uint8_t *stored = points;
    size_t next = 0;
    GE total;
    backend_state state = backend_enter();
    G(identity)(&total);
    if (count >= AMCL_MSM_FEW_POINTS) {
        G(msm_state) s;
        G(msm_lay_out)(&s, count, scratch);
        if (step == 0)
            memset(s.buckets.used, 0, s.bucket_count);
        next = G(msm_steps_vartime)(&s, stored, scalars, count, share, shares, step);
        if (next == 0)
            G(msm_total_vartime)(&total, &s);
    } else {
        for (size_t i = share; i < count; i += shares) {
            GE term;
            G(load)(&term, &stored[i * G(STORED_BYTES)]);
            G(mul)(&term, &term, &scalars[i * fr_BYTES]);
            G(add_members)(&total, &total, &term);
        }
    }
    if (next == 0)
        G(store)(r, &total);
    backend_leave(state);
    return next;
}

static void G(msm_vartime)(void *r, const void *points, const uint8_t *scalars, size_t count,
                           size_t share, size_t shares, void *scratch)
{
    size_t step = 0;
    do
        step = G(msm_resume_vartime)(r, points, scalars, count, share, shares, scratch, step);
    while (step != 0);
}

const amcl_msm EXPORTED(G(msm)) = {G(msm_scratch_bytes), G(msm_vartime), G(msm_resume_vartime)};
