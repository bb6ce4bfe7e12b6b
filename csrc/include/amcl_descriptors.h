/* What a curve offers: one constant descriptor for each capability, so that a linker drops the
 * ones a program never names. This file has no preprocessor lines because cffi reads it too;
 * C programs include amcl.h.
 *
 * Nothing here depends on the word size or the back end.
 * - A field element is its coefficients over Fp, in tower order, each big-endian at full width
 *   and below the modulus. A scalar is an element of Fr.
 * - A group element is `size` opaque bytes with no alignment. It is valid only in the build that
 *   made it, on any back end. Equal points may have different bytes.
 * - An output may alias any input of its type.
 * - Time depends only on lengths and on the status returned, unless a name ends in _vartime. */

typedef enum {
    AMCL_OK = 0,
    AMCL_OUT_OF_RANGE,
    AMCL_DIVISION_BY_ZERO,
    AMCL_NOT_A_SQUARE,
    AMCL_NOT_ON_CURVE,
    AMCL_NOT_IN_SUBGROUP,
    /* The rest come from decoding. */
    AMCL_WRONG_LENGTH,
    AMCL_WRONG_PREFIX,
    AMCL_WRONG_COMPRESSION_FLAG,
    AMCL_WRONG_SIGN,
    AMCL_SIGNED_IDENTITY,
    AMCL_NONZERO_IDENTITY,
    AMCL_NONZERO_PADDING
} amcl_status;

typedef struct {
    const uint8_t *data;
    size_t length;
} amcl_bytes;

typedef struct {
    size_t bits; /* of the prime */
    size_t degree;
    size_t coefficient_bytes;
    /* Whether every coefficient is below the modulus, as the other functions assume. */
    int (*in_range)(const uint8_t *a);
    void (*add)(uint8_t *r, const uint8_t *a, const uint8_t *b);
    void (*sub)(uint8_t *r, const uint8_t *a, const uint8_t *b);
    void (*mul)(uint8_t *r, const uint8_t *a, const uint8_t *b);
    void (*neg)(uint8_t *r, const uint8_t *a);
    amcl_status (*invert)(uint8_t *r, const uint8_t *a);
    /* The exponent is unsigned, big-endian and public; a may be secret. 0^0 is 1. */
    void (*pow_vartime)(uint8_t *r, const uint8_t *a, const uint8_t *exponent, size_t length);
    /* The root whose first nonzero coefficient is even. Null in Fp4 and Fp12. */
    amcl_status (*sqrt)(uint8_t *r, const uint8_t *a);
    /* A big-endian number of any length, reduced. Null in an extension. */
    void (*reduce)(uint8_t *r, const uint8_t *number, size_t length);
    /* a^p, and a^(p^(degree/2)). Both are null in a prime field. */
    void (*frobenius)(uint8_t *r, const uint8_t *a);
    void (*conjugate)(uint8_t *r, const uint8_t *a);
} amcl_field;

typedef struct {
    /* Linear in count, or SIZE_MAX if that would overflow. Scratch needs no alignment. */
    size_t (*scratch_bytes)(size_t count);
    /* r[i] is the polynomial with the packed coefficients a, at root^i.
     * In: count is a power of 2, and is the order of the root. */
    void (*transform)(uint8_t *r, const uint8_t *a, size_t count, const uint8_t *root,
                      void *scratch);
} amcl_ntt;

/* On an Edwards curve whose addition is not complete, only in_subgroup may be given a point outside
 * the subgroup.
 *
 * The law of a curve, of its twist, or of GT, which is written additively like the others.
 * The coordinates of a point are affine x then y, or on a Montgomery curve x alone, or in
 * ristretto255 its s. Those of a GT element are one element of Fp12, or of Fp2 if the pairing is
 * symmetric. */
