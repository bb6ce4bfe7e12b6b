/* Template: Scott's BIG, DIGITS signed digits of BASE bits, least significant first, and its
 * DBIG, which is twice as long. Functions that take a count serve both.
 *
 * A number is normalised when every digit but the top one is in [0, 2^BASE); the top one holds the
 * sign. The spare bits of a word, its word excess, let sums skip their carries. Nothing here checks
 * for room: the field that calls these functions does. */

INLINE void F(big_copy)(word *r, const word *a, int count)
{
    UNROLL
    for (int i = 0; i < count; i++)
        r[i] = a[i];
}

INLINE void F(big_add)(word *r, const word *a, const word *b, int count)
{
    UNROLL
    for (int i = 0; i < count; i++)
        r[i] = (word)(a[i] + b[i]);
}

INLINE void F(big_sub)(word *r, const word *a, const word *b, int count)
{
    UNROLL
    for (int i = 0; i < count; i++)
        r[i] = (word)(a[i] - b[i]);
}

/* Moves each digit's excess into the next. A negative digit borrows, with no branch. */
INLINE void F(big_norm)(word *a, int count)
{
    UNROLL
    for (int i = 0; i + 1 < count; i++) {
        a[i + 1] = (word)(a[i + 1] + (a[i] >> BASE));
        a[i] &= DIGIT_MASK;
    }
}

/* Takes the lowest digit off a column, and leaves the carry in it. Shifting each word by itself
 * avoids x86's double shift, which is slow on AMD's processors. */
INLINE word F(big_carry)(udword *column)
{
    const uword low = (uword)*column, high = (uword)(*column >> AMCL_WORD_BITS);
    const uword carried = (uword)((low >> BASE) + (uword)(1U * high << (AMCL_WORD_BITS - BASE)));
    *column = (udword)(uword)((word)high >> BASE) << AMCL_WORD_BITS | carried;
    return (word)(low & DIGIT_MASK);
}

/* r = c * a, normalised. */
INLINE void F(big_scale)(word *r, const word *a, word c, int count)
{
    udword column = 0;
    UNROLL
    for (int i = 0; i + 1 < count; i++) {
        column += word_product(a[i], c);
        r[i] = F(big_carry)(&column);
    }
    r[count - 1] = (word)(column + word_product(a[count - 1], c));
}

INLINE void F(big_cmov)(word *r, const word *a, uint32_t mask)
{
    UNROLL
    for (int i = 0; i < DIGITS; i++)
        r[i] ^= (word)((r[i] ^ a[i]) & word_mask(mask));
}

/* r = a * 2^shift, for a normalised a >= 0 and shift < BASE. */
static void F(big_shift_left)(word *r, const word *a, int shift)
{
    F(big_scale)(r, a, (word)((word)1 << shift), DIGITS);
}

/* a / 2^position, rounded down if a is normalised. The position lies in the top two digits. */
INLINE dword F(big_leading)(const word *a, int position)
{
    dword top = a[DIGITS - 1];
    int lowest = BASE * (DIGITS - 1);
    if (position < lowest) {
        top = top * ((dword)1 << BASE) + a[DIGITS > 1 ? DIGITS - 2 : 0];
        lowest -= BASE;
    }
    return top >> (position - lowest);
}

/* A product in progress, by Scott, "Missing a trick: Karatsuba variations" (2015). Since
 * a_i b_j + a_j b_i = a_i b_i + a_j b_j + (a_i - a_j)(b_j - b_i), a column is a sliding window of
 * the diagonal plus one multiplication for each pair. Partial sums may wrap; whole columns fit.
 * Schoolbook columns measured 13% quicker in a pairing on Intel's Emerald Rapids. They are not
 * used, since one wheel serves AMD's processors too, and they have not been timed there. */
typedef struct {
    udword diagonal[DIGITS];
    udword window;
} F(big_columns);

/* The terms of column k from pairs first <= j < i. */
INLINE udword F(big_pairs)(const word *a, const word *b, int k, int first)
{
    udword sum = 0;
    UNROLL
    for (int i = k / 2 + 1; i < DIGITS; i++) {
        if (k - i >= first)
            sum += word_product((word)(a[i] - a[k - i]), (word)(b[k - i] - b[i]));
    }
    return sum;
}

