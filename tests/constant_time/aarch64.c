/* Runs the steps of the core on NEON and on ARM's AES and SHA-256, for QEMU to trace. */
#include "steps.h"

extern const amcl_curve amcl_bls12_381_neon;
extern const amcl_bulk amcl_bulk_6_neon, amcl_bulk_any_neon;
extern const amcl_rsa_lanes amcl_rsa_neon;

void plant_branch(const uint8_t *result)
{
    for (volatile uint8_t left = *result; left > 0; left--)
        continue;
}

int main(void)
{
    const amcl_instructions *set = amcl_built_in_instructions();
    if (!(set[0].aes && set[1].sha256 && check_instructions(&set[0]) &&
          check_instructions(&set[1])))
        return 1;
    return !(check_algebra(&amcl_bls12_381_neon) && check_bulk(&amcl_bulk_6_neon) &&
             check_bulk(&amcl_bulk_any_neon) && check_rsa_power(&amcl_rsa_neon));
}
