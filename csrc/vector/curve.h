/* A pairing curve on residues, after a lanes header. */
#include "field.h"
#include "../pairing/pairing.h"

#define FE fp
#define GE g1
#include "lifter.h"
#undef FE
#undef GE

#define FE fp2
#define GE g2
#include "lifter.h"
#undef FE
#undef GE

#define LIFTER(group) &EXPORTED(group##_lifter)
#include "../pairing/curve.h"
