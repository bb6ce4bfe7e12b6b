"""The tables of edge cases that the differential tests share. cases.py runs them."""

from functools import cache
from itertools import count, islice
from random import Random

from hypothesis import strategies as st

import amcl_reference
from cases import Inputs
from support import montgomery_radixes, residues, scalars


def ordinary(modulus, index=0):
    """A number with no pattern. Each index gives another."""
    return pow(3, 999 + 100 * index, modulus)


@cache
def numbers(modulus, index=0):
    """Below a prime."""
    top = 1 << modulus.bit_length() - 1
    named = {
        "ordinary": ordinary(modulus, index),
        "0": 0,
        "1": 1,
        "2": 2,
        "-1": modulus - 1,
        "-2": modulus - 2,
        "just under half": modulus // 2,
        "just over half": modulus // 2 + 1,
        "the top bit": top,
        "all ones": top - 1,
    }
    for radix in sorted(set(montgomery_radixes(modulus))):
        form, inverse = (
            f"in Montgomery's form for 2^{radix.bit_length() - 1}",
            pow(radix, -1, modulus),
        )
        named[f"the top bit {form}"] = top * inverse % modulus
        named[f"all ones {form}"] = (top - 1) * inverse % modulus
    return Inputs(named, residues(modulus))


def coefficients(field, index=0):
    """Of an element of any field."""
    p, degree = field.modulus, field.degree
    named = {name: (n,) * degree for name, n in numbers(p).named.items()}
    named["ordinary"] = usual = tuple(ordinary(p, degree * index + i) for i in range(degree))
    if degree > 1:
        zeros = (0,) * (degree - 1)
        named["1"], named["-1"] = (1, *zeros), (p - 1, *zeros)
        named["every coefficient -1"] = (p - 1,) * degree
        named["0 and -1 in turn"] = (0, p - 1) * (degree // 2)
        named["the first coefficient alone"] = (usual[0], *zeros)
        named["the last coefficient alone, odd"] = (*zeros, usual[0] | 1)
        named["the last coefficient alone, even"] = (*zeros, usual[0] & ~1)
    return Inputs(named, st.tuples(*[residues(p)] * degree))


FEW_MULTIPLIERS = ("ordinary", "0", "1", "-1", "r - 1", "r")


@cache
def multipliers(r, index=0):
    """Ints of either sign and any length, for a group of order r."""
    bits = r.bit_length()
    named = {"ordinary": ordinary(r, index), "0": 0, "1": 1, "-1": -1, "2": 2}
    named |= {"r - 1": r - 1, "r": r, "r + 1": r + 1, "-r": -r, "half of r": r // 2}
    named |= {"the top bit": 1 << bits - 1, "all ones": (1 << bits - 1) - 1}
    named |= {"as many ones as r has bits": (1 << bits) - 1, "far longer than r": r**3 // 7}
    # A sign takes one more byte at these, and past 64 bits the windows are wider.
    for n in (7, 31, 63):
        named |= {f"2^{n} - 1": 2**n - 1, f"2^{n}": 2**n, f"-2^{n}": -(2**n)}
    for width in (3, 4, 5):
        halves = sum(1 << at for at in range(width - 1, bits - 1, width))
        named[f"the largest digit in each window of {width}"] = halves
    return Inputs(named, scalars(r))


def lifted_points(whole):
    """Points of the whole curve, with small x's."""
    xs = (whole.field.from_coeffs([n, 1][: whole.field.degree]) for n in count(2))
    return (whole.lift_x(x) for x in xs if whole._y_squared(x).is_square())


def _of_small_order(whole):
    """By their orders, which are powers of the cofactor's least prime."""
    r = whole.curve.r
    rest = whole.group_order // r
    prime = next((q for q in range(2, 20_000) if rest % q == 0), None)
    if prime is None:
        return {}
    while rest % prime == 0:
        rest //= prime

    def powers(T):
        return [] if T.is_identity() else [*powers(prime * T), T]

    chains = filter(None, (powers(P * r * rest) for P in lifted_points(whole)))
    # Half of all points lack the largest even order, so that takes a few tries.
    chain = max(islice(chains, 5 if prime == 2 else 1), key=len)
    # On bls12_377 the chain is 46 long.
    return {f"of order {prime**n}": T for n, T in enumerate(chain, 1) if n <= 3 or T is chain[-1]}


def _where_the_first_law_fails(whole, named):
    """The usual formula for a Weierstrass sum fails where two points differ by one of order 2."""
    T = named["of order 2"]
    found = {"ordinary, plus order 2": named["ordinary"] + T}
    discriminant = -3 * T.x**2 - 4 * whole.a  # of the cubic, less the factor that T gives
    if discriminant.is_square():
        found["of order 2, another"] = whole((discriminant.sqrt() - T.x) / 2, 0)
    return found


def _with_half_a_y(twist):
    """Points whose y is real or imaginary, where each rule for the sign has a special case."""
    found, candidates = {}, map(twist.curve.Fp, count(1))
    while len(found) < 2:
        b = next(candidates)
        # For x = a + b i, this a^2 makes x^3 plus the twist's constant real.
        square = (-twist.field.i_squared * b**3 - twist.b.coeffs[1]) / (3 * b)
        if square.is_square():
            P = twist.lift_x(twist.field(square.sqrt(), b))
            found.setdefault("y is imaginary" if P.y.coeffs[1] else "y is real", P)
    return found


def _whole_curve(whole):
    G = whole(whole.subgroup.generator)
    if whole.group_order == whole.curve.r:
        named = {"ordinary": 0xC0FFEE**3 * G}
    else:
        P = next(P for P in lifted_points(whole) if not P.in_subgroup())
        named = {"ordinary": P, "of order prime to r": P * whole.curve.r}
    named |= {"identity": whole.identity, "generator": G, **_of_small_order(whole)}
    zero = whole.field.from_int(0)
    if whole.curve.form == "weierstrass" and whole._y_squared(zero).is_square():
        named["x = 0"] = whole.lift_x(zero)
    if whole.curve.form == "weierstrass" and "of order 2" in named:
        named |= _where_the_first_law_fails(whole, named)
    if whole.field.degree == 2:
        named |= _with_half_a_y(whole)
    return named


@cache
def _points(curve, name):
    group = getattr(amcl_reference.curve(curve), name)
    if hasattr(group, "generator"):
        G = group.generator
        named = {"ordinary": 0xC0FFEE**3 * G, "identity": group.identity, "generator": G}
    else:
        named = _whole_curve(group)
    multiples = st.integers(2, 999).map(lambda k: k * named["ordinary"])
    return Inputs(named, st.sampled_from([*named.values()]) | multiples)


def points(E, name):
    """Of the reference's group. Where the curve has a cofactor, an ordinary `Point` or
    `TwistPoint` is outside the subgroup.
    """
    return _points(E.name, name)


def signed_points(E, name):
    """With their negatives, so that every pair of them has P + P and P - P."""
    unsigned = points(E, name)
    negatives = {f"minus {label}": -P for label, P in unsigned.named.items() if -P != P}
    return Inputs(unsigned.named | negatives, unsigned.drawn | unsigned.drawn.map(lambda P: -P))


def strings(min_size=0, max_size=200):
    usual = bytes(range(1, 256))[: max(min_size, min(max_size, 21))]
    named = {"ordinary": usual, "shortest": bytes(min_size), "longest": b"\xff" * max_size}
    return Inputs(named, st.binary(min_size=min_size, max_size=max_size))


def generators():
    """For what a case leaves open. An edge case must not depend on them."""
    return Inputs({"seeded": Random(1)}, st.randoms(use_true_random=True))
