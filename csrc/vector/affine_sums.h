/* Template: the terms of buckets_affine.h and their sums, with a pair in each lane. Thousands of
 * sums are independent, which suits packs better than residues, and a term is half the size.
 * group/affine_sums.h is the portable twin, and describes each function. */
#include "packed_coordinates.h"

enum { G(BATCH) = 1024 };

typedef struct {
    double xy[2 * F(DOUBLES)];
} G(term);

typedef struct {
    G(term) first, second;
} G(term_pair);

typedef struct {
    F(pack) * rises, *runs;
    pack *spare;
    G(term) * unwanted; /* two for each lane */
} G(sums_space);

static void G(lay_out_sums)(G(sums_space) * s, scratch_space *space, size_t capacity)
{
    const size_t packs = (capacity + PACK - 1) / PACK;
    s->rises = scratch_take(space, packs, sizeof *s->rises);
    s->runs = scratch_take(space, packs, sizeof *s->runs);
    s->spare = scratch_take(space, F(DEGREE) * packs, sizeof *s->spare);
    s->unwanted = scratch_take(space, 2 * PACK, sizeof *s->unwanted);
}

/* A sign is as likely as not, so a product is quicker than a branch. */
INLINE void G(copy_term)(G(term) *restrict r, const G(term) *restrict term, int negate)
{
    const double sign = 1 - 2 * negate;
    memcpy(r->xy, term->xy, F(DOUBLES) * sizeof *r->xy);
    UNROLL
    for (int i = F(DOUBLES); i < 2 * F(DOUBLES); i++)
        r->xy[i] = sign * term->xy[i];
}

static void G(term_to_point)(GE *r, const G(term) * term)
{
    double one[F(DOUBLES)] = {0};
    memcpy(one, BULK_FP.one, BULK_DIGITS * sizeof *one);
    F(from_scaled_digits)(&r->xyz[X], term->xy);
    F(from_scaled_digits)(&r->xyz[Y], &term->xy[F(DOUBLES)]);
    F(from_scaled_digits)(&r->xyz[Z], one);
}

static void G(make_terms)(G(sums_space) * s, G(term) * terms, const uint8_t *stored,
                          const uint8_t *live, size_t count)
{
    const double *sources[PACK];
    double *results[PACK];
    F(pack) t;
    for (size_t at = 0; at < count; at += PACK) {
        for (size_t lane = 0, i = at; lane < PACK; lane++, i++) {
            double *z = s->unwanted[lane].xy;
            sources[lane] = z;
            if (i < count && live[i]) {
                F(stored_to_digits)(z, &stored[i * G(STORED_BYTES) + Z * F(STORED_BYTES)]);
            } else {
                memset(z, 0, F(DOUBLES) * sizeof *z);
                z[0] = 1;
            }
        }
        F(pack_gather)(&s->runs[at / PACK], sources, 0);
    }
    F(pack_invert_all)(s->runs, s->spare, (count + PACK - 1) / PACK);
    for (size_t at = 0; at < count; at += PACK) {
        for (size_t axis = X; axis <= Y; axis++) {
            for (size_t lane = 0, i = at; lane < PACK; lane++, i++) {
                const uint8_t *point = &stored[smaller(i, count - 1) * G(STORED_BYTES)];
                sources[lane] = results[lane] = (i < count ? &terms[i] : &s->unwanted[lane])->xy;
                F(stored_to_digits)(&results[lane][axis * F(DOUBLES)],
                                    &point[axis * F(STORED_BYTES)]);
            }
            F(pack_gather)(&t, sources, axis * F(DOUBLES));
            F(pack_mul)(&t, &t, &s->runs[at / PACK]);
            if (F(DEGREE) == 2)
                F(pack_reduce)(&t);
            F(pack_scatter)(results, axis * F(DOUBLES), &t);
        }
    }
}

/* Where a pack's pairs are. Lanes past the last pair read that one again, and write elsewhere. */
typedef struct {
    const double *firsts[PACK], *seconds[PACK];
    double *sums[PACK];
} G(pair_rows);

static void G(find_pairs)(G(pair_rows) * rows, G(sums_space) * s, G(term_pair) * pairs,
                          size_t count)
{
    for (size_t lane = 0; lane < PACK; lane++) {
        G(term_pair) *pair = &pairs[smaller(lane, count - 1)];
        rows->firsts[lane] = pair->first.xy;
        rows->seconds[lane] = pair->second.xy;
        rows->sums[lane] = lane < count ? pair->first.xy : s->unwanted->xy;
    }
}

