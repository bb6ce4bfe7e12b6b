"""Charm's groups and elements, against amcl's own values and Python's ints."""

import base64
import copy
import operator
import pickle
import warnings
from itertools import combinations

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

import amcl
from amcl.compat.charm import (
    G1,
    G2,
    GT,
    ZR,
    CurveSubstitutionWarning,
    PairingGroup,
    ciphers,
    curves,
    extract_key,
    hashPair,
    integers,
    pair,
    pc_element,
)
from amcl.compat.charm.integers import integer
from support import ROOT, flipped

every_type = pytest.mark.parametrize("kind", [ZR, G1, G2, GT])
every_group = pytest.mark.parametrize("kind", [G1, G2, GT])


@pytest.fixture(params=["SS512", "BLS12-381", "bn254n", "alt_bn128"])
def group(request):
    return PairingGroup(request.param)


@pytest.fixture
def ss():
    return PairingGroup("SS512")


@pytest.fixture
def bls():
    return PairingGroup("BLS12-381")


@pytest.fixture
def caught():
    curves._warn_once.cache_clear()
    with warnings.catch_warnings(record=True) as found:
        warnings.simplefilter("always")
        yield found


# Curves


@pytest.mark.parametrize(("name", "ours"), [("SS512", "ss512"), ("BLS12-381", "bls12_381")])
def test_a_curve_that_amcl_has_gives_no_warning(caught, name, ours):
    assert PairingGroup(name).order() == amcl.curve(ours).r
    assert caught == []


@pytest.mark.parametrize(
    ("name", "ours"), [("MNT224", "bn254n"), ("BN254", "bn254n"), ("SS1024", "ss1536")]
)
def test_a_substitute_is_named_once_at_the_callers_line(caught, name, ours):
    assert PairingGroup(name).order() == PairingGroup(name).order() == amcl.curve(ours).r
    [warning] = caught
    assert f"{ours} in place of {name}" in str(warning.message)
    assert (warning.category, warning.filename) == (CurveSubstitutionWarning, __file__)


def test_a_file_of_parameters_is_known_by_its_numbers(caught, tmp_path):
    S, path = amcl.curve("ss512"), tmp_path / "a.param"
    path.write_text(f"type a\nq {S.p}\nr {S.r}\n")
    assert PairingGroup(str(path), param_file=True).order() == S.r
    assert caught == []
    path.write_text(f"type a\nq {2**1023 + 3}\nr 7\n")
    assert PairingGroup(str(path), param_file=True).order() == amcl.curve("ss1536").r
    assert "ss1536 in place of PBC's type a curve of 1024 bits" in str(caught[0].message)


@pytest.mark.parametrize("name", ["SS513", "p256", "", "type a\nq none"])
def test_an_unknown_curve_lists_the_choices(name):
    with pytest.raises(amcl.UnknownCurveError, match="choose from: SS512, BLS12-381"):
        PairingGroup(name)


def test_what_a_group_says_of_itself():
    group = PairingGroup("SS512", secparam=1025)
    assert (group.groupType(), group.groupSetting()) == ("SS512", "pairing")
    assert group.messageSize() == 129
    with pytest.raises(amcl.Error, match="secparam"):
        PairingGroup("SS512", secparam=0)
    with pytest.raises(TypeError, match="name is a str"):
        PairingGroup(80)


# Arithmetic


@pytest.mark.parametrize(("a", "b"), [(2, 7), (-1, 2), (0, 1), (3**200, -(5**100))])
def test_scalars_are_ints_mod_the_order(group, a, b):
    r, x, y = group.order(), group.init(ZR, a), group.init(ZR, b)
    for left, right in (x, y), (a, y), (x, b):
        assert int(left + right) == (a + b) % r
        assert int(left - right) == (a - b) % r
        assert int(left * right) == a * b % r
        assert int(left / right) == a * pow(b, -1, r) % r
    assert int(x**y) == int(a**y) == pow(a, b % r, r)
    assert (int(-y), int(~y), int(y**-1)) == (-b % r, pow(b, -1, r), pow(b, -1, r))


