/* Template: the amcl_multiplier of GE, over stored elements. G(mul_whole) comes from window.h or
 * from a ladder. */
#if HAS_ENDOMORPHISM
#include "endomorphism.h"
#endif

/* r = k * a, for a in the subgroup and a scalar k. */
static void G(mul)(GE *r, const GE *a, const uint8_t *k)
{
#if HAS_ENDOMORPHISM
    G(mul_split)(r, a, k);
#else
    G(mul_whole)(r, a, (integer){k, fr_BYTES, 0}, FR_BITS + 1);
#endif
}

/* The mask of a having order r or 1. */
static uint32_t G(in_subgroup)(const GE *a)
{
    uint8_t order[fr_BYTES];
    GE multiple;
    if (GK(IS_WHOLE_CURVE))
        return UINT32_MAX;
#if HAS_ENDOMORPHISM
    if (GK(EIGENVALUE_TESTS_ORDER))
        return G(is_eigenvector)(a);
#endif
    fr_big_to_bytes(order, FR_MODULUS, fr_BYTES);
    G(mul_whole)(&multiple, a, (integer){order, fr_BYTES, 0}, FR_BITS + 1);
    return G(is_identity)(&multiple);
}

static void G(stored_mul)(void *r, const void *a, const uint8_t *k)
{
    GE x;
    backend_state state = backend_enter();
    G(load)(&x, a);
    G(mul)(&x, &x, k);
    G(store)(r, &x);
    backend_leave(state);
    amcl_wipe(&x, sizeof x);
}

static void G(stored_mul_integer)(void *r, const void *a, const uint8_t *k, size_t length)
{
    GE x;
    backend_state state = backend_enter();
    G(load)(&x, a);
    G(mul_whole)(&x, &x, signed_integer(k, length), 8 * length);
    G(store)(r, &x);
    backend_leave(state);
    amcl_wipe(&x, sizeof x);
}

static int G(stored_in_subgroup)(const void *a)
{
    GE x;
    backend_state state = backend_enter();
    G(load)(&x, a);
    uint32_t member = G(in_subgroup)(&x);
    backend_leave(state);
    return (int)amcl_reveal(member & 1);
}

const amcl_multiplier EXPORTED(G(multiplier)) = {G(stored_mul), G(stored_mul_integer),
                                                 G(stored_in_subgroup)};
