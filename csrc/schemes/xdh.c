/* X25519 and X448, of RFC 7748, section 5. */
#include "scheme.h"
#include "clamp.h"

enum { LONGEST = 56 };

static int multiply(const amcl_curve *curve, uint8_t *out, const uint8_t *k, size_t bits,
                    const uint8_t *u)
{
    const size_t n = number_bytes(curve);
    uint8_t x[LONGEST];
    read_bits(curve, x, u);
    curve->fp->reduce(x, x, n);
    curve->ladder->mul(x, x, k, bits);
    bytes_copy(out, x, n, 1);
    amcl_wipe(x, sizeof x);
    return !amcl_reveal(bytes_are_zero(out, n));
}

int amcl_xdh(const amcl_curve *curve, uint8_t *out, const uint8_t *scalar, const uint8_t *u)
{
    uint8_t k[LONGEST];
    read_clamped(curve, k, scalar);
    const int is_nonzero = multiply(curve, out, k, curve->fp->bits, u);
    amcl_wipe(k, sizeof k);
    amcl_wipe_stack();
    return is_nonzero;
}

int amcl_xdh_has_small_order(const amcl_curve *curve, const uint8_t *u)
{
    /* A multiple of the cofactor of either curve, and of either twist. */
    const uint8_t eight = 8;
    uint8_t out[LONGEST];
    return !multiply(curve, out, &eight, 4, u);
}
