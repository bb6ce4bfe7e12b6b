/* Template: the amcl_clearer of GE. The includer supplies G(clear_cofactor). */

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

const amcl_clearer EXPORTED(G(clearer)) = {G(stored_clear)};
