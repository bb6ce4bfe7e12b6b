/* Template: products of up to MAX_BATCH independent elements at once. On residues a lone reduction
 * mostly waits for itself, and a batch fills that time.  In: prepped.  Out: reduced. */

#ifndef MAX_BATCH
/* Digits gain nothing from a batch, but the two inputs of a hash can share an inversion. It is
 * even, so that a batch holds whole pairs. */
#define MAX_BATCH 2
#endif

static void F(mul_each)(FE *r, const FE *a, const FE *b, int count)
{
#if ON_RESIDUES
    F(wide) w[MAX_BATCH];
    for (int i = 0; i < count; i++)
        F(wmul)(&w[i], &a[i], &b[i]);
    F(reduce)(r, w, count);
#else
    for (int i = 0; i < count; i++)
        F(mul)(&r[i], &a[i], &b[i]);
#endif
}

static void F(sqr_each)(FE *r, const FE *a, int count)
{
    if (ON_RESIDUES) {
        F(mul_each)(r, a, a, count);
        return;
    }
    for (int i = 0; i < count; i++)
        F(sqr)(&r[i], &a[i]);
}
