"""amcl.dumps and amcl.loads. tests/fuzz has more of the second, and test_stored.py a fixture."""

import pickle
import sys
from collections import OrderedDict, namedtuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

import amcl
from amcl import dumps, loads
from support import TINY, storable

E = amcl.curve("bls12_381")
P = 7 * E.G1.generator
START = b"amcl\1"

leaves = st.none() | st.booleans() | st.integers() | st.text() | st.binary()
leaves |= st.sampled_from([P, E.Fr(5), E.GT.generator])
plain_data = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner)
        | st.lists(inner).map(tuple)
        | st.dictionaries(leaves | st.tuples(leaves, leaves), inner)
    ),
)


@given(plain_data)
def test_data_comes_back_with_its_types_and_its_order(data):
    assert repr(loads(dumps(data))) == repr(data)
    assert loads(dumps(data)) == data


def test_the_edges_of_plain_data():
    ints = [sign * 2**n + d for n in (0, 7, 8, 15, 20_000) for sign in (1, -1) for d in (-1, 0)]
    data = [ints, "", "\0\r\n\ufeff\ud800😀", b"", bytes(127), bytes(128), bytes(2**14), (), [], {}]
    assert loads(dumps(data)) == data


def test_the_bytes_are_those_of_the_manual():
    data = {"a": [None, True, False, -129, 128], 0: (bytes(128), E.G1.identity, E)}
    assert dumps(data) == START + (
        b"d\2s\1al\5ntfi\2\xff\x7fi\2\0\x80i\1\0u\3b\x80\1"
        + bytes(128)
        + b"vs\x09bls12_381s\2G1b\0cs\x09bls12_381"
    )


@pytest.mark.parametrize("name", amcl.curve_names())
def test_every_value_of_every_curve(name):
    values = storable(amcl.curve(name))
    back = loads(dumps(values))
    assert back == values
    assert [*map(type, back)] == [*map(type, values)]


def test_the_values_of_any_field():
    F = amcl.field(2**127 - 1)
    values = [F(-1), F.vector([1, 2]), F.Poly([1, 2]), amcl.field(E.r)(3), E.Fr(3)]
    assert [*map(type, loads(dumps(values)))] == [*map(type, values)]
    assert loads(dumps(values)) == values


def test_a_subclass_comes_back_as_its_base():
    data = [OrderedDict(a=1), namedtuple("Pair", "x y")(1, 2), bytearray(b"x"), memoryview(b"y")]
    assert repr(loads(bytearray(dumps(data)))) == "[{'a': 1}, (1, 2), b'x', b'y']"
    key = type("Key", (amcl.ec.PrivateKey,), {}).from_int("p256", 7)
    assert loads(dumps(key)) == amcl.ec.PrivateKey.from_int("p256", 7)


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
def test_a_built_curve_is_never_built_by_loading_nor_taken_for_another(monkeypatch):
    one, other = (amcl.toolkit.build(TINY[n] | {"name": "p256"}) for n in ("edwards", "twisted"))
    monkeypatch.setattr("amcl.toolkit.builds.compile_library", None)
    values = [one.Fr(3), other.Fr(3), amcl.curve("p256").Fr(3), other.G.generator]
    back = loads(dumps(values), curves=[one, other, "p256"])
    assert back == values
    assert [value.curve for value in back] == [value.curve for value in values]
    with pytest.raises(amcl.DecodeError, match=r"at \[1\]: the curve 'p256 #.*pass it in curves="):
        loads(dumps(values), curves=[one])


def test_only_the_curves_that_are_given_are_taken():
    assert loads(dumps(P), curves=[E]) == P
    with pytest.raises(amcl.DecodeError, match="'ss1536' is not expected"):
        loads(dumps(amcl.curve("ss1536").Fr(1)), curves=[E])
    with pytest.raises(TypeError, match="a list of curves, not one"):
        loads(dumps(P), curves=E)


def test_data_brings_only_so_many_fields_into_a_process(monkeypatch):
    monkeypatch.setattr("amcl.serial.reading._moduli", set())
    *primes, last = [n for n in range(900_001, 902_000, 2) if pow(2, n - 1, n) == 1][:65]
    for p in primes:
        assert loads(value(p, "F", b"\0\0\7")) == amcl.field(p)(7)
    with pytest.raises(amcl.DecodeError, match=r"only 64 new fields.*call amcl\.field"):
        loads(value(last, "F", b"\0\0\7"))
    assert amcl.field(last)(7) == loads(value(last, "F", b"\0\0\7"))


