/* The steps of M-Pin, in the symbols of amcl's manual. Points are uncompressed, in the format
 * milagro. Framing, limits on failed tries and the rejection of replays are the caller's. */
#define AMCL_${NAME}_MPIN_POINT_BYTES (1 + 2 * AMCL_${NAME}_FIELD_BYTES)
#define AMCL_${NAME}_MPIN_SERVER_BYTES (1 + 4 * AMCL_${NAME}_FIELD_BYTES)
#define AMCL_${NAME}_MPIN_KEY_BYTES $size

/* A; and D, for a day counted from 1970. */
void amcl_${name}_mpin_identity_point(uint8_t *a, const uint8_t *identity, size_t length);
void amcl_${name}_mpin_day_point(uint8_t *d, const uint8_t *identity, size_t length,
    uint32_t day);
/* For shares sA and sD, and for UT = xB, U = xA, R = rho A and W = omega B. */
int amcl_${name}_mpin_mul(uint8_t *out, const uint8_t *a, const uint8_t *k);
/* For joining shares, for adding a permit, and for B = A + D. */
int amcl_${name}_mpin_add(uint8_t *out, const uint8_t *a, const uint8_t *b);
/* An authority's share of sQ, and the sum of two. */
int amcl_${name}_mpin_server_share(uint8_t *sq, const uint8_t *secret);
int amcl_${name}_mpin_add_server_shares(uint8_t *out, const uint8_t *a, const uint8_t *b);
/* The point plus pin * A, for a pin from -9999 to 9999. Minus the PIN turns the client's secret
 * into its token, and the PIN turns that back. */
int amcl_${name}_mpin_add_pin(uint8_t *out, const uint8_t *point, const uint8_t *a, int pin);
/* V, from the client's secret plus any permit. */
int amcl_${name}_mpin_respond(uint8_t *v, const uint8_t *secret, const uint8_t *x,
    const uint8_t *y);
/* The y of 1-pass. The commitment is the request, up to V. */
void amcl_${name}_mpin_challenge(uint8_t *y, const uint8_t *commitment,
    size_t commitment_length, const uint8_t *message, size_t length);
/* Whether the login is right. Reads b, ut, y and v. */
int amcl_${name}_mpin_check(const uint8_t *sq, const amcl_mpin_login *login);
/* Finds the PIN entered less the right one, if a PIN explains the login. Also reads a and u. */
int amcl_${name}_mpin_pin_error_vartime(int *error, const uint8_t *sq,
    const amcl_mpin_login *login);
/* The key of M-Pin Full. Both read identity, ut, y, v, r and w, and the server a too. The client's
 * secret is without its permit. */
int amcl_${name}_mpin_client_key(uint8_t *key, const amcl_mpin_login *login,
    const uint8_t *secret, const uint8_t *x, const uint8_t *rho);
int amcl_${name}_mpin_server_key(uint8_t *key, const amcl_mpin_login *login, const uint8_t *sq,
    const uint8_t *omega);
