/* Template: GHASH on carryless products.
 *
 * With its bytes reversed, a block is a polynomial mod x^128 + x^127 + x^126 + x^121 + 1, which is
 * GCM's own backwards. There GCM's product is a b / x^127. Montgomery's reduction divides by x^128,
 * so the key is first multiplied by x. */

/* The three terms between the ends, over x^64. */
#define MIDDLE_TERMS 0xc200000000000000

/* A sum of products, as Karatsuba's three parts. */
typedef struct {
    vec low, high, mixed;
} unreduced;

INLINE vec times_x(vec a)
{
    const vec tops = a >> 63;
    return (a << 1) ^ swap_halves(tops) ^ ((ZEROS - tops) & EACH_BLOCK(0, MIDDLE_TERMS));
}

INLINE vec sum_of_halves(vec a)
{
    return a ^ swap_halves(a);
}

INLINE void add_product(unreduced *sum, vec a, vec b)
{
    sum->low = pin(sum->low ^ carryless_low(a, b));
    sum->high = pin(sum->high ^ carryless_high(a, b));
    sum->mixed = pin(sum->mixed ^ carryless_low(sum_of_halves(a), sum_of_halves(b)));
}

INLINE vec over_x_to_the_64(vec a)
{
    return swap_halves(a) ^ carryless_low(a, EACH_BLOCK(MIDDLE_TERMS, 0));
}

INLINE vec reduce(unreduced a)
{
    const vec middle = a.mixed ^ a.low ^ a.high;
    return a.high ^ over_x_to_the_64(middle ^ over_x_to_the_64(a.low));
}

INLINE vec multiply(vec a, vec b)
{
    unreduced product = {ZEROS, ZEROS, ZEROS};
    add_product(&product, a, b);
    return reduce(product);
}

/* Each block of a batch takes its own power of h, so that they share one reduction.
 * In: whole batches. */
static vec hash_batches(vec y, vec h, const uint8_t *data, size_t length)
{
    uint8_t powers[BATCH];
    vec power = h;
    for (size_t at = BATCH; at > 0; at -= BLOCK) {
        store_first(&powers[at - BLOCK], power);
        power = multiply(power, h);
    }
    for (size_t done = 0; done < length; done += BATCH) {
        unreduced sum = {ZEROS, ZEROS, ZEROS};
        /* The first vec goes last, since it alone waits for the batch before. */
        UNROLL
        for (size_t i = 1; i <= BATCH_VECS; i++) {
            const size_t at = i % BATCH_VECS * sizeof(vec);
            const vec blocks = reverse_bytes(load(&data[done + at]));
            add_product(&sum, at == 0 ? blocks ^ y : blocks, load(&powers[at]));
        }
        y = sum_of_blocks(reduce(sum));
    }
    amcl_wipe(powers, sizeof powers);
    return y;
}

static void ghash(uint8_t *sum, const uint8_t *key, const uint8_t *data, size_t length)
{
    const vec h = times_x(reverse_bytes(load_first(key)));
    vec y = reverse_bytes(load_first(sum));
    size_t done = length - length % BATCH;
    if (done > 0)
        y = hash_batches(y, h, data, done);
    for (; length - done >= BLOCK; done += BLOCK)
        y = multiply(y ^ reverse_bytes(load_first(&data[done])), h);
    if (done < length) {
        uint8_t last[BLOCK] = {0};
        memcpy(last, &data[done], length - done);
        y = multiply(y ^ reverse_bytes(load_first(last)), h);
        amcl_wipe(last, sizeof last);
    }
    store_first(sum, reverse_bytes(y));
}
