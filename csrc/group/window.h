/* Template: constant-time multiplication in GE by signed fixed windows (Scott's paper, section 6).
 * It needs identity, add, double and cneg, so it serves GT too. */
#include "recode.h"

/* A table holds 2^(AMCL_WINDOW_BITS - 1) elements, on the stack. */
#ifndef AMCL_WINDOW_BITS
#define AMCL_WINDOW_BITS (AMCL_WORD_BITS == 64 ? 5 : 3)
#endif

#ifndef HAS_DOUBLING_RUN
/* r = 2^count r */
static void G(double_run)(GE *r, int count)
{
    for (int i = 0; i < count; i++)
        G(double)(r, r);
}
#endif
#undef HAS_DOUBLING_RUN

#ifndef HAS_SUM_OF_MEMBERS
/* As G(add), for members of the subgroup. Some groups have a quicker way. */
INLINE void G(add_members)(GE *r, const GE *a, const GE *b)
{
    G(add)(r, a, b);
}
#endif
#undef HAS_SUM_OF_MEMBERS

/* table[i] = (i + 1) a */
static void G(fill_table)(GE *table, const GE *a, int entries)
{
    table[0] = *a;
    for (int i = 1; i < entries; i++) {
        if (i % 2 == 1)
            G(double)(&table[i], &table[i / 2]);
        else
            G(add)(&table[i], &table[i - 1], &table[0]);
    }
}

/* r = digit * a, from the table of a. Every entry is read, one coefficient over Fp at a
 * time, which can then stay in registers. */
static void G(lookup)(GE *r, const GE *table, int entries, int32_t digit)
{
    uint32_t negative = amcl_mask((uint32_t)digit >> 31);
    uint32_t wanted = ((uint32_t)digit ^ negative) - negative;
    uint32_t masks[1 << (AMCL_WINDOW_BITS - 1)];
    for (int i = 0; i < entries; i++)
        masks[i] = amcl_mask(amcl_is_zero32(wanted ^ (uint32_t)(i + 1)));
    G(identity)(r);
    for (size_t k = 0; k < sizeof *r / sizeof(fp); k++) {
        fp *coefficient = coefficient_at(r, k, sizeof(fp)), chosen = *coefficient;
        for (int i = 0; i < entries; i++)
            fp_cmov(&chosen, const_coefficient_at(&table[i], k, sizeof(fp)), masks[i]);
        *coefficient = chosen;
    }
    amcl_wipe(masks, sizeof masks);
    G(cneg)(r, negative);
}

/* r = sum of parts[j] * endomorphism^j(a), where each part fits `bits` bits with its sign.
 * Mapping an entry after its lookup costs no more than mapping the table, and keeps one table. */
static void G(mul_parts)(GE *r, const GE *a, const integer *parts, int count, size_t bits,
                         int width)
{
    GE table[1 << (AMCL_WINDOW_BITS - 1)], term;
    const int entries = 1 << (width - 1);
    const size_t top = (bits - 1) / (size_t)width;
    G(fill_table)(table, a, entries);
    for (size_t window = top + 1; window-- > 0;) {
        if (window < top)
            G(double_run)(r, width);
        for (int j = 0; j < count; j++) {
            G(lookup)(&term, table, entries, signed_digit(parts[j], window, width));
#if HAS_ENDOMORPHISM
            if (j > 0)
                G(endomorphism)(&term, &term, j);
#endif
            if (window == top && j == 0)
                *r = term;
            else if (GK(ORDER_IS_EVEN) && count > 1) /* only a member's scalar is split */
                G(add_members)(r, r, &term);
            else
                G(add)(r, r, &term);
        }
    }
    amcl_wipe(table, (size_t)entries * sizeof *table);
    amcl_wipe(&term, sizeof term);
}

/* r = k * a, for any a and a k that fits `bits` bits with its sign. A short k does not repay a
 * large table. */
static void G(mul_whole)(GE *r, const GE *a, integer k, size_t bits)
{
    G(mul_parts)(r, a, &k, 1, bits, bits <= 64 && AMCL_WINDOW_BITS > 3 ? 3 : AMCL_WINDOW_BITS);
}