typedef struct {
    size_t size;
    size_t coordinates;
    size_t degree;            /* of the field of one coordinate: 1, 2 or 12 */
    size_t coefficient_bytes; /* of Fp */
    void (*identity)(void *r);
    const uint8_t *generator; /* the coordinates of the subgroup's; null in GT */
    void (*add)(void *r, const void *a, const void *b); /* null on a Montgomery curve */
    void (*neg)(void *r, const void *a);
    int (*equal)(const void *a, const void *b);
    int (*is_identity)(const void *a);
    /* Checks the range and the curve's equation, but not the subgroup. In GT the equation is
     * that of the cyclotomic subgroup, and failing it is AMCL_NOT_IN_SUBGROUP. */
    amcl_status (*from_coordinates)(void *r, const uint8_t *coordinates);
    /* The point at infinity gives zeros, as does the point (0, 0) of a curve whose b is 0. */
    void (*to_coordinates)(uint8_t *coordinates, const void *a);
    /* From x, or on an Edwards curve from either coordinate, writes both; the other is the root
     * that sqrt would choose. The subgroup is not checked. Fails with AMCL_OUT_OF_RANGE or
     * AMCL_NOT_ON_CURVE. Null where there is one coordinate. */
    amcl_status (*lift)(uint8_t *coordinates, const uint8_t *known, int known_is_y);
} amcl_group;

typedef struct {
    /* r = k * a, for a in the subgroup and a scalar k. */
    void (*mul)(void *r, const void *a, const uint8_t *k);
    /* r = k * a, for any a. k is big-endian two's complement, and length is at least 1. */
    void (*mul_integer)(void *r, const void *a, const uint8_t *k, size_t length);
    int (*in_subgroup)(const void *a);
} amcl_multiplier;

typedef struct {
    /* r = k times the generator, from a table, for a scalar k. */
    void (*mul)(void *r, const uint8_t *k);
    /* The rest are for verifiers. They are null on a curve with no signatures, and on short words.
     * r = u times the generator + v * a, for scalars u and v and a member a other than the
     * identity. It returns 0, and r is wrong, in the rare cases that its formulas leave out. */
    int (*combine_vartime)(void *r, const uint8_t *u, const void *a, const uint8_t *v);
    /* Whether a is finite and has this x, which is below p. It needs no inversion. */
    int (*has_x)(const void *a, const uint8_t *x);
} amcl_fixed_base;

typedef struct {
    /* map_to_curve of RFC 9380, for `count` packed points. Each is the sum of the images of its own
     * `inputs` coordinates u, 1 or 2. */
    void (*map)(void *r, const uint8_t *u, size_t inputs, size_t count);
    /* 1 if a u comes from as many bytes as p has, little-endian and without the top bit, as in
     * RFC 9496. RFC 9380 reduces a longer big-endian number. */
    int takes_short_input;
} amcl_map;

enum { AMCL_LIFTED_TOGETHER = 12 };

typedef struct {
    /* As the group's lift, for up to AMCL_LIFTED_TOGETHER points whose roots run in step. Each x is
     * in range, and its y is written after it. If there is none, the pair is off the curve. */
    void (*lift)(uint8_t *const *coordinates, size_t count);
} amcl_batch_lift;

typedef struct {
    /* clear_cofactor of RFC 9380, from any point to the subgroup. */
    void (*clear)(void *r, const void *a);
} amcl_cofactor_clearing;

typedef struct {
    /* The x of k * (x, y), on a Montgomery curve or on its twist, where the identity's x is 0. k is
     * big-endian, unsigned, and has `bits` bits in as few bytes as hold them. */
    void (*mul)(uint8_t *r, const uint8_t *x, const uint8_t *k, size_t bits);
} amcl_ladder;

