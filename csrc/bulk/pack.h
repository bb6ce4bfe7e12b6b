/* Template: a pack is several elements of a bulk field, one in each lane of a few vectors.
 *
 * This is Scott's reduced radix, on doubles. An element x is a signed number X = x R mod p, in
 * balanced digits of 46 bits, and vector j holds digit j of its elements. Lanes never mix, so they
 * may be in any order. The modulus is only data. Define BULK_DIGITS as the count of digits, or as 0
 * to read it from the field. A lanes header comes first, and PACK_PRODUCT names a product header.
 *
 * Bounds are (units, weight): |digit| <= units (2^45 + 2^8), and |X| < weight p. A reduced value
 * has (1, 1), and so has every element in memory. A checked build carries both. */
#include "../base/checked.h"
#include "digits.h"

/* A product mostly waits for its quotient digits, and other vectors fill that time. */
enum { PACK_VECTORS = VEC_LANES > 1 ? 4 : 1, PACK = PACK_VECTORS * VEC_LANES };

#define DIGITS_OF(field) (BULK_DIGITS ? (size_t)BULK_DIGITS : (field)->digits)
#define DIGIT_ROOM (BULK_DIGITS ? BULK_DIGITS : AMCL_BULK_MAX_DIGITS)
/* The most that the units of two factors may multiply to. A column holds 127 digit products. */
#define MOST_UNITS(field) (127 / (int)DIGITS_OF(field) - 1)

#if BULK_DIGITS
#define UNROLL_DIGITS UNROLL
#else
#define UNROLL_DIGITS
#endif
#define EACH_DIGIT                                                                                 \
    UNROLL_DIGITS                                                                                  \
    for (size_t i = 0; i < DIGITS_OF(field); i++)
#define EACH_VECTOR_OF_PACK                                                                        \
    UNROLL                                                                                         \
    for (int v = 0; v < PACK_VECTORS; v++)

typedef struct {
    vec digit[DIGIT_ROOM][PACK_VECTORS];
    CHECKED(worst_case worst;)
} pack;

/* X / p, to far better than a hundredth. */
INLINE vec pack_size(const amcl_bulk_field *field, const pack *a, int v)
{
    vec size = vec_all(0);
    EACH_DIGIT
        size = vec_fma(a->digit[i][v], vec_all(field->shares[i]), size);
    return size;
}

#ifdef AMCL_CHECKED
static void pack_track(const amcl_bulk_field *field, pack *r, int64_t units, int64_t weight)
{
    double lanes[VEC_LANES];
    REQUIRE(units + weight <= 250, "a digit may lose a bit: a reduction is missing");
    r->worst = (worst_case){units, weight};
    for (int v = 0; v < PACK_VECTORS; v++) {
        vec_store(lanes, pack_size(field, r, v));
        for (int lane = 0; lane < VEC_LANES; lane++)
            REQUIRE(magnitude((int64_t)(lanes[lane] * 1024)) <= 1024 * weight,
                    "a value is above its bound");
        for (size_t i = 0; i < DIGITS_OF(field); i++) {
            vec_store(lanes, r->digit[i][v]);
            for (int lane = 0; lane < VEC_LANES; lane++) {
                const int64_t whole = (int64_t)lanes[lane];
                REQUIRE((double)whole == lanes[lane], "a digit is not an integer");
                REQUIRE(magnitude(whole) <= units * (((int64_t)1 << 45) + 256),
                        "a digit is above its bound");
            }
        }
    }
}

/* Weights are at most 250 and R / p is over 2^20, so the result is within 0.56 p. */
static void pack_track_product(const amcl_bulk_field *field, pack *r, worst_case a, worst_case b)
{
    REQUIRE(a.units * b.units <= MOST_UNITS(field),
            "a column may lose a bit: a reduction is missing");
    pack_track(field, r, 1, 1);
}
#endif

#include PACK_PRODUCT

/* Out: units and weights add. */
INLINE void pack_add(const amcl_bulk_field *field, pack *r, const pack *a, const pack *b)
{
    EACH_DIGIT {
        EACH_VECTOR_OF_PACK
            r->digit[i][v] = vec_add(a->digit[i][v], b->digit[i][v]);
    }
    CHECKED(
        pack_track(field, r, a->worst.units + b->worst.units, a->worst.weight + b->worst.weight));
}

/* Out: units and weights add. */
INLINE void pack_sub(const amcl_bulk_field *field, pack *r, const pack *a, const pack *b)
{
    EACH_DIGIT {
        EACH_VECTOR_OF_PACK
            r->digit[i][v] = vec_sub(a->digit[i][v], b->digit[i][v]);
    }
    CHECKED(
        pack_track(field, r, a->worst.units + b->worst.units, a->worst.weight + b->worst.weight));
}

/* (a, b) = (a + b, a - b).  Out: units and weights add. */
INLINE void pack_butterfly(const amcl_bulk_field *field, pack *a, pack *b)
{
    EACH_DIGIT {
        EACH_VECTOR_OF_PACK {
            const vec x = a->digit[i][v], y = b->digit[i][v];
            a->digit[i][v] = vec_add(x, y);
            b->digit[i][v] = vec_sub(x, y);
        }
    }
    CHECKED(
        pack_track(field, a, a->worst.units + b->worst.units, a->worst.weight + b->worst.weight));
    CHECKED(pack_track(field, b, a->worst.units, a->worst.weight));
}

