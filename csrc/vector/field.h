/* The fields of a vector back end: fp on residues, and beside it the portable Fp and Fr.
 * A lanes header comes first. */

#if AMCL_WORD_BITS != 64 || !FP_HAS_ROOM || defined(AMCL_EAGER)
#error "the vector back end exports to the lazy field, on 64-bit words"
#endif

#define MAX_BATCH 12
#define ON_RESIDUES 1

#define FE portable
#define FIELD FP
#include "../field/prime_field.h"
#undef FE
#undef FIELD

#define FE fr
#define FIELD FR
#include "../field/prime_field.h"
#undef FE
#undef FIELD

#include "exact.h"
#include "element.h"
#include "residues.h"
#include "reduce.h"
#include "convert.h"
#define FE fp
#define FIELD FP
#include "../field/products.h"
#include "../field/interface.h"
#include "../field/batch_products.h"
#include "../field/invert_all.h"
#include "../field/pow.h"
#include "../field/sqrt.h"
#undef FE
#undef FIELD

#define FP2_PRODUCTS "../vector/fp2_schoolbook.h"
#define FP12_PRODUCTS "../vector/fp12_schoolbook.h"
