"""Toy curves through the real templates, with every point and every scalar."""

from itertools import product

import pytest

import amcl
import amcl_reference
from amcl.toolkit import build, drafts, parameters
from support import TINY

pytestmark = pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")

TOYS = ["toy_bn19", "toy_bn103", pytest.param("toy_bls727", marks=pytest.mark.slow)]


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
    theirs = getattr(amcl_reference.curve(name), group_name).generator
    points = [convert(getattr(E, group_name), point) for point in multiples(theirs, E.r)]
    for (i, P), (k, Q) in product(enumerate(points), repeat=2):
        assert points[(i + k) % E.r] == P + Q
        assert P * E.Fr(k) == points[i * k % E.r]


@pytest.mark.parametrize("name", TOYS)
def test_every_pairing_and_power(name):
    options = {"word_bits": 16, "checked": True} if name == "toy_bn19" else {}
    E, g = build(name, **options), amcl_reference.curve(name).GT.generator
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


def test_the_toy_of_even_order_is_refused():
    with pytest.raises(ValueError, match="even order"):
        build("toy_bls7207")


@pytest.fixture(params=TINY)
def tiny(request):
    spec = TINY[request.param]
    return build(spec, 16, checked=True), amcl_reference.from_params(parameters(spec))


def test_every_operation_on_every_point_of_each_form(tiny):
    E, R = tiny
    is_complete = hasattr(E, "Point")
    group = E.Point if is_complete else E.G
    theirs = R.points() if is_complete else multiples(R.G.generator, R.r)
    ours = {point: convert(group, point) for point in theirs}
    order = E.cofactor * E.r
    for X, P in ours.items():
        assert P.to_bytes() == X.to_bytes()
        for k, multiple in enumerate(multiples(X, order)):
            assert k * P == (k - order) * P == ours[multiple]
        if E.form != "montgomery":
            assert all(ours[X + Y] == P + Q for Y, Q in ours.items())


def test_exactly_the_members_of_the_subgroup_decode(tiny):
    E, R = tiny
    members = {point.to_bytes() for point in multiples(R.G.generator, R.r)}
    candidates = [bytes([n]) for n in range(256)]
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


def test_every_square_root_in_a_tiny_field(tiny):
    E, _ = tiny
    Fp = drafts.prime_field(E.p)
    for n in range(E.p):
        assert E.Fp(n).is_square() == Fp(n).is_square()
        assert int(E.Fp(n * n).sqrt()) == int(Fp(n * n).sqrt())


@pytest.mark.slow
@pytest.mark.parametrize("spec", [*TINY.values(), "toy_bn19"], ids=[*TINY, "toy_bn19"])
def test_every_input_of_the_maps(spec):
    """Pairs are tried as hashes, which meets the sums that an incomplete law lacks."""
    curves = build(spec), amcl_reference.from_params(parameters(spec))
    size, p = curves[0].G._hasher.suite().uniform_length(), curves[0].p
    for pair in product(range(p), range(0, p, 9)):
        uniform = b"".join(u.to_bytes(size, "big") for u in pair)
        ours, theirs = (E.G.hash_to_curve(b"", b"TAG", lambda *_, u=uniform: u) for E in curves)
        assert ours == convert(curves[0].G, theirs)
    for u in product(range(p), repeat=2) if spec == "toy_bn19" else ():
        ours, theirs = (E.TwistPoint.map_to_curve(u) for E in curves)
        assert ours == convert(curves[0].TwistPoint, theirs)
        assert ours.clear_cofactor() == convert(curves[0].G2, theirs.clear_cofactor())
