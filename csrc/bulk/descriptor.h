/* Template: the amcl_bulk of one size of field, on one back end. */
#include "../base/template.h"
#include "pack.h"
#include "arrays.h"
#include "polynomials.h"
#include "ntt.h"

const amcl_bulk INSTANCE = {
    .from_bytes = bulk_from_bytes,
    .to_bytes = bulk_to_bytes,
    .apply = bulk_apply,
    .pow_vartime = bulk_pow_vartime,
    .invert = bulk_invert,
    .dot = bulk_dot,
    .powers = bulk_powers,
    .running_products = bulk_running_products,
    .matrix_product = bulk_matrix_product,
    .ntt_scratch_bytes = bulk_ntt_scratch_bytes,
    .ntt = bulk_ntt,
    .evaluate = bulk_evaluate,
    .convolve = bulk_convolve,
    .divide = bulk_divide,
};
