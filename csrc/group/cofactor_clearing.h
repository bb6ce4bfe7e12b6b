/* Template: the amcl_cofactor_clearing of GE. The includer supplies G(clear_cofactor). */

static void G(stored_clear)(void *r, const void *a)
{
    GE x;
    backend_state state = backend_enter();
    G(load)(&x, a);
    G(clear_cofactor)(&x);
    G(store)(r, &x);
    backend_leave(state);
    amcl_wipe(&x, sizeof x);
}

const amcl_cofactor_clearing EXPORTED(G(cofactor_clearing)) = {G(stored_clear)};
