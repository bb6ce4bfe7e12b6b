/* Group elements as other libraries write them; docs/formats.md gives the bytes. A decoder takes
 * only what its encoder writes. Time depends on the status, and on whether a point is the identity.
 * cffi reads this file too. */

typedef enum {
    AMCL_FORMAT_SEC1,
    AMCL_FORMAT_MILAGRO,
    AMCL_FORMAT_ZCASH,    /* needs three spare bits above p */
    AMCL_FORMAT_EIP197,   /* uncompressed only */
    AMCL_FORMAT_EIP2537,  /* uncompressed only; needs p below 2^512 */
    AMCL_FORMAT_ARKWORKS, /* adds a byte unless there are two spare bits */
    AMCL_FORMAT_MCL,      /* compressed only; needs one spare bit */
    /* Those are for Weierstrass curves. These two are compressed only. */
    AMCL_FORMAT_RFC8032, /* Edwards */
    AMCL_FORMAT_RFC7748, /* Montgomery, and ristretto255 */
    AMCL_FORMAT_GNARK, /* Weierstrass, as gnark-crypto writes where there are just two spare bits */
    /* These two are for Edwards curves. The first is compressed only. */
    AMCL_FORMAT_CIRCOMLIB,
    AMCL_FORMAT_ARKWORKS_EDWARDS
} amcl_point_format;

typedef enum { AMCL_GT_CFRG, AMCL_GT_MILAGRO, AMCL_GT_LITTLE_ENDIAN, AMCL_GT_GNARK } amcl_gt_format;

/* The elements that a decoder accepts. */
typedef struct {
    const amcl_group *group;
    const amcl_field *field;         /* of the coordinates */
    const amcl_multiplier *subgroup; /* null to accept any point of the curve */
} amcl_domain;

/* As the group's from_coordinates, with the subgroup test. */
amcl_status amcl_from_coordinates(const amcl_domain *domain, void *r, const uint8_t *coordinates);

/* The length of a point other than the identity, or 0 if the format has no such form. */
size_t amcl_point_length(const amcl_domain *domain, amcl_point_format format, int compressed);

/* Returns the length written.  In: a form that the format has, and room for the format's longest
 * form, since Milagro's identity is never compressed. */
size_t amcl_point_encode(const amcl_domain *domain, amcl_point_format format, int compressed,
                         uint8_t *bytes, const void *point);

amcl_status amcl_point_decode(const amcl_domain *domain, amcl_point_format format, void *point,
                              const uint8_t *bytes, size_t length);

/* Decodes into packed points until an item fails, and returns how many did not. The batch_lift,
 * which may be null, makes it quicker. */
size_t amcl_points_decode(const amcl_domain *domain, const amcl_batch_lift *batch_lift,
                          amcl_point_format format, void *points, const amcl_bytes *items,
                          size_t count);

/* Writes as many elements of Fp as the degree of the group. */
void amcl_gt_encode(const amcl_domain *domain, amcl_gt_format format, uint8_t *bytes,
                    const void *g);

amcl_status amcl_gt_decode(const amcl_domain *domain, amcl_gt_format format, void *g,
                           const uint8_t *bytes, size_t length);