/* A pair with one x either cancels, or has the tangent's slope, 3 x^2 / 2 y. Both slopes go to
 * memory, and each lane then gathers the one that it needs.  Out: reduced. */
static void G(mend_slopes)(G(sums_space) * s, F(pack) * rise, F(pack) * run,
                           const G(pair_rows) * rows, size_t *targets, size_t count)
{
    enum { RUN = 0, RISE = F(DOUBLES) };
    double *chords[PACK], *tangents[PACK];
    const double *chosen[PACK];
    int any = 0;
    F(pack) t;
    for (size_t lane = 0; lane < PACK; lane++) {
        chords[lane] = s->unwanted[lane].xy;
        tangents[lane] = s->unwanted[PACK + lane].xy;
    }
    F(pack_reduce)(run);
    F(pack_reduce)(rise);
    F(pack_scatter)(chords, RUN, run);
    F(pack_scatter)(chords, RISE, rise);
    for (size_t lane = 0; lane < PACK; lane++) {
        const int has_one_x = F(digits_are_zero)(&chords[lane][RUN]);
        if (has_one_x && lane < count && !F(digits_are_zero)(&chords[lane][RISE]))
            targets[lane] = CANCELLED;
        chosen[lane] = has_one_x ? tangents[lane] : chords[lane];
        any |= has_one_x;
    }
    if (!any)
        return;
    F(pack_gather)(&t, rows->firsts, 0);
    F(pack_sqr)(&t, &t);
    F(pack_add)(rise, &t, &t);
    F(pack_add)(rise, rise, &t);
    F(pack_reduce)(rise);
    F(pack_scatter)(tangents, RISE, rise);
    F(pack_gather)(&t, rows->firsts, F(DOUBLES));
    F(pack_add)(run, &t, &t);
    F(pack_reduce)(run);
    F(pack_scatter)(tangents, RUN, run);
    F(pack_gather)(run, chosen, RUN);
    F(pack_gather)(rise, chosen, RISE);
}

/* Out: rises of at most 2 units, and the inverses of the runs, reduced. */
static void G(find_slopes)(G(sums_space) * s, G(term_pair) * pairs, size_t *targets, size_t count)
{
    G(pair_rows) rows;
    F(pack) t;
    for (int careful = 0; careful < 2; careful++) {
        for (size_t at = 0; at < count; at += PACK) {
            F(pack) *rise = &s->rises[at / PACK], *run = &s->runs[at / PACK];
            G(find_pairs)(&rows, s, &pairs[at], count - at);
            F(pack_gather)(run, rows.seconds, 0);
            F(pack_gather)(&t, rows.firsts, 0);
            F(pack_sub)(run, run, &t);
            F(pack_gather)(rise, rows.seconds, F(DOUBLES));
            F(pack_gather)(&t, rows.firsts, F(DOUBLES));
            F(pack_sub)(rise, rise, &t);
            if (careful)
                G(mend_slopes)(s, rise, run, &rows, &targets[at], count - at);
        }
        if (F(pack_invert_all)(s->runs, s->spare, (count + PACK - 1) / PACK))
            return;
    }
}

static void G(add_pairs)(G(sums_space) * s, G(term_pair) * pairs, size_t *targets, size_t count)
{
    G(pair_rows) rows;
    F(pack) first, x;
    G(find_slopes)(s, pairs, targets, count);
    for (size_t at = 0; at < count; at += PACK) {
        F(pack) *slope = &s->rises[at / PACK], *t = &s->runs[at / PACK];
        G(find_pairs)(&rows, s, &pairs[at], count - at);
        F(pack_mul)(slope, slope, t);
        if (F(DEGREE) == 2)
            F(pack_reduce)(slope);
        F(pack_sqr)(&x, slope);
        F(pack_gather)(&first, rows.firsts, 0);
        F(pack_gather)(t, rows.seconds, 0);
        F(pack_sub)(&x, &x, &first);
        F(pack_sub)(&x, &x, t);
        F(pack_reduce)(&x);
        F(pack_sub)(t, &first, &x);
        F(pack_mul)(t, t, slope);
        F(pack_gather)(&first, rows.firsts, F(DOUBLES));
        F(pack_sub)(t, t, &first);
        F(pack_reduce)(t);
        F(pack_scatter)(rows.sums, 0, &x);
        F(pack_scatter)(rows.sums, F(DOUBLES), t);
    }
}
