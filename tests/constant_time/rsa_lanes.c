/* RSA's secret powers on a vector back end. */
#include "../../csrc/rsa/key.h"
#include "steps.h"

/* The power that Miller-Rabin uses. Its exponent is short, so that the trace is too. */
int check_rsa_power(const amcl_rsa_lanes *lanes)
{
    uint8_t secret[sizeof RSA_SECRET], out[128], expected[128];
    word room[2 * FACTOR_DIGITS];
    factor_number x, y;
    modulus m;
    memcpy(secret, RSA_SECRET, sizeof secret);
    SECRET(secret);
    DO(amcl_vm_modulus(&m, room, (amcl_bytes){secret, 128}));
    DO(amcl_vm_import(&m, x, (amcl_bytes){&secret[128], 128}));
    DO(lanes->power(&m, y, x, (amcl_bytes){&secret[200], 8}));
    DO(amcl_vm_export(&m, out, y));
    DO(amcl_vm_power(&m, y, x, (amcl_bytes){&secret[200], 8}));
    DO(amcl_vm_export(&m, expected, y));
    TRUE(amcl_bytes_equal(out, expected, sizeof out));
    plant_branch(&out[127]);
    return 1;
}

int check_rsa_private_op(const amcl_rsa_lanes *lanes)
{
    static private_key key;
    const amcl_bytes e = {(const uint8_t[]){1, 0, 1}, 3};
    uint8_t secret[sizeof RSA_SECRET], drawn[256], out[256];
    amcl_drbg drbg;
    memcpy(secret, RSA_SECRET, sizeof secret);
    SECRET(secret);
    seed_generator(&drbg);
    amcl_drbg_generate(&drbg, WHOLE(drawn), NULL, 0);
    drawn[0] = 0;
    TRUE(!amcl_rsa_private_init(&key, (amcl_bytes){secret, 128}, (amcl_bytes){&secret[128], 128},
                                e));
    key.lanes = lanes;
    TRUE(!amcl_rsa_private_op(&key, out, drawn, drawn));
    return 1;
}
