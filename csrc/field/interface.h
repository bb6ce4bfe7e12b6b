/* Template: the operations that every field derives from its back end's.
 *
 * Towers, groups and pairings see two opaque types, an element FE and a double-length F(wide), and
 * never a digit. A back end (lazy.h, eager.h or vector/residues.h) supplies:
 *
 *   add sub neg            no carry and no reduction
 *   prep  mul_small        give a value that is fit to multiply
 *   wmul wsqr wmac wmsub   products into a wide, and onto one
 *   flush                  makes room in a wide
 *   wadd wsub wneg         linear operations on wides, with wscale and wlin
 *   reduce                 several wides to elements, at once
 *   reduce_coefficients    the same, for objects that are made of them; see coefficients.h
 *   cmov is_zero invert set, and the conversions load, store, from_bytes and to_bytes
 *
 * A formula is right on every back end if it keeps these rules, which the checked builds assert.
 * - An element is a sum of at most 4 prepped terms. The results of reduce, prep, mul_small and
 *   set are prepped, and so is the negation of a prepped value.
 * - Both factors of a product are prepped, or one is loose: a sum of 2 or 3 prepped terms that has
 *   been through prep_loose. The product then counts as that many.
 * - At most 7 products over Fp go onto a wide between flushes. The operands of wadd, wsub, wneg
 *   and wscale are flushed; the first three give a flushed result.
 * - Between formulas a value is reduced: it comes from reduce, set or load, perhaps negated. No
 *   value has a smaller bound than that, so each checked call starts from the worst case.
 *
 * A reduction costs more than a product, and less in a batch, so a formula is written as layers of
 * independent sums of products, with one reduce for each layer. Outputs may alias inputs. */

/* Set by the vector back ends, where a product costs no more than a prep. */
#ifndef ON_RESIDUES
#define ON_RESIDUES 0
#endif

/* For the tower's sums, which are a few instructions on residues but many on digits. */
#if ON_RESIDUES
#define INLINE_ON_RESIDUES INLINE
#else
#define INLINE_ON_RESIDUES static
#endif

/* r = a + b, prepped. */
INLINE void F(add_prep)(FE *r, const FE *a, const FE *b)
{
    F(add)(r, a, b);
    F(prep)(r);
}

/* Residues take a loose factor as it is, so this saves them a fold. */
INLINE void F(prep_loose)(FE *a)
{
    if (!ON_RESIDUES)
        F(prep)(a);
}

/* r = a + b, loose. */
INLINE void F(add_loose)(FE *r, const FE *a, const FE *b)
{
    F(add)(r, a, b);
    F(prep_loose)(r);
}

/* r = 3 a, loose. */
INLINE void F(triple_loose)(FE *r, const FE *a)
{
    FE twice;
    F(add)(&twice, a, a);
    F(add_loose)(r, &twice, a);
}

/* r = a - b, prepped. */
INLINE void F(sub_prep)(FE *r, const FE *a, const FE *b)
{
    F(sub)(r, a, b);
    F(prep)(r);
}

/* r = -r under the mask.  In, out: prepped. */
static void F(cneg)(FE *r, uint32_t mask)
{
    FE negated;
    F(neg)(&negated, r);
    F(cmov)(r, &negated, mask);
}

/* The mask of a == b.  In: prepped. */
static uint32_t F(equal)(const FE *a, const FE *b)
{
    FE difference;
    F(sub)(&difference, a, b);
    return F(is_zero)(&difference);
}
