/* Splitting a scalar for an endomorphism that multiplies by lambda: k = sum of k_j lambda^j mod r,
 * with short k_j of either sign (Gallant, Lambert and Vanstone, 2001; Galbraith and Scott, 2008).
 * It is Babai's rounding in the lattice of such sums that give 0, and has no branch on a sign. */

/* Writes `count` parts of `length` bytes, in two's complement. basis[i * count + j] is coordinate j
 * of vector i, mod R, and rounding[i] / R is that vector's share of (1, 0, ...). */
static void split_scalar(uint8_t *parts, int length, int count, const uint8_t *scalar,
                         const fr_constant *basis, const fr_constant *rounding)
{
    enum { N = FR_DIGIT_COUNT };
    struct {
        word k[N], parts[4][N], share[2 * N], product[2 * N];
        uint8_t bytes[fr_BYTES];
    } s = {0};
    fr_big_from_bytes(s.k, scalar, fr_BYTES);
    fr_big_copy(s.parts[0], s.k, N);
    for (int i = 0; i < count; i++) {
        fr_big_mul(s.share, s.k, rounding[i]);
        s.share[N - 1] += (word)1 << (FR_BASE_BITS - 1);
        fr_big_norm(s.share, 2 * N);
        for (int j = 0; j < count; j++) {
            fr_big_mul(s.product, &s.share[N], basis[i * count + j]);
            fr_big_sub(s.parts[j], s.parts[j], s.product, N);
            fr_big_norm(s.parts[j], N);
            s.parts[j][N - 1] &= ((word)1 << FR_BASE_BITS) - 1;
        }
    }
    for (int j = 0; j < count; j++) {
        fr_big_to_bytes(s.bytes, s.parts[j], fr_BYTES);
        memcpy(&parts[j * length], &s.bytes[fr_BYTES - length], (size_t)length);
    }
    amcl_wipe(&s, sizeof s);
}