@every_group
def test_a_group_is_written_multiplicatively(group, kind):
    g, x, one = group.random(kind), group.random(), group.init(kind)
    assert (g**x).value == (g.value**x.value if kind == GT else g.value * x.value)
    assert g**x == g ** int(x) == g * x == x * g == int(x) * g
    assert g * g * g == g**3 != g**2 == g**3 / g
    assert ~g == -g == 1 / g == g**-1 == one / g != g
    assert 1 * g == g * 1 == g / 1 == g * one == g
    assert g ** group.order() == one == group.init(kind, 1) == group.init(kind, 0)
    assert {(x * g).type, (~g).type, (g / g).type} == {kind}
    assert type(g) is type(x) is pc_element


@pytest.mark.parametrize("kind", [G1, G2])
def test_points_are_also_written_additively(group, kind):
    g, h = group.random(kind, 2)
    assert (g + h, g - h) == (g * h, g / h)


def test_g1_and_g2_mix_only_on_a_symmetric_curve(ss, bls):
    g, h = ss.random(G1), ss.random(G2)
    assert pair(g * h, g) == pair(g, g) * pair(h, g)
    assert ss.hash("a", G1) == ss.hash("a", G2)
    assert ss.hash(ss.hash("a", G1)) == ss.hash(ss.hash("a", G2))
    with pytest.raises(TypeError, match=r"bls12_381 G1 \* bls12_381 G2 is not defined"):
        bls.random(G1) * bls.random(G2)


@pytest.mark.parametrize(
    "expression",
    [
        *("t + t", "t - t", "g + x", "g + 1", "1 - g", "g * t", "g / x", "x / g", "g / 2", "2 / g"),
        *("g ** g", "2 ** g", "x ** g", "x * 1.5", "g ** 0.5", "x + 'a'", "x < x", "int(g)"),
    ],
)
def test_what_has_no_meaning_is_refused(ss, expression):
    with pytest.raises(TypeError):
        eval(expression, {"x": ss.random(), "g": ss.random(G1), "t": ss.random(GT)})


@pytest.mark.parametrize("name", ["add", "sub", "mul", "truediv", "pow"])
def test_curves_do_not_mix(ss, bls, name):
    with pytest.raises(TypeError, match=r"ss512 ZR \S+ bls12_381 ZR"):
        getattr(operator, name)(ss.random(), bls.random())


def test_zero_has_no_inverse(ss):
    with pytest.raises(ZeroDivisionError):
        1 / ss.init(ZR)


def test_equality_and_keys(ss, bls):
    five = ss.init(ZR, 5)
    assert five == ss.init(ZR, five) == ss.init(ZR, integer(5)) == PairingGroup("SS512").init(ZR, 5)
    for other in 5, None, bls.init(ZR, 5), ss.init(G1), ss.init(GT):
        assert five != other
    table = {ss.random(kind, seed=1): kind for kind in (ZR, G1, G2, GT)}
    assert [table[key**1] for key in table] == [ZR, G1, G2, GT]


def test_set_changes_one_element_and_not_its_copy(ss):
    x, g = ss.random(), ss.random(G1)
    kept = copy.copy(x)
    x.set(3), g.set(1)
    assert (int(x), g) == (3, ss.init(G1))
    assert kept != x
    with pytest.raises(TypeError, match="ZR cannot be set to ss512 G1"):
        x.set(g)


def test_init_pp_changes_no_power(ss):
    g, x = ss.random(G1), ss.random()
    before = g**x
    assert (g.preproc, g.initPP(), g.preproc, x.initPP()) == (0, True, 1, False)
    assert g**x == before
    with pytest.raises(ValueError, match="already"):
        g.initPP()


@every_type
def test_a_seed_fixes_one_call(ss, kind):
    assert ss.random(kind, seed=0) == ss.random(kind, seed=0) != ss.random(kind, seed=1)
    later = {(ss.random(kind, seed=0), ss.random(kind))[1] for _ in range(2)}
    assert len(later) == 2
    assert ss.random(kind, 3, seed=1) == ss.random(kind, count=3, seed=1)
    assert len(set(ss.random(kind, 3, seed=1))) == 3


def test_an_unknown_type_is_refused(ss):
    for call in ss.random, ss.init, lambda kind: ss.hash("a", kind):
        with pytest.raises(amcl.Error, match="ZR, G1, G2 or GT, not -1"):
            call(-1)


def test_membership(ss, bls):
    g = ss.random(G1)
    assert ss.ismemberList([g, ss.random()])
    assert not ss.ismemberDict({"g": g, "h": bls.random(G1)})
    with pytest.raises(TypeError, match="not int"):
        ss.ismember(5)


