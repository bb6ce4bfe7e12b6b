/* Template: an amcl_aes_cipher on the operations of a header such as aes_ni.h. Its schedule is the
 * round keys of FIPS 197, as bytes. */
#include "../base/template.h"
#include "blocks.h"
#include "ghash.h"

typedef uint32_t quarters __attribute__((vector_size(sizeof(vec))));

enum { FORWARD, INVERSE };

/* Where all four columns are alike, ShiftRows does nothing, and a last round is only SubBytes. */
static uint32_t sub_word(uint32_t column)
{
    const vec columns = (vec)((quarters){0} + column);
    return ((quarters)forward_last_round(columns, ZEROS, ZEROS))[0];
}

static void expand_key(amcl_aes *aes, const uint8_t *key, size_t key_length)
{
    const size_t key_words = key_length / 4, words = 4 * ((size_t)aes->rounds + 1);
    uint32_t w[sizeof aes->schedule / 4], round_constant = 1;
    memcpy(w, key, key_length);
    for (size_t i = key_words, place = 0; i < words; i++) {
        uint32_t last = w[i - 1];
        if (place == 0) {
            last = sub_word(last >> 8 | last << 24) ^ round_constant;
            round_constant = (round_constant << 1) ^ (round_constant >> 7) * 0x11b;
        } else if (key_words == 8 && place == 4) {
            last = sub_word(last);
        }
        w[i] = w[i - key_words] ^ last;
        place = place + 1 < key_words ? place + 1 : 0;
    }
    memcpy(aes->schedule, w, 4 * words);
    amcl_wipe(w, sizeof w);
}

#define KEY(round) load_each(&keys[(size_t)(round) * BLOCK])

/* Every round, on `count` vecs side by side. */
INLINE void run_rounds(vec *a, size_t count, const uint8_t *keys, int rounds, int direction)
{
    UNROLL
    for (size_t i = 0; i < count; i++)
        a[i] = before_rounds(a[i], KEY(0));
    for (int round = 1; round < rounds; round++) {
        UNROLL
        for (size_t i = 0; i < count; i++) {
            a[i] = pin(direction == FORWARD ? forward_round(a[i], KEY(round - 1), KEY(round))
                                            : inverse_round(a[i], KEY(round - 1), KEY(round)));
        }
    }
    UNROLL
    for (size_t i = 0; i < count; i++) {
        a[i] = direction == FORWARD ? forward_last_round(a[i], KEY(rounds - 1), KEY(rounds))
                                    : inverse_last_round(a[i], KEY(rounds - 1), KEY(rounds));
    }
}

INLINE void each_block(const uint8_t *keys, int rounds, int direction, uint8_t *out,
                       const uint8_t *in, size_t length)
{
    size_t done = 0;
    for (; length - done >= BATCH; done += BATCH) {
        vec a[BATCH_VECS];
        UNROLL
        for (size_t i = 0; i < BATCH_VECS; i++)
            a[i] = load(&in[done + i * sizeof(vec)]);
        run_rounds(a, BATCH_VECS, keys, rounds, direction);
        UNROLL
        for (size_t i = 0; i < BATCH_VECS; i++)
            store(&out[done + i * sizeof(vec)], a[i]);
    }
    for (; done < length; done += BLOCK) {
        vec a = load_first(&in[done]);
        run_rounds(&a, 1, keys, rounds, direction);
        store_first(&out[done], a);
    }
}

static void encrypt_blocks(const amcl_aes *aes, uint8_t *out, const uint8_t *in, size_t length)
{
    each_block((const uint8_t *)aes->schedule, aes->rounds, FORWARD, out, in, length);
}

/* The equivalent inverse cipher takes the keys backwards, the inner ones through InvMixColumns.
 * That is what remains of an inverse round after a last forward one. */
static void decrypt_blocks(const amcl_aes *aes, uint8_t *out, const uint8_t *in, size_t length)
{
    const uint8_t *keys = (const uint8_t *)aes->schedule;
    uint8_t inverse_keys[sizeof aes->schedule];
    for (int round = 0; round <= aes->rounds; round++) {
        vec key = KEY(aes->rounds - round);
        if (round > 0 && round < aes->rounds)
            key = inverse_round(forward_last_round(key, ZEROS, ZEROS), ZEROS, ZEROS);
        store_first(&inverse_keys[(size_t)round * BLOCK], key);
    }
    each_block(inverse_keys, aes->rounds, INVERSE, out, in, length);
    amcl_wipe(inverse_keys, sizeof inverse_keys);
}

/* Adds a small step to each counter, whose bytes are reversed. A low half has carried if it has
 * lost its top bit. */
INLINE vec count_on(vec counters, vec steps, size_t counter_bytes)
{
    if (counter_bytes < BLOCK)
        return (vec)((quarters)counters + (quarters)steps);
    const vec sums = counters + steps;
    return sums + (swap_halves((counters & ~sums) >> 63) & EACH_BLOCK(0, 1));
}

INLINE void count_and_add(const amcl_aes *aes, uint8_t *counter, size_t counter_bytes, uint8_t *out,
                          const uint8_t *in, size_t length)
{
    const uint8_t *keys = (const uint8_t *)aes->schedule;
    const int rounds = aes->rounds;
    vec counters = count_on(reverse_bytes(load_each(counter)), BLOCK_NUMBERS, counter_bytes);
    size_t done = 0;
    for (; length - done >= BATCH; done += BATCH) {
        vec stream[BATCH_VECS];
        UNROLL
        for (size_t i = 0; i < BATCH_VECS; i++) {
            const vec steps = EACH_BLOCK(i * VEC_BLOCKS, 0);
            stream[i] = reverse_bytes(count_on(counters, steps, counter_bytes));
        }
        counters = count_on(counters, EACH_BLOCK(BATCH / BLOCK, 0), counter_bytes);
        run_rounds(stream, BATCH_VECS, keys, rounds, FORWARD);
        UNROLL
        for (size_t i = 0; i < BATCH_VECS; i++)
            store(&out[done + i * sizeof(vec)], stream[i] ^ load(&in[done + i * sizeof(vec)]));
    }
    for (size_t taken = 0; done < length; done += taken) {
        vec stream = reverse_bytes(counters);
        counters = count_on(counters, EACH_BLOCK(1, 0), counter_bytes);
        run_rounds(&stream, 1, keys, rounds, FORWARD);
        taken = smaller(BLOCK, length - done);
        if (taken == BLOCK) {
            store_first(&out[done], stream ^ load_first(&in[done]));
        } else {
            uint8_t last[BLOCK];
            store_first(last, stream);
            bytes_xor(&out[done], &in[done], last, taken);
            amcl_wipe(last, sizeof last);
        }
    }
    store_first(counter, reverse_bytes(counters));
}

/* Each size of counter has a loop of its own. */
static void counter_mode(const amcl_aes *aes, uint8_t *counter, size_t counter_bytes, uint8_t *out,
                         const uint8_t *in, size_t length)
{
    if (counter_bytes == BLOCK)
        count_and_add(aes, counter, BLOCK, out, in, length);
    else
        count_and_add(aes, counter, 4, out, in, length);
}

const amcl_aes_cipher JOIN(amcl_aes, BACKEND) = {expand_key, encrypt_blocks, decrypt_blocks,
                                                 counter_mode, ghash};
