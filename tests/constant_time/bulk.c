/* Every bulk kernel, on secret elements. The test writes bulk_field.h, and lists KERNELS. */
#include <stdlib.h>
#include "steps.h"
#include "bulk_field.h"

/* It is no multiple of a pack, and is above the least NTT that fills one of 16. */
enum { COUNT = 259, TRANSFORMED = 256, ELEMENT = BULK_DIGITS };

int check_bulk(const amcl_bulk *bulk)
{
    static uint8_t bytes[COUNT * AMCL_BULK_MAX_BYTES];
    static double a[COUNT * ELEMENT], b[COUNT * ELEMENT], r[COUNT * ELEMENT];
    static const uint32_t starts[] = {0, 2, 2, 5}, columns[] = {7, 0, 1, 1, 200};
    static const uint8_t exponent[] = {1, 5};
    const amcl_bulk_field *field = &BULK_FP;
    amcl_drbg drbg;
    seed_generator(&drbg);
    amcl_drbg_generate(&drbg, bytes, COUNT * field->bytes, NULL, 0);
    for (size_t i = 0; i < COUNT; i++)
        bytes[i * field->bytes] = bytes[(i + 1) * field->bytes - 1] = 0;
    TRUE(bulk->from_bytes(field, a, bytes, 0, COUNT));
    TRUE(bulk->from_bytes(field, b, bytes, 1, COUNT));
    for (int operation = AMCL_BULK_ADD; operation <= AMCL_BULK_MUL; operation++) {
        DO(bulk->apply(field, (amcl_bulk_operation)operation, r, a, 1, b, 1, COUNT));
        DO(bulk->apply(field, (amcl_bulk_operation)operation, r, a, 0, r, 1, COUNT));
    }
    DO(bulk->pow_vartime(field, r, a, WHOLE(exponent), COUNT));
    TRUE(bulk->invert(field, r, a, COUNT));
    DO(bulk->dot(field, r, a, b, 1, COUNT));
    DO(bulk->powers(field, r, a, b, COUNT));
    DO(bulk->running_products(field, r, a, b, 9));
    DO(bulk->matrix_product(field, r, (amcl_sparse_matrix){starts, columns, b}, a, 3));
    DO(bulk->evaluate(field, r, a, 5, b, 19));
    DO(bulk->convolve(field, r, a, 5, b, 19));
    DO(bulk->divide(field, r, a, 5, 9));
    void *scratch = malloc(bulk->ntt_scratch_bytes(field, TRANSFORMED));
    DO(bulk->ntt(field, r, a, b, &b[ELEMENT], TRANSFORMED, scratch));
    free(scratch);
    DO(bulk->to_bytes(field, bytes, r, 1, COUNT));
    DO(bulk->to_bytes(field, bytes, r, 0, COUNT));
    plant_branch(&bytes[field->bytes - 1]);
    return 1;
}
