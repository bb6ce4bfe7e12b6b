/* Template: the amcl_pairing and amcl_prepared_pairing of a miller_loop and a final_exp. */

static void stored_prepared_product(void *g, const void *p, const void *q,
                                    const uint8_t *const *lines, size_t count)
{
    gt f;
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
    gt f;
    backend_state state = backend_enter();
    miller_loop(&f, p, q, lines, count);
    TF(to_bytes)(bytes, &f);
    backend_leave(state);
    amcl_wipe(&f, sizeof f);
}

static void stored_miller_loop(uint8_t *bytes, const void *p, const void *q, size_t count)
{
    stored_prepared_miller_loop(bytes, p, q, NULL, count);
}

static amcl_status stored_final_exp(void *g, const uint8_t *bytes)
{
    gt f;
    backend_state state = backend_enter();
    TF(from_bytes)(&f, bytes);
    uint32_t zero = TF(is_zero)(&f);
    final_exp(&f);
    gt_store(g, &f);
    backend_leave(state);
    amcl_wipe(&f, sizeof f);
    return (amcl_status)(AMCL_DIVISION_BY_ZERO & zero);
}

const amcl_pairing EXPORTED(pairing) = {stored_product, stored_miller_loop, stored_final_exp};
const amcl_prepared_pairing EXPORTED(prepared_pairing) = {
    miller_lines_bytes, stored_prepare, stored_prepared_product, stored_prepared_miller_loop};
