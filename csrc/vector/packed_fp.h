/* Fp as a bulk field, BULK_FP, and what it asks of the portable field. */
#define PACK_PRODUCT "../bulk/product_fma.h"
#include "../bulk/pack.h"

/* The stored number itself.  Out: reduced. */
INLINE void portable_stored_to_digits(double *r, const uint8_t *stored)
{
    word words[FP_DIGIT_COUNT];
    int64_t digits[BULK_DIGITS];
    memcpy(words, stored, sizeof words);
    UNROLL
    for (int t = 0; t < BULK_DIGITS; t++) {
        const int i = t * BULK_BITS / FP_BASE_BITS, shift = t * BULK_BITS % FP_BASE_BITS;
        uword bits = i < FP_DIGIT_COUNT ? (uword)words[i] >> shift : 0;
        if (i + 1 < FP_DIGIT_COUNT)
            bits |= (uword)words[i + 1] << (FP_BASE_BITS - shift);
        digits[t] = (int64_t)(bits & BULK_MASK);
    }
    digits_balance(r, digits, BULK_DIGITS);
}

/* Returns 0 if any lane is 0. One inversion on integers is far quicker than a power on lanes.
 * In: fit to multiply.  Out: reduced. */
static int pack_invert_lanes(pack *r, const pack *a)
{
    uint8_t bytes[PACK * fp_BYTES];
    portable lanes[PACK], spare[PACK];
    pack_to_bytes(&BULK_FP, bytes, a, 0, PACK);
    for (int lane = 0; lane < PACK; lane++)
        portable_from_bytes(&lanes[lane], &bytes[lane * fp_BYTES]);
    portable_invert_all(lanes, spare, PACK);
    for (int lane = 0; lane < PACK; lane++)
        portable_to_bytes(&bytes[lane * fp_BYTES], &lanes[lane]);
    pack_from_bytes(&BULK_FP, r, bytes, 0, PACK);
    return !portable_is_zero(&lanes[0]);
}
