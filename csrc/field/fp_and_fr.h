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
#undef FE
#undef FIELD

#undef FIELD_IS_PRIME
#undef FIELD_HAS_SQRT
