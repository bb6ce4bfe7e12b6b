/* Template: the kernels that go along arrays, a pack at a time. amcl_bulk.h describes each. */

/* Element `index` of an array. */
#define AT(array, index) (&(array)[(index) * DIGITS_OF(field)])

static int bulk_from_bytes(const amcl_bulk_field *field, double *r, const uint8_t *bytes,
                           int little_endian, size_t count)
{
    pack x;
    uint32_t in_range = 1;
    backend_state state = backend_enter();
    for (size_t at = 0; at < count; at += PACK) {
        in_range &=
            pack_from_bytes(field, &x, &bytes[at * field->bytes], little_endian, count - at);
        pack_store(field, AT(r, at), 1, count - at, &x);
    }
    backend_leave(state);
    return (int)in_range;
}

static void bulk_to_bytes(const amcl_bulk_field *field, uint8_t *bytes, const double *a,
                          int little_endian, size_t count)
{
    pack x;
    backend_state state = backend_enter();
    for (size_t at = 0; at < count; at += PACK) {
        pack_load(field, &x, AT(a, at), 1, count - at, BULK_ZERO);
        pack_to_bytes(field, &bytes[at * field->bytes], &x, little_endian, count - at);
    }
    backend_leave(state);
}

static void bulk_apply(const amcl_bulk_field *field, amcl_bulk_operation operation, double *r,
                       const double *a, size_t a_step, const double *b, size_t b_step, size_t count)
{
    pack x, y, result;
    backend_state state = backend_enter();
    for (size_t at = 0; at < count; at += PACK) {
        if (at == 0 || a_step != 0)
            pack_load(field, &x, AT(a, at * a_step), a_step, count - at, BULK_ZERO);
        if (at == 0 || b_step != 0)
            pack_load(field, &y, AT(b, at * b_step), b_step, count - at, BULK_ZERO);
        if (operation == AMCL_BULK_MUL) {
            pack_mul(field, &result, &x, &y);
        } else {
            if (operation == AMCL_BULK_ADD)
                pack_add(field, &result, &x, &y);
            else
                pack_sub(field, &result, &x, &y);
            pack_reduce(field, &result);
        }
        pack_store(field, AT(r, at), 1, count - at, &result);
    }
    backend_leave(state);
}

/* r is apart from a.  In, out: reduced. */
static void pack_pow_vartime(const amcl_bulk_field *field, pack *r, const pack *a,
                             const uint8_t *exponent, size_t length)
{
    int started = 0;
    pack_spread(field, r, field->one);
    for (size_t bit = 0; bit < 8 * length; bit++) {
        if (started)
            pack_mul(field, r, r, r);
        if ((exponent[bit / 8] >> (7 - bit % 8)) & 1) {
            if (started)
                pack_mul(field, r, r, a);
            else
                *r = *a;
            started = 1;
        }
    }
}

static void bulk_pow_vartime(const amcl_bulk_field *field, double *r, const double *a,
                             const uint8_t *exponent, size_t length, size_t count)
{
    pack x, power;
    backend_state state = backend_enter();
    for (size_t at = 0; at < count; at += PACK) {
        pack_load(field, &x, AT(a, at), 1, count - at, BULK_ZERO);
        pack_pow_vartime(field, &power, &x, exponent, length);
        pack_store(field, AT(r, at), 1, count - at, &power);
    }
    backend_leave(state);
}

/* Montgomery's trick in each lane: invert the product of all, by Fermat's little theorem, and peel
 * the factors off it from the last. */
static int bulk_invert(const amcl_bulk_field *field, double *r, const double *a, size_t count)
{
    double products[PACK * DIGIT_ROOM];
    pack x, product = {0}, inverse;
    uint32_t any_zero = 0;
    size_t at = 0;
    backend_state state = backend_enter();
    pack_spread(field, &product, field->one);
    for (; at < count; at += PACK) {
        pack_load(field, &x, AT(a, at), 1, count - at, field->one);
        pack_store(field, AT(r, at), 1, count - at, &product);
        pack_mul(field, &product, &product, &x);
    }
    pack_store(field, products, 1, PACK, &product);
    for (size_t lane = 0; lane < PACK; lane++)
        any_zero |= digits_are_zero(AT(products, lane), DIGITS_OF(field));
    pack_pow_vartime(field, &inverse, &product, field->p_minus_2, field->bytes);
    while (at > 0) {
        at -= PACK;
        pack_load(field, &product, AT(r, at), 1, count - at, field->one);
        pack_load(field, &x, AT(a, at), 1, count - at, field->one);
        pack_mul(field, &product, &product, &inverse);
        pack_mul(field, &inverse, &inverse, &x);
        pack_store(field, AT(r, at), 1, count - at, &product);
    }
    backend_leave(state);
    return (int)(any_zero ^ 1);
}

