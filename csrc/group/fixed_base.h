/* Template: the amcl_fixed_base of GE, for a curve that has a table and a build that asks for
 * tables with AMCL_PRECOMPUTE.
 *
 * TABLE[row][i] is the affine (i + 1) 2^(TABLE_WIDTH * TABLE_SPACING * row) times the generator.
 * Its bytes spell the digits of 64-bit words. Any other word size reads each coordinate times one
 * factor, and TABLE_ONE as that factor, which makes the same projective point. */
#if G1_HAS_TABLE

enum { G(TOP_WINDOW) = FR_BITS / TABLE_WIDTH, G(ENTRY_BYTES) = 2 * F(BYTES) };

/* A Miller loop's value shows its point's Z, which must be the same on every back end. */
#define SUMS_ARE_JACOBIAN                                                                          \
    (AMCL_WORD_BITS == 64 && !HAS_PAIRING && !FORM_IS_EDWARDS && !FORM_IS_RISTRETTO)

INLINE void G(read_entry)(GE *r, const uint8_t *xy, const FE *z)
{
    F(from_scaled_bytes)(&r->xyz[X], xy);
    F(from_scaled_bytes)(&r->xyz[Y], &xy[F(BYTES)]);
    r->xyz[Z] = *z;
}

typedef char G(an_entry_is_whole_words)[G(ENTRY_BYTES) % sizeof(word) == 0 ? 1 : -1];

/* r = digit times the row's base, unless the digit is 0. Every entry is read. The choice stays in
 * registers only while its address is not taken, so it is copied at the end. */
static void G(table_lookup)(GE *r, size_t row, int32_t digit, const FE *z)
{
    const uint32_t negative = amcl_mask((uint32_t)digit >> 31);
    const uint32_t wanted = ((uint32_t)digit ^ negative) - negative;
    word chosen[G(ENTRY_BYTES) / sizeof(word)] = {0}, xy[sizeof chosen / sizeof(word)];
    for (uint32_t i = 0; i < 1U << (TABLE_WIDTH - 1); i++) {
        const word mask = word_mask(amcl_mask(amcl_is_zero32(wanted ^ (i + 1))));
        UNROLL
        for (size_t j = 0; j < sizeof chosen / sizeof(word); j++) {
            word part;
            memcpy(&part, &GK(TABLE)[row][i][j * sizeof part], sizeof part);
            chosen[j] |= part & mask;
        }
    }
    memcpy(xy, chosen, sizeof xy);
    G(read_entry)(r, (const uint8_t *)xy, z);
    G(cneg)(r, negative);
    amcl_wipe(xy, sizeof xy);
}

/* sum += each row's base times its digit of k, from the windows first + TABLE_SPACING * row. */
static void G(add_rows)(GE *sum, integer k, size_t first, const FE *z)
{
    GE term;
    size_t window = first;
#if SUMS_ARE_JACOBIAN
    /* Below the top row, each term is larger than all before it together and far less than r. So
     * the cheap sum fails only while every digit has been 0. */
    GE part, next;
    uint32_t is_empty = UINT32_MAX;
    G(identity)(&part);
    for (; window + TABLE_SPACING <= G(TOP_WINDOW); window += TABLE_SPACING) {
        const int32_t digit = signed_digit(k, window, TABLE_WIDTH);
        const uint32_t counts = ~amcl_mask(amcl_is_zero32((uint32_t)digit));
        G(table_lookup)(&term, window / TABLE_SPACING, digit, z);
        G(jacobian_add)(&next, &part, &term);
        G(cmov)(&next, &term, is_empty);
        G(cmov)(&part, &next, counts);
        is_empty &= ~counts;
    }
    G(leave_jacobian)(&part);
    G(add_members)(sum, sum, &part);
    amcl_wipe(&part, sizeof part);
    amcl_wipe(&next, sizeof next);
#endif
    for (; window <= G(TOP_WINDOW); window += TABLE_SPACING) {
        const int32_t digit = signed_digit(k, window, TABLE_WIDTH);
        G(table_lookup)(&term, window / TABLE_SPACING, digit, z);
        G(identity_where)(&term, amcl_mask(amcl_is_zero32((uint32_t)digit)));
        G(add_members)(sum, sum, &term);
    }
    amcl_wipe(&term, sizeof term);
}

static void G(stored_mul_generator)(void *r, const uint8_t *k)
{
    FE z;
    GE sum;
    backend_state state = backend_enter();
    F(from_scaled_bytes)(&z, GK(TABLE_ONE));
    G(identity)(&sum);
    for (size_t first = TABLE_SPACING; first-- > 0;) {
        G(add_rows)(&sum, (integer){k, fr_BYTES, 0}, first, &z);
        if (first > 0)
            G(double_run)(&sum, TABLE_WIDTH);
    }
    G(store)(r, &sum);
    backend_leave(state);
    amcl_wipe(&sum, sizeof sum);
}

#ifdef TABLE_ODD_WIDTH
#include "combination.h"
const amcl_fixed_base EXPORTED(G(fixed_base)) = {G(stored_mul_generator), G(combine_vartime),
                                                 G(has_x)};
#else
const amcl_fixed_base EXPORTED(G(fixed_base)) = {G(stored_mul_generator), NULL, NULL};
#endif

#define FIXED_BASE &EXPORTED(g1_fixed_base)
#else
#define FIXED_BASE NULL
#endif
