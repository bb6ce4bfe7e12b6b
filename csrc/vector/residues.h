/* The field interface on residues, apart from reduction and conversion. */

/* Out: reduced. */
INLINE void fp_set(fp *r, const fp_constant constant)
{
    EACH_VECTOR
        r->lanes[v] = lanes_at(constant, v);
    CHECKED(fp_track(r, 1, 1));
}

INLINE void fp_zero(fp *r)
{
    EACH_VECTOR
        r->lanes[v] = vec_all(0);
    CHECKED(fp_track(r, 1, 1));
}

INLINE void fp_one(fp *r)
{
    fp_set(r, RESIDUE_ONE);
}

/* Out: units and weights add. */
INLINE void fp_add(fp *r, const fp *a, const fp *b)
{
    EACH_VECTOR
        r->lanes[v] = vec_add(a->lanes[v], b->lanes[v]);
    CHECKED(fp_track(r, a->worst.units + b->worst.units, a->worst.weight + b->worst.weight));
}

/* Out: units and weights add. */
INLINE void fp_sub(fp *r, const fp *a, const fp *b)
{
    EACH_VECTOR
        r->lanes[v] = vec_sub(a->lanes[v], b->lanes[v]);
    CHECKED(fp_track(r, a->worst.units + b->worst.units, a->worst.weight + b->worst.weight));
}

/* Out: the bounds of a. */
INLINE void fp_neg(fp *r, const fp *a)
{
    EACH_VECTOR
        r->lanes[v] = vec_sub(vec_all(0), a->lanes[v]);
    CHECKED(fp_track(r, a->worst.units, a->worst.weight));
}

/* Out: 1 unit, the same weight. */
INLINE void fp_prep(fp *a)
{
    EACH_VECTOR
        a->lanes[v] = fold(a->lanes[v], v);
    CHECKED(fp_track(a, 1, a->worst.weight));
}

/* r = c * a, for c > 0.  In: c times the units is at most 15.  Out: 1 unit, c times the weight. */
INLINE void fp_mul_small(fp *r, const fp *a, int c)
{
    REQUIRE(c * a->worst.units <= 15, "a lane may lose a bit: a fold is missing");
    EACH_VECTOR
        r->lanes[v] = fold(vec_mul(a->lanes[v], vec_all(c)), v);
    CHECKED(fp_track(r, 1, c * a->worst.weight));
}

/* r = a under the mask.  Out: the larger bounds. */
INLINE void fp_cmov(fp *r, const fp *a, uint32_t mask)
{
    EACH_VECTOR
        r->lanes[v] = vec_select(r->lanes[v], a->lanes[v], mask);
    CHECKED(fp_track(r, larger(r->worst.units, a->worst.units),
                     larger(r->worst.weight, a->worst.weight)));
}

/* Each product brings units(a) * units(b) of the 7 square units that fit between flushes, 1 of the
 * low part's 14 units, and the product of the weights. */
INLINE void fp_wmul(fp_wide *w, const fp *a, const fp *b)
{
    EACH_VECTOR
        w->lanes[v] = sum_of_product(fetch(a->lanes, v), fetch(b->lanes, v), v);
    CHECKED(fp_track_product(w, a, b, 1));
}

INLINE void fp_wsqr(fp_wide *w, const fp *a)
{
    fp_wmul(w, a, a);
}

INLINE void fp_wmac(fp_wide *w, const fp *a, const fp *b)
{
    EACH_VECTOR
        w->lanes[v] = sum_plus_product(w->lanes[v], fetch(a->lanes, v), fetch(b->lanes, v));
    CHECKED(fp_track_product(w, a, b, 0));
}

INLINE void fp_wmsub(fp_wide *w, const fp *a, const fp *b)
{
    EACH_VECTOR
        w->lanes[v] = sum_minus_product(w->lanes[v], fetch(a->lanes, v), fetch(b->lanes, v));
    CHECKED(fp_track_product(w, a, b, 0));
}

/* Out: flushed, 1 unit, the same weight. */
INLINE void fp_flush(fp_wide *w)
{
    EACH_VECTOR
        w->lanes[v] = sum_of(sum_residue(w->lanes[v], v), v);
    CHECKED(fp_track_wide(w, 0, 1, w->worst.weight, 1));
}

/* In, out: flushed. Units and weights add. */
INLINE void fp_wadd(fp_wide *w, const fp_wide *a, const fp_wide *b)
{
    EACH_VECTOR
        w->lanes[v] = sum_of(vec_add(a->lanes[v].low, b->lanes[v].low), v);
    CHECKED(fp_track_wide_sum(w, a, b));
}

/* In, out: flushed. Units and weights add. */
INLINE void fp_wsub(fp_wide *w, const fp_wide *a, const fp_wide *b)
{
    EACH_VECTOR
        w->lanes[v] = sum_of(vec_sub(a->lanes[v].low, b->lanes[v].low), v);
    CHECKED(fp_track_wide_sum(w, a, b));
}

/* In: flushed.  Out: the bounds of a. */
INLINE void fp_wneg(fp_wide *w, const fp_wide *a)
{
    REQUIRE(a->flushed, "a flush is missing");
    EACH_VECTOR
        w->lanes[v] = sum_of(vec_sub(vec_all(0), a->lanes[v].low), v);
    CHECKED(fp_track_wide(w, 0, a->worst.units, a->worst.weight, 1));
}

/* w = c * a.  In: flushed.  Out: as one product, with c times the weight. */
INLINE void fp_wscale(fp_wide *w, const fp_wide *a, int c)
{
    REQUIRE(a->flushed, "a flush is missing");
    EACH_VECTOR
        w->lanes[v] = sum_of_product(a->lanes[v].low, vec_all(c), v);
    CHECKED(fp_track_wide(w, 1, 1, c * a->worst.weight, 0));
}

/* w += c * a, for a small c of either sign: the product of a and the constant c. */
INLINE void fp_wlin(fp_wide *w, const fp *a, int c)
{
    EACH_VECTOR {
        vec multiple = vec_mul(lanes_at(RESIDUE_ONE, v), vec_all(c));
        w->lanes[v] = sum_plus_product(w->lanes[v], fetch(a->lanes, v), multiple);
    }
    CHECKED(fp_track_wide(w, w->products + magnitude(c) * a->worst.units, w->worst.units + 1,
                          w->worst.weight + magnitude(c) * a->worst.weight, 0));
}