typedef struct {
    /* It stops growing with count, or is SIZE_MAX on overflow. Scratch needs no alignment. */
    size_t (*scratch_bytes)(size_t count);
    /* The sum of scalars[i] * points[i], over two packed arrays; the points are in the subgroup.
     * For threads, the work comes in `shares`, numbered from 0, whose results add up to that. */
    void (*msm_vartime)(void *r, const void *points, const uint8_t *scalars, size_t count,
                        size_t share, size_t shares, void *scratch);
    /* The same sum, in calls of bounded time. `step` is 0 at first, and then what the last call
     * returned; the other arguments stay the same. The call that returns 0 has written r. */
    size_t (*resume_vartime)(void *r, const void *points, const uint8_t *scalars, size_t count,
                             size_t share, size_t shares, void *scratch, size_t step);
} amcl_msm;

typedef struct {
    /* Linear in count, or SIZE_MAX if that would overflow. Scratch needs no alignment. */
    size_t (*scratch_bytes)(size_t count);
    /* r[i] = scalars[i] * a, over two packed arrays, for a in the subgroup. */
    void (*mul)(void *r, const void *a, const uint8_t *scalars, size_t count, void *scratch);
} amcl_multiples;

/* The optimal ate pairing e on BN curves, and its cube on BLS12 curves. p and q are packed arrays
 * of count members of G1 and G2; count may be 0, and identities are allowed. A symmetric curve has
 * the reduced Tate pairing of p and the distorted q instead. */
typedef struct {
    /* g, in GT, is the product of the pairings. */
    void (*product)(void *g, const void *p, const void *q, size_t count);
    /* The two halves of product. f is in the field of GT; 0 is AMCL_DIVISION_BY_ZERO. */
    void (*miller_loop)(uint8_t *f, const void *p, const void *q, size_t count);
    amcl_status (*final_exp)(void *g, const uint8_t *f);
} amcl_pairing;

/* The half of a pairing that depends on q alone. Its lines are valid only on this back end. */
typedef struct {
    size_t (*lines_bytes)(void);
    void (*prepare)(uint8_t *lines, const void *q);
    /* These two are as the pairing's, where lines[i] is null or was prepared from q[i]. */
    void (*product)(void *g, const void *p, const void *q, const uint8_t *const *lines,
                    size_t count);
    void (*miller_loop)(uint8_t *f, const void *p, const void *q, const uint8_t *const *lines,
                        size_t count);
} amcl_prepared_pairing;

/* Every capability of one curve on one back end; what it lacks is null. g1 is the group of a curve
 * with no pairing too. On a symmetric curve, everything of g2 is that of g1. */
typedef struct {
    const amcl_field *fp, *fr, *fp2, *fp4, *fp12;
    const amcl_ntt *fr_ntt;
    const amcl_group *g1, *g2, *gt;
    const amcl_multiplier *g1_multiplier, *g2_multiplier, *gt_multiplier;
    const amcl_msm *g1_msm, *g2_msm;
    const amcl_multiples *g1_multiples, *g2_multiples;
    const amcl_batch_lift *g1_batch_lift, *g2_batch_lift;
    const amcl_fixed_base *g1_fixed_base;
    const amcl_map *g1_map, *g2_map;
    const amcl_cofactor_clearing *g1_cofactor_clearing, *g2_cofactor_clearing;
    const amcl_ladder *ladder;
    const amcl_pairing *pairing;
    const amcl_prepared_pairing *prepared_pairing;
} amcl_curve;

/* The vector back ends follow the portable one, from the slowest to the fastest. */
typedef unsigned amcl_backend;
enum { AMCL_BACKEND_PORTABLE = 0 };

/* Null past the last. */
const char *amcl_backend_name(amcl_backend backend);

/* Whether this build has the back end and this processor can run it. */
int amcl_backend_available(amcl_backend backend);

/* The size of the words on which this build computes: 16, 32 or 64. */
unsigned amcl_word_bits(void);

/* A built-in curve by its canonical name, or null. The back end must be available; a curve that
 * has no instance for it gives its portable one. */
const amcl_curve *amcl_find_curve(const char *name, amcl_backend backend);
