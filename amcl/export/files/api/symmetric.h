/* The pairing is symmetric: G2 is G1, under a second name. There is no M-Pin, which is unsafe here. */
#define AMCL_${NAME}_G2_BYTES AMCL_${NAME}_G1_BYTES
#define amcl_${name}_g2_is_valid amcl_${name}_g1_is_valid
#define amcl_${name}_g2_is_key amcl_${name}_g1_is_key
#define amcl_${name}_g2_mul_generator amcl_${name}_g1_mul_generator
#define amcl_${name}_g2_mul amcl_${name}_g1_mul
#define amcl_${name}_g2_coordinates amcl_${name}_g1_coordinates
#define amcl_${name}_g2_from_coordinates amcl_${name}_g1_from_coordinates
#define amcl_${name}_g2_add amcl_${name}_g1_add
#define amcl_${name}_g2_neg amcl_${name}_g1_neg
#define amcl_${name}_g2_hash amcl_${name}_g1_hash
