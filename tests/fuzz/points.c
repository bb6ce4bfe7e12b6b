/* Points and GT. An input is a row of CODECS, a byte that turns the subgroup test on or off, and
 * the bytes to decode. Every buffer has its exact size, so that ASan sees one byte too many. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "amcl.h"

typedef struct {
    const amcl_curve *curve;
    enum { G1, G2, GT } group;
    int format;
} codec;

#include "codecs.h" /* written by seeds.py */

static void check_batch(const amcl_domain *domain, const amcl_batch_lift *batch_lift,
                        amcl_point_format format, amcl_bytes input, const void *point_or_null)
{
    const amcl_bytes items[] = {input, input};
    uint8_t *points = malloc(2 * domain->group->size);
    const size_t done = amcl_points_decode(domain, batch_lift, format, points, items, 2);
    assert(done == (point_or_null ? 2 : 0));
    for (size_t i = 0; i < done; i++)
        assert(domain->group->equal(&points[i * domain->group->size], point_or_null));
    free(points);
}

static void check_point(const amcl_domain *domain, const amcl_batch_lift *batch_lift,
                        amcl_point_format format, amcl_bytes input)
{
    const size_t short_length = amcl_point_length(domain, format, 1);
    const size_t long_length = amcl_point_length(domain, format, 0);
    void *point = malloc(domain->group->size);
    uint8_t *again = malloc(long_length ? long_length : short_length);
    const int is_point =
        amcl_point_decode(domain, format, point, input.data, input.length) == AMCL_OK;
    if (is_point) {
        const int compressed = input.length == short_length;
        const size_t length = amcl_point_encode(domain, format, compressed, again, point);
        assert(length == input.length && memcmp(again, input.data, length) == 0);
    }
    if (batch_lift != NULL)
        check_batch(domain, batch_lift, format, input, is_point ? point : NULL);
    free(again);
    free(point);
}

static void check_gt(const amcl_domain *domain, amcl_gt_format format, amcl_bytes input)
{
    const size_t length = domain->group->degree * domain->group->coefficient_bytes;
    void *g = malloc(domain->group->size);
    uint8_t *again = malloc(length);
    if (amcl_gt_decode(domain, format, g, input.data, input.length) == AMCL_OK) {
        amcl_gt_encode(domain, format, again, g);
        assert(length == input.length && memcmp(again, input.data, length) == 0);
    }
    free(again);
    free(g);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t length)
{
    if (length < 2)
        return 0;
    const codec *row = &CODECS[data[0] % (sizeof CODECS / sizeof *CODECS)];
    const amcl_curve *E = row->curve;
    const amcl_domain domains[] = {[G1] = {E->g1, E->fp, E->g1_multiplier},
                                   [G2] = {E->g2, E->fp2, E->g2_multiplier},
                                   [GT] = {E->gt, E->fp12 ? E->fp12 : E->fp2, E->gt_multiplier}};
    amcl_domain domain = domains[row->group];
    if (data[1] % 2 == 0)
        domain.subgroup = NULL;
    const amcl_bytes input = {&data[2], length - 2};
    if (row->group == GT)
        check_gt(&domain, row->format, input);
    else
        check_point(&domain, row->group == G1 ? E->g1_batch_lift : E->g2_batch_lift, row->format,
                    input);
    return 0;
}
