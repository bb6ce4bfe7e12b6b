/* The bulk kernels on a vector back end, after a lanes header. */
#define PACK_PRODUCT "../bulk/product_fma.h"
#include "../bulk/descriptor.h"
