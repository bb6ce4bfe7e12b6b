/* Which back ends can run here. This file is compiled for the baseline processor. */
#include "../include/amcl.h"

int amcl_backend_available(amcl_backend backend)
{
#ifdef AMCL_X86_VECTORS
    if (backend == AMCL_BACKEND_AVX2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    if (backend == AMCL_BACKEND_AVX512)
        return __builtin_cpu_supports("avx512f") != 0;
#endif
    return backend == AMCL_BACKEND_PORTABLE;
}
