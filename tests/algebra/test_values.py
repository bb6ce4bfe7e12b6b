"""What holds for every value of the core."""

import copy
import math
import pickle

import pytest

import amcl
from amcl.algebra.stored import load_v1
from support import PAIRING_CURVES, curve_fixture

E = curve_fixture([*PAIRING_CURVES, "bls12_377"])


def examples(E):
    P, Q = 7 * E.G1.generator, 9 * E.G2.generator
    fields = [field.random() for field in (E.Fp, E.Fr, E.Fp2, E.Fp4, E.Fp12)]
    identities = [group.identity for group in (E.G1, E.G2, E.GT, E.Point, E.TwistPoint)]
    return [*fields, *identities, P, Q, E.Point(P), E.TwistPoint(Q), E.pairing(P, Q)]


def test_values_survive_pickling_and_copying(E):
    for value in [E, *examples(E)]:
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
            assert twin == value
            assert hash(twin) == hash(value)


def test_values_are_immutable(E):
    for value in [E, *examples(E)]:
        with pytest.raises(AttributeError):
            value.x = 1


def test_reprs_are_short(E):
    assert max(len(repr(value)) for value in examples(E)) < 250


def test_any_bytes_like_object_decodes(E):
    for value in examples(E):
        for kind in (bytes, bytearray, memoryview):
            assert type(value).from_bytes(kind(bytes(value))) == value


def test_other_integer_types_are_scalars(E):
    class Five:
        def __index__(self):
            return 5

    assert E.G1.generator * Five() == 5 * E.G1.generator
    assert E.Fr(Five()) * Five() == 25


def test_gt_converts_to_and_from_fp12(E):
    g = E.GT.random()
    assert E.Fp12(g).coeffs == g.coeffs
    assert E.GT(E.Fp12(g)) == g


def test_random_values_differ(E):
    for kind in (E.G1, E.G2, E.GT, E.Fr, E.Fp2):
        assert kind.random() != kind.random()


def test_nonzero_draws_again(E, monkeypatch):
    draws = iter([b"", b"", b"\x07"])
    monkeypatch.setattr("os.urandom", lambda length: next(draws))
    assert [E.Fr.random(), E.Fr.random(nonzero=True)] == [0, 7]


def test_types_cannot_be_changed_or_subclassed(E):
    for group in (E.G1, E.G2, E.GT):
        for name in ("generator", "identity"):
            with pytest.raises(AttributeError, match="cannot be changed"):
                setattr(group, name, group.random())
    with pytest.raises(TypeError, match="cannot be subclassed"):
        type("Mine", (E.Fr,), {})


def test_types_and_their_methods_pickle(E):
    kind, decode = pickle.loads(pickle.dumps((E.Fr, E.G1.from_bytes)))
    assert kind is E.Fr
    assert decode(bytes(E.G1.generator)) == E.G1.generator


def test_a_coordinate_of_g2_may_be_any_pair(E):
    Q = E.G2.generator
    assert E.G2(map(E.Fp, Q.x.coeffs), list(Q.y.coeffs)) == Q


def test_members_of_gt_have_a_product(E):
    assert math.prod([E.GT.generator] * 3) == E.GT.generator**3


def test_a_pairing_of_unchecked_points_says_how_to_convert(E):
    with pytest.raises(TypeError, match=r"convert with G1\(point\)"):
        E.pairing(E.Point(E.G1.generator), E.G2.generator)


def test_curves_are_importable_by_name():
    from amcl.curves import bls12_381

    assert bls12_381 is amcl.curve("BLS12-381")
    assert bls12_381.G is bls12_381.G1
    assert [amcl.curve(name).name for name in amcl.curve_names()] == amcl.curve_names()


def test_errors_are_value_errors():
    assert issubclass(amcl.DecodeError, amcl.Error)
    assert issubclass(amcl.UnknownCurveError, amcl.Error)
    assert issubclass(amcl.Error, ValueError)


@pytest.mark.parametrize(
    ("type_name", "data"),
    [("G1", b"\x01"), ("G1", bytes(96)), ("Fr", b"\xff" * 32), ("GT", bytes(576)), ("name", b"")],
)
def test_a_damaged_pickle_is_refused(type_name, data):
    with pytest.raises(amcl.DecodeError):
        load_v1(amcl.curve("bls12_381"), type_name, data)
