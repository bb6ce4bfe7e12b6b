/* The steps of M-Pin, on points in the format that its messages have. */

typedef uint8_t stored_g1[g1_STORED_BYTES];

static const amcl_curve mpin_curve = {PAIRING_PARTS, MAP_PARTS(g1), .fp4 = &EXPORTED(fp4),
                                      .gt_multiplier = &EXPORTED(gt_multiplier)};
static const amcl_mpin mpin = {{&mpin_curve, 0, &G1_HASH, G1_SECURITY_BITS},
                               {MPIN_TAG, sizeof MPIN_TAG},
                               {MPIN_PERMIT_TAG, sizeof MPIN_PERMIT_TAG},
                               {MPIN_ONE_PASS_TAG, sizeof MPIN_ONE_PASS_TAG},
                               0};
static const codec mpin_g1 = {DOMAIN_OF(g1, fp), AMCL_FORMAT_MILAGRO, 0, g1_wipe};
static const codec mpin_g2 = {DOMAIN_OF(g2, fp2), AMCL_FORMAT_MILAGRO, 0, g2_wipe};

void API(mpin_identity_point)(uint8_t *a, const uint8_t *identity, size_t length)
{
    stored_g1 point;
    amcl_mpin_identity_point(&mpin, point, (amcl_bytes){identity, length});
    write_point(&mpin_g1, a, point);
}

void API(mpin_day_point)(uint8_t *d, const uint8_t *identity, size_t length, uint32_t day)
{
    stored_g1 point;
    amcl_mpin_day_point(&mpin, point, (amcl_bytes){identity, length}, day);
    write_point(&mpin_g1, d, point);
}

int API(mpin_mul)(uint8_t *out, const uint8_t *a, const uint8_t *k)
{
    stored_g1 room;
    return write_multiple(&mpin_g1, out, a, k, room);
}

int API(mpin_add)(uint8_t *out, const uint8_t *a, const uint8_t *b)
{
    uint8_t room[2 * g1_STORED_BYTES];
    return write_sum(&mpin_g1, out, a, b, room);
}

int API(mpin_server_share)(uint8_t *sq, const uint8_t *secret)
{
    uint8_t point[g2_STORED_BYTES];
    if (!is_secret_key(secret))
        return 0;
    amcl_public_key(&mpin_curve, 1, point, secret);
    return write_point(&mpin_g2, sq, point);
}

int API(mpin_add_server_shares)(uint8_t *out, const uint8_t *a, const uint8_t *b)
{
    uint8_t room[2 * g2_STORED_BYTES];
    return write_sum(&mpin_g2, out, a, b, room);
}

int API(mpin_add_pin)(uint8_t *out, const uint8_t *point, const uint8_t *a, int pin)
{
    const uint32_t shifted = (uint32_t)pin + AMCL_MPIN_LARGEST_PIN;
    stored_g1 sum, base;
    if (amcl_reveal((shifted | (2 * AMCL_MPIN_LARGEST_PIN - shifted)) >> 31) ||
        !read_key(&mpin_g1, base, a) || !read_key(&mpin_g1, sum, point))
        return 0;
    amcl_mpin_add_pin(&mpin, sum, sum, base, pin);
    return write_point(&mpin_g1, out, sum);
}

int API(mpin_respond)(uint8_t *v, const uint8_t *secret, const uint8_t *x, const uint8_t *y)
{
    stored_g1 point;
    if (!is_secret_key(x) || !is_scalar(y) || !read_key(&mpin_g1, point, secret))
        return 0;
    amcl_mpin_respond(&mpin, point, point, x, y);
    return write_point(&mpin_g1, v, point);
}

void API(mpin_challenge)(uint8_t *y, const uint8_t *commitment, size_t commitment_length,
                         const uint8_t *message, size_t length)
{
    amcl_mpin_challenge(&mpin, y, (amcl_bytes){commitment, commitment_length},
                        (amcl_bytes){message, length});
}

/* 1 if the login is right and 0 if not, when e holds E; or -1 if a value is malformed. */
OWN_FRAME int check_login(uint8_t *e, const uint8_t *sq, const amcl_mpin_login *login)
{
    uint8_t server[g2_STORED_BYTES];
    stored_g1 b, ut, v;
    if (!is_scalar(login->y) || !read_key(&mpin_g1, b, login->b) ||
        !read_key(&mpin_g1, ut, login->ut) || !read_key(&mpin_g1, v, login->v) ||
        !read_key(&mpin_g2, server, sq))
        return -1;
    const int is_right = amcl_mpin_check(&mpin, e, server, b, ut, login->y, v);
    return wipe_after((int)amcl_reveal((uint32_t)is_right), server, sizeof server);
}

int API(mpin_check)(const uint8_t *sq, const amcl_mpin_login *login)
{
    uint8_t e[gt_STORED_BYTES];
    return pairing_wipe(wipe_after(check_login(e, sq, login) == 1, e, sizeof e));
}

OWN_FRAME int explain_login(int *error, const uint8_t *e, const amcl_mpin_login *login)
{
    stored_g1 a, u;
    if (!read_key(&mpin_g1, a, login->a) || !read_key(&mpin_g1, u, login->u))
        return 0;
    *error = amcl_mpin_pin_error_vartime(&mpin, e, a, u, login->y);
    return *error != AMCL_MPIN_NO_PIN_ERROR;
}

int API(mpin_pin_error_vartime)(int *error, const uint8_t *sq, const amcl_mpin_login *login)
{
    uint8_t e[gt_STORED_BYTES];
    return pairing_wipe(check_login(e, sq, login) >= 0 && explain_login(error, e, login));
}

static int read_transcript(amcl_mpin_transcript *seen, stored_g1 room[4],
                           const amcl_mpin_login *login)
{
    *seen = (amcl_mpin_transcript){login->identity, room[0], room[1], room[2], room[3], login->y};
    return is_scalar(login->y) && read_key(&mpin_g1, room[0], login->ut) &&
           read_key(&mpin_g1, room[1], login->v) && read_key(&mpin_g1, room[2], login->r) &&
           read_key(&mpin_g1, room[3], login->w);
}

int API(mpin_client_key)(uint8_t *key, const amcl_mpin_login *login, const uint8_t *secret,
                         const uint8_t *x, const uint8_t *rho)
{
    amcl_mpin_transcript seen;
    stored_g1 room[4], point;
    if (!is_secret_key(x) || !is_secret_key(rho) || !read_transcript(&seen, room, login) ||
        !read_key(&mpin_g1, point, secret))
        return 0;
    amcl_mpin_client_key(&mpin, key, &seen, point, x, rho);
    amcl_wipe(point, sizeof point);
    amcl_wipe(room, sizeof room);
    return gt_wipe(1);
}

int API(mpin_server_key)(uint8_t *key, const amcl_mpin_login *login, const uint8_t *sq,
                         const uint8_t *omega)
{
    amcl_mpin_transcript seen;
    stored_g1 room[4], a;
    uint8_t server[g2_STORED_BYTES];
    if (!is_secret_key(omega) || !read_transcript(&seen, room, login) ||
        !read_key(&mpin_g1, a, login->a) || !read_key(&mpin_g2, server, sq))
        return 0;
    amcl_mpin_server_key(&mpin, key, &seen, server, a, omega);
    amcl_wipe(server, sizeof server);
    amcl_wipe(room, sizeof room);
    return gt_wipe(1);
}
