/* Template: a prime field on digits. Define FE and FIELD.
 * AMCL_EAGER chooses the eager field even where there is room for the lazy one. */
#include "../base/word.h"
#include "../base/bytes.h"
#include "../base/checked.h"
#include "../base/template.h"

#include "../base/big.h"
#include "modulus.h"
#if K(OFFSET) != 0
#include "pseudo_mersenne.h"
#elif K(ZERO_DIGITS) != 0
#include "montgomery_friendly.h"
#else
#include "montgomery.h"
#endif
#if K(HAS_ROOM) && !defined(AMCL_EAGER)
#include "lazy.h"
enum { F(IS_LAZY) = 1 };
#else
#include "eager.h"
enum { F(IS_LAZY) = 0 };
#endif
#include "accumulate.h"
#include "products.h"
#include "convert.h"
#include "interface.h"
#include "invert.h"
#include "pow.h"
#include "sqrt.h"
