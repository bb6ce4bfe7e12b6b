/* Moving blocks between memory, at any address, and the vecs of a header such as aes_ni.h. */

/* A batch is as many vecs as keep the instructions busy. What is left goes a block at a time. */
enum { BLOCK = 16, BATCH_VECS = 8, BATCH = BATCH_VECS * VEC_BLOCKS * BLOCK };

#define ZEROS EACH_BLOCK(0, 0)

INLINE vec load(const uint8_t *blocks)
{
    vec a;
    memcpy(&a, blocks, sizeof a);
    return a;
}

INLINE void store(uint8_t *blocks, vec a)
{
    memcpy(blocks, &a, sizeof a);
}

INLINE void store_first(uint8_t *block, vec a)
{
    typedef uint64_t halves __attribute__((vector_size(BLOCK)));
    const halves first = {a[0], a[1]};
    memcpy(block, &first, BLOCK);
}
