/* The S-box of AES, computed from its definition and with no table, on 64 bytes at once.
 * Plane b holds bit b of every byte. A byte is a polynomial mod x^8 + x^4 + x^3 + x + 1. */

typedef uint64_t plane;

INLINE void gf_reduce(plane r[8], plane t[15])
{
    UNROLL
    for (int k = 14; k >= 8; k--) {
        t[k - 4] ^= t[k];
        t[k - 5] ^= t[k];
        t[k - 7] ^= t[k];
        t[k - 8] ^= t[k];
    }
    UNROLL
    for (int i = 0; i < 8; i++)
        r[i] = t[i];
}

static void gf_mul(plane r[8], const plane a[8], const plane b[8])
{
    plane t[15] = {0};
    UNROLL
    for (int i = 0; i < 64; i++)
        t[i / 8 + i % 8] ^= a[i / 8] & b[i % 8];
    gf_reduce(r, t);
}

static void gf_sqr(plane r[8], const plane a[8])
{
    plane t[15] = {a[0], 0, a[1], 0, a[2], 0, a[3], 0, a[4], 0, a[5], 0, a[6], 0, a[7]};
    gf_reduce(r, t);
}

static void gf_times_x(plane a[8])
{
    plane t[15] = {0, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]};
    gf_reduce(a, t);
}

/* a^254, which is the inverse, or 0. */
static void gf_invert(plane a[8])
{
    plane a2[8], a12[8];
    gf_sqr(a2, a);
    gf_mul(a, a2, a);
    gf_sqr(a12, a);
    gf_sqr(a12, a12);
    gf_mul(a, a12, a); /* a^15 */
    for (int i = 0; i < 4; i++)
        gf_sqr(a, a);
    gf_mul(a, a, a12);
    gf_mul(a, a, a2);
}

/* Bit i becomes bit i of the constant, plus bit i + j for each j that is set in `taps`. */
INLINE void gf_affine(plane a[8], unsigned taps, unsigned constant)
{
    plane before[8];
    memcpy(before, a, sizeof before);
    UNROLL
    for (unsigned i = 0; i < 8; i++) {
        a[i] = 0 - (plane)((constant >> i) & 1);
        UNROLL
        for (unsigned j = 0; j < 8; j++) {
            if ((taps >> j) & 1)
                a[i] ^= before[(i + j) % 8];
        }
    }
}

static void sub_bytes(plane a[8])
{
    gf_invert(a);
    gf_affine(a, 0xf1, 0x63);
}

static void inverse_sub_bytes(plane a[8])
{
    gf_affine(a, 0xa4, 0x05);
    gf_invert(a);
}
