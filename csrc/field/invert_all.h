/* Template: many inverses for one inversion and three products each, by Montgomery's trick. */

/* products[i] = a[i] a[i - step] a[i - 2 step] ..., which makes `step` independent chains. */
static void F(chain_up)(FE *products, const FE *a, size_t count, size_t step)
{
    memcpy(products, a, step * sizeof *a);
    for (size_t i = step; i < count; i += step)
        F(mul_each)(&products[i], &products[i - step], &a[i], (int)smaller(step, count - i));
}

/* With the last `step` products inverted, inverts every a[i]. */
static void F(chain_down)(FE *products, FE *a, size_t count, size_t step)
{
    FE inverses[MAX_BATCH];
    for (size_t i = count; i > step;) {
        const size_t n = smaller(step, i - step);
        i -= n;
        F(mul_each)(inverses, &products[i], &products[i - step], (int)n);
        F(mul_each)(&products[i - step], &products[i], &a[i], (int)n);
        memcpy(&a[i], inverses, n * sizeof *a);
    }
    memcpy(a, products, step * sizeof *a);
}

/* Inverts each of at least one element. If any is 0, all become 0. scratch is as long as a.
 * In: prepped.  Out: reduced. */
static void F(invert_all)(FE *a, FE *scratch, size_t count)
{
    const size_t chains = smaller(count, MAX_BATCH);
    FE *ends = &scratch[count - chains], products[MAX_BATCH];
    F(chain_up)(scratch, a, count, chains);
    F(chain_up)(products, ends, chains, 1);
    F(invert)(&products[chains - 1], &products[chains - 1]);
    F(chain_down)(products, ends, chains, 1);
    F(chain_down)(scratch, a, count, chains);
}

/* Inverts each of up to MAX_BATCH elements, and leaves each 0 as it is.
 * Bounds as for invert_all. */
static void F(invert_each)(FE *a, int count)
{
    FE scratch[MAX_BATCH], constant;
    uint32_t zero[MAX_BATCH];
    F(one)(&constant);
    for (int i = 0; i < count; i++) {
        zero[i] = F(is_zero)(&a[i]);
        F(cmov)(&a[i], &constant, zero[i]);
    }
    F(invert_all)(a, scratch, (size_t)count);
    F(zero)(&constant);
    for (int i = 0; i < count; i++)
        F(cmov)(&a[i], &constant, zero[i]);
}