/* Column k of a * b, asked for in order from 0, starting with a window of 0. */
INLINE udword F(big_column)(F(big_columns) * state, const word *a, const word *b, int k)
{
    if (k < DIGITS) {
        state->diagonal[k] = word_product(a[k], b[k]);
        state->window += state->diagonal[k];
    } else {
        state->window -= state->diagonal[k - DIGITS];
    }
    return state->window + F(big_pairs)(a, b, k, 0);
}

/* Column k of a^2. Symmetry already halves the products, so this is schoolbook. */
INLINE udword F(big_square_column)(const word *a, int k)
{
    udword sum = k % 2 == 0 ? word_product(a[k / 2], a[k / 2]) : 0;
    UNROLL
    for (int i = k / 2 + 1; i < DIGITS; i++) {
        if (i <= k)
            sum += word_product(a[i], (word)(2 * a[k - i]));
    }
    return sum;
}

/* The normalised DBIG r = a * b. */
OUT_OF_LINE void F(big_mul)(word *restrict r, const word *a, const word *b)
{
    F(big_columns) state;
    udword column = 0;
    state.window = 0;
    UNROLL
    for (int k = 0; k < 2 * DIGITS - 1; k++) {
        column += F(big_column)(&state, a, b, k);
        r[k] = F(big_carry)(&column);
    }
    r[2 * DIGITS - 1] = (word)column;
}

/* The normalised DBIG r = a^2. */
OUT_OF_LINE void F(big_sqr)(word *restrict r, const word *a)
{
    udword column = 0;
    UNROLL
    for (int k = 0; k < 2 * DIGITS - 1; k++) {
        column += F(big_square_column)(a, k);
        r[k] = F(big_carry)(&column);
    }
    r[2 * DIGITS - 1] = (word)column;
}

#ifndef AMCL_BIG_KINDS
#define AMCL_BIG_KINDS
enum { BIG_STORED, BIG_PRODUCT, BIG_SQUARE };
#endif

/* What a reduction reads: the DBIG a, or else a * b or a^2, which is then never stored. */
typedef struct {
    int kind;
    const word *a, *b;
    F(big_columns) * state;
} F(big_source);

/* Its column k, asked for in order from 0 to 2 DIGITS - 1. */
INLINE udword F(big_next)(F(big_source) t, int k)
{
    if (t.kind == BIG_STORED)
        return (udword)(dword)t.a[k];
    if (k == 2 * DIGITS - 1)
        return 0;
    return t.kind == BIG_SQUARE ? F(big_square_column)(t.a, k)
                                : F(big_column)(t.state, t.a, t.b, k);
}

/* Reads a big-endian number below 2^(BASE * DIGITS), a word at a time. */
INLINE void F(big_from_bytes)(word *restrict r, const uint8_t *bytes, int length)
{
    memset(r, 0, DIGITS * sizeof *r);
    UNROLL
    for (int low = 0; low < 8 * length; low += AMCL_WORD_BITS) {
        uword bits = word_read(bytes, length - low / 8);
        int i = low / BASE, shift = low % BASE;
        r[i] |= (word)((uword)(1U * bits << shift) & DIGIT_MASK);
        UNROLL
        for (int taken = BASE - shift; taken < AMCL_WORD_BITS; taken += BASE) {
            if (++i < DIGITS)
                r[i] |= (word)((bits >> taken) & DIGIT_MASK);
        }
    }
}

/* Writes the low bytes of a normalised number, big-endian, a word at a time. */
INLINE void F(big_to_bytes)(uint8_t *restrict bytes, const word *a, int length)
{
    UNROLL
    for (int low = 0; low < 8 * length; low += AMCL_WORD_BITS) {
        int i = low / BASE, shift = low % BASE;
        uword bits = (uword)(a[i] >> shift);
        UNROLL
        for (int taken = BASE - shift; taken < AMCL_WORD_BITS; taken += BASE) {
            if (++i < DIGITS)
                bits |= (uword)(1U * (uword)a[i] << taken);
        }
        word_write(bytes, length - low / 8, bits);
    }
}
