/* The steps of M-Pin, in the symbols of docs/mpin.md. Sessions, limits on failed tries and the
 * rejection of replays are the caller's. Points and scalars are as in amcl_schemes.h; points other
 * than sQ lie in G1. cffi reads this file too. */

enum { AMCL_MPIN_LARGEST_PIN = 9999, AMCL_MPIN_NO_PIN_ERROR = 32767 };

typedef struct {
    amcl_suite suite; /* of G1, with SHA-2 */
    amcl_bytes identity_tag, day_tag, one_pass_tag;
    /* MIRACL Core of May 2020, on bn254n. It needs no tags. The time that its map takes depends
     * on the identity. */
    int as_in_2020;
} amcl_mpin;

/* A, and D. An authority's shares are its secret times these, and times Q. */
void amcl_mpin_identity_point(const amcl_mpin *mpin, void *a, amcl_bytes identity);
void amcl_mpin_day_point(const amcl_mpin *mpin, void *d, amcl_bytes identity, uint32_t day);

/* r = point + pin * A. The token is sA with minus the PIN added. */
void amcl_mpin_add_pin(const amcl_mpin *mpin, void *r, const void *point, const void *a, int pin);

/* V, from the client's secret as its PIN restores it, plus any permit. */
void amcl_mpin_respond(const amcl_mpin *mpin, void *v, const void *secret, const uint8_t *x,
                       const uint8_t *y);

/* The y of 1-pass. The commitment holds the time, the identity and every point but V, and shows
 * where it ends. With as_in_2020, it is four bytes of time and then UT. */
void amcl_mpin_challenge(const amcl_mpin *mpin, uint8_t *y, amcl_bytes commitment,
                         amcl_bytes message);

/* Whether the login is right: whether E, which is written to e in GT, is 1. */
int amcl_mpin_check(const amcl_mpin *mpin, void *e, const void *sq, const void *b, const void *ut,
                    const uint8_t *y, const void *v);

/* The PIN entered less the right one, or AMCL_MPIN_NO_PIN_ERROR if no PIN explains E. */
int amcl_mpin_pin_error_vartime(const amcl_mpin *mpin, const void *e, const void *a, const void *u,
                                const uint8_t *y);

/* What both sides of M-Pin Full have seen. A key is half a digest. */
typedef struct {
    amcl_bytes identity;
    const void *ut, *v, *r, *w;
    const uint8_t *y;
} amcl_mpin_transcript;

/* A login in bytes, for the functions of an export. Each reads only the fields that its step has.
 */
typedef struct {
    amcl_bytes identity;
    const uint8_t *a, *b, *ut, *u, *y, *v, *r, *w;
} amcl_mpin_login;

/* The secret here is without the permit. */
void amcl_mpin_client_key(const amcl_mpin *mpin, uint8_t *key, const amcl_mpin_transcript *seen,
                          const void *secret, const uint8_t *x, const uint8_t *rho);
void amcl_mpin_server_key(const amcl_mpin *mpin, uint8_t *key, const amcl_mpin_transcript *seen,
                          const void *sq, const void *a, const uint8_t *omega);
