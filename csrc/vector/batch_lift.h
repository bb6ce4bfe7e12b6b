/* Template: the amcl_batch_lift of GE. */

static void G(stored_lift_all)(uint8_t *const *coordinates, size_t count)
{
    FE y[AMCL_LIFTED_TOGETHER];
    uint32_t found[AMCL_LIFTED_TOGETHER];
    backend_state state = backend_enter();
    for (size_t i = 0; i < count; i++) {
        FE x;
        F(from_bytes)(&x, coordinates[i]);
        G(right_side)(&y[i], &x);
    }
    F(sqrt_each)(y, found, y, (int)count);
    for (size_t i = 0; i < count; i++)
        F(to_bytes)(&coordinates[i][F(BYTES)], &y[i]);
    backend_leave(state);
    amcl_wipe(y, sizeof y);
}

static const amcl_batch_lift EXPORTED(G(batch_lift)) = {G(stored_lift_all)};
