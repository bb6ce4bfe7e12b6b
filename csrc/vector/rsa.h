/* RSA's two secret powers in step, after a lanes header. They start and end as residues of the
 * machine. */
#include "../base/wipe.h"
#include "../rsa/key.h"
#include "twin_product.h"

enum { WINDOW_BITS = 4, WINDOW_ENTRIES = 1 << WINDOW_BITS, TILE_BITS = TILE * TWIN_BITS };

/* What one side of a twin is to do: result = base^exponent, on the machine's residues. */
typedef struct {
    const modulus *m;
    word *result;
    const word *base;
    amcl_bytes exponent;
} power_task;

static size_t longer(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* The same number in digits of another size, which are not negative. Those of a may be. */
static void regroup(word *r, int r_count, int r_bits, const word *a, int a_count, int a_bits)
{
    dword bits = 0;
    for (int i = 0, next = 0, held = 0; i < r_count; i++, bits >>= r_bits, held -= r_bits) {
        for (; held < r_bits && next < a_count; held += a_bits)
            bits += (dword)((udword)(dword)a[next++] << held);
        r[i] = (word)bits & (((word)1 << r_bits) - 1);
    }
}

/* One side of r, from `count` digits of the machine.  In: a number below R / 4. */
static void twin_read(twin *r, int side, int n, const word *a, int count)
{
    word digits[MOST_TWIN_DIGITS], carry = 0;
    regroup(digits, n, TWIN_BITS, a, count, BASE);
    for (int i = 0; i < n; i++) {
        const word sum = digits[i] + carry;
        carry = (sum + ((word)1 << (TWIN_BITS - 1))) >> TWIN_BITS;
        DIGIT(r, i)[side] = (double)(sum - (carry << TWIN_BITS));
    }
}

/* One side of a + p, which is positive and below 2 p, as `count` digits of the machine. */
static void twin_write(word *r, int count, const twin_modulus *m, const twin *a, int side)
{
    word digits[MOST_TWIN_DIGITS];
    for (int i = 0; i < m->n; i++)
        digits[i] = (word)DIGIT(a, i)[side] + (word)DIGIT(&m->p, i)[side];
    regroup(r, count, BASE, digits, m->n, TWIN_BITS);
}

/* In: zeros in m. */
static void twin_set_modulus(twin_modulus *m, int n, const power_task tasks[2])
{
    m->n = n;
    for (int side = 0; side < 2; side++) {
        twin_read(&m->p, side, n, tasks[side].m->n, tasks[side].m->digits);
        twin_read(&m->inverse, side, n, &tasks[side].m->factor, 1);
        for (int i = 0; i < n; i++) {
            const double top = DIGIT(&m->p, n - 1 - i)[side], next = DIGIT(&m->p, n - 2 - i)[side];
            DIGIT(&m->fractions, i)[side] = (top + next / TWIN_BASE) / TWIN_BASE;
        }
    }
    /* Each of Newton's steps, from x to x (p x + 2), doubles the bits that are right. */
    for (int bits = BASE; bits < n * TWIN_BITS; bits *= 2) {
        const twin x = m->inverse;
        twin step;
        tile_carry dropped;
        twin_low_product(&step, &dropped, &x, &m->p, n);
        DIGIT(&step, 0)[0] += 2;
        DIGIT(&step, 0)[1] += 2;
        twin_low_product(&m->inverse, &dropped, &step, &x, n);
    }
}

/* One side of each: R, and R times what the machine's residue a stands for, both mod p. */
OWN_FRAME void twin_from_residue(twin *one, twin *r, int side, int n, const modulus *m,
                                 const word *a)
{
    const int r_bits = n * TWIN_BITS;
    const uint8_t r_bytes[MOST_TILES * TILE_BITS / 8 + 1] = {(uint8_t)(1 << r_bits % 8)};
    factor_number x;
    amcl_vm_import(m, x, (amcl_bytes){r_bytes, (size_t)r_bits / 8 + 1});
    amcl_vm_plain(m, x, x);
    twin_read(one, side, n, x, m->digits);
    amcl_vm_mul(m, x, x, a);
    amcl_vm_try_subtract(x, m->n, m->digits);
    twin_read(r, side, n, x, m->digits);
}

static uint32_t window_at(amcl_bytes exponent, size_t window)
{
    if (window / 2 >= exponent.length)
        return 0;
    return exponent.data[exponent.length - 1 - window / 2] >> window % 2 * WINDOW_BITS & 15U;
}

/* Each side takes its own entry. All are read, and all but that one are multiplied by 0. */
OUT_OF_LINE void twin_lookup(twin *r, const twin *table, int n, const power_task tasks[2],
                             size_t window)
{
    double is_wanted[WINDOW_ENTRIES][2];
    for (int side = 0; side < 2; side++) {
        const uint32_t wanted = window_at(tasks[side].exponent, window);
        for (uint32_t i = 0; i < WINDOW_ENTRIES; i++)
            is_wanted[i][side] = (int32_t)(amcl_mask(amcl_is_zero32(wanted ^ i)) & 1);
    }
    for (ptrdiff_t k = 0; k < n; k += TILE) {
        vec sums[TILE_VECTORS];
        EACH_VECTOR_OF_TILE
            sums[v] = vec_all(0);
        for (int i = 0; i < WINDOW_ENTRIES; i++) {
            const vec weight = vec_all_pairs(is_wanted[i]);
            EACH_VECTOR_OF_TILE
                sums[v] = vec_fma(vec_load(DIGIT(&table[i], k + v * VEC_DIGITS)), weight, sums[v]);
        }
        EACH_VECTOR_OF_TILE
            vec_store(DIGIT(r, k + v * VEC_DIGITS), sums[v]);
    }
}

/* Only the first two entries of the table are ever a second factor, and need their margins. */
OWN_FRAME void twin_powers(const power_task tasks[2], int n)
{
    twin_modulus m = {0};
    twin table[WINDOW_ENTRIES], entry = {0};
    table[0] = table[1] = entry;
    twin_set_modulus(&m, n, tasks);
    for (int side = 0; side < 2; side++)
        twin_from_residue(&table[0], &table[1], side, n, tasks[side].m, tasks[side].base);
    for (int i = 2; i < WINDOW_ENTRIES; i++)
        twin_mul(&m, &table[i], &table[i - 1], &table[1]);

    twin power = table[0];
    for (size_t window = 2 * longer(tasks[0].exponent.length, tasks[1].exponent.length);
         window-- > 0;) {
        twin_lookup(&entry, table, n, tasks, window);
        for (int i = 0; i < WINDOW_BITS; i++)
            twin_square(&m, &power);
        twin_mul(&m, &power, &power, &entry);
    }

    /* A product with the machine's 1 changes this R for the machine's. */
    for (int side = 0; side < 2; side++) {
        amcl_vm_one(tasks[side].m, tasks[side].result);
        twin_read(&entry, side, n, tasks[side].result, tasks[side].m->digits);
    }
    twin_mul(&m, &power, &power, &entry);
    for (int side = 0; side < 2; side++)
        twin_write(tasks[side].result, tasks[side].m->digits, &m, &power, side);
}

/* The machine's wipe shrinks with its options, and these frames do not. Beside the table, they hold
 * nine twins and what the machine needs for a product. */
DEFINE_WIPE(wipe_twins, (WINDOW_ENTRIES + 12) * sizeof(twin))

/* Returns 0, having done nothing, if a modulus is too long. Four spare bits put it below R / 16. */
static int try_powers(const power_task tasks[2])
{
    const int bits = 8 * (int)longer(tasks[0].m->bytes, tasks[1].m->bytes) + 4;
    const int tiles = (bits + TILE_BITS - 1) / TILE_BITS;
    if (tiles > MOST_TILES)
        return 0;
    const backend_state callers = backend_enter();
    twin_powers(tasks, tiles * TILE);
    backend_leave(callers);
    return wipe_twins(1);
}

static int lanes_both_powers(const private_key *k, word *xp, word *xq)
{
    return try_powers((power_task[]){{&k->p.m, xp, xp, {k->p.exponent, k->p.m.bytes}},
                                     {&k->q.m, xq, xq, {k->q.exponent, k->q.m.bytes}}});
}

/* Both sides do the same work, which is still quicker than the machine. */
static void lanes_power(const modulus *m, word *r, const word *a, amcl_bytes exponent)
{
    const power_task task = {m, r, a, exponent};
    if (!try_powers((power_task[]){task, task}))
        amcl_vm_power(m, r, a, exponent);
}

const amcl_rsa_lanes INSTANCE = {.both_powers = lanes_both_powers, .power = lanes_power};
