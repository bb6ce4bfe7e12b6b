"""Toy curves through the real templates, with every point and every scalar."""

import pickle
from itertools import product

import pytest

import amcl
import amcl_reference
from amcl.toolkit import build, drafts, parameters
from support import TINY

pytestmark = pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")


def tiny_curve(p, a, b, r, cofactor, generator, form="weierstrass"):
    return dict(locals())


# Each kind of a, with one point of order 2 and with three. One of them is (0, 0) where b is 0.
EVEN = {
    "any a, one": tiny_curve(101, 5, 2, 23, 4, (99, 40)),
    "any a, three": tiny_curve(101, 5, 17, 7, 12, (20, 80)),
    "minus 3, three": tiny_curve(103, -3, 6, 23, 4, (101, 101)),
    "zero a, one": tiny_curve(101, 0, 1, 17, 6, (4, 41)),
    "zero a, three": tiny_curve(97, 0, 1, 7, 12, (60, 51)),
    "zero b": "toy_ss59",
}
ANY_A = {
    "edwards, a = 5": tiny_curve(101, 5, 2, 29, 4, (57, 51), "edwards"),
}
EVERY_TINY = TINY | EVEN | ANY_A
EIGHT_BITS = tiny_curve(251, 3, 18, 23, 12, (242, 108), "edwards")
# Here p = 37, so i^2 = -2.
TOY_BLS37 = {"name": "toy_bls37", "family": "BLS12", "x": -2}
TOYS = [
    "toy_bn19",
    "toy_bn103",
    pytest.param(TOY_BLS37, id="toy_bls37"),
    pytest.param("toy_bls727", marks=pytest.mark.slow),
]


def reference(spec):
    return amcl_reference.from_params(parameters(spec))


def convert(group, point):
    if point.is_identity():
        return group.identity
    return group(*(coordinate.coeffs for coordinate in point._key()))


def multiples(point, count):
    """By the reference's law, one step at a time."""
    found = [point.identity]
    while len(found) < count:
        found.append(found[-1]._plus(point))
    return found


@pytest.mark.parametrize("name", TOYS)
@pytest.mark.parametrize("group_name", ["G1", "G2"])
def test_every_sum_and_multiple_in_a_subgroup(name, group_name):
    E = build(name)
    theirs = getattr(reference(name), group_name).generator
    points = [convert(getattr(E, group_name), point) for point in multiples(theirs, E.r)]
    for (i, P), (k, Q) in product(enumerate(points), repeat=2):
        assert points[(i + k) % E.r] == P + Q
        assert P * E.Fr(k) == points[i * k % E.r]


@pytest.mark.parametrize("name", [*TOYS, "toy_ss59"])
def test_every_pairing_and_power(name):
    options = {"word_bits": 16, "checked": True} if name == "toy_bn19" else {}
    E, g = build(name, **options), reference(name).GT.generator
    powers = [E.GT.from_bytes((g**k).to_bytes()) for k in range(E.r)]
    ps, qs = ([k * group.generator for k in range(E.r)] for group in (E.G1, E.G2))
    for a, b in product(range(E.r), repeat=2):
        assert E.pairing(ps[a], qs[b]) == powers[a] ** E.Fr(b) == powers[a * b % E.r]


@pytest.mark.parametrize("name", TOYS)
def test_the_subgroup_tests_on_every_point(name):
    E, g2_cofactor = build(name), parameters(name).pairing.g2_cofactor
    for whole, cofactor in ((E.Point, E.cofactor), (E.TwistPoint, g2_cofactor)):
        b = whole.subgroup.generator.y**2 - whole.subgroup.generator.x**3
        xs = map(whole.field.from_coeffs, product(range(E.p), repeat=whole.field.degree))
        points = [whole.lift_x(x) for x in xs if (x * x * x + b).is_square()]
        assert 2 * len(points) + 1 == cofactor * E.r
        assert 2 * sum(P.in_subgroup() for P in points) + 1 == E.r
        assert all(P.in_subgroup() == (E.r * P).is_identity() for P in points)


@pytest.mark.parametrize(
    "spec",
    [*EVEN.values(), pytest.param("toy_bls7207", marks=pytest.mark.slow)],
    ids=[*EVEN, "toy_bls7207"],
)
def test_every_point_of_a_curve_of_even_order(spec):
    """Its decoding, subgroup test and cleared cofactor, and each sum that the usual law lacks."""
    E, R = build(spec, 16, checked=True), reference(spec)
    of_order_2 = [X for X in R.points()[1:] if not X.y]
    assert of_order_2
    for X in R.points():
        P = convert(E.Point, X)
        assert P.in_subgroup() == X.in_subgroup()
        assert bytes(P.clear_cofactor()) == bytes(X.clear_cofactor())
        assert pickle.loads(pickle.dumps(P)).is_identity() == X.is_identity()
        assert all(bytes(P + convert(E.Point, X + T)) == bytes(X + X + T) for T in of_order_2)
        for format, compressed in product(["sec1", "arkworks"], [False, True]):
            data = X.to_bytes(format, compressed)
            assert P.to_bytes(format, compressed) == data
            assert bytes(E.Point.from_bytes(data, format)) == bytes(X)
            if not X.in_subgroup():
                with pytest.raises(amcl.DecodeError, match="not in the subgroup"):
                    E.G.from_bytes(data, format)


