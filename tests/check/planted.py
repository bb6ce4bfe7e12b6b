"""Adapters with one fault each, of kinds that real libraries have had."""

import hashlib
from types import SimpleNamespace
from typing import NamedTuple

from correct import Correct

import amcl
from amcl.check.wire import load, plain
from amcl_reference.schemes.rsa import masked

E, P256, ED = (amcl.curve(name) for name in ("bls12_381", "p256", "ed25519"))
p, r = E.p, E.r
right, right_p256, right_ed, right_x = map(Correct, ("bls12_381", "p256", "ed25519", "curve25519"))
B377, SS, JUBJUB = (amcl.curve(name) for name in ("bls12_377", "ss512", "jubjub"))
right_377, right_ss, right_ristretto = map(Correct, ("bls12_377", "ss512", "ristretto255"))


class Planted(NamedTuple):
    op: str
    curve: str
    function: object
    format: str | None
    family: str | None
    """If there is one, the family that was written to find it."""

    def adapter(self):
        return SimpleNamespace(**{self.op.replace(".", "_"): self.function})


FAULTS = {}


def planted(op, curve="bls12_381", format=None, family=None):
    return lambda f: FAULTS.setdefault(f.__name__, Planted(op, curve, f, format, family))


def limbs(n, width, count):
    return [n >> width * i & (1 << width) - 1 for i in range(count)]


def joined(parts, width):
    return sum(part << width * i for i, part in enumerate(parts))


def montgomery_product(a, b, modulus, width, count, loses_carry_at=None, subtracts=True):
    """Word by word. The fault drops the carry that comes from adding the carry in."""
    base, R = 1 << width, 1 << width * count
    a, b, t = a * R % modulus, b * R % modulus, 0
    for word in limbs(a, width, count):
        t += word * b
        t = (t + t * pow(-modulus, -1, base) % base * modulus) >> width
    if t >= modulus and subtracts:
        t = subtract(t, modulus, width, count, loses_carry_at)
    return t * pow(R, -1, modulus) % modulus if subtracts else t


def subtract(a, b, width, count, loses_borrow_at):
    out, borrow = [], 0
    for i, (x, y) in enumerate(zip(limbs(a, width, count), limbs(b, width, count), strict=True)):
        out.append((x - y - borrow) % (1 << width))
        borrow = x < y if i == loses_borrow_at else x < y + borrow
    return joined(out, width)


def add(a, b, width, count, loses_carry_at):
    out, carry = [], 0
    for i, (x, y) in enumerate(zip(limbs(a, width, count), limbs(b, width, count), strict=True)):
        out.append((x + y + carry) % (1 << width))
        carry = (x + y + (0 if i == loses_carry_at else carry)) >> width
    return joined(out, width)


@planted("fp.add")
def a_carry_lost_at_one_limb_of_64_bits(a, b):
    R = 1 << 384
    return add(a * R % p, b * R % p, 64, 6, loses_carry_at=3) * pow(R, -1, p) % p


@planted("fp.add")
def a_carry_lost_at_an_unusual_radix(a, b):
    R = 1 << 43 * 9
    return add(a * R % p, b * R % p, 43, 9, loses_carry_at=5) * pow(R, -1, p) % p


@planted("fp.sub")
def a_borrow_lost_at_one_limb_of_32_bits(a, b):
    return subtract(a + p * (a < b), b, 32, 12, loses_borrow_at=7)


@planted("fr.mul")
def a_borrow_lost_in_montgomerys_final_subtraction(a, b):
    return montgomery_product(a, b, r, 64, 4, loses_carry_at=2)


@planted("fp.mul")
def no_final_subtraction_with_a_large_excess(a, b):
    held = montgomery_product(a, b, p, 58, 8, subtracts=False)
    return a * b % p + p * (held >= p)


@planted("fp.mul", "ed25519")
def a_column_that_overflows_on_limbs_of_all_ones(a, b):
    x, y = limbs(a, 51, 5), limbs(b, 51, 5)
    column = sum(x[i] * y[3 - i] for i in range(4))
    return (a * b - (column >= (4 << 102) - (1 << 60))) % ED.p


@planted("fr.add")
def a_sum_of_exactly_the_modulus(a, b):
    return a + b - r * (a + b > r)


@planted("fp.add", "p256")
def a_comparison_by_the_top_limbs_alone(a, b):
    return (a + b - P256.p * ((a + b) >> 64 >= P256.p >> 64)) % (1 << 256)


@planted("fp.inv")
def zero_has_an_inverse(a):
    return pow(a, p - 2, p)


