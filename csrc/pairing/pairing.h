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
#include "gt.h"
#include "miller.h"
#include "final_exp.h"

static void stored_prepared_product(void *g, const void *p, const void *q,
                                    const uint8_t *const *lines, size_t count)
{
    fp12 f;
    backend_state state = backend_enter();
    miller_loop(&f, p, q, lines, count);
    final_exp(&f);
    gt_store(g, &f);
    backend_leave(state);
    amcl_wipe(&f, sizeof f);
}

static void stored_product(void *g, const void *p, const void *q, size_t count)
{
    stored_prepared_product(g, p, q, NULL, count);
}

static void stored_prepare(uint8_t *lines, const void *q)
{
    backend_state state = backend_enter();
    miller_record(lines, q);
    backend_leave(state);
}

static void stored_prepared_miller_loop(uint8_t *bytes, const void *p, const void *q,
                                        const uint8_t *const *lines, size_t count)
{
    fp12 f;
    backend_state state = backend_enter();
    miller_loop(&f, p, q, lines, count);
    fp12_to_bytes(bytes, &f);
    backend_leave(state);
    amcl_wipe(&f, sizeof f);
}

static void stored_miller_loop(uint8_t *bytes, const void *p, const void *q, size_t count)
{
    stored_prepared_miller_loop(bytes, p, q, NULL, count);
}

static amcl_status stored_final_exp(void *g, const uint8_t *bytes)
{
    fp12 f;
    backend_state state = backend_enter();
    fp12_from_bytes(&f, bytes);
    uint32_t zero = fp12_is_zero(&f);
    final_exp(&f);
    gt_store(g, &f);
    backend_leave(state);
    amcl_wipe(&f, sizeof f);
    return (amcl_status)(AMCL_DIVISION_BY_ZERO & zero);
}

const amcl_pairing EXPORTED(pairing) = {stored_product, stored_miller_loop, stored_final_exp};
const amcl_prepared_pairing EXPORTED(prepared_pairing) = {
    miller_lines_bytes, stored_prepare, stored_prepared_product, stored_prepared_miller_loop};
