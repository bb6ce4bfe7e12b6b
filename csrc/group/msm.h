/* Template: the amcl_msm of GE, by Pippenger's buckets with signed digits. Time and memory
 * addresses depend on the scalars. */

#ifndef AMCL_MSM_PLAN
#define AMCL_MSM_PLAN

enum {
    MSM_FEW_POINTS = 12, /* below this, separate split multiplications are quicker */
    MSM_ALIGNMENT = 64
};

static size_t msm_windows(int width)
{
    return FR_BITS / (size_t)width + 1;
}

/* The width with the fewest additions: a window takes one for each point and about one and a half
 * for each of its 2^(width - 1) buckets, since a bucket's first point is only copied. */
static int msm_width(size_t count)
{
    int best = 0;
    uint64_t least = UINT64_MAX;
    for (int width = 2; width <= 16; width++) {
        uint64_t additions = msm_windows(width) * (count + ((uint64_t)3 << (width - 2)));
        if (additions < least) {
            least = additions;
            best = width;
        }
    }
    return best;
}

#endif

/* A sum that costs no addition until it has two terms. */
typedef struct {
    GE sum;
    int used;
} G(bucket);

static void G(bucket_add)(G(bucket) * bucket, const GE *a)
{
    if (bucket->used)
        G(add)(&bucket->sum, &bucket->sum, a);
    else
        bucket->sum = *a;
    bucket->used = 1;
}

/* total += the sum of digit_i * points[i], over one window of the scalars. */
static void G(msm_window_vartime)(G(bucket) * total, G(bucket) * buckets, const GE *points,
                                  const uint8_t *scalars, size_t count, size_t window, int width)
{
    const size_t bucket_count = (size_t)1 << (width - 1);
    G(bucket) running;
    for (size_t i = 0; i < bucket_count; i++)
        buckets[i].used = 0;
    for (size_t i = 0; i < count; i++) {
        int32_t digit = signed_digit((integer){&scalars[i * fr_BYTES], fr_BYTES, 0}, window, width);
        if (digit > 0) {
            G(bucket_add)(&buckets[digit - 1], &points[i]);
        } else if (digit < 0) {
            GE negated;
            G(neg)(&negated, &points[i]);
            G(bucket_add)(&buckets[-digit - 1], &negated);
        }
    }
    /* Bucket i is in the running sum for the last i + 1 steps. */
    running.used = 0;
    for (size_t i = bucket_count; i-- > 0;) {
        if (buckets[i].used)
            G(bucket_add)(&running, &buckets[i].sum);
        if (running.used)
            G(bucket_add)(total, &running.sum);
    }
}

static size_t G(msm_scratch_bytes)(size_t count)
{
    /* There are never more buckets than points. */
    const size_t each = sizeof(GE) + sizeof(G(bucket));
    if (count > (SIZE_MAX - MSM_ALIGNMENT) / each)
        return SIZE_MAX;
    if (count < MSM_FEW_POINTS)
        return 0;
    return MSM_ALIGNMENT + count * sizeof(GE) + (sizeof(G(bucket)) << (msm_width(count) - 1));
}

static void G(msm_buckets_vartime)(G(bucket) * total, const uint8_t *stored, const uint8_t *scalars,
                                   size_t count, uint8_t *scratch)
{
    const int width = msm_width(count);
    void *aligned = &scratch[(0 - (uintptr_t)scratch) % MSM_ALIGNMENT];
    GE *points = aligned;
    G(bucket) *buckets = (void *)&points[count];
    for (size_t i = 0; i < count; i++)
        G(load)(&points[i], &stored[i * G(STORED_BYTES)]);
    for (size_t window = msm_windows(width); window-- > 0;) {
        for (int i = 0; total->used && i < width; i++)
            G(double)(&total->sum, &total->sum);
        G(msm_window_vartime)(total, buckets, points, scalars, count, window, width);
    }
}

static void G(msm_vartime)(void *r, const void *points, const uint8_t *scalars, size_t count,
                           void *scratch)
{
    const uint8_t *stored = points;
    G(bucket) total;
    backend_state state = backend_enter();
    G(identity)(&total.sum);
    total.used = 0;
    if (count >= MSM_FEW_POINTS) {
        G(msm_buckets_vartime)(&total, stored, scalars, count, scratch);
    } else {
        for (size_t i = 0; i < count; i++) {
            GE term;
            G(load)(&term, &stored[i * G(STORED_BYTES)]);
            G(mul)(&term, &term, &scalars[i * fr_BYTES]);
            G(bucket_add)(&total, &term);
        }
    }
    G(store)(r, &total.sum);
    backend_leave(state);
}

const amcl_msm EXPORTED(G(msm)) = {G(msm_scratch_bytes), G(msm_vartime)};
