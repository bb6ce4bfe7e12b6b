/* Template: the sum of any two points of a Weierstrass curve of even order.
 *
 * Bosma and Lenstra, "Complete systems of two addition laws for elliptic curves" (1995), give a law
 * for each line in the plane, which fails just where a - b is on that line. The usual law belongs
 * to y = 0. The one for z = 0 fails only where a = b, so between them the two have every sum. */
OUT_OF_LINE void G(add)(GE *r, const GE *a, const GE *b)
{
    FE t[6], chord[3], difference, other[3];
    F(wide) w[3];
    G(first_layer)(t, a, b);
    G(chord)(chord, b, a);
    G(last_layer)(r, t);

    F(sub_prep)(&difference, &t[YY], &t[ZZ]);
    F(wmul)(&w[0], &chord[Y], &difference);
    F(wmsub)(&w[0], &t[YZ], &chord[Z]);
    F(wmul)(&w[1], &chord[X], &difference);
    F(wmac)(&w[1], &t[XX], &chord[Z]);
    F(wmul)(&w[2], &t[YZ], &chord[X]);
    F(wmac)(&w[2], &t[XX], &chord[Y]);
    F(reduce)(other, w, 3);

    const uint32_t failed = F(is_zero)(&r->xyz[Y]) & F(is_zero)(&r->xyz[Z]);
    for (int i = X; i <= Z; i++)
        F(cmov)(&r->xyz[i], &other[i], failed);
}
