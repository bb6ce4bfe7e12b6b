/* A pairing curve on residues, after a lanes header. */
#include "field.h"
#include "packed_fp.h"

#define AFFINE_SUMS "../vector/affine_sums.h"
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
