/* Template: the schoolbook ways with polynomials, for when one of two lengths is short. */

/* Horner's rule, with a point in each lane. */
static void bulk_evaluate(const amcl_bulk_field *field, double *r, const double *f, size_t f_count,
                          const double *x, size_t count)
{
    pack points, value, coefficient;
    backend_state state = backend_enter();
    for (size_t at = 0; at < count; at += PACK) {
        pack_load(field, &points, AT(x, at), 1, count - at, BULK_ZERO);
        pack_spread(field, &value, BULK_ZERO);
        for (size_t i = f_count; i-- > 0;) {
            pack_mul(field, &value, &value, &points);
            pack_spread(field, &coefficient, AT(f, i));
            pack_add(field, &value, &value, &coefficient);
        }
        pack_reduce(field, &value);
        pack_store(field, AT(r, at), 1, count - at, &value);
    }
    backend_leave(state);
}

static void bulk_convolve(const amcl_bulk_field *field, double *r, const double *f, size_t f_count,
                          const double *g, size_t count)
{
    pack x, coefficient, sum;
    backend_state state = backend_enter();
    for (size_t at = 0; at < count; at += PACK) {
        pack_spread(field, &sum, BULK_ZERO);
        for (size_t j = 0; j < f_count; j++) {
            pack_load(field, &x, AT(g, at + f_count - 1 - j), 1, count - at, BULK_ZERO);
            pack_spread(field, &coefficient, AT(f, j));
            pack_accumulate(field, &sum, &x, &coefficient);
        }
        pack_store(field, AT(r, at), 1, count - at, &sum);
    }
    backend_leave(state);
}

/* The divisor is monic, so each leading term is already a term of the quotient. */
static void bulk_divide(const amcl_bulk_field *field, double *f, const double *g, size_t degree,
                        size_t count)
{
    pack leading, x, rest;
    backend_state state = backend_enter();
    for (size_t shift = count; shift-- > 0;) {
        pack_spread(field, &leading, AT(f, shift + degree));
        for (size_t at = 0; at < degree; at += PACK) {
            pack_load(field, &x, AT(g, at), 1, degree - at, BULK_ZERO);
            pack_load(field, &rest, AT(f, shift + at), 1, degree - at, BULK_ZERO);
            pack_mul(field, &x, &x, &leading);
            pack_sub(field, &rest, &rest, &x);
            pack_reduce(field, &rest);
            pack_store(field, AT(f, shift + at), 1, degree - at, &rest);
        }
    }
    backend_leave(state);
}
