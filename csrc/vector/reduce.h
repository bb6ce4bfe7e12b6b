/* Montgomery's reduction on residues. For a wide T, the first half holds Q = -T / p mod M, so
 * Z = (T + Q p) / M is whole. One base extension finds Z mod N; it may take Q + M for Q, which only
 * adds p to Z. A second, which must be exact, finds Z mod M. */

/* So many elements at once give the multipliers independent work, and leave registers to spare. */
enum { INTERLEAVED = VEC_LANES == 8 ? 6 : 2 };

/* A batch is any object that is made of elements, as in field/coefficients.h. */
INLINE fp *element_at(void *batch, int index)
{
    return coefficient_at(batch, (size_t)index, sizeof(fp));
}

INLINE double lane_of(const fp *a, int index)
{
    double lane;
    memcpy(&lane, const_coefficient_at(a, (size_t)index, sizeof lane), sizeof lane);
    return lane;
}

/* sums[e] += half `from` of element e, as a row, times the matrix. A small group would leave the
 * multipliers idle, so it takes its odd rows in sums of their own, which follow the others. */
INLINE void extend_base(lane_sum sums[][HALF_VECTORS], void *batch, int count, int from,
                        const double matrix[][HALF_LANES])
{
    const int split = count * HALF_VECTORS <= 2 ? count : 0, to = (1 - from) * HALF_VECTORS;
    UNROLL
    for (int e = 0; e < split; e++) {
        EACH_VECTOR_OF_HALF
            sums[split + e][v] = sum_of(vec_all(0), to + v);
    }
    UNROLL
    for (int i = 0; i < RESIDUE_COUNT; i++) {
        vec row[HALF_VECTORS];
        EACH_VECTOR_OF_HALF
            row[v] = fetch(matrix[i], v);
        UNROLL
        for (int e = 0; e < count; e++) {
            vec residue = vec_pin(vec_all(lane_of(element_at(batch, e), from * HALF_LANES + i)));
            lane_sum *sum = sums[i % 2 * split + e];
            EACH_VECTOR_OF_HALF
                sum[v] = sum_plus_product(sum[v], residue, row[v]);
        }
    }
    UNROLL
    for (int e = 0; e < split; e++) {
        EACH_VECTOR_OF_HALF
            sums[e][v] = sum_plus_sum(sums[e][v], sums[split + e][v], to + v);
    }
}

/* From Q and T to Z, in the second half. */
INLINE void divide_by_m(void *batch, int count)
{
    lane_sum sums[INTERLEAVED][HALF_VECTORS];
    UNROLL
    for (int e = 0; e < count; e++) {
        EACH_VECTOR_OF_HALF
            sums[e][v] = sum_of(element_at(batch, e)->lanes[HALF_VECTORS + v], HALF_VECTORS + v);
    }
    extend_base(sums, batch, count, 0, EXTEND_TO_N);
    UNROLL
    for (int e = 0; e < count; e++) {
        EACH_VECTOR_OF_HALF
            element_at(batch, e)->lanes[HALF_VECTORS + v] =
                sum_residue(sums[e][v], HALF_VECTORS + v);
    }
}

/* How many times N the Chinese remainder sum of the second half exceeds X, in every lane.
 * In: 1 unit, and |X| <= 4096 p. */
INLINE vec overflow_count(const fp *a)
{
    vec sums[HALF_VECTORS];
    /* The first level of sums is fused with the products, which only saves a rounding. */
    UNROLL
    for (int v = HALF_VECTORS - 1; v >= 0; v--) {
        const vec residues = a->lanes[HALF_VECTORS + v],
                  fractions = lanes_at(OVERFLOW_FRACTIONS, v);
        sums[v] = v < HALF_VECTORS / 2 ? vec_fma(residues, fractions, sums[HALF_VECTORS / 2 + v])
                                       : vec_mul(residues, fractions);
    }
    UNROLL
    for (int half = HALF_VECTORS / 4; half > 0; half /= 2) {
        UNROLL
        for (int v = 0; v < half; v++)
            sums[v] = vec_add(sums[v], sums[half + v]);
    }
    return vec_rounded_sum(sums[0]);
}

/* From the second half of Z to its first. */
INLINE void restore_m(void *batch, int count)
{
    lane_sum sums[INTERLEAVED][HALF_VECTORS];
    vec overflow[INTERLEAVED];
    UNROLL
    for (int e = 0; e < count; e++) {
        overflow[e] = overflow_count(element_at(batch, e));
        EACH_VECTOR_OF_HALF
            sums[e][v] = sum_of(vec_all(0), v);
    }
    extend_base(sums, batch, count, 1, EXTEND_TO_M);
    UNROLL
    for (int e = 0; e < count; e++) {
        EACH_VECTOR_OF_HALF {
            vec correction = lanes_at(EXTEND_TO_M[RESIDUE_COUNT], v);
            element_at(batch, e)->lanes[v] =
                sum_residue(sum_plus_product(sums[e][v], overflow[e], correction), v);
        }
    }
}

/* One step for a whole batch, in groups. Larger groups avoid leaving an element alone, and
 * groups of five do not repay their code. */
INLINE void in_groups(void (*step)(void *, int), void *batch, int count)
{
    UNROLL
    for (int size = INTERLEAVED; size > 0; size--) {
        for (; size != 5 && count >= size && (size < 3 || count != size + 1); count -= size) {
            step(batch, size);
            batch = coefficient_at(batch, (size_t)size, sizeof(fp));
        }
    }
}

/* The whole batch takes each step before any takes the next, which hides their latency.
 * In: weight <= WIDE_WEIGHT_LIMIT.  Out: reduced. */
OUT_OF_LINE void fp_reduce_coefficients(void *results, const void *wides, int count)
{
    for (int i = 0; i < count; i++) {
        const fp_wide *w = const_coefficient_at(wides, (size_t)i, sizeof *w);
        fp *r = element_at(results, i);
        EACH_VECTOR {
            /* Pinned, or gcc reads each part from memory at every use. */
            const lane_sum once = {vec_pin(w->lanes[v].high), vec_pin(w->lanes[v].low)};
            r->lanes[v] = sum_residue(once, v);
        }
        CHECKED(fp_track(r, 1, 1));
    }
    in_groups(divide_by_m, results, count);
    in_groups(restore_m, results, count);
    CHECKED(for (int i = 0; i < count; i++) fp_track(element_at(results, i), 1, 1));
}

INLINE void fp_reduce(fp *r, const fp_wide *w, int count)
{
    fp_reduce_coefficients(r, w, count);
}
