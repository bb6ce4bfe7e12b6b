/* Finding a back end, and a curve, the bulk kernels or RSA's powers on it. The generated registry
 * includes this after its BACKEND_NAMES, BACKENDS_RUN_HERE, BUILT_IN_CURVES, BULK_KERNELS and
 * RSA_LANES. It runs on the baseline processor. */
#include "../rsa/key.h"

static const char *const backend_names[] = {BACKEND_NAMES};

enum { BACKEND_COUNT = sizeof backend_names / sizeof *backend_names };

static const struct {
    const char *name;
    const amcl_curve *instances[BACKEND_COUNT];
} curves[] = {BUILT_IN_CURVES};

const char *amcl_backend_name(amcl_backend backend)
{
    return backend < BACKEND_COUNT ? backend_names[backend] : NULL;
}

int amcl_backend_available(amcl_backend backend)
{
    const int runs_here[] = {BACKENDS_RUN_HERE};
    return backend < BACKEND_COUNT && runs_here[backend];
}

unsigned amcl_word_bits(void)
{
    return AMCL_WORD_BITS;
}

const amcl_curve *amcl_find_curve(const char *name, amcl_backend backend)
{
    if (backend >= BACKEND_COUNT)
        return NULL;
    for (size_t i = 0; i < sizeof curves / sizeof *curves; i++) {
        const amcl_curve *const *instances = curves[i].instances;
        if (strcmp(name, curves[i].name) == 0)
            return instances[backend] ? instances[backend] : instances[AMCL_BACKEND_PORTABLE];
    }
    return NULL;
}

/* The last row is for every size that has none of its own. */
static const struct {
    size_t digits;
    const amcl_bulk *instances[BACKEND_COUNT];
} bulk_kernels[] = {BULK_KERNELS};

const amcl_bulk *amcl_find_bulk(size_t digits, amcl_backend backend)
{
    size_t row = 0;
    while (bulk_kernels[row].digits != digits && bulk_kernels[row].digits != 0)
        row++;
    return bulk_kernels[row].instances[backend];
}

const amcl_rsa_lanes *amcl_find_rsa_lanes(amcl_backend backend)
{
    static const amcl_rsa_lanes *const instances[BACKEND_COUNT] = {RSA_LANES};
    return instances[backend];
}

void amcl_rsa_use_lanes(void *key, const amcl_rsa_lanes *lanes)
{
    ((private_key *)key)->lanes = lanes;
}
