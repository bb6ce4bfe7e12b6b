/* Template: the amcl_ntt of a prime field, by Cooley and Tukey's butterflies. The transform is
 * linear, so values stay scaled as their bytes give them; only the roots are converted. */

enum { NTT_ALIGNMENT = 16 };

static size_t F(ntt_scratch_bytes)(size_t count)
{
    if (count > SIZE_MAX / 2 / sizeof(FE))
        return SIZE_MAX;
    return NTT_ALIGNMENT + (count + count / 2) * sizeof(FE);
}

/* Joins transforms of length `half` in pairs. Each level adds a term to every value, and a value
 * may have four, so every third level first multiplies by 1.  In, out: prepped. */
static void F(ntt_level)(FE *values, const FE *roots, size_t count, size_t half, int refresh)
{
    const size_t stride = count / (2 * half);
    for (size_t start = 0; start < count; start += 2 * half) {
        for (size_t j = 0; j < half; j++) {
            FE *low = &values[start + j], *high = &low[half], twisted;
            F(mul)(&twisted, high, &roots[j * stride]);
            if (refresh)
                F(mul)(low, low, &roots[0]);
            F(sub_prep)(high, low, &twisted);
            F(add_prep)(low, low, &twisted);
        }
    }
}

static void F(ntt)(uint8_t *r, const uint8_t *a, size_t count, const uint8_t *root, void *scratch)
{
    void *aligned = (uint8_t *)scratch + (0 - (uintptr_t)scratch) % NTT_ALIGNMENT;
    FE *values = aligned, *roots = &values[count], step;
    F(from_bytes)(&step, root);
    for (size_t i = 0; i < count / 2; i++) {
        if (i == 0)
            F(one)(&roots[0]);
        else
            F(mul)(&roots[i], &roots[i - 1], &step);
    }
    /* `reversed` counts with its carries running downward. */
    for (size_t i = 0, reversed = 0; i < count; i++) {
        F(from_scaled_bytes)(&values[reversed], &a[i * F(BYTES)]);
        size_t bit = count / 2;
        for (; reversed & bit; bit /= 2)
            reversed ^= bit;
        reversed |= bit;
    }
    for (size_t half = 1, level = 0; half < count; half *= 2, level++)
        F(ntt_level)(values, roots, count, half, level > 0 && level % 3 == 0);
    for (size_t i = 0; i < count; i++)
        F(to_scaled_bytes)(&r[i * F(BYTES)], &values[i]);
    amcl_wipe(values, count * sizeof *values);
}

const amcl_ntt EXPORTED(F(ntt)) = {F(ntt_scratch_bytes), F(ntt)};
