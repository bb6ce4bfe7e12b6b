/* An exact sum of products in each lane, high + low, after a lanes header.
 *
 * high starts at 1.5 times a power of 2, which fixes its last place while the products total under
 * half that power. What each product loses to rounding goes to low. */

typedef struct {
    vec high, low;
} lane_column;

INLINE lane_column column_plus_product(lane_column c, vec a, vec b)
{
    const vec high = vec_fma(a, b, c.high);
    return (lane_column){high, vec_pin(vec_add(c.low, vec_fma(a, b, vec_sub(c.high, high))))};
}
