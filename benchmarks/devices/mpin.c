/* Every part of M-Pin on bn254n: an authority, time permits, a wrong PIN and its error, a 1-pass
 * login, and the key of M-Pin Full. */
#include "measured.h"

#define API(name) OF(bn254n, name)

typedef uint8_t point[AMCL_BN254N_MPIN_POINT_BYTES];

typedef struct {
    amcl_drbg drbg;
    amcl_mpin_login login;
    uint8_t s[32], x[32], y[32], rho[32], omega[32], keys[2][16];
    uint8_t sq[AMCL_BN254N_MPIN_SERVER_BYTES];
    point a, d, b, token, permit, secret, ut, u, v, r, w;
} buffers;

static int respond(buffers *b, int pin)
{
    API(scalar_random)(b->x, &b->drbg);
    if (!API(mpin_mul)(b->ut, b->b, b->x) || !API(mpin_mul)(b->u, b->a, b->x))
        return 0;
    API(mpin_challenge)(b->y, WHOLE(b->ut), WHOLE(MESSAGE));
    return API(mpin_add_pin)(b->secret, b->token, b->a, pin) &&
           API(mpin_add)(b->v, b->secret, b->permit) && API(mpin_respond)(b->v, b->v, b->x, b->y);
}

int run(buffers *b)
{
    int error = 0;
    b->login = (amcl_mpin_login){{WHOLE(MESSAGE)}, b->a, b->b, b->ut, b->u, b->y, b->v, b->r, b->w};
    amcl_drbg_init(&b->drbg, &amcl_sha256, WHOLE(MESSAGE));
    API(scalar_random)(b->s, &b->drbg);
    API(scalar_random)(b->rho, &b->drbg);
    API(scalar_random)(b->omega, &b->drbg);
    API(mpin_identity_point)(b->a, WHOLE(MESSAGE));
    API(mpin_day_point)(b->d, WHOLE(MESSAGE), 20000);
    return API(mpin_server_share)(b->sq, b->s) && API(mpin_mul)(b->token, b->a, b->s) &&
           API(mpin_add_pin)(b->token, b->token, b->a, -1234) &&
           API(mpin_mul)(b->permit, b->d, b->s) && API(mpin_add)(b->b, b->a, b->d) &&

           respond(b, 1200) && !API(mpin_check)(b->sq, &b->login) &&
           API(mpin_pin_error_vartime)(&error, b->sq, &b->login) && error == -34 &&

           respond(b, 1234) && API(mpin_check)(b->sq, &b->login) &&
           API(mpin_mul)(b->r, b->a, b->rho) && API(mpin_mul)(b->w, b->b, b->omega) &&
           API(mpin_client_key)(b->keys[0], &b->login, b->secret, b->x, b->rho) &&
           API(mpin_server_key)(b->keys[1], &b->login, b->sq, b->omega) &&
           memcmp(b->keys[0], WHOLE(b->keys[1])) == 0;
}
