/* Template: the number-theoretic transform, in natural order.
 *
 * The input is read as a matrix with a column in each lane. The columns are transformed, entry
 * (k, l) is multiplied by root^(k l), and then the rows are transformed, a square tile at a time
 * with a row in each lane (Bailey, 1990). So every butterfly is between whole packs, with one root
 * for all their lanes, and the table of roots is short. */
#include "../base/scratch.h"

typedef struct {
    size_t width, height; /* of the matrix */
    double *roots;        /* the first height / 2 powers of the root of order `height` */
    double *tile;
    pack *columns, *rows;
} ntt_plan;

/* Returns the bytes that it takes. */
static size_t ntt_lay_out(const amcl_bulk_field *field, ntt_plan *plan, size_t count, void *scratch)
{
    const size_t size = DIGITS_OF(field) * sizeof(double);
    scratch_space space = {scratch, 0};
    plan->width = PACK;
    while (plan->width > 1 && plan->width * plan->width > count)
        plan->width /= 2;
    plan->height = count / plan->width;
    plan->roots = scratch_take(&space, plan->height / 2, size);
    plan->tile = scratch_take(&space, plan->width * plan->width + 1, size);
    plan->columns = scratch_take(&space, plan->height, sizeof(pack));
    plan->rows = scratch_take(&space, plan->width, sizeof(pack));
    return space.taken;
}

static size_t bulk_ntt_scratch_bytes(const amcl_bulk_field *field, size_t count)
{
    ntt_plan plan;
    return ntt_lay_out(field, &plan, count, NULL);
}

/* The butterflies between two halves, each of so many units. It is out of line so that the
 * recursion does not have a pack in every frame. */
OUT_OF_LINE void ntt_join(const amcl_bulk_field *field, const ntt_plan *plan, pack *r, size_t half,
                          int units)
{
    pack twisted;
    const size_t stride = plan->height / (2 * half);
    for (size_t j = 0; j < half; j++) {
        pack *low = &r[j], *high = &r[half + j];
        if (j > 0) {
            pack_spread(field, &twisted, AT(plan->roots, j * stride));
            pack_mul(field, high, high, &twisted);
        } else if (units > 1) {
            pack_reduce(field, high);
        }
        if (units == MOST_UNITS(field))
            pack_reduce(field, low);
        pack_butterfly(field, low, high);
    }
}

/* Cooley and Tukey's butterflies, depth first so that the short transforms stay in the cache.
 * In: reduced, in bit-reversed order.
 * Out: units and weight of at most the number returned, which is at most MOST_UNITS. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the length has bits. */
static int ntt_butterflies(const amcl_bulk_field *field, const ntt_plan *plan, pack *r,
                           size_t length)
{
    const size_t half = length / 2;
    int units = 1;
    if (half > 1) {
        ntt_butterflies(field, plan, r, half);
        units = ntt_butterflies(field, plan, &r[half], half);
    }
    ntt_join(field, plan, r, half, units);
    return units == MOST_UNITS(field) ? 2 : units + 1;
}

/* Of `length` runs of plan->width elements. Bounds as for ntt_butterflies. */
static int ntt_transform(const amcl_bulk_field *field, const ntt_plan *plan, pack *r,
                         const double *a, size_t length)
{
    /* `reversed` counts with its carries running downward. */
    for (size_t i = 0, reversed = 0; i < length; i++) {
        pack_load(field, &r[reversed], AT(a, i * plan->width), 1, plan->width, BULK_ZERO);
        size_t bit = length / 2;
        for (; reversed & bit; bit /= 2)
            reversed ^= bit;
        reversed |= bit;
    }
    return length > 1 ? ntt_butterflies(field, plan, r, length) : 1;
}

static void bulk_ntt(const amcl_bulk_field *field, double *r, const double *a, const double *root,
                     const double *scale, size_t count, void *scratch)
{
    ntt_plan plan;
    pack step, twist;
    ntt_lay_out(field, &plan, count, scratch);
    const size_t width = plan.width;
    bulk_powers(field, plan.tile, field->one, root, width + 1);
    bulk_powers(field, plan.roots, field->one, AT(plan.tile, width), plan.height / 2);

    backend_state state = backend_enter();
    pack_load(field, &step, plan.tile, 1, width, BULK_ZERO);
    pack_spread(field, &twist, scale != NULL ? scale : field->one);
    ntt_transform(field, &plan, plan.columns, a, plan.height);
    for (size_t top = 0; top < plan.height; top += width) {
        for (size_t k = 0; k < width; k++) {
            pack *row = &plan.columns[top + k];
            if (width > 1 || scale != NULL)
                pack_mul(field, row, row, &twist);
            else
                pack_reduce(field, row);
            pack_store(field, AT(plan.tile, k), width, width, row);
            if (width > 1)
                pack_mul(field, &twist, &twist, &step);
        }
        const int units = ntt_transform(field, &plan, plan.rows, plan.tile, width);
        for (size_t k = 0; k < width; k++) {
            if (units > 1)
                pack_reduce(field, &plan.rows[k]);
            pack_store(field, AT(r, k * plan.height + top), 1, width, &plan.rows[k]);
        }
    }
    backend_leave(state);
}
