/* Template: elements of FE, which is Fp or Fp2, with one in each lane. In memory, one is its
 * coefficients in the bulk field's digits. Bounds are those of bulk/pack.h. */

enum { F(DOUBLES) = F(DEGREE) * BULK_DIGITS };

typedef struct {
    pack c[F(DEGREE)];
} F(pack);

#define EACH_PART for (int part = 0; part < F(DEGREE); part++)

static void F(pack_gather)(F(pack) * r, const double *const *rows, size_t offset)
{
    EACH_PART
        pack_gather(&BULK_FP, &r->c[part], rows, offset + (size_t)part * BULK_DIGITS);
}

/* In: reduced. */
static void F(pack_scatter)(double *const *rows, size_t offset, const F(pack) * a)
{
    EACH_PART
        pack_scatter(&BULK_FP, rows, offset + (size_t)part * BULK_DIGITS, &a->c[part]);
}

/* Out: units and weights add. */
OUT_OF_LINE void F(pack_add)(F(pack) * r, const F(pack) * a, const F(pack) * b)
{
    EACH_PART
        pack_add(&BULK_FP, &r->c[part], &a->c[part], &b->c[part]);
}

/* Out: units and weights add. */
OUT_OF_LINE void F(pack_sub)(F(pack) * r, const F(pack) * a, const F(pack) * b)
{
    EACH_PART
        pack_sub(&BULK_FP, &r->c[part], &a->c[part], &b->c[part]);
}

/* Out: reduced. */
static void F(pack_reduce)(F(pack) * a)
{
    EACH_PART
        pack_reduce(&BULK_FP, &a->c[part]);
}

/* In Fp2, by Karatsuba's way.  In: units that multiply to at most 3.  Out: at most 3 units. */
static void F(pack_mul)(F(pack) * r, const F(pack) * a, const F(pack) * b)
{
    enum { LAST = F(DEGREE) - 1 };
    pack a_sum, b_sum, imaginary;
    if (F(DEGREE) == 1) {
        pack_mul(&BULK_FP, r->c, a->c, b->c);
        return;
    }
    pack_add(&BULK_FP, &a_sum, &a->c[0], &a->c[LAST]);
    pack_add(&BULK_FP, &b_sum, &b->c[0], &b->c[LAST]);
    pack_mul(&BULK_FP, &imaginary, &a->c[LAST], &b->c[LAST]);
    pack_mul(&BULK_FP, &r->c[0], &a->c[0], &b->c[0]);
    pack_mul(&BULK_FP, &r->c[LAST], &a_sum, &b_sum);
    pack_sub(&BULK_FP, &r->c[LAST], &r->c[LAST], &r->c[0]);
    pack_sub(&BULK_FP, &r->c[LAST], &r->c[LAST], &imaginary);
    pack_sub(&BULK_FP, &r->c[0], &r->c[0], &imaginary);
}

/* In: reduced.  Out: at most 2 units. */
static void F(pack_sqr)(F(pack) * r, const F(pack) * a)
{
    enum { LAST = F(DEGREE) - 1 };
    pack sum, difference;
    if (F(DEGREE) == 1) {
        pack_mul(&BULK_FP, r->c, a->c, a->c);
        return;
    }
    pack_add(&BULK_FP, &sum, &a->c[0], &a->c[LAST]);
    pack_sub(&BULK_FP, &difference, &a->c[0], &a->c[LAST]);
    pack_mul(&BULK_FP, &r->c[LAST], &a->c[0], &a->c[LAST]);
    pack_add(&BULK_FP, &r->c[LAST], &r->c[LAST], &r->c[LAST]);
    pack_mul(&BULK_FP, &r->c[0], &sum, &difference);
}

/* Inverts every lane of `count` packs, and returns 1; or returns 0 if any lane is 0. In Fp2 it
 * inverts the norms, since 1 / a is the conjugate of a over its norm. `spare` has F(DEGREE) packs
 * for each.  In: at most 2 units.  Out: reduced. */
static int F(pack_invert_all)(F(pack) * a, pack *spare, size_t count)
{
    enum { LAST = F(DEGREE) - 1 };
    pack *products = spare, inverse, t;
    for (size_t i = 0; i < count; i++) {
        if (F(DEGREE) == 2) {
            pack_mul(&BULK_FP, &spare[count + i], &a[i].c[0], &a[i].c[0]);
            pack_mul(&BULK_FP, &t, &a[i].c[LAST], &a[i].c[LAST]);
            pack_add(&BULK_FP, &spare[count + i], &spare[count + i], &t);
        }
        const pack *norm = F(DEGREE) == 2 ? &spare[count + i] : a[i].c;
        if (i == 0)
            products[0] = *norm;
        else
            pack_mul(&BULK_FP, &products[i], &products[i - 1], norm);
    }
    if (!pack_invert_lanes(&inverse, &products[count - 1]))
        return 0;
    for (size_t i = count; i-- > 0;) {
        const pack *norm = F(DEGREE) == 2 ? &spare[count + i] : a[i].c;
        pack *result = F(DEGREE) == 2 ? &products[i] : &t;
        if (i == 0) {
            *result = inverse;
        } else {
            pack_mul(&BULK_FP, result, &inverse, &products[i - 1]);
            pack_mul(&BULK_FP, &inverse, &inverse, norm);
        }
        if (F(DEGREE) == 1) {
            a[i].c[0] = t;
            continue;
        }
        pack_spread(&BULK_FP, &t, BULK_ZERO);
        pack_sub(&BULK_FP, &a[i].c[LAST], &t, &a[i].c[LAST]);
        EACH_PART
            pack_mul(&BULK_FP, &a[i].c[part], &a[i].c[part], result);
    }
    return 1;
}

/* A stored element's number, as digits. That scales it by a constant, which a quotient cancels.
 * Out: reduced. */
static void F(stored_to_digits)(double *r, const uint8_t *stored)
{
    EACH_PART
        portable_stored_to_digits(&r[part * BULK_DIGITS], &stored[part * portable_STORED_BYTES]);
}

/* The element times R, which again a quotient cancels.  In, out: reduced. */
static void F(from_scaled_digits)(FE *r, const double *digits)
{
    uint8_t bytes[F(BYTES)];
    EACH_PART
        digits_to_bytes(&BULK_FP, &bytes[part * fp_BYTES], &digits[part * BULK_DIGITS], 0,
                        BULK_DIGITS);
    F(from_bytes)(r, bytes);
}

static int F(digits_are_zero)(const double *digits)
{
    return (int)digits_are_zero(digits, F(DOUBLES));
}

#undef EACH_PART