def test_both_have_one_limit_of_keys_that_collide():
    keys = [n * sys.hash_info.modulus for n in range(33)]
    data = dumps(dict.fromkeys(keys[:32]))
    assert [*loads(data)] == keys[:32]
    with pytest.raises(amcl.Error, match=r"more than 32 keys of the dict at \[0\] have one hash"):
        dumps([dict.fromkeys(keys)])
    with pytest.raises(amcl.DecodeError, match="more than 32 keys of a dict collide"):
        loads(START + b"d\x21" + data[len(START) + 2 :] + dumps(keys[32])[len(START) :] + b"n")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"key": [1, 2.5]}, r"not the float at \['key'\]\[1\]$"),
        ({1}, "not the set$"),
        ({10**5000: 1.5}, r"not the float at \[\.\.\.\]$"),
        ([E.prepare(E.G2.generator)], r"PreparedPoint at \[0\]; store its \.point"),
    ],
)
def test_dumps_names_what_it_cannot_write(data, message):
    with pytest.raises(TypeError, match=message):
        dumps(data)


def test_both_have_one_limit_of_depth():
    data = loads(deepest := START + b"l\1" * 64 + b"n")
    assert dumps(data) == deepest
    (cycle := []).append(cycle)
    for too_deep in ([data], cycle):
        with pytest.raises(amcl.Error, match="holds itself, or is nested more than 64 deep"):
            dumps(too_deep)


def test_the_limit_of_size_can_be_moved():
    data = dumps(bytes(2**24))
    with pytest.raises(amcl.DecodeError, match="max_bytes is 16,777,216"):
        loads(data)
    assert len(loads(data, max_bytes=len(data))) == 2**24


def value(owner, name, data):
    return START + b"v" + b"".join(dumps(part)[len(START) :] for part in (owner, name, data))


def coordinates(point):
    return bytes(point.x) + bytes(point.y)


OUTSIDER = coordinates(E.Point.lift_x(4))
BAD = {
    "not what amcl.dumps writes": [b"", b"amcl", pickle.dumps(P)],
    "of version 2": [b"amcl\2n"],
    "cut short": [START, START + b"b\2x", START + b"l" + b"\xff" * 8 + b"\x7f"],
    "1 more bytes after its end": [START + b"n\n"],
    "starts with the byte 78": [START + b"x"],
    "a length is too long, or": [START + b"b\x80\0", START + b"b" + b"\xff" * 10**6],
    "an int is not in its shortest": [START + b"i\0", START + b"i\2\0\1", START + b"i\2\xff\xff"],
    "not UTF-8": [START + b"s\1\xff"],
    "limit of 64 deep": [START + b"l\1" * 65 + b"n", START + b"d\1" * 10**6],
    "one key twice": [START + b"d\2nnnn", START + b"d\2tni\1\1n"],
    "holds a list or a dict": [START + b"d\1l\0n", START + b"d\1u\1d\0n"],
    "is not expected": [value(name, "Fr", b"") for name in ("BLS12-381", "bls383", "os.system")],
    "has no type named": [
        *(value("bls12_381", name, b"") for name in ("__class__", "G1.Poly", "pairing")),
        value(5, "ec.PublicKey", b""),
    ],
    "must be str, not int": [value("p256", 1, b"")],
    "not in the subgroup": [value("bls12_381", name, OUTSIDER) for name in ("G1", "G1.Vector")],
    "not on the curve": [value("bls12_381", "Point", bytes(P.x) * 2)],
    "not in bls12_381 GT": [value("bls12_381", "GT", bytes(E.Fp12(2)))],
    "out of range": [value("bls12_381", "Fr", E.r.to_bytes(32, "big"))],
    "from 1 to r - 1": [value("bls12_381", "bls.SecretKey", bytes(32))],
    "BLS needs a pairing curve": [value("p256", "bls.SecretKey", bytes(32))],
    "canonical form": [
        value("p256", "ec.PublicKey", amcl.curve("p256").G.generator.to_bytes(compressed=True)),
        value("ed25519", "G", b""),
    ],
    "is composite": [value(15, "F", b"\1")],
    "limit is 768 bits": [value(2**10_000 + 1, "F", b"\1")],
    r"at \['key'\]\[1\]: ": [dumps({"key": [P, P]})[:-1] + b"\0"],
    r"at \['a{0,20}\.\.\.a{0,20}'\]\[\.\.\.\]: ": [dumps({"a" * 999: {9**9999: 0}})[:-1]],
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_data_is_refused_with_its_cause(cause):
    for data in BAD[cause]:
        with pytest.raises(amcl.DecodeError, match=cause):
            loads(data)


def test_text_is_not_data():
    with pytest.raises(TypeError, match="data must be bytes-like, not str"):
        loads("amcl")