def test_printing(ss, bls):
    g, h, t = ss.random(G1), bls.random(G2), ss.random(GT)
    assert (str(ss.init(ZR, 12)), repr(ss.init(G1)), str(ss.init(GT))) == ("12", "O", "[1, 0]")
    assert str(g) == f"[{int(g.value.x)}, {int(g.value.y)}]"
    assert str(h) == "[[{}, {}], [{}, {}]]".format(*h.value.x.coeffs, *h.value.y.coeffs)
    assert str(t) == "[{}, {}]".format(*t.value.coeffs)


# Pairings


def test_pair_takes_either_order(group):
    g, h = group.random(G1), group.random(G2)
    assert pair(g, h).value == pair(h, g).value == g.value.curve.pairing(g.value, h.value)
    assert group.pair_prod([g, h**2], (h, g)) == pair(g, h) ** 3
    assert group.pair_prod(g, h) == pair(g, h)


def test_pair_refuses_what_it_cannot_pair(ss, bls):
    g, h = bls.random(G1), bls.random(G2)
    for other in g, bls.random(), bls.random(GT), ss.random(G2):
        with pytest.raises(ValueError, match="G1 and G2, not bls12_381 G1 and"):
            pair(g, other)
    for left, right in (g, 1), (1, h), ([g], h), ([g], [1]):
        with pytest.raises(TypeError, match="two elements"):
            bls.pair_prod(left, right)
    for left, right in ([], []), ([g], [h, h]):
        with pytest.raises(ValueError, match="one length above 0"):
            bls.pair_prod(left, right)


# Hashing and bytes


@pytest.mark.parametrize("kind", [ZR, G1, G2])
def test_different_messages_have_different_hashes(group, kind):
    one, g = group.init(ZR, 1), group.random(G1)
    messages = ["", "a", b"a\0", b"a\0b", "ab", ("a", "b"), ("b", "a"), [["a"], "b"], [], "1", 1]
    messages += [-1, one, g, (g, one), group.random(GT), {"a": "b"}, {"a": g}]
    assert len({group.hash(message, kind) for message in messages}) == len(messages)
    assert group.hash("a", kind).type == kind


def test_one_message_has_one_hash(ss):
    for a, b in combinations(["é", "é".encode(), ["é"], ("é",)], 2):
        assert ss.hash(a) == ss.hash(b)
    assert ss.hash({1: 2, 3: 4}) == ss.hash({3: 4, 1: 2})


def test_what_cannot_be_hashed(ss):
    with pytest.raises(TypeError, match="not NoneType"):
        ss.hash(("a", None))
    with pytest.raises(amcl.Error, match="nothing hashes to GT"):
        ss.hash("a", GT)


def test_a_key_from_an_element(ss):
    t = ss.random(GT)
    assert len({hashPair(t), hashPair(t**1), hashPair(t**2), hashPair(t, 1)}) == 3
    assert extract_key(t).hex().encode() == hashPair(t)
    assert len(extract_key(t)) == 32


@every_type
@pytest.mark.parametrize("compression", [True, False])
def test_bytes_and_pickles_give_the_element_back(group, kind, compression):
    for element in group.random(kind), group.init(kind):
        data = group.serialize(element, compression)
        assert data.startswith(b"%d:" % kind)
        copies = pickle.loads(pickle.dumps(element)), copy.deepcopy(element)
        for found in group.deserialize(data, compression), *copies:
            assert (found, found.type) == (element, kind)


def test_points_are_compressed_unless_that_is_declined(ss):
    g = ss.random(G1)
    assert [len(base64.b64decode(ss.serialize(g, c)[2:])) for c in (True, False)] == [65, 129]


def test_loading_checks_everything(ss, bls):
    t = base64.b64decode(ss.serialize(ss.random(GT, seed=1))[2:])
    causes = {
        b"": "starts with",
        b"4:AA==": "starts with",
        b"0:A*A=": "base64",
        b"0:": "20 bytes, not 0",
        b"0:" + base64.b64encode(ss.order().to_bytes(20, "big")): "out of range",
        b"1:" + base64.b64encode(b"\4" + bytes(128)): "subgroup",
        b"3:" + base64.b64encode(flipped(t)): "subgroup",
        bls.serialize(bls.random(G1)): "not 48",
    }
    for data, cause in causes.items():
        with pytest.raises(amcl.DecodeError, match=cause):
            ss.deserialize(data)
    with pytest.raises(TypeError, match="takes bytes, not str"):
        ss.deserialize("0:AA==")


