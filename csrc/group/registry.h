/* Finding a curve by name. The generated registry includes this after its BUILT_IN_CURVES. */
#include <string.h>

#ifdef AMCL_X86_VECTORS
#define ON_VECTORS(curve) {&(curve), &curve##_avx2, &curve##_avx512}
#else
#define ON_VECTORS(curve) {&(curve)}
#endif

static const struct {
    const char *name;
    const amcl_curve *instances[AMCL_BACKEND_AVX512 + 1];
} curves[] = {BUILT_IN_CURVES};

const amcl_curve *amcl_find_curve(const char *name, amcl_backend backend)
{
    if (backend > AMCL_BACKEND_AVX512)
        return NULL;
    for (size_t i = 0; i < sizeof curves / sizeof *curves; i++) {
        if (strcmp(name, curves[i].name) == 0)
            return curves[i].instances[curves[i].instances[backend] ? backend : 0];
    }
    return NULL;
}