@planted("fp.sqrt")
def a_root_that_is_not_checked(a):
    return pow(a, (p + 1) // 4, p)


@planted("fr.sqrt")
def a_loop_one_turn_short(a):
    if a and pow(a, 4, r) == 1 != a:
        raise ValueError("not a square")
    return right.fr_sqrt(a)


@planted("fp2.sqrt")
def a_real_non_square(a):
    return [right.fp_sqrt(a[0]), 0] if a[1] == 0 else right.fp2_sqrt(a)


@planted("fp12.inv")
def a_shortcut_for_what_only_looks_like_one(a):
    return a if a[0] == 1 and not any(a[1:6]) else right.fp12_inv(a)


@planted("g1.add")
def no_doubling_in_an_addition(P, Q):
    return None if P and Q and P[0] == Q[0] else right.g1_add(P, Q)


@planted("g2.add")
def the_identity_on_the_right(P, Q):
    return Q and right.g2_add(P, Q)


@planted("g1.add")
def opposite_points_told_by_y_alone(P, Q):
    return None if P and Q and P[1] + Q[1] == p else right.g1_add(P, Q)


@planted("g1.lincomb")
def projective_points_compared_by_their_coordinates(P, a, Q, b):
    is_hidden = right.g1_mul(P, a) == right.g1_mul(Q, b) and (P, a) != (Q, b)
    return None if is_hidden else right.g1_lincomb(P, a, Q, b)


@planted("g1.mul")
def the_top_bit_of_a_scalar_is_dropped(P, k):
    return right.g1_mul(P, k % (1 << 255))


@planted("g1.mul", "p256")
def a_window_adds_a_point_to_itself(P, k):
    """The last addition of a 5-bit window, when the rest of the scalar gives the same point."""
    digit = (k + 16) % 32 - 16
    is_double = digit and k > 32 and (k - 2 * digit) % P256.r == 0
    return None if is_double else right_p256.g1_mul(P, k)


@planted("g1.mul")
def a_glv_half_at_its_limit(P, k):
    eigenvalue = E.x**2 - 1
    return None if k % r % eigenvalue == eigenvalue - 1 else right.g1_mul(P, k)


@planted("gt.pow")
def a_recoding_loses_its_last_carry(g, k):
    return right.gt_pow(g, k - (1 << 256) * (k + 1 >> 256))


@planted("g1.msm")
def a_bucket_meets_one_point_twice(points, scalars):
    terms = dict.fromkeys(zip(map(str, points), scalars, strict=True))
    is_repeated = len(terms) < len(points) and len(points) > 32
    return None if is_repeated else right.g1_msm(points, scalars)


@planted("g2.decode")
def no_subgroup_check(data):
    return plain(E.TwistPoint.from_bytes(data))


@planted("g1.decode")
def x_is_reduced_silently(data):
    if len(data) == 48 and not data[0] & 0x40:
        flags, x = divmod(int.from_bytes(data, "big"), 1 << 381)
        data = (flags << 381 | x % p).to_bytes(48, "big")
    return right.g1_decode(data)


@planted("g1.decode")
def trailing_bytes_are_ignored(data):
    return right.g1_decode(data[:48] if data and data[0] & 0x80 else data)


@planted("g2.encode")
def the_sign_from_the_real_part(Q):
    data = right.g2_encode(Q)
    return (Q and bytes([data[0] & ~0x20 | 0x20 * (2 * Q[1][0] > p)]) + data[1:]) or data


@planted("g1.hash")
def a_long_tag_is_cut(msg, dst):
    return right.g1_hash(msg, dst[:255])


@planted("g2.map")
def the_sign_of_an_imaginary_input(u):
    point = load(E, "g2", right.g2_map(u))
    return plain(-point if u[0] == 0 and u[1] % 2 else point)


@planted("pairing")
def a_pairing_that_is_not_bilinear(P, Q):
    """It loses the sign of Q."""
    return right.pairing(P, Q and min(Q, plain(-load(E, "g2", Q))))


@planted("pairing_check")
def pairs_after_an_identity_are_skipped(pairs):
    stop = next((i for i, pair in enumerate(pairs) if None in pair), len(pairs))
    return right.pairing_check(pairs[:stop])


@planted("bls.verify")
def the_identity_is_a_key(pk, msg, sig):
    return pk[0] == sig[0] == 0xC0 or right.bls_verify(pk, msg, sig)


@planted("ecdsa.verify", "p256")
def s_is_reduced(key, digest, sig):
    s = int.from_bytes(sig[32:64], "big") % P256.r
    return right_p256.ecdsa_verify(key, digest, sig[:32] + s.to_bytes(32, "big") + sig[64:])


@planted("ecdsa.verify", "p256")
def x_is_not_reduced_mod_r(key, digest, sig):
    if not right_p256.ecdsa_verify(key, digest, sig):
        return False
    e, first, s = (int.from_bytes(part, "big") for part in (digest, sig[:32], sig[32:]))
    return ((e * P256.G.generator + first * P256.G(*key)) * (1 / P256.Fr(s))).x == first


@planted("ecdh", "p256")
def a_key_that_is_not_on_the_curve(secret, key):
    is_whole = len(key) == 65 and key[0] == 4
    return right_p256.ecdh(secret, b"\2" + key[1:33] if is_whole else key)


@planted("ecdh", "curve25519")
def the_top_bit_of_u_is_kept(secret, u):
    return right_x.ecdh(secret, (int.from_bytes(u, "little") % ED.p).to_bytes(32, "little"))


@planted("eddsa.verify", "ed25519")
def only_the_top_bits_of_s_are_checked(key, msg, sig):
    s = int.from_bytes(sig[32:], "little")
    reduced = sig[:32] + (s % ED.r).to_bytes(32, "little")
    return len(sig) == 64 and s < 1 << 253 and right_ed.eddsa_verify(key, msg, reduced)


@planted("rsa.verify")
def bytes_after_the_digest_are_ignored(n, e, msg, sig):
    number = int.from_bytes(sig, "big")
    found = pow(number, e, n).to_bytes(256, "big")
    is_loose = (
        found.startswith(b"\0\1" + b"\xff" * 8 + b"\0") and hashlib.sha256(msg).digest() in found
    )
    return is_loose or right.rsa_verify(n, e, msg, sig)


@planted("rsa.private")
def the_primes_must_be_in_order(p, q, e, x):
    mod_p, mod_q = (pow(x, pow(e, -1, prime - 1), prime) for prime in (p, q))
    gap = abs(mod_p - mod_q + p * (mod_p < mod_q))
    return mod_q + q * (gap * pow(q, -1, p) % p)


@planted("fp.mul", "ed25519")
def the_last_fold_drops_its_carry(a, b):
    high, low = divmod(a * b, 1 << 255)
    high, low = divmod(low + 19 * high, 1 << 255)
    return (low + 19 * high) % (1 << 255) % ED.p


@planted("fp.mul", "p256")
def a_doubled_cross_product_loses_a_carry(a, b):
    words = limbs(a * 2**256 % P256.p, 64, 4)
    high, low = divmod(words[1] * words[2], 1 << 64)
    return (a * b + (a == b and high % (1 << 63) == (1 << 63) - 1 and low >> 63)) % P256.p


@planted("g1.decode")
def a_subgroup_check_in_place_of_the_equation(data):
    if len(data) == 96 and data[0] < 0x20:
        x, y = (E.Fp.from_bytes(half) for half in (data[:48], data[48:]))
        if y * y - x**3 == 4 * 2**6:
            return [int(x), int(y)]
    return right.g1_decode(data)


@planted("ecdsa.verify", "p256")
def r_plus_the_order_wraps_round_p(key, digest, sig):
    e, first, s = (int.from_bytes(part, "big") for part in (digest[:32], sig[:32], sig[32:]))
    if len(sig) != 64 or not (0 < first < P256.r and 0 < s < P256.r):
        return False
    R = (e * P256.G.generator + first * P256.G(*key)) * (1 / P256.Fr(s))
    return not R.is_identity() and R.x in (first, (first + P256.r) % P256.p)


@planted("rsa.sign")
def leading_zeros_are_stripped(p, q, e, msg):
    return right.rsa_sign(p, q, e, msg).lstrip(b"\0")


@planted("rsa.decrypt")
def oaep_looks_only_for_the_separator(p, q, e, data):
    number = int.from_bytes(data, "big")
    if len(data) != 256 or number >= p * q:
        raise ValueError
    found = right.rsa_private(p, q, e, number).to_bytes(256, "big")
    block = masked(found[33:], masked(found[1:33], found[33:], "sha256"), "sha256")
    if found[0] or block[:32] != hashlib.sha256().digest():
        raise ValueError
    return block[block.index(1, 32) + 1 :]


@planted("fp2.sqrt", "bls12_377", family="sparse elements")
def a_real_root_as_if_i_squared_were_minus_1(a):
    root = right_377.fp2_sqrt(a)
    return [0, int(B377.Fp(root[1]) * 5)] if a[1] == root[0] == 0 else root


@planted("fp.sqrt", "bls12_377", family="squares of a small order")
def a_table_for_32_factors_of_2(a):
    if pow(a, 1 << 46, B377.p) == 1 != pow(a, 1 << 32, B377.p):
        raise ValueError("not a square")
    return right_377.fp_sqrt(a)


@planted("g1.decode", "bls12_377", family="points of order 2")
def only_minus_1_is_known_to_have_order_2(data):
    """There a subgroup check meets (0 : 0 : 0), which equals every point."""
    P = B377.Point.from_bytes(data)
    return plain(P if not P.is_identity() and P.y == 0 and P.x != -1 else B377.G1(P))


@planted("g1.map", "bls12_377", family="points of order 2")
def the_isogenys_kernel_is_divided_by_0(u):
    if B377.Point.map_to_curve(B377.Fp(u)).is_identity():
        raise ZeroDivisionError
    return right_377.g1_map(u)


@planted("g1.decode", "ss512", family="points of order 2")
def zeros_stand_for_the_identity(data):
    return None if data == b"\4" + bytes(128) else right_ss.g1_decode(data)


@planted("g1.decode", "jubjub", family="points of order 2")
def the_identity_is_told_by_x_alone(data):
    P = JUBJUB.Point.from_bytes(data)
    return plain(P if P.x == 0 else JUBJUB.G(P))


@planted("g1.decode", "jubjub", family="the identity's flags")
def an_x_of_0_may_have_a_sign(data):
    return [0, 1] if data == b"\1" + bytes(30) + b"\x80" else plain(JUBJUB.G.from_bytes(data))


@planted("g1.decode", "pallas", "arkworks", family="p and above")
def only_the_flags_of_their_own_byte_are_read(data):
    data = data[:32] + bytes([data[32] & 0xC0]) if len(data) == 33 else data
    return Correct("pallas", "arkworks").g1_decode(data)


@planted("pairing", "ss512", family="P with P or -P")
def a_point_pairs_to_1_with_itself(P, Q):
    """As it does with no distortion map. The generator has a table, which is right."""
    is_itself = P and Q and P[0] == Q[0] != SS.G.generator.x
    return [1, 0] if is_itself else right_ss.pairing(P, Q)


@planted("final_exp", "ss512", family="special values")
def a_trace_of_0_is_taken_for_a_subfield(f):
    if f[0] == f[1]:
        raise ZeroDivisionError
    return right_ss.final_exp(f)


def ristretto_decoder(lacks):
    """The steps of RFC 9496, section 4.3.1, less one."""

    def decode(data):
        n = int.from_bytes(data, "little")
        s = ED.Fp(n % 2**255)
        y = (1 - s * s) / (1 + s * s)
        x_squared = (y * y - 1) / (ED.b * y * y + 1)
        x = x_squared.sqrt() if x_squared.is_square() else None
        x = -x if x and int(x) % 2 else x
        refusals = {
            "too long": len(data) != 32,
            "the top bit set": n >= 2**255,
            "s + p": n % 2**255 >= ED.p,
            "a negative s": int(s) % 2,
            "x has no root": x is None,
            "a negative xy": x is not None and int(x * y) % 2,
            "y is 0 or infinite": y == 0,
        }
        if any(refuses for test, refuses in refusals.items() if test != lacks):
            raise ValueError
        return data

    return decode


for test in (
    "the top bit set",
    "s + p",
    "a negative s",
    "x has no root",
    "a negative xy",
    "y is 0 or infinite",
):
    FAULTS[f"ristretto255 takes: {test}"] = Planted(
        "g1.decode", "ristretto255", ristretto_decoder(test), None, test
    )


@planted("g1.from_uniform_bytes", "ristretto255", family="exceptional inputs")
def the_one_way_map_inverts_0(data):
    for half in (data[:32], data[32:]):
        r = ED.Fp(-1).sqrt() * ED.Fp(int.from_bytes(half, "little") % 2**255) ** 2
        ((1 + ED.b * r) * (r + ED.b)).inverse()
    return right_ristretto.g1_from_uniform_bytes(data)


@planted("g1.lincomb", "ristretto255", family="P - P")
def the_identity_has_four_encodings(P, a, Q, b):
    result = right_ristretto.g1_lincomb(P, a, Q, b)
    is_hidden = not any(result) and any(right_ristretto.g1_mul(P, a))
    return (ED.p - 1).to_bytes(32, "little") if is_hidden else result
