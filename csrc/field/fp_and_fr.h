/* A curve's two prime fields on digits, with their descriptors. */

#define FIELD_IS_PRIME 1
#define FIELD_HAS_SQRT 1

#define FE fp
#define FIELD FP
#include "prime_field.h"
#include "descriptor.h"
#undef FE
#undef FIELD

#define FE fr
#define FIELD FR
#include "prime_field.h"
#include "descriptor.h"
#include "ntt.h"
#undef FE
#undef FIELD

#undef FIELD_IS_PRIME
#undef FIELD_HAS_SQRT

typedef char fp_fits_the_buffers_of_shared_code
    [fp_BYTES <= AMCL_MAX_FIELD_BYTES && fp_STORED_BYTES <= AMCL_MAX_STORED_BYTES ? 1 : -1];
