/* The residue field and the portable field beside it, for ctypes. CONSTANTS names a curve's
 * header of residues, and LANES a lanes header. Every buffer is aligned for vectors. */
#include CONSTANTS
#include "include/amcl.h"
#include "base/bytes.h"
#include LANES
#include "vector/field.h"

const size_t probe_element_size = sizeof(fp);
const size_t probe_wide_size = sizeof(fp_wide);

void probe_prep(fp *r, const fp *a)
{
    *r = *a;
    fp_prep(r);
}

void probe_mul_small(fp *r, const fp *a, int c)
{
    fp_mul_small(r, a, c);
}

void probe_mul(fp *r, const fp *a, const fp *b)
{
    fp_mul(r, a, b);
}

void probe_wmul(fp_wide *w, const fp *a, const fp *b)
{
    fp_wmul(w, a, b);
}

void probe_wmac(fp_wide *w, const fp *a, const fp *b)
{
    fp_wmac(w, a, b);
}

void probe_wmsub(fp_wide *w, const fp *a, const fp *b)
{
    fp_wmsub(w, a, b);
}

void probe_flush(fp_wide *w)
{
    fp_flush(w);
}

void probe_wadd(fp_wide *w, const fp_wide *a)
{
    fp_wadd(w, w, a);
}

void probe_wsub(fp_wide *w, const fp_wide *a)
{
    fp_wsub(w, w, a);
}

void probe_reduce(fp *r, const fp_wide *w, int count)
{
    fp_reduce(r, w, count);
}

int probe_is_zero(const fp *a)
{
    return (int32_t)fp_is_zero(a);
}

void probe_load(fp *r, const uint8_t *stored)
{
    fp_load(r, stored);
}

void probe_store(uint8_t *stored, const fp *a)
{
    fp_store(stored, a);
}

void probe_from_bytes(fp *r, const uint8_t *bytes)
{
    fp_from_bytes(r, bytes);
}

void probe_to_bytes(uint8_t *bytes, const fp *a)
{
    fp_to_bytes(bytes, a);
}

void probe_portable_mul(uint8_t *stored, const uint8_t *a, const uint8_t *b)
{
    portable x, y;
    portable_load(&x, a);
    portable_load(&y, b);
    portable_mul(&x, &x, &y);
    portable_store(stored, &x);
}
