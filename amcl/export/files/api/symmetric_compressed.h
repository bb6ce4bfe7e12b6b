#define AMCL_${NAME}_G2_COMPRESSED_BYTES AMCL_${NAME}_G1_COMPRESSED_BYTES
#define amcl_${name}_g2_compress amcl_${name}_g1_compress
#define amcl_${name}_g2_decompress amcl_${name}_g1_decompress
