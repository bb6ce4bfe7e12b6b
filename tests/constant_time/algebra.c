/* Every function of a curve's descriptors and codecs that may be given a secret. */
#include <stdlib.h>
#include "steps.h"

typedef uint8_t element[12 * AMCL_MAX_STORED_BYTES];

static amcl_drbg drbg;

static void draw(const amcl_field *prime, uint8_t *r, size_t count)
{
    uint8_t drawn[AMCL_MAX_SCALAR_BYTES + 8];
    for (size_t i = 0; i < count; i++) {
        amcl_drbg_generate(&drbg, drawn, prime->coefficient_bytes + 8, NULL, 0);
        prime->reduce(&r[i * prime->coefficient_bytes], drawn, prime->coefficient_bytes + 8);
    }
}

static int check_field(const amcl_field *f, const amcl_field *prime)
{
    element a, b, r;
    if (f == NULL)
        return 1;
    draw(prime, a, f->degree);
    draw(prime, b, f->degree);
    TRUE(f->in_range(a));
    DO(f->add(r, a, b));
    DO(f->sub(r, a, b));
    DO(f->neg(r, a));
    TRUE(f->invert(r, a) == AMCL_OK);
    TRUE(amcl_field_div(f, r, a, b) == AMCL_OK);
    DO(f->pow_vartime(r, a, MESSAGE, 3));
    DO(f->mul(r, a, a));
    if (f->sqrt != NULL)
        TRUE(f->sqrt(r, r) == AMCL_OK);
    if (f->degree > 1) {
        DO(f->frobenius(r, a));
        DO(f->conjugate(r, a));
    }
    return 1;
}

static int check_polynomials(const amcl_curve *curve)
{
    const amcl_field *fr = curve->fr;
    element f, g, r, minus_one = {0};
    draw(fr, f, 4);
    draw(fr, g, 4);
    DO(amcl_array_apply(fr, fr->mul, r, f, g, 1, 4));
    TRUE(amcl_array_invert(fr, r, f, 4) == AMCL_OK);
    DO(amcl_poly_evaluate(fr, r, f, 4, g, 2));
    DO(amcl_poly_mul(fr, r, f, 4, g, 3));
    DO(amcl_poly_divide(fr, r, 6, g, 3));
    if (curve->fr_ntt != NULL) {
        void *scratch = malloc(curve->fr_ntt->scratch_bytes(2));
        minus_one[fr->coefficient_bytes - 1] = 1;
        fr->neg(minus_one, minus_one);
        DO(curve->fr_ntt->transform(r, f, 2, minus_one, scratch));
        free(scratch);
    }
    return 1;
}

/* Leaves a secret multiple of the member a in its place. */
static int check_group(const amcl_curve *curve, const amcl_group *g, const amcl_multiplier *m,
                       const amcl_multiples *multiples, uint8_t *a)
{
    element k, r, coordinates, pair[2];
    draw(curve->fr, k, 2);
    DO(m->mul(a, a, k));
    DO(g->to_coordinates(coordinates, a));
    plant_branch(&coordinates[g->coefficient_bytes - 1]);
    DO(m->mul_integer(r, a, k, 9));
    TRUE(m->in_subgroup(a));
    TRUE(g->from_coordinates(r, coordinates) == AMCL_OK);
    TRUE(g->equal(r, a));
    TRUE(!g->is_identity(a));
    DO(g->neg(r, a));
    if (g->add == NULL)
        return 1;
    DO(g->add(r, a, r));
    DO(amcl_group_sub(g, r, a, r));
    memcpy(pair, a, g->size);
    memcpy((uint8_t *)pair + g->size, r, g->size);
    DO(amcl_group_sum(g, r, pair, 2));
    DO(amcl_secret_msm(g, m, r, pair, k, curve->fr->coefficient_bytes, 1, coordinates));
    if (multiples != NULL) {
        enum { COUNT = 2 };
        uint8_t *scalars = malloc(COUNT * AMCL_MAX_SCALAR_BYTES), *points = malloc(COUNT * g->size);
        void *scratch = malloc(multiples->scratch_bytes(COUNT));
        draw(curve->fr, scalars, COUNT);
        DO(multiples->mul(points, a, scalars, COUNT, scratch));
        free(scratch);
        free(points);
        free(scalars);
    }
    return 1;
}

