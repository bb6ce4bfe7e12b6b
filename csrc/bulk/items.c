/* What needs no arithmetic on lanes: finding zeros, moving items, and loops over points. */
#include "digits.h"

size_t amcl_bulk_run_vartime(const amcl_bulk_field *field, const double *a, ptrdiff_t stride,
                             int zero, size_t count)
{
    const ptrdiff_t step = stride * (ptrdiff_t)field->digits;
    size_t run = 0;
    while (run < count && (int)digits_are_zero(&a[(ptrdiff_t)run * step], field->digits) == zero)
        run++;
    return run;
}

static uint8_t *item_at(void *items, size_t size, size_t index)
{
    return (uint8_t *)items + index * size;
}

static const uint8_t *const_item_at(const void *items, size_t size, size_t index)
{
    return (const uint8_t *)items + index * size;
}

void amcl_take_every(void *r, const void *a, size_t size, ptrdiff_t stride, size_t count)
{
    const uint8_t *first = a;
    for (size_t i = 0; i < count; i++)
        memcpy(item_at(r, size, i), &first[(ptrdiff_t)(i * size) * stride], size);
}

void amcl_take(void *r, const void *a, size_t size, const uint32_t *indices, size_t count)
{
    for (size_t i = 0; i < count; i++)
        memcpy(item_at(r, size, i), const_item_at(a, size, indices[i]), size);
}

void amcl_points_add(const amcl_group *group, void *r, const void *a, size_t a_step, const void *b,
                     size_t b_step, int subtract, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint8_t *sum = item_at(r, group->size, i);
        const uint8_t *left = const_item_at(a, group->size, i * a_step);
        const uint8_t *right = const_item_at(b, group->size, i * b_step);
        if (subtract)
            amcl_group_sub(group, sum, left, right);
        else
            group->add(sum, left, right);
    }
}

static size_t coordinates_bytes(const amcl_group *group)
{
    return group->coordinates * group->degree * group->coefficient_bytes;
}

void amcl_points_to_coordinates(const amcl_group *group, uint8_t *coordinates, const void *a,
                                size_t count)
{
    for (size_t i = 0; i < count; i++)
        group->to_coordinates(&coordinates[i * coordinates_bytes(group)],
                              const_item_at(a, group->size, i));
}

size_t amcl_points_from_coordinates(const amcl_domain *domain, void *r, const uint8_t *coordinates,
                                    int has_infinity, size_t count)
{
    const size_t length = coordinates_bytes(domain->group);
    for (size_t i = 0; i < count; i++) {
        uint8_t *point = item_at(r, domain->group->size, i);
        if (has_infinity && amcl_reveal(bytes_are_zero(&coordinates[i * length], length)))
            domain->group->identity(point);
        else if (amcl_from_coordinates(domain, point, &coordinates[i * length]) != AMCL_OK)
            return i;
    }
    return count;
}
