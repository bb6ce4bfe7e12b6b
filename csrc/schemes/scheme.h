/* What the schemes share: room for any curve's values, and a curve's two groups under one name. */
#ifndef AMCL_SCHEME_H
#define AMCL_SCHEME_H

#include "../base/bytes.h"
#include "../include/amcl.h"

typedef uint8_t scalar_room[AMCL_MAX_SCALAR_BYTES];
typedef uint8_t g1_room[3 * AMCL_MAX_STORED_BYTES];
typedef uint8_t g2_room[6 * AMCL_MAX_STORED_BYTES];
typedef uint8_t gt_room[12 * AMCL_MAX_STORED_BYTES];
typedef uint8_t uncompressed_room[1 + 2 * AMCL_MAX_FIELD_BYTES];
typedef uint8_t map_inputs_room[4 * AMCL_MAX_FIELD_BYTES];

/* So many messages fill the vector back end's batch of square roots. */
enum { HASHED_TOGETHER = AMCL_WORD_BITS == 64 ? 6 : 1 };

#define OF_GROUP(curve, in_g2, suffix) ((in_g2) ? (curve)->g2##suffix : (curve)->g1##suffix)

static inline amcl_domain subgroup_domain(const amcl_curve *curve, int in_g2)
{
    if (in_g2 && curve->g2 != curve->g1)
        return (amcl_domain){curve->g2, curve->fp2, curve->g2_multiplier};
    return (amcl_domain){curve->g1, curve->fp, curve->g1_multiplier};
}

static inline size_t uncompressed_length(const amcl_curve *curve)
{
    return 1 + 2 * curve->fp->coefficient_bytes;
}

/* 04 || x || y, as Milagro writes a point of G1 on a curve of either form. */
static inline amcl_bytes uncompressed(const amcl_curve *curve, uint8_t *out, const void *point)
{
    out[0] = 4;
    curve->g1->to_coordinates(&out[1], point);
    return (amcl_bytes){out, uncompressed_length(curve)};
}

/* r = u G + v * point, in G1. The point is not the identity, and r may not alias it. */
static inline void combine_vartime(const amcl_curve *curve, void *r, const uint8_t *u,
                                   const void *point, const uint8_t *v)
{
    g1_room term;
    const amcl_fixed_base *table = curve->g1_fixed_base;
    if (table != NULL && table->combine_vartime != NULL && table->combine_vartime(r, u, point, v))
        return;
    amcl_public_key(curve, 0, r, u);
    curve->g1_multiplier->mul(term, point, v);
    curve->g1->add(r, r, term);
}

#endif
