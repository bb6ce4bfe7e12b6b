"""The faults that mutate.py plants. Each replaces one expression of the core by another."""

from typing import NamedTuple


class Fault(NamedTuple):
    name: str
    file: str
    """In csrc."""
    right: str
    """It occurs once in the file, whatever its spacing."""
    wrong: str
    likeliest: str
    """The files or folders of tests/ to try before the others."""
    after: str = ""
    """The code just before, where `right` alone would occur twice."""


SKIPPED = "(void)0"
FIELDS = "differential/test_fields.py"
GROUPS = "differential/test_groups.py"
TABLES = "differential/test_generator_tables.py"
HASHING = "differential/test_hashing.py"
PAIRINGS = "differential/test_pairings.py"
CODECS = "algebra/test_formats.py algebra/test_forms.py algebra/test_pitfalls.py"
RSA = "rsa/test_operations.py rsa/test_machine.py"

FAULTS = [
    # Fields
    Fault("p is in range", "field/convert.h",
          "bytes_borrow(bytes, modulus, F(BYTES), 0)",
          "bytes_borrow(bytes, modulus, F(BYTES), 1)", CODECS),
    Fault("the test for zero skips the top digit", "field/convert.h",
          "any |= digits[i]", "any |= i + 1 < DIGITS ? digits[i] : 0", FIELDS),
    Fault("adding p to a negative value leaves its carries", "field/modulus.h",
          "F(big_norm)(a, DIGITS)", SKIPPED, FIELDS),
    Fault("inversion takes too few steps", "field/invert.h",
          "((int32_t)45907 * K(BITS) + 26313) / 19929", "2 * K(BITS)", FIELDS),
    Fault("a root in Fp2 misses the case of an element of Fp", "field/fp2_sqrt.h",
          "fp_cmov(&t[i], &a[i].c[0], fp_is_zero(&t[i]))", SKIPPED, FIELDS),
    Fault("the sign in Fp2 ignores the second coefficient", "field/fp2_sqrt.h",
          "fp_is_zero(&a->c[0]) & fp_is_odd(&a->c[1])", "0U", FIELDS),
    # Groups
    Fault("Jacobian doublings lose the identity", "group/jacobian.h",
          "G(identity_where)(r, F(is_zero)(&r->xyz[Z]))", SKIPPED, GROUPS),
    Fault("the Edwards point of order 2 is the identity", "group/edwards.h",
          "F(equal)(&a->xyz[Y], &a->xyz[Z])", "UINT32_MAX", GROUPS),
    Fault("the ladder misses the point (0, 0)", "group/montgomery.h",
          "G(cmov)(&small, a, amcl_mask(integer_bit(k, 0)))", SKIPPED, GROUPS),
    Fault("opposite points with x = 0 are equal", "group/projective.h",
          "F(is_zero)(&line[0])", "UINT32_MAX", GROUPS),
    Fault("an MSM doubles P and -P in one bucket", "group/affine_sums.h",
          "!F(is_zero)(rise)", "0", GROUPS),
    Fault("a generator's table drops the last carry", "group/fixed_base.h",
          "window <= G(TOP_WINDOW)", "window <= (FR_BITS - 1) / TABLE_WIDTH",
          GROUPS),
    Fault("a verifier's chain misses a special case", "group/combination.h",
          "!F(is_zero)(&c.sum.xyz[Z])", "1", TABLES),
    Fault("the identity has every x", "group/combination.h",
          "~F(is_zero)(&a.xyz[Z])", "UINT32_MAX", TABLES),
    Fault("SSWU misses its exceptional case", "group/map_sswu.h",
          "F(cmov)(&x[i], &other, exceptional)", SKIPPED, HASHING),
    # Pairings
    Fault("Miller's loop misses the identity of G2", "pairing/miller.h",
          "G(is_identity)(&pairs[j].q)", "0U", PAIRINGS),
    Fault("a product of pairings drops its second batch", "pairing/miller.h",
          "done > 0", "done > AMCL_MILLER_PAIRS", PAIRINGS),
    Fault("0 is in GT", "field/fp12.h", "~fp12_is_zero(a)", "UINT32_MAX", f"{PAIRINGS} {CODECS}"),
    Fault("G2 has no subgroup check", "group/compound.c",
          "domain->subgroup != NULL",
          "domain->subgroup != NULL && domain->group->degree != 2", CODECS),
    # Codecs
    Fault("y may be p or more", "group/affine.h",
          "F(in_range)(&coordinates[F(BYTES)])", "UINT32_MAX", GROUPS),
    Fault("the identity may have a sign", "group/point_codec.c",
          "AMCL_SIGNED_IDENTITY", "zero ? AMCL_OK : AMCL_NONZERO_IDENTITY", CODECS),
    Fault("the first byte of a coefficient's padding is not checked", "group/point_codec.c",
          "bytes_are_zero(&bytes[position(f, field, i) - padding], padding)",
          "!padding || bytes_are_zero(&bytes[position(f, field, i) - padding + 1], padding - 1)",
          CODECS),
    Fault("a real y in Fp2 is never the larger", "group/point_codec.c",
          "bytes_borrow(&point->minus_y[i], &y[i], n, sign)",
          "bytes_borrow(&point->minus_y[i], &y[i], n, 0)", GROUPS),
    Fault("an Edwards x of 0 may have a sign", "group/rfc_codec.h",
          "sign & bytes_are_zero(xy, n)", "0U", CODECS),
    # The vector back end
    Fault("the caller's rounding mode is kept", "vector/mxcsr.h",
          "_mm_setcsr(0x1f80)", SKIPPED, "algebra/test_process.py"),
    Fault("a small multiple is not folded", "vector/residues.h",
          "fold(vec_mul(a->lanes[v], vec_all(c)), v)", "vec_mul(a->lanes[v], vec_all(c))", GROUPS),
    Fault("leaving the residues drops the top carry", "vector/convert.h",
          "w.digit[FP_DIGIT_COUNT] = (word)column", "0", GROUPS),
    # RSA
    Fault("leaving Montgomery's form has no final subtraction", "rsa/modular.c",
          "amcl_vm_try_subtract(r, m->n, m->digits)", "0U", RSA, after="reduce(m, r, t);"),
    Fault("a signature may be n or more", "rsa/primitives.c",
          "!is_below_modulus(k, input)", "0", RSA),
    Fault("OAEP's first byte is not checked", "rsa/oaep.c", "amcl_is_zero32(output[0])", "1U", RSA),
    Fault("PSS's top bit is not checked", "rsa/pss.c", "db[0] > first_byte_mask(k)", "0", RSA),
    Fault("PKCS #1's block type is not checked", "rsa/pkcs1v15.c",
          "amcl_bytes_equal(expected, found, length)",
          "amcl_bytes_equal(&expected[2], &found[2], length - 2)", RSA),
    Fault("on lanes, the low half's carry leaves out the product's", "vector/twin_product.h",
          "vec_load(DIGIT(t, m->n - VEC_DIGITS))", "vec_all(0)", "rsa/test_lanes.py"),
]  # fmt: skip
