/* The functions that an export's amcl.h declares for one curve, over byte strings. A generated file
 * includes this after the curve's core, its formats and its known answers.
 *
 * Each scheme has an amcl_curve of its own, with only what it calls, so that a linker can drop the
 * rest. */
#include "../base/wipe.h"
#include "../schemes/scheme.h"

#define API(name) EXPORTED(name)
#define G1_PARTS                                                                                   \
    .fp = &EXPORTED(fp), .fr = &EXPORTED(fr), .g1 = &EXPORTED(g1),                                 \
    .g1_multiplier = &EXPORTED(g1_multiplier), .g1_fixed_base = FIXED_BASE
#define G2_PARTS                                                                                   \
    .fp2 = &EXPORTED(fp2), .g2 = &EXPORTED(SECOND()),                                              \
    .g2_multiplier = &EXPORTED(SECOND(_multiplier))
#define MAP_PARTS(group)                                                                           \
    .JOIN(group, map) = &EXPORTED(JOIN(group, map)),                                               \
                 .JOIN(group, cofactor_clearing) = &EXPORTED(JOIN(group, cofactor_clearing))
#define DOMAIN_OF(group, field)                                                                    \
    {&EXPORTED(group), &EXPORTED(field), &EXPORTED(JOIN(group, multiplier))}
#define PAIRING_PARTS G1_PARTS, G2_PARTS, .gt = &EXPORTED(gt), .pairing = &EXPORTED(pairing)

/* The pairing's second group, which on a symmetric curve is its first. */
#if HAS_TWIST
#define SECOND(name) g2##name
#else
#define SECOND(name) g1##name
#endif

static const amcl_curve g1_curve = {G1_PARTS};

/* How deep each kind of operation goes; base/wipe.h adds a margin. A scheme's own wipe is shallow,
 * since it is made from deep in the stack. */
DEFINE_WIPE(fr_wipe, 1100 + 8 * AMCL_MAX_STORED_BYTES)
#if FORM_IS_EDWARDS || FORM_IS_MONTGOMERY || G1_IS_WHOLE_CURVE || HAS_TWIST
enum { G1_STACK = (FORM_IS_EDWARDS ? 1400 : 1800) + 46 * AMCL_MAX_STORED_BYTES };
#else
/* To test the subgroup, the Weierstrass decoder multiplies by r below its own buffers. */
enum { G1_STACK = 1200 + 71 * AMCL_MAX_STORED_BYTES };
#endif
DEFINE_WIPE(g1_wipe, G1_STACK)
#if HAS_TWIST
DEFINE_WIPE(g2_wipe, 900 + 120 * AMCL_MAX_STORED_BYTES)
/* Digits above 3 put two more elements of GT in the table for a power by x. */
enum {
    GT_STACK = 220 + 340 * (IS_THUMB_1 || AMCL_OWN_MULTIPLY) +
    (185 + 24 * (G2_LARGEST_DIGIT / 4)) * AMCL_MAX_STORED_BYTES
};
DEFINE_WIPE(gt_wipe, GT_STACK)
DEFINE_WIPE(pairing_wipe, GT_STACK + 430)
#elif HAS_PAIRING
DEFINE_WIPE(gt_wipe, 900 + 46 * AMCL_MAX_STORED_BYTES)
DEFINE_WIPE(pairing_wipe, 900 + 86 * AMCL_MAX_STORED_BYTES)
#endif

#include "codec.h"
#include "scalars.h"

#undef GE
#undef GROUP
#undef FE
#define GE g1
#define GROUP G1
#define FE fp
#include "group.h"

#if HAS_TWIST
static const amcl_curve g2_curve = {G1_PARTS, G2_PARTS};
#define GE g2
#define GROUP G2
#define FE fp2
#include "group.h"
#include "mpin.h"
#endif
#if HAS_PAIRING
#include "pairing.h"
#include "bls_schemes.h"
#endif
#if HAS_EC
#include "ec.h"
#endif
#if HAS_EDDSA
#include "eddsa.h"
#endif
#if HAS_XDH
#include "xdh.h"
#endif
#include "self_test.h"
