/* Template: the amcl_multiples of GE. Each window's table is made once and serves every scalar, so
 * a scalar costs one addition a window and no doubling. */
#include "../base/scratch.h"

static size_t G(multiples_scratch_bytes)(size_t count)
{
    scratch_space space = {NULL, 0};
    scratch_take(&space, count, sizeof(GE));
    return space.taken;
}

static void G(stored_multiples)(void *r, const void *a, const uint8_t *scalars, size_t count,
                                void *scratch)
{
    enum { ENTRIES = 1 << (AMCL_WINDOW_BITS - 1) };
    scratch_space space = {scratch, 0};
    GE table[ENTRIES], term, *sums = scratch_take(&space, count, sizeof(GE));
    backend_state state = backend_enter();
    G(load)(&term, a);
    for (size_t window = 0; window <= FR_BITS / AMCL_WINDOW_BITS; window++) {
        if (window > 0)
            G(double)(&term, &table[ENTRIES - 1]);
        G(fill_table)(table, &term, ENTRIES);
        for (size_t i = 0; i < count; i++) {
            const integer scalar = {&scalars[i * fr_BYTES], fr_BYTES, 0};
            G(lookup)(&term, table, ENTRIES, signed_digit(scalar, window, AMCL_WINDOW_BITS));
            if (window == 0)
                sums[i] = term;
            else
                G(add_members)(&sums[i], &sums[i], &term);
        }
    }
    for (size_t i = 0; i < count; i++)
        G(store)((uint8_t *)r + i * G(STORED_BYTES), &sums[i]);
    backend_leave(state);
    amcl_wipe(sums, count * sizeof *sums);
    amcl_wipe(table, sizeof table);
    amcl_wipe(&term, sizeof term);
}

const amcl_multiples EXPORTED(G(multiples)) = {G(multiples_scratch_bytes), G(stored_multiples)};
