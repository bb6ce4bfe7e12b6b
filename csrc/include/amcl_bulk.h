/* Arrays of elements of any prime field, and of points. No export compiles these. cffi reads it
 * too.
 *
 * An element is `digits` doubles, the same on every back end, and zeros stand for 0. Equal elements
 * may have different digits. Arrays are packed. An argument with a `step` is an array if that is 1,
 * and one element for every place if it is 0. An output may be an input, unless a comment says not.
 * Time depends only on counts, indices and what is returned, unless a name ends in _vartime. */

enum { AMCL_BULK_DIGIT_BITS = 46, AMCL_BULK_MAX_DIGITS = 34, AMCL_BULK_MAX_BYTES = 193 };

/* An odd prime p, at least 20 bits shorter than R = 2^(46 digits). Its numbers are balanced digits,
 * the lowest first. amcl/_bulk_constants.py computes them. */
typedef struct {
    size_t digits;
    size_t bytes; /* of p */
    double modulus[AMCL_BULK_MAX_DIGITS];
    double one[AMCL_BULK_MAX_DIGITS];       /* R mod p */
    double r_squared[AMCL_BULK_MAX_DIGITS]; /* R^2 mod p */
    double shares[AMCL_BULK_MAX_DIGITS];    /* 2^(46 i) / p, or 0 if that is negligible */
    double inverse;                         /* -1 / p mod 2^46 */
    uint8_t p_minus_2[AMCL_BULK_MAX_BYTES]; /* in the first `bytes` */
} amcl_bulk_field;

typedef enum { AMCL_BULK_ADD, AMCL_BULK_SUB, AMCL_BULK_MUL } amcl_bulk_operation;

/* The entries of row i are those from starts[i] up to starts[i + 1]. */
typedef struct {
    const uint32_t *starts, *columns;
    const double *values;
} amcl_sparse_matrix;

/* The kernels for fields of one size, on one back end. */
typedef struct {
    /* Whether every number is below p. If not, r means nothing. */
    int (*from_bytes)(const amcl_bulk_field *field, double *r, const uint8_t *bytes,
                      int little_endian, size_t count);
    void (*to_bytes)(const amcl_bulk_field *field, uint8_t *bytes, const double *a,
                     int little_endian, size_t count);
    void (*apply)(const amcl_bulk_field *field, amcl_bulk_operation operation, double *r,
                  const double *a, size_t a_step, const double *b, size_t b_step, size_t count);
    /* The exponent is big-endian and public; a may be secret. */
    void (*pow_vartime)(const amcl_bulk_field *field, double *r, const double *a,
                        const uint8_t *exponent, size_t length, size_t count);
    /* Whether no element is 0. If one is, r means nothing. r is apart from a. */
    int (*invert)(const amcl_bulk_field *field, double *r, const double *a, size_t count);
    /* The one element r is the sum of a[i] b[i]. */
    void (*dot)(const amcl_bulk_field *field, double *r, const double *a, const double *b,
                size_t b_step, size_t count);
    /* r[i] = first x^i */
    void (*powers)(const amcl_bulk_field *field, double *r, const double *first, const double *x,
                   size_t count);
    /* r[i] = first a[0] ... a[i]. It uses one lane, so the portable kernel is the quickest. */
    void (*running_products)(const amcl_bulk_field *field, double *r, const double *first,
                             const double *a, size_t count);
    /* r is `rows` elements, apart from a. */
    void (*matrix_product)(const amcl_bulk_field *field, double *r, amcl_sparse_matrix matrix,
                           const double *a, size_t rows);

    /* Linear in count, or SIZE_MAX if that would overflow. Scratch needs no alignment. */
    size_t (*ntt_scratch_bytes)(const amcl_bulk_field *field, size_t count);
    /* r[i] is the polynomial a at root^i, times `scale` unless that is null. Coefficients run from
     * the constant term up. In: count is a power of 2 up to 2^32, and is the order of the root. */
    void (*ntt)(const amcl_bulk_field *field, double *r, const double *a, const double *root,
                const double *scale, size_t count, void *scratch);
    /* r[i] = f(x[i]) */
    void (*evaluate)(const amcl_bulk_field *field, double *r, const double *f, size_t f_count,
                     const double *x, size_t count);
    /* r[i] is the sum of f[j] g[i + f_count - 1 - j], apart from both. If g has f_count - 1 zeros
     * at each end, that is the product of the polynomials. */
    void (*convolve)(const amcl_bulk_field *field, double *r, const double *f, size_t f_count,
                     const double *g, size_t count);
    /* Long division in place, by x^degree + g. f has degree + count coefficients: the remainder is
     * left in the first `degree`, and the quotient in the rest. */
    void (*divide)(const amcl_bulk_field *field, double *f, const double *g, size_t degree,
                   size_t count);
} amcl_bulk;

/* In: a count of digits that amcl/_bulk_constants.py gives, and a back end that is available. */
const amcl_bulk *amcl_find_bulk(size_t digits, amcl_backend backend);

/* How many elements, from a and then every `stride` places, are 0 if `zero`, or else are not. */
size_t amcl_bulk_run_vartime(const amcl_bulk_field *field, const double *a, ptrdiff_t stride,
                             int zero, size_t count);

/* r[i] = a[i * stride], and r[i] = a[indices[i]], for items of `size` bytes. r is apart from a. */
void amcl_take_every(void *r, const void *a, size_t size, ptrdiff_t stride, size_t count);
void amcl_take(void *r, const void *a, size_t size, const uint32_t *indices, size_t count);

/* r[i] = a[i] + b[i], or their difference. r is apart from both. */
void amcl_points_add(const amcl_group *group, void *r, const void *a, size_t a_step, const void *b,
                     size_t b_step, int subtract, size_t count);

void amcl_points_to_coordinates(const amcl_group *group, uint8_t *coordinates, const void *a,
                                size_t count);

/* Reads until a point fails, and returns how many did not. Zeros stand for the point at infinity,
 * if the curve has one. */
size_t amcl_points_from_coordinates(const amcl_domain *domain, void *r, const uint8_t *coordinates,
                                    int has_infinity, size_t count);