static int check_format(const amcl_domain *domain, const amcl_batch_lift *batch_lift, int format,
                        const void *a)
{
    element bytes, r[2];
    for (int compressed = 0; compressed < 2; compressed++) {
        const size_t length = amcl_point_length(domain, format, compressed);
        if (length == 0)
            continue;
        TRUE(amcl_point_encode(domain, format, compressed, bytes, a) == length);
        TRUE(amcl_point_decode(domain, format, r, bytes, length) == AMCL_OK);
        if (batch_lift != NULL && format == AMCL_FORMAT_SEC1) {
            const amcl_bytes items[] = {{bytes, length}, {bytes, length}};
            TRUE(amcl_points_decode(domain, batch_lift, format, r, items, 2) == 2);
        }
    }
    return 1;
}

static int check_codecs(const amcl_curve *curve, const amcl_domain *domain,
                        const amcl_batch_lift *batch_lift, const void *a)
{
    /* What each Weierstrass format needs. */
    const size_t spare_bits[] = {0, 0, 3, 0, 0, 2, 1};
    const size_t spare = 8 * curve->fp->coefficient_bytes - curve->fp->bits;
    element identity, xy;
    if (domain->group->coordinates == 1)
        return check_format(domain, NULL, AMCL_FORMAT_RFC7748, a);
    domain->group->identity(identity);
    domain->group->to_coordinates(xy, identity);
    if (xy[2 * domain->field->degree * curve->fp->coefficient_bytes - 1] == 1)
        return check_format(domain, NULL, AMCL_FORMAT_RFC8032, a) &&
               check_format(domain, NULL, AMCL_FORMAT_CIRCOMLIB, a) &&
               check_format(domain, NULL, AMCL_FORMAT_ARKWORKS_EDWARDS, a);
    for (int format = AMCL_FORMAT_SEC1; format <= AMCL_FORMAT_MCL; format++) {
        if (spare >= spare_bits[format] && (format != AMCL_FORMAT_EIP2537 || curve->fp->bits < 512))
            TRUE(check_format(domain, batch_lift, format, a));
    }
    return spare != 2 || check_format(domain, batch_lift, AMCL_FORMAT_GNARK, a);
}

static int check_pairing(const amcl_curve *curve, const void *p)
{
    const int is_symmetric = curve->g2 == curve->g1;
    const amcl_domain g2 = {curve->g2, is_symmetric ? curve->fp : curve->fp2, NULL};
    const amcl_domain gt = {curve->gt, is_symmetric ? curve->fp2 : curve->fp12, NULL};
    const size_t gt_bytes = curve->gt->degree * curve->gt->coefficient_bytes;
    element q, f, g;
    TRUE(curve->g2->from_coordinates(q, curve->g2->generator) == AMCL_OK);
    TRUE(check_group(curve, curve->g2, curve->g2_multiplier, curve->g2_multiples, q));
    TRUE(check_codecs(curve, &g2, curve->g2_batch_lift, q));

    uint8_t *lines = malloc(curve->prepared_pairing->lines_bytes());
    DO(curve->prepared_pairing->prepare(lines, q));
    DO(curve->prepared_pairing->product(g, p, q, (const uint8_t *[]){lines}, 1));
    free(lines);
    DO(curve->pairing->miller_loop(f, p, q, 1));
    TRUE(amcl_final_exp(curve, g, f, NULL) == AMCL_OK);
    TRUE(check_group(curve, curve->gt, curve->gt_multiplier, NULL, g));
    for (int format = AMCL_GT_CFRG; format <= AMCL_GT_GNARK; format++) {
        DO(amcl_gt_encode(&gt, format, f, g));
        TRUE(amcl_gt_decode(&gt, format, g, f, gt_bytes) == AMCL_OK);
    }
    return 1;
}

int check_algebra(const amcl_curve *curve)
{
    const amcl_domain g1 = {curve->g1, curve->fp, NULL};
    element p;
    seed_generator(&drbg);
    TRUE(curve->g1->from_coordinates(p, curve->g1->generator) == AMCL_OK);
    return check_group(curve, curve->g1, curve->g1_multiplier, curve->g1_multiples, p) &&
           check_codecs(curve, &g1, curve->g1_batch_lift, p) && check_field(curve->fr, curve->fr) &&
           check_field(curve->fp, curve->fp) && check_field(curve->fp2, curve->fp) &&
           check_field(curve->fp4, curve->fp) && check_field(curve->fp12, curve->fp) &&
           check_polynomials(curve) && (curve->pairing == NULL || check_pairing(curve, p));
}
