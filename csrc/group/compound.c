/* The group operations of amcl_compound.h, and what every decoder ends with. */
#include "../base/mask.h"
#include "../include/amcl.h"

void amcl_group_sub(const amcl_group *group, void *r, const void *a, const void *b)
{
    group->neg(r, b);
    group->add(r, a, r);
}

void amcl_group_sum(const amcl_group *group, void *r, const void *points, size_t count)
{
    group->identity(r);
    for (size_t i = 0; i < count; i++)
        group->add(r, r, (const uint8_t *)points + i * group->size);
}

amcl_status amcl_group_lift_x(const amcl_group *group, void *r, const uint8_t *x)
{
    uint8_t coordinates[4 * AMCL_MAX_FIELD_BYTES];
    amcl_status status = group->lift(coordinates, x, 0);
    if (status == AMCL_OK)
        status = group->from_coordinates(r, coordinates);
    amcl_wipe(coordinates, sizeof coordinates);
    return status;
}

void amcl_secret_msm(const amcl_group *group, const amcl_multiplier *multiplier, void *r,
                     const void *points, const uint8_t *scalars, size_t scalar_bytes, size_t count,
                     void *scratch)
{
    const uint8_t *stored = points;
    group->identity(r);
    for (size_t i = 0; i < count; i++) {
        multiplier->mul(scratch, &stored[i * group->size], &scalars[i * scalar_bytes]);
        group->add(r, r, scratch);
    }
    amcl_wipe(scratch, group->size);
}

amcl_status amcl_from_coordinates(const amcl_domain *domain, void *r, const uint8_t *coordinates)
{
    amcl_status status = domain->group->from_coordinates(r, coordinates);
    if (status == AMCL_OK && domain->subgroup != NULL && !domain->subgroup->in_subgroup(r))
        return AMCL_NOT_IN_SUBGROUP;
    return status;
}
