/* Template: sums of products, for a field whose wides need no flush.  In: a and b prepped. */

/* w += a * b */
INLINE void F(wmac)(F(wide) * w, const FE *a, const FE *b)
{
    F(wide) product;
    F(wmul)(&product, a, b);
    F(wadd)(w, w, &product);
}

/* w -= a * b */
INLINE void F(wmsub)(F(wide) * w, const FE *a, const FE *b)
{
    F(wide) product;
    F(wmul)(&product, a, b);
    F(wsub)(w, w, &product);
}
