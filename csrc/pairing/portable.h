/* A pairing curve on the portable back end. A generated file includes this after its constants. */
#include "../base/portable.h"
#include "../field/fp_and_fr.h"

#define FP2_PRODUCTS "fp2_karatsuba.h"
#define FP12_PRODUCTS "fp12_karatsuba.h"
#include "pairing.h"

#define FIELD_IS_PRIME 0
#define FIELD_HAS_SQRT 1
#define FE fp2
#include "../field/pow.h"
#include "../field/descriptor.h"
#undef FE

#undef FIELD_HAS_SQRT
#define FIELD_HAS_SQRT 0
#define FE fp4
#include "../field/batch_products.h"
#include "../field/pow.h"
#include "../field/descriptor.h"
#undef FE

#define FE fp12
#include "../field/batch_products.h"
#include "../field/pow.h"
#include "../field/descriptor.h"
#define GE gt
#define GROUP GT
#include "../group/descriptor.h"
#undef FE
#undef GE
#undef GROUP

#define FE fp
#define GE g1
#define GROUP G1
#include "../group/affine.h"
#include "../group/descriptor.h"
#undef FE
#undef GE
#undef GROUP

#define FE fp2
#define GE g2
#define GROUP G2
#include "../group/affine.h"
#include "../group/descriptor.h"

#define BATCH_LIFT(group) NULL
#include "curve.h"
