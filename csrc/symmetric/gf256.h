/* The S-box of AES, computed with no table, on 64 bytes at once.
 * Plane b holds bit b of every byte. A byte is a polynomial mod x^8 + x^4 + x^3 + x + 1.
 *
 * Inverting is cheaper in a tower. There a byte is low + high y, and its halves are polynomials in
 * z, where z^4 = z + 1, y^2 = y + c and c = z^3 + z^2 + z. As bytes of AES, z is 0x5d and y is
 * 0x1f. */

typedef uint64_t plane;

INLINE void gf_times_x(plane a[8])
{
    const plane top = a[7];
    UNROLL
    for (int b = 7; b > 0; b--)
        a[b] = a[b - 1] ^ (((0x1b >> b) & 1) ? top : 0);
    a[0] = top;
}

/* Bit i of r is bit i of the constant, plus the bits of a that are set in row i. */
INLINE void gf_affine(plane *r, const plane a[8], const uint8_t *rows, int count, unsigned constant)
{
    UNROLL
    for (int i = 0; i < count; i++) {
        r[i] = 0 - (plane)((constant >> i) & 1);
        UNROLL
        for (int j = 0; j < 8; j++) {
            if ((rows[i] >> j) & 1)
                r[i] ^= a[j];
        }
    }
}

/* r may alias a or b. */
INLINE void half_mul(plane r[4], const plane a[4], const plane b[4])
{
    plane t[8] = {0};
    UNROLL
    for (unsigned i = 0; i < 16; i++)
        t[i / 4 + i % 4] ^= a[i / 4] & b[i % 4];
    UNROLL
    for (int i = 0; i < 4; i++)
        r[i] = t[i] ^ t[i + 4] ^ (i > 0 ? t[i + 3] : 0);
}

/* a^14, which is the inverse, or 0. */
INLINE void half_invert(plane a[4])
{
    plane square[4];
    half_mul(square, a, a);
    half_mul(a, square, square);
    half_mul(square, square, a);
    half_mul(a, a, a);
    half_mul(a, a, square);
}

/* The conjugate, low + high + high y, over the norm, low^2 + c high^2 + low high. */
INLINE void tower_invert(plane a[8])
{
    static const uint8_t SQUARES[4] = {0x65, 0x14, 0xba, 0x38};
    plane *low = a, *high = &a[4], norm[4], squares[4];
    gf_affine(squares, a, SQUARES, 4, 0);
    half_mul(norm, low, high);
    UNROLL
    for (int i = 0; i < 4; i++) {
        norm[i] ^= squares[i];
        low[i] ^= high[i];
    }
    half_invert(norm);
    half_mul(low, low, norm);
    half_mul(high, high, norm);
}

/* The way out of the tower includes the S-box's affine map. */
INLINE void sub_bytes(plane a[8])
{
    static const uint8_t IN[8] = {0x43, 0xcc, 0x94, 0xc6, 0xae, 0x72, 0x0c, 0xa0};
    static const uint8_t OUT[8] = {0x63, 0x81, 0x37, 0x03, 0x9d, 0x8e, 0xb0, 0x86};
    plane tower[8];
    gf_affine(tower, a, IN, 8, 0);
    tower_invert(tower);
    gf_affine(a, tower, OUT, 8, 0x63);
}

/* Here the way in includes that map's inverse. */
INLINE void inverse_sub_bytes(plane a[8])
{
    static const uint8_t IN[8] = {0xc4, 0xcc, 0x8a, 0xa0, 0x38, 0xbe, 0xb7, 0xc6};
    static const uint8_t OUT[8] = {0x3f, 0xd0, 0x9a, 0xda, 0x32, 0x2c, 0xee, 0xac};
    plane tower[8];
    gf_affine(tower, a, IN, 8, 0x5f);
    tower_invert(tower);
    gf_affine(a, tower, OUT, 8, 0);
}
