/* Everything above the prime field that each back end compiles for itself: the tower, the three
 * groups and the pairing, with every descriptor whose operations are long.
 *
 * Beside fp and fr, the back end supplies FP2_PRODUCTS and FP12_PRODUCTS, the names of its product
 * headers; and backend_enter and backend_leave, which bracket each whole operation. */
#include "../field/fp2.h"
#include "../field/fp2_sqrt.h"
#include "../field/fp4.h"
#include "../field/fp12.h"
#include "../group/split.h"
#include "g1.h"
#include "g2.h"

#define TARGET fp12
#include "gt.h"

#define FE fp2
#define GE g2
#define MILLER_LINES "twist_lines.h"
#include "miller.h"
#undef FE
#undef GE

#include "final_exp.h"
#include "descriptors.h"
