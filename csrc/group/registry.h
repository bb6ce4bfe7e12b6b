/* Finding a curve by name. The generated registry includes this after its BUILT_IN_CURVES. */
#include <string.h>

#ifdef AMCL_AVX2
#define IF_AVX2(curve) &curve
#else
#define IF_AVX2(curve) NULL
#endif

static const struct {
    const char *name;
    const amcl_curve *portable, *avx2;
} curves[] = {BUILT_IN_CURVES};

const amcl_curve *amcl_find_curve(const char *name, amcl_backend backend)
{
    for (size_t i = 0; i < sizeof curves / sizeof *curves; i++) {
        if (strcmp(name, curves[i].name) == 0)
            return backend == AMCL_BACKEND_AVX2 ? curves[i].avx2 : curves[i].portable;
    }
    return NULL;
}
