/* Template: the amcl_multiplier of GE, over stored elements. */
#include "window.h"
#include "subgroup.h"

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
    G(mul_integer)(&x, &x, k, length);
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
    return (int)(member & 1);
}

const amcl_multiplier EXPORTED(G(multiplier)) = {G(stored_mul), G(stored_mul_integer),
                                                 G(stored_in_subgroup)};
