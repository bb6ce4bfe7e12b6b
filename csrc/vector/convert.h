/* Between residues and the portable field, which does whatever needs a number's value. */

enum {
    fp_DEGREE = 1,
    fp_BYTES = portable_BYTES,
    fp_STORED_BYTES = portable_STORED_BYTES,
    fp_IS_LAZY = 1,
    IMPORT_BITS = 48
};

/* IMPORT[t] is the wide that stands for 2^(48 t) / R. A piece is half a unit.
 * In: normalised digits in [0, p).  Out: fit to reduce. */
OUT_OF_LINE void fp_wimport(fp_wide *r, const word digits[FP_DIGIT_COUNT])
{
    fp_wide w;
    EACH_VECTOR
        w.lanes[v] = sum_of(vec_all(0), v);
    UNROLL
    for (int t = 0; t * IMPORT_BITS < FP_BITS; t++) {
        int i = t * IMPORT_BITS / FP_BASE_BITS, shift = t * IMPORT_BITS % FP_BASE_BITS;
        uword bits = (uword)digits[i] >> shift;
        if (i + 1 < FP_DIGIT_COUNT)
            bits |= (uword)digits[i + 1] << (FP_BASE_BITS - shift);
        vec piece = vec_all((double)(word)(bits & (((uword)1 << IMPORT_BITS) - 1)));
        EACH_VECTOR
            w.lanes[v] = sum_plus_product(w.lanes[v], piece, lanes_at(IMPORT[t], v));
    }
    *r = w;
}

/* Out: reduced. */
static void fp_import(fp *r, const word digits[FP_DIGIT_COUNT])
{
    fp_wide w;
    fp_wimport(&w, digits);
    fp_reduce(r, &w, 1);
}

/* The Chinese remainder sum of the second half, on digits. EXPORT[j] is its coefficient times
 * R^2 / M mod p.  In: |X| <= 4096 p.  Out: reduced. */
OUT_OF_LINE void fp_export(portable *r, const fp *a)
{
    fp folded = *a;
    double lanes[HALF_LANES + VEC_LANES];
    word terms[RESIDUE_COUNT + 1];
    portable_wide w = {0};
    udword column = 0;
    REQUIRE(a->worst.weight * (RESIDUE_COUNT + 1) <= 4096, "a value may be too large to export");
    fp_prep(&folded);
    EACH_VECTOR_OF_HALF
        vec_store(&lanes[v * VEC_LANES], folded.lanes[HALF_VECTORS + v]);
    vec_store(&lanes[RESIDUE_COUNT], overflow_count(&folded));
    for (int j = 0; j <= RESIDUE_COUNT; j++)
        terms[j] = (word)lanes[j];
    for (int i = 0; i < FP_DIGIT_COUNT; i++) {
        UNROLL
        for (int j = 0; j <= RESIDUE_COUNT; j++)
            column += (udword)((dword)terms[j] * EXPORT[j][i]);
        w.digit[i] = portable_big_carry(&column);
    }
    w.digit[FP_DIGIT_COUNT] = (word)column;
    portable_reduce(r, &w, 1);
}

static void fp_from_portable(fp *r, const portable *a)
{
    word digits[FP_DIGIT_COUNT];
    portable_canonical(digits, a);
    fp_import(r, digits);
}

/* In: count <= MAX_BATCH.  Out: reduced. */
static void fp_load_coefficients(void *whole, const uint8_t *stored, int count)
{
    fp_wide w[MAX_BATCH];
    for (int i = 0; i < count; i++) {
        portable x;
        portable_load(&x, &stored[i * fp_STORED_BYTES]);
        fp_wimport(&w[i], x.digit);
    }
    fp_reduce_coefficients(whole, w, count);
}

static void fp_load(fp *r, const uint8_t *stored)
{
    fp_load_coefficients(r, stored, 1);
}

static void fp_store(uint8_t *stored, const fp *a)
{
    portable x;
    fp_export(&x, a);
    portable_store(stored, &x);
}

#define fp_in_range portable_in_range

static void fp_from_bytes(fp *r, const uint8_t *bytes)
{
    portable x;
    portable_from_bytes(&x, bytes);
    fp_from_portable(r, &x);
}

static void fp_from_scaled_bytes(fp *r, const uint8_t *bytes)
{
    portable x;
    portable_from_scaled_bytes(&x, bytes);
    fp_import(r, x.digit);
}

static void fp_to_bytes(uint8_t *bytes, const fp *a)
{
    portable x;
    fp_export(&x, a);
    portable_to_bytes(bytes, &x);
}

/* This test is rare, so it goes through digits. A test on the residues would need a table. */
static uint32_t fp_is_zero(const fp *a)
{
    portable x;
    fp_export(&x, a);
    return portable_is_zero(&x);
}

static uint32_t fp_is_odd(const fp *a)
{
    portable x;
    fp_export(&x, a);
    return portable_is_odd(&x);
}

static void fp_invert(fp *r, const fp *a)
{
    portable x;
    fp_export(&x, a);
    portable_invert(&x, &x);
    fp_from_portable(r, &x);
}
