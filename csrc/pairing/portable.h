/* A pairing curve on the portable back end. A generated file includes this after its constants. */
#include "../include/amcl.h"

#define INSTANCE PORTABLE
#define LINEAR static
#define FP2_PRODUCTS "fp2_karatsuba.h"
#define FP12_PRODUCTS "fp12_karatsuba.h"

/* Integer arithmetic has no processor state to save. */
typedef int backend_state;
#define backend_enter() 0
#define backend_leave(state) (void)(state)

#define FIELD_IS_PRIME 1
#define FIELD_HAS_SQRT 1
#define FE fp
#define FIELD FP
#include "../field/prime_field.h"
#include "../field/descriptor.h"
#undef FE
#undef FIELD

#define FE fr
#define FIELD FR
#include "../field/prime_field.h"
#include "../field/descriptor.h"
#undef FE
#undef FIELD

#include "pairing.h"
#include "../field/fp2_sqrt.h"

#undef FIELD_IS_PRIME
#define FIELD_IS_PRIME 0
#define FE fp2
#include "../field/pow.h"
#include "../field/descriptor.h"
#undef FE

#undef FIELD_HAS_SQRT
#define FIELD_HAS_SQRT 0
#define FE fp4
#include "../field/pow.h"
#include "../field/descriptor.h"
#undef FE

#define FE fp12
#include "../field/pow.h"
#include "../field/descriptor.h"
#define GE gt
#define LIFT_X NULL
#include "../group/descriptor.h"
#undef FE
#undef GE
#undef LIFT_X

#define LIFT_X G(lift_x)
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
#undef FE
#undef GE
#undef GROUP

#include "curve.h"