/* sum += x y, which spoils x.  In, out: reduced. */
static void pack_accumulate(const amcl_bulk_field *field, pack *sum, pack *x, const pack *y)
{
    pack_mul(field, x, x, y);
    pack_add(field, sum, sum, x);
    pack_reduce(field, sum);
}

static void bulk_dot(const amcl_bulk_field *field, double *r, const double *a, const double *b,
                     size_t b_step, size_t count)
{
    double sums[PACK * DIGIT_ROOM];
    pack x, y, sum;
    backend_state state = backend_enter();
    pack_spread(field, &sum, BULK_ZERO);
    for (size_t at = 0; at < count; at += PACK) {
        pack_load(field, &x, AT(a, at), 1, count - at, BULK_ZERO);
        pack_load(field, &y, AT(b, at * b_step), b_step, count - at, BULK_ZERO);
        pack_accumulate(field, &sum, &x, &y);
    }
    pack_store(field, sums, 1, PACK, &sum);
    backend_leave(state);
    for (size_t half = PACK / 2; half > 0; half /= 2)
        bulk_apply(field, AMCL_BULK_ADD, sums, sums, 1, AT(sums, half), 1, half);
    memcpy(r, sums, DIGITS_OF(field) * sizeof *r);
}

/* The first n powers, times x^n, are the next n. */
static void bulk_powers(const amcl_bulk_field *field, double *r, const double *first,
                        const double *x, size_t count)
{
    double step[DIGIT_ROOM];
    memcpy(step, x, DIGITS_OF(field) * sizeof *x);
    memmove(r, first, smaller(count, 1) * DIGITS_OF(field) * sizeof *r);
    for (size_t done = 1; done < count; done *= 2) {
        bulk_apply(field, AMCL_BULK_MUL, AT(r, done), r, 1, step, 0, smaller(done, count - done));
        bulk_apply(field, AMCL_BULK_MUL, step, step, 0, step, 0, 1);
    }
}

static void bulk_running_products(const amcl_bulk_field *field, double *r, const double *first,
                                  const double *a, size_t count)
{
    pack x, product;
    backend_state state = backend_enter();
    pack_spread(field, &product, first);
    for (size_t at = 0; at < count; at++) {
        pack_spread(field, &x, AT(a, at));
        pack_mul(field, &product, &product, &x);
        pack_store(field, AT(r, at), 1, 1, &product);
    }
    backend_leave(state);
}

/* Each lane has a row, and adds zeros once that has ended. */
static void bulk_matrix_product(const amcl_bulk_field *field, double *r, amcl_sparse_matrix matrix,
                                const double *a, size_t rows)
{
    pack x, y, sum;
    backend_state state = backend_enter();
    for (size_t at = 0; at < rows; at += PACK) {
        pack_spread(field, &sum, BULK_ZERO);
        for (size_t place = 0;; place++) {
            const double *values[PACK], *factors[PACK];
            int any = 0;
            for (size_t lane = 0, row = at; lane < PACK; lane++, row++) {
                values[lane] = factors[lane] = BULK_ZERO;
                if (row < rows && matrix.starts[row] + place < matrix.starts[row + 1]) {
                    values[lane] = AT(matrix.values, matrix.starts[row] + place);
                    factors[lane] = AT(a, matrix.columns[matrix.starts[row] + place]);
                    any = 1;
                }
            }
            if (!any)
                break;
            pack_gather(field, &x, values, 0);
            pack_gather(field, &y, factors, 0);
            pack_accumulate(field, &sum, &x, &y);
        }
        pack_store(field, AT(r, at), 1, rows - at, &sum);
    }
    backend_leave(state);
}
