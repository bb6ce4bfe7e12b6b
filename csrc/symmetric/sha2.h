/* Template: the hash SHA, on words of type WORD, in ROUNDS rounds. S(SHIFTS) gives the distances of
 * the standard's two large sigmas, then of its two small ones. */

#define S(name) JOIN(SHA, name)
#define BITS (8 * sizeof(WORD))

static inline WORD S(rotate)(WORD x, unsigned distance)
{
    return (x >> distance) | (x << (BITS - distance));
}

static inline WORD S(sigma)(WORD x, int which)
{
    const uint8_t *shift = S(SHIFTS)[which];
    const WORD last = which < 2 ? S(rotate)(x, shift[2]) : x >> shift[2];
    return S(rotate)(x, shift[0]) ^ S(rotate)(x, shift[1]) ^ last;
}

static void S(start)(uint64_t *words)
{
    for (int i = 0; i < 8; i++)
        words[i] = FIRST_WORDS[i] >> (64 - BITS);
}

static void S(absorb)(uint64_t *words, const uint8_t *block)
{
    WORD w[16];
    WORD a = (WORD)words[0], b = (WORD)words[1], c = (WORD)words[2], d = (WORD)words[3];
    WORD e = (WORD)words[4], f = (WORD)words[5], g = (WORD)words[6], h = (WORD)words[7];
    UNROLL
    for (size_t t = 0; t < 16; t++)
        w[t] = (WORD)read_big_endian(&block[t * sizeof(WORD)], sizeof(WORD));
    UNROLL
    for (size_t t = 0; t < ROUNDS; t++) {
        if (t >= 16) {
            w[t % 16] +=
                S(sigma)(w[(t - 2) % 16], 3) + w[(t - 7) % 16] + S(sigma)(w[(t - 15) % 16], 2);
        }
        const WORD k = (WORD)(ROUND_CONSTANTS[t] >> (64 - BITS));
        const WORD t1 = h + S(sigma)(e, 1) + (g ^ (e & (f ^ g))) + k + w[t % 16];
        const WORD t2 = S(sigma)(a, 0) + ((a & b) | (c & (a | b)));
        h = g, g = f, f = e, e = d + t1;
        d = c, c = b, b = a, a = t1 + t2;
    }
    const WORD last[8] = {a, b, c, d, e, f, g, h};
    for (int i = 0; i < 8; i++)
        words[i] = (WORD)(words[i] + last[i]);
    amcl_wipe(w, sizeof w);
}

static void S(finish)(amcl_hash_state *state, uint8_t *digest, size_t length)
{
    finish_with_length(state, digest, length, sizeof(WORD));
}

#undef S
#undef BITS
#undef SHA
#undef WORD
#undef ROUNDS