/* Subtracts the nearest multiple of p, and moves each digit's excess up by one place. An excess is
 * at most 2^7, so no carry needs to run on.  Out: reduced. */
OUT_OF_LINE void pack_reduce(const amcl_bulk_field *field, pack *a)
{
    EACH_VECTOR_OF_PACK {
        const vec quotient = vec_nearest(pack_size(field, a, v));
        vec carry = vec_all(0);
        EACH_DIGIT {
            vec digit = vec_fnma(quotient, vec_all(field->modulus[i]), a->digit[i][v]);
            const vec excess = vec_nearest(vec_mul(digit, vec_all(0x1p-46)));
            if (i + 1 < DIGITS_OF(field))
                digit = vec_fnma(excess, vec_all(0x1p46), digit);
            a->digit[i][v] = vec_add(digit, carry);
            carry = excess;
        }
    }
    CHECKED(pack_track(field, a, 1, 1));
}

/* One element in every lane. */
INLINE void pack_spread(const amcl_bulk_field *field, pack *r, const double *a)
{
    EACH_DIGIT {
        EACH_VECTOR_OF_PACK
            r->digit[i][v] = vec_all(a[i]);
    }
    CHECKED(pack_track(field, r, 1, 1));
}

/* Lane l takes the element at rows[l] + offset. Digits move in pairs, and an odd last one moves
 * with its neighbour again. */
OUT_OF_LINE void pack_gather(const amcl_bulk_field *field, pack *r, const double *const *rows,
                             size_t offset)
{
    EACH_VECTOR_OF_PACK {
        UNROLL_DIGITS
        for (size_t pair = 0; pair < DIGITS_OF(field); pair += 2) {
            const size_t i = smaller(pair, DIGITS_OF(field) - 2);
            vec_gather_pairs(&r->digit[i][v], &r->digit[i + 1][v], &rows[v * VEC_LANES],
                             offset + i);
        }
    }
    CHECKED(pack_track(field, r, 1, 1));
}

/* In: reduced. */
OUT_OF_LINE void pack_scatter(const amcl_bulk_field *field, double *const *rows, size_t offset,
                              const pack *a)
{
    REQUIRE(a->worst.units == 1 && a->worst.weight == 1, "a value is not reduced");
    EACH_VECTOR_OF_PACK {
        UNROLL_DIGITS
        for (size_t pair = 0; pair < DIGITS_OF(field); pair += 2) {
            const size_t i = smaller(pair, DIGITS_OF(field) - 2);
            vec_scatter_pairs(&rows[v * VEC_LANES], offset + i, a->digit[i][v], a->digit[i + 1][v]);
        }
    }
}

/* The first `count` lanes take an element every `stride` places, and any others take `filler`. */
static void pack_load(const amcl_bulk_field *field, pack *r, const double *a, size_t stride,
                      size_t count, const double *filler)
{
    const double *rows[PACK];
    const size_t used = smaller(count, PACK);
    for (size_t lane = 0; lane < used; lane++)
        rows[lane] = &a[lane * stride * DIGITS_OF(field)];
    for (size_t lane = used; lane < PACK; lane++)
        rows[lane] = filler;
    pack_gather(field, r, rows, 0);
}

/* The first `count` lanes.  In: reduced. */
static void pack_store(const amcl_bulk_field *field, double *r, size_t stride, size_t count,
                       const pack *a)
{
    double *rows[PACK], unwanted[DIGIT_ROOM];
    const size_t used = smaller(count, PACK);
    for (size_t lane = 0; lane < used; lane++)
        rows[lane] = &r[lane * stride * DIGITS_OF(field)];
    for (size_t lane = used; lane < PACK; lane++)
        rows[lane] = unwanted;
    pack_scatter(field, rows, 0, a);
}

/* Up to a pack of packed numbers. Returns 1 if all are below p, or else 0.  Out: reduced. */
static uint32_t pack_from_bytes(const amcl_bulk_field *field, pack *r, const uint8_t *bytes,
                                int little_endian, size_t count)
{
    const size_t n = DIGITS_OF(field);
    double plain[PACK * DIGIT_ROOM];
    pack r_squared;
    uint32_t in_range = 1;
    for (size_t lane = 0; lane < smaller(count, PACK); lane++) {
        in_range &= digits_from_bytes(field, &plain[lane * n], &bytes[lane * field->bytes],
                                      little_endian, n);
    }
    pack_load(field, r, plain, 1, count, BULK_ZERO);
    pack_spread(field, &r_squared, field->r_squared);
    pack_mul(field, r, r, &r_squared);
    return in_range;
}

/* The first `count` lanes.  In: fit to multiply. */
static void pack_to_bytes(const amcl_bulk_field *field, uint8_t *bytes, const pack *a,
                          int little_endian, size_t count)
{
    static const double over_r[DIGIT_ROOM] = {1};
    const size_t n = DIGITS_OF(field);
    double plain[PACK * DIGIT_ROOM];
    pack x;
    pack_spread(field, &x, over_r);
    pack_mul(field, &x, &x, a);
    pack_store(field, plain, 1, count, &x);
    for (size_t lane = 0; lane < smaller(count, PACK); lane++)
        digits_to_bytes(field, &bytes[lane * field->bytes], &plain[lane * n], little_endian, n);
}
