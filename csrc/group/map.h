/* Template: the amcl_map of GE, by RFC 9380, section 6.
 *
 * G(map_to_cubic) takes each of up to MAX_BATCH u's to a solution of y^2 = MAP_CUBIC(x), with y
 * reduced and x prepped. That is the curve itself, or one from which the polynomials MAP_RATIOS
 * lead to it: an isogeny, or the way from a Montgomery curve to an Edwards curve. */
#if GK(HAS_MAP)

/* r = the polynomial at x, which r may not alias. Terms run from the constant up.
 * In, out: prepped. */
static void G(evaluate)(FE *r, const F(constant) * terms, int count, const FE *x)
{
    F(set)(r, terms[count - 1]);
    for (int i = count - 2; i >= 0; i--) {
        FE term;
        F(set)(&term, terms[i]);
        F(mul)(r, r, x);
        F(add_prep)(r, r, &term);
    }
}

/* r = a times one of the map's constants.  In: prepped.  Out: reduced. */
static void G(times)(FE *r, const FE *a, const F(constant) constant)
{
    FE factor;
    F(set)(&factor, constant);
    F(mul)(r, a, &factor);
}

#if FORM_IS_RISTRETTO
#include "map_ristretto.h"
#elif GK(MAP_IS_SVDW)
#include "map_svdw.h"
#elif GK(MAP_IS_SSWU)
#include "map_sswu.h"
#else
#include "map_elligator.h"
#endif

#if FORM_IS_MONTGOMERY
/* The mapped points are added by a chord or a tangent, before their y's are dropped. That gives the
 * results of RFC 9380 without an Edwards form of the curve to add on. */
static void G(map_sum)(GE *r, const FE *x, const FE *y, size_t inputs)
{
    FE a, rise, run, t;
    F(one)(&r->z);
    F(mul)(&r->x, &x[0], &r->z);
    if (inputs == 1)
        return;
    F(sub_prep)(&rise, &y[1], &y[0]);
    F(sub_prep)(&run, &x[1], &x[0]);
    const uint32_t same = F(is_zero)(&rise) & F(is_zero)(&run);

    /* The tangent's slope is ((3 x + 2 a) x + 1) / 2 y. */
    F(set)(&a, GK(A));
    F(add_prep)(&a, &a, &x[0]);
    F(add_prep)(&t, &a, &a);
    F(add_prep)(&t, &t, &x[0]);
    F(mul)(&t, &t, &x[0]);
    F(add_prep)(&t, &t, &r->z);
    F(cmov)(&rise, &t, same);
    F(add_prep)(&t, &y[0], &y[0]);
    F(cmov)(&run, &t, same);

    /* The sum's x is slope^2 - a - x0 - x1. */
    F(add_prep)(&a, &a, &x[1]);
    F(sqr)(&run, &run);
    F(sqr)(&rise, &rise);
    F(mul)(&t, &a, &run);
    F(sub_prep)(&t, &rise, &t);
    F(mul)(&r->x, &t, &r->z);
    r->z = run;
}
#else
static void G(from_cubic)(GE *r, const FE *x, const FE *y)
{
#if GK(MAP_TERMS) == 0
    F(one)(&r->xyz[Z]);
    F(mul)(&r->xyz[X], x, &r->xyz[Z]);
    r->xyz[Y] = *y;
#else
    /* One coordinate is t0 / t1, and the other y t2 / t3. A pole gives the identity. */
    FE t[4];
    for (int i = 0; i < 4; i++)
        G(evaluate)(&t[i], GK(MAP_RATIOS)[i], GK(MAP_TERMS), x);
    F(mul)(&t[2], y, &t[2]);
    F(mul)(FORM_IS_EDWARDS ? &r->xyz[Y] : &r->xyz[X], &t[0], &t[3]);
    F(mul)(FORM_IS_EDWARDS ? &r->xyz[X] : &r->xyz[Y], &t[2], &t[1]);
    F(mul)(&r->xyz[Z], &t[1], &t[3]);
    G(identity_where)(r, F(is_zero)(&r->xyz[Z]));
#endif
}

static void G(map_sum)(GE *r, const FE *x, const FE *y, size_t inputs)
{
    GE second;
    G(from_cubic)(r, &x[0], &y[0]);
    if (inputs == 1)
        return;
    G(from_cubic)(&second, &x[1], &y[1]);
    G(add)(r, r, &second);
    amcl_wipe(&second, sizeof second);
}
#endif

static void G(stored_map)(void *r, const uint8_t *bytes, size_t inputs, size_t count)
{
    struct {
        FE u[MAX_BATCH], x[MAX_BATCH], y[MAX_BATCH];
        GE sum;
    } s;
    uint8_t *stored = r;
    backend_state state = backend_enter();
    for (size_t done = 0; done < inputs * count; done += MAX_BATCH) {
        const size_t n = smaller(MAX_BATCH, inputs * count - done);
        for (size_t i = 0; i < n; i++)
            F(from_bytes)(&s.u[i], &bytes[(done + i) * F(BYTES)]);
        G(map_to_cubic)(s.x, s.y, s.u, (int)n);
        for (size_t i = 0; i < n; i += inputs, stored += G(STORED_BYTES)) {
            G(map_sum)(&s.sum, &s.x[i], &s.y[i], inputs);
            G(store)(stored, &s.sum);
        }
    }
    backend_leave(state);
    amcl_wipe(&s, sizeof s);
}

const amcl_map EXPORTED(G(map)) = {G(stored_map), FORM_IS_RISTRETTO};

#endif
