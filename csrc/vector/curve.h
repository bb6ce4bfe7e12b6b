/* A pairing curve on residues, after a lanes header. */
#include "field.h"

/* A product on lanes grows as the square of the digits, and one on residues hardly grows. At 254
 * bits an MSM is far quicker on lanes, and at 381 bits it is a tenth slower. */
#if BULK_DIGITS <= 6 && MINUS_I_SQUARED == 1
#include "packed_fp.h"
#define AFFINE_SUMS "../vector/affine_sums.h"
#endif

#include "../pairing/pairing.h"

#define FE fp
#define GE g1
#include "batch_lift.h"
#undef FE
#undef GE

#define FE fp2
#define GE g2
#include "batch_lift.h"
#undef FE
#undef GE

#define BATCH_LIFT(group) &EXPORTED(group##_batch_lift)
#include "../pairing/curve.h"