@pytest.mark.parametrize("spec", [TOY_BLS37, "toy_ss59"], ids=["toy_bls37", "toy_ss59"])
def test_every_square_root_in_fp2(spec):
    E, R = build(spec), reference(spec)
    roots = {
        (z * z).coeffs: z.coeffs
        for c in product(range(E.p), repeat=2)
        if not (z := R.Fp2(*c)).is_odd()
    }
    for c in product(range(E.p), repeat=2):
        assert (E.Fp2(*c).sqrt().coeffs if E.Fp2(*c).is_square() else None) == roots.get(c)


@pytest.fixture(params=[*EVERY_TINY, pytest.param("8 bits", marks=pytest.mark.slow)])
def tiny(request):
    spec = EVERY_TINY.get(request.param, EIGHT_BITS)
    return build(spec, 16, checked=True), reference(spec)


def test_every_operation_on_every_point_of_each_form(tiny):
    E, R = tiny
    is_complete = hasattr(E, "Point")
    group = E.Point if is_complete else E.G
    theirs = R.points() if is_complete else multiples(R.G.generator, R.r)
    ours = {point: convert(group, point) for point in theirs}
    order, generator = E.cofactor * E.r, group(E.G.generator)

    def seen(P):
        """A failed sum, (0 : 0 : 0), has the identity's bytes and equals every point."""
        return bytes(P), generator == P

    for X, P in ours.items():
        assert P.to_bytes() == X.to_bytes()
        for k, multiple in enumerate(multiples(X, order)):
            assert seen(k * P) == seen((k - order) * P) == seen(ours[multiple])
        if E.form != "montgomery":
            assert all(seen(P + Q) == seen(ours[X + Y]) for Y, Q in ours.items())


def test_exactly_the_members_of_the_subgroup_decode(tiny):
    E, R = tiny
    members = {point.to_bytes() for point in multiples(R.G.generator, R.r)}
    candidates = [bytes([n]) for n in range(256)]
    candidates += [bytes([y, sign]) for y in range(256) for sign in (0, 0x80)]
    if E.form == "weierstrass":
        candidates += [bytes([4, x, y]) for x, y in product(range(E.p + 2), repeat=2)]
    for group in (E.G, R.G):
        accepted = set()
        for data in candidates:
            try:
                accepted.add(group.from_bytes(data).to_bytes())
            except (amcl.DecodeError, amcl_reference.DecodeError):
                assert data not in members
        assert accepted == members


def test_every_short_string_decodes_as_in_the_reference(tiny):
    """Here p leaves arkworks' flags two spare bits, one or none, so they may need a new byte."""

    def decoded(group, data):
        try:
            return group.from_bytes(data, "arkworks").to_bytes("arkworks")
        except (amcl.DecodeError, amcl_reference.DecodeError):
            return None

    E, R = tiny
    strings = [
        bytes([n, *flags]) for n in range(256) for flags in ([], [0], [1], [0x40], [0x80], [0xC0])
    ]
    results = [decoded(E.G, data) for data in strings]
    assert results == [decoded(R.G, data) for data in strings]
    assert {*results} - {None} == {X.to_bytes("arkworks") for X in multiples(R.G.generator, R.r)}


def test_every_square_root_in_a_tiny_field(tiny):
    E, _ = tiny
    Fp = drafts.prime_field(E.p)
    for n in range(E.p):
        assert E.Fp(n).is_square() == Fp(n).is_square()
        assert int(E.Fp(n * n).sqrt()) == int(Fp(n * n).sqrt())


@pytest.mark.slow
@pytest.mark.parametrize("spec", [*EVERY_TINY.values(), "toy_bn19"], ids=[*EVERY_TINY, "toy_bn19"])
def test_every_input_of_the_maps(spec):
    """Pairs are tried as hashes, which meets the sums that an incomplete law lacks."""
    curves = build(spec), reference(spec)
    size, p = curves[0].G._hasher.suite().uniform_length(), curves[0].p
    for pair in product(range(p), range(0, p, 9)):
        uniform = b"".join(u.to_bytes(size, "big") for u in pair)
        ours, theirs = (E.G.hash_to_curve(b"", b"TAG", lambda *_, u=uniform: u) for E in curves)
        assert bytes(ours) == bytes(theirs)
    for u in product(range(p), repeat=2) if spec == "toy_bn19" else ():
        ours, theirs = (E.TwistPoint.map_to_curve(u) for E in curves)
        assert ours == convert(curves[0].TwistPoint, theirs)
        assert ours.clear_cofactor() == convert(curves[0].G2, theirs.clear_cofactor())
