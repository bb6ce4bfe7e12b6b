/* Template: a prime field on digits. Define FE and FIELD.
 * AMCL_EAGER chooses the eager field even where there is room for the lazy one. */
#include "../base/word.h"
#include "../base/bytes.h"
#include "../base/checked.h"
#include "../base/template.h"
#include "coefficients.h"

#include "../base/big.h"
#include "modulus.h"
#if K(OFFSET) != 0
#include "pseudo_mersenne.h"
#elif K(ZERO_DIGITS) != 0
#include "montgomery_friendly.h"
#else
#include "montgomery.h"
#endif

OUT_OF_LINE void F(big_reduce)(word *restrict r, const word *t)
{
    F(big_reduce_from)(r, (F(big_source)){BIG_STORED, t, NULL, NULL});
}

#if K(HAS_ROOM) && !defined(AMCL_EAGER)
#include "lazy.h"
enum { F(IS_LAZY) = 1 };
#else
#include "eager.h"
enum { F(IS_LAZY) = 0 };
#endif
#include "accumulate.h"
#if K(FUSES) && !defined(AMCL_EAGER)
#include "fused.h"
#else
#include "products.h"
#endif
#include "convert.h"
#include "interface.h"
#include "invert.h"
#include "batch_products.h"
#include "invert_all.h"
#include "pow.h"
#include "sqrt.h"