def stored_values(group):
    g, h = group.hash("g", G1), group.hash(["h", 1, {2: b"3"}], G2)
    return [group.hash((g, h)), g, h, pair(g, h), group.init(G1)]


def test_stored_bytes_hashes_and_pickles_keep_their_meaning():
    stored = pickle.loads(base64.b64decode((ROOT / "tests/stored/charm_v1.b64").read_bytes()))
    assert len(stored) == 3
    for group, elements, data, key in stored:
        assert stored_values(group) == elements == [*map(group.deserialize, data)]
        assert extract_key(elements[3]) == key


# Benchmarks

OPERATIONS = ["Add", "Sub", "Mul", "Div", "Exp", "Pair"]


def work(group):
    x, g, h = group.random(), group.random(G1), copy.deepcopy(group.random(G2))
    return pair(g**x * g, h ** (x + 1 - x * x)) ** 2 / group.pair_prod([g], [h])


def test_a_benchmark_counts_its_own_group_while_it_runs(ss):
    assert ss.InitBenchmark()
    assert ss.StartBenchmark([*OPERATIONS, "Granular", "RealTime"])
    work(ss), work(PairingGroup("SS512"))
    assert ss.EndBenchmark()
    work(ss)
    general = ss.GetGeneralBenchmarks()
    assert general.pop("RealTime") > general.pop("CpuTime") == 0
    assert general == {"Add": 1, "Sub": 1, "Mul": 2, "Div": 1, "Exp": 3, "Pair": 1}
    assert ss.GetBenchmark("Exp") == 3
    assert ss.GetGranularBenchmarks() == {
        "Add": [1, 0, 0, 0],
        "Sub": [1, 0, 0, 0],
        "Mul": [1, 1, 0, 0],
        "Div": [0, 0, 0, 1],
        "Exp": [0, 1, 1, 1],
    }


def test_a_benchmark_starts_afresh_and_counts_only_what_was_asked(ss):
    for options in OPERATIONS, ["Pair"]:
        ss.InitBenchmark(), ss.StartBenchmark(options), work(ss), ss.EndBenchmark()
    assert {name: n for name, n in ss.GetGeneralBenchmarks().items() if n} == {"Pair": 1}
    with pytest.raises(amcl.Error, match="need 'Granular'"):
        ss.GetGranularBenchmarks()
    with pytest.raises(amcl.Error, match="choose from: CpuTime"):
        ss.GetBenchmark("Pairs")


def test_a_benchmark_out_of_turn(ss):
    with pytest.raises(amcl.Error, match="call InitBenchmark first"):
        ss.StartBenchmark(["Exp"])
    ss.InitBenchmark()
    assert ss.EndBenchmark() is False
    with pytest.raises(TypeError, match="a list"):
        ss.StartBenchmark("Exp")
    ss.StartBenchmark(["Exp"])
    assert ss.InitBenchmark() is ss.StartBenchmark([]) is ss.GetBenchmark("Exp") is False
    assert ss.GetGeneralBenchmarks() is ss.GetGranularBenchmarks() is False


# The other compiled modules


def test_integers_mask_bytes():
    message, mask = integer(b"a\0b"), integer(integers.randomBits(128))
    assert message == integer("a\0b") == 0x610062
    assert integers.int2Bytes(message ^ mask ^ mask) == b"a\0b"
    assert (integers.bitsize(message), integers.bitsize(0)) == (23, 1)
    for call in lambda: message % 7, lambda: integer(1, 7), lambda: integers.randomPrime(8):
        with pytest.raises(NotImplementedError, match="needs a compiled Charm"):
            call()


def test_the_cipher_chains_from_call_to_call():
    key, iv, data = bytes(range(16)), bytes(range(16, 32)), bytes(range(48))
    expected = Cipher(algorithms.AES(key), modes.CBC(iv)).encryptor().update(data)
    a, b = (ciphers.selectPRP(ciphers.AES, (key, ciphers.MODE_CBC, iv)) for _ in range(2))
    assert a.encrypt(data[:32]) + a.encrypt(b"") + a.encrypt(data[32:]) == expected
    assert b.decrypt(expected[:16]) + b.decrypt(expected[16:]) == data
    with pytest.raises(amcl.UnsupportedAlgorithmError, match="only AES"):
        ciphers.selectPRP(ciphers.AES, (key, 1))
