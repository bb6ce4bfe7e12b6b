/* Template: whole products, for a field that has wide ones.  In: prepped.  Out: reduced. */

OUT_OF_LINE void F(mul)(FE *r, const FE *a, const FE *b)
{
    F(wide) w;
    F(wmul)(&w, a, b);
    F(reduce)(r, &w, 1);
}

#ifndef HAS_OWN_SQUARE
OUT_OF_LINE void F(sqr)(FE *r, const FE *a)
{
    F(wide) w;
    F(wsqr)(&w, a);
    F(reduce)(r, &w, 1);
}
#endif
#undef HAS_OWN_SQUARE
