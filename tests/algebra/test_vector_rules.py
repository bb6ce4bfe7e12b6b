"""Fields, vectors and matrices as values, and what they refuse, in both libraries."""

import copy
import pickle
import tracemalloc
from array import array

import pytest

import amcl
from support import LIBRARIES, bulk_values, output_of

GOLDILOCKS = 2**64 - 2**32 + 1


@pytest.fixture(params=LIBRARIES)
def library(request):
    return LIBRARIES[request.param]


@pytest.fixture
def F(library):
    return library.field(17)


@pytest.fixture
def E(library):
    return library.curve("bls12_381")


COMPOSITES = {
    "even": 2**64,
    "four": 4,
    "a square": 9,
    "the square of a Wieferich prime": 1093**2,
    "the least Carmichael number": 561,
    "a Carmichael number whose every power (n - 1) / 2 is 1": 1729,
    "a Carmichael number with no small factor": 1171 * 2341 * 3511,
    "a strong pseudoprime to base 2": 2047,
    "one to the bases up to 23": 149491 * 747451 * 34233211,
    "one to the bases up to 37": 399165290221 * 798330580441,
    "one to the bases up to 41": 1287836182261 * 2575672364521,
    "a Fermat number": 2**128 + 1,
    "a product of two large primes": (2**127 - 1) * (2**521 - 1),
}


@pytest.mark.parametrize("name", COMPOSITES)
def test_a_composite_is_refused_by_name(library, name):
    n = COMPOSITES[name]
    with pytest.raises(library.Error, match=f"^{n if n < 2**128 else hex(n)[:10]}.* is composite"):
        library.field(n)


def test_exactly_the_odd_primes_have_fields(library):
    def has_field(n):
        try:
            return library.field(n).modulus == n
        except library.Error:
            return False

    assert [*filter(has_field, range(-3, 40))] == [3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]


def test_an_unfit_modulus_is_refused(library):
    for n, cause in [(2, "odd prime"), (2**768 + 183, "769 bits"), (1 << 10**7, "limit is 768")]:
        with pytest.raises(library.Error, match=cause):
            library.field(n)
    for value in (17.0, "17", None):
        with pytest.raises(TypeError):
            library.field(value)


def test_a_field_is_made_once_and_converts_from_its_twin(library, E):
    F = library.field(E.r)
    assert F is library.field(E.r) is not E.Fr
    assert (F(E.Fr(5)), E.Fr(F(5)), F.zero, F.one) == (F(5), E.Fr(5), 0, 1)
    assert E.Fr.vector(F.vector([1, 2])) == E.Fr.vector([F(1), 2]) != F.vector([1, 2])
    for mix in (
        lambda: F(1) + E.Fr(1),
        lambda: F.vector([1]) * E.Fr.vector([1]),
        lambda: F(E.Fp(1)),
    ):
        with pytest.raises(TypeError):
            mix()


def test_a_vector_is_a_sequence(F):
    v, same = F.vector(iter(range(-1, 9))), [16, *range(9)]
    assert (len(v), v[0], v[-1], [*v], [*reversed(v)]) == (10, 16, 8, same, same[::-1])
    assert (3 in v, 12 in v, bool(v), bool(F.vector()), type(v[0])) == (True, False, True, False, F)
    ends, steps = (None, -99, -3, 0, 4, 10, 2**70), (None, 2, 7, -1, -3, 2**70, -(2**70))
    for part in [slice(start, stop, step) for start in ends for stop in ends for step in steps]:
        assert v[part] == F.vector(same[part]), part
    assert [*v.take([9, -10, 0, 3])] == [8, 16, 16, 2]
    assert v.take(array("b", [-1])) == v.take(range(9, 10)) == v[9:]
    assert F.concat([v[:3], [], iter(same[3:])]) == +v
    assert F.concat([]) == v.take([]) == F.Vector() != v
    for beyond in (10, -11, 2**32, 2**70):
        for call in (v.__getitem__, lambda at: v.take([0, at])):
            with pytest.raises(IndexError):
                call(beyond)


def test_a_long_vector_is_read_to_its_end():
    assert [*amcl.field(65537).vector(range(4100))] == [*range(4100)]


def test_each_is_a_value(library):
    first, again = bulk_values(library), bulk_values(library)
    assert [again.index(value) for value in first] == [*range(len(first))]
    for value in first:
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
            assert (type(twin), twin, hash(twin)) == (type(value), value, hash(value))
        with pytest.raises(TypeError):
            value[0] = 1


def test_a_vector_keeps_nothing_of_its_arguments(F):
    data, places = bytearray([1, 2]), array("I", [0, 1])
    v, M = F.vector_from_bytes(data), F.sparse_matrix_from_entries(places, places, [1, 1], (2, 2))
    data[0], places[0], M.entries()[1][1], w = 9, 1, 0, v
    w += 1
    assert ([*v], [*w], M @ v) == ([1, 2], [2, 3], v)


def test_how_they_are_written(F, E):
    v = F.vector(range(6))
    assert repr(v) == "F.vector([F(0), F(1), F(2), F(3), ... 6 in all])"
    assert str(v) == "F.vector([0, 1, 2, 3, 4, 5])"
    assert repr(E.G1.vector([E.G1.identity])) == "G1.vector([G1.identity])"
    assert (
        repr(F.sparse_matrix([{0: 1, 2: 5}, {}], 3))
        == "<2 by 3 matrix over GF(17), with 2 entries>"
    )


def test_entries_in_one_place_add_up(F):
    M = F.sparse_matrix_from_entries([1, 0, 1, 0, 0], [2, 1, 2, 0, 0], [4, 5, 6, 1, -1], (3, 3))
    assert ([*M], len(M), M.shape) == ([{1: 5}, {2: 10}, {}], 3, (3, 3))
    assert M == F.sparse_matrix(M, 3) != F.sparse_matrix(M, 4)
    assert F.sparse_matrix([{1: 5}, {2: 10}, {0: 1}], 3) != M
    assert F.vector([10, 30, 0]) == M @ [1, 2, 3]


def test_random_vectors_fill_the_field(F):
    assert set(F.random_vector(1000)) == set(range(17))
    assert F.random_vector(0) == F.vector()


def test_a_seeded_vector_repeats_and_goes_on_past_one_draw(monkeypatch):
    monkeypatch.setattr("amcl.algebra.prime_fields._DRAWN_AT_ONCE", 4)
    v, w = (amcl.field(GOLDILOCKS).random_vector(11, amcl.rng.Drbg(bytes(32))) for _ in range(2))
    assert (v, len(v), len(set(v))) == (w, 11, 11)


def test_numpy_integers_serve_as_ints(F):
    numpy = pytest.importorskip("numpy")
    v, two, places = F.vector(numpy.arange(3)), numpy.int64(2), numpy.array([2, 0])
    assert two * v == v * two == v + v
    assert (two - v, v**two, v[two], [*v.take(places)]) == (2 - v, v * v, 2, [2, 0])
    assert two * F.Poly(v) == F.Poly(2 * v)
    assert [*F.sparse_matrix_from_entries(places, places, places + 1, (3, 3))] == [
        {0: 1},
        {},
        {2: 3},
    ]
    for call in (lambda: F.vector(numpy.ones(2)), lambda: v * numpy.arange(3)):
        with pytest.raises(TypeError):
            call()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda F, v: v + v[1:], "lengths 3 and 2"),
        (lambda F, v: v[:1] * v, "lengths 1 and 3"),
        (lambda F, v: v / v[:1], "lengths 3 and 1"),
        (lambda F, v: v.dot([1]), "lengths 3 and 1"),
        (lambda F, v: F.powers(2, -1), "must be from 0"),
        (lambda F, v: F.random_vector(-1), "must be from 0"),
        (lambda F, v: F.vector_from_bytes(b"\x11"), "out of range for GF.17"),
        (lambda F, v: F.ntt(v), "power of 2 values, up to 16, not 3"),
        (lambda F, v: F.ntt(v, size=32), "up to 16, not 32"),
        (lambda F, v: F.ntt(v, size=2), "size is 2, but there are 3"),
        (lambda F, v: F.ntt(v, size=4, root=16), "must have order 4"),
        (lambda F, v: F.ntt(v[:1], root=16), "must have order 1"),
        (lambda F, v: F.ntt(v[:2], coset=17), "coset must not be 0"),
        (lambda F, v: F.root_of_unity(3), "largest power of 2 is 16"),
        (lambda F, v: F.sparse_matrix([{3: 1}], 3), "column 3 is out of range"),
        (lambda F, v: F.sparse_matrix([{-1: 1}], 3), "column -1 is out of range"),
        (lambda F, v: F.sparse_matrix([{2**32: 1}], 3), "column 4,294,967,296 is out of range"),
        (lambda F, v: F.sparse_matrix([], -1), "must be from 0"),
        (lambda F, v: F.sparse_matrix([{}], 2) @ v, "2 columns, and the vector 3"),
        (lambda F, v: F.sparse_matrix_from_entries([1], [0], [1], (1, 1)), "row 1 is out of range"),
        (lambda F, v: F.sparse_matrix_from_entries([0], [0], v, (1, 1)), "each entry has a row"),
    ],
)
def test_bad_values_name_their_cause(library, F, call, cause):
    with pytest.raises(library.Error, match=cause):
        call(F, F.vector([1, 2, 3]))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda E, Ps: Ps + Ps[:1], "lengths 3 and 1"),
        (lambda E, Ps: E.Fr.vector([1]) * Ps, "3 (points but|and) 1"),
        (lambda E, Ps: E.G1.msm(Ps, E.Fr.vector([1])), "3 points but 1 scalars"),
        (lambda E, Ps: E.G1.ntt(Ps), "power of 2 values.* not 3"),
        (lambda E, Ps: E.G1.ntt(Ps[:0]), "power of 2 values.* not 0"),
        (lambda E, Ps: E.G1.ntt(Ps[:2], root=1), "must have order 2"),
        (lambda E, Ps: E.Fr.vector_from_bytes(bytes(33)), "33 bytes are not a whole number"),
        (lambda E, Ps: E.G1.vector_from_bytes(bytes(Ps)[1:]), "143 bytes are not a whole number"),
        (lambda E, Ps: E.G1.vector_from_bytes(Ps.to_bytes(compressed=False)), "flag"),
        (lambda E, Ps: E.G1.vector_from_coordinates([0, 0, 0]), "left over|not a whole number"),
        (lambda E, Ps: E.G1.vector_from_coordinates([1, 1]), "not on the curve"),
        (lambda E, Ps: E.G1.vector_from_coordinates([0, 2]), "not in the subgroup"),
        (lambda E, Ps: (Ps - Ps).to_bytes("sec1"), "a length of its own"),
        (lambda E, Ps: Ps[:0].to_bytes("none such"), "none such"),
    ],
)
def test_bad_points_name_their_cause(library, E, call, cause):
    with pytest.raises(library.Error, match=cause):
        call(E, E.G1.vector([E.G1.generator] * 3))


def test_zero_divides_no_vector(F):
    v = F.vector([1, 0])
    for call in (v.inverse, lambda: v**-1, lambda: 1 / v, lambda: v / v, lambda: v / 17):
        with pytest.raises(ZeroDivisionError):
            call()


WRONG_TYPES = [
    *(
        "Fr.vector(b'ab')",
        "Fr.vector('12')",
        "Fr.vector({1: 2})",
        "Fr.vector(5)",
        "Fr.vector([1.0])",
    ),
    *("Fr.vector(other)", "Fr.vector(Ps)", "Fr.vector([v])", "Fr.concat(v)", "Fr.concat([b'ab'])"),
    *(
        "v + [1, 2]",
        "[1, 2] + v",
        "v * 1.5",
        "1.5 / v",
        "v + other",
        "v * other[0]",
        "other[0] - v",
    ),
    *(
        "v / other",
        "v ** v",
        "v ** 0.5",
        "v.dot(other)",
        "v < v",
        "v[0.0]",
        "v['0']",
        "v.take([0.0])",
    ),
    *("v.take(b'\\0')", "v + Fr.Poly([1])", "Fr.Poly([1]) * v", "list(Fr.Poly([1]))"),
    *("Fr.powers(2, 2.0)", "Fr.powers(other[0], 2)", "Fr.vector_from_bytes('00')"),
    *("Fr.vector_from_bytes(32)", "Fr.ntt(other)", "Fr.ntt(v, coset=0.5)", "Fr.ntt(v, size=2.0)"),
    *(
        "Fr.sparse_matrix([[1]], 1)",
        "Fr.sparse_matrix([{0.0: 1}], 1)",
        "Fr.sparse_matrix({0: {}}, 1)",
    ),
    *("Fr.sparse_matrix([{0: 0.5}], 1)", "Fr.sparse_matrix([{}], 2) @ other"),
    *(
        "G.vector([P, Q])",
        "G.vector(v)",
        "G.vector(P)",
        "G.vector([E.Point(P)])",
        "G.concat([Ps, Qs])",
    ),
    *("Ps + Qs", "Ps + Q", "Q - Ps", "Ps + v", "v + Ps", "Ps + 1", "Ps * Ps", "Ps * P", "P * v"),
    *(
        "v * P",
        "other * Ps",
        "Ps * other[0]",
        "Ps * [1, 2]",
        "v / Ps",
        "G.msm(Qs, v)",
        "G.msm(v, Ps)",
    ),
    *("G.msm(Ps, other)", "P.batch_mul(other)", "G.ntt(Qs)", "G.vector_from_coordinates(v)"),
]


@pytest.mark.parametrize("expression", WRONG_TYPES)
def test_nothing_is_taken_for_what_it_is_not(E, expression):
    P, Q = E.G1.generator, E.G2.generator
    names = {"E": E, "Fr": E.Fr, "G": E.G1, "P": P, "Q": Q, "v": E.Fr.vector([1, 2])}
    names |= {"other": E.Fp.vector([1, 2]), "Ps": E.G1.vector([P, P]), "Qs": E.G2.vector([Q, Q])}
    with pytest.raises(TypeError):
        eval(expression, names)


def test_points_that_are_x_only_multiply_but_do_not_add(library):
    G = library.curve("curve25519").G
    Ps = G.vector([G.generator] * 2)
    assert [*Ps.times([2, 3])] == [2 * G.generator, 3 * G.generator]
    for call in (lambda: Ps + Ps, lambda: Ps - G.generator, Ps.sum, lambda: G.ntt(Ps)):
        with pytest.raises(TypeError, match="x-only"):
            call()


def test_the_bad_item_is_named_by_its_index():
    E = amcl.curve("bls12_381")
    P, outsider = E.G1.generator, E.Point.lift_x(4)
    for noun, call in [
        ("value", lambda: E.Fr.vector([1, E.Fr(2), 0.5])),
        ("vector", lambda: E.Fr.concat([[1], [], 7])),
        ("index", lambda: E.Fr.vector([1]).take([0, 0, "0"])),
        ("row", lambda: E.Fr.sparse_matrix([{}, {}, [1]], 1)),
        ("point", lambda: E.G1.vector([P, P, outsider])),
        ("point", lambda: E.G1.vector_from_bytes(bytes(P) * 2 + bytes(outsider))),
        ("point", lambda: E.G1.vector_from_coordinates([P.x, P.y, 0, 0, outsider.x, outsider.y])),
    ]:
        with pytest.raises((TypeError, amcl.DecodeError), match=f"^{noun} 2: ") as caught:
            call()
        assert caught.value.index == 2


def test_without_the_check_only_the_subgroup_test_is_skipped():
    E = amcl.curve("bls12_381")
    T = E.Point.lift_x(4)
    assert bytes(E.G1.vector_from_bytes(bytes(T), check=False)) == bytes(T)
    assert bytes(E.G1.vector_from_coordinates([T.x, T.y], check=False)) == bytes(T)
    for call in (
        lambda: E.G1.vector_from_bytes(b"\x80" + bytes(46) + b"\x01", check=False),
        lambda: E.G1.vector_from_coordinates([T.x, T.y + 1], check=False),
    ):
        with pytest.raises(amcl.DecodeError, match="not on the curve"):
            call()


def test_options_are_checked():
    E = amcl.curve("bls12_381")
    v, Ps = E.Fr.vector([1]), E.G1.vector([E.G1.generator])
    for cause, call in [
        ("byte order", lambda: v.to_bytes("middle")),
        ("byte order", lambda: E.Fr.vector_from_bytes(b"", "Big")),
        ("threads", lambda: E.Fr.ntt(v, threads=0)),
        ("threads", lambda: E.G1.ntt(Ps, threads=0)),
        ("threads", lambda: Ps[:0].times([], threads=0)),
        ("threads", lambda: E.G1.vector_from_bytes(b"", threads=0)),
    ]:
        with pytest.raises(amcl.Error, match=cause):
            call()
    with pytest.raises(TypeError, match="executor is a concurrent"):
        E.G1.msm(Ps, v, executor=4)


def test_a_length_past_the_limit_is_refused_before_any_memory_is_taken():
    F = amcl.field(GOLDILOCKS)
    for call in (
        lambda n: F.powers(2, n),
        F.random_vector,
        lambda n: F.sparse_matrix([], n),
        lambda n: F.sparse_matrix_from_entries([], [], [], (n, 1)),
        lambda n: amcl.field(2**72 - 2**61 * 59 + 1).ntt([1], size=n),
    ):
        with pytest.raises(amcl.Error, match="must be from 0 to 2,147,483,648"):
            call(2**60)
    with pytest.raises(amcl.Error, match="composition is too large"):
        (f := F.Poly([1] * 9000))(f)


def test_any_buffer_is_read_as_its_bytes(library):
    F, words = library.field(65521), array("H", [0x0101, 0x0202, 0x0303])
    assert [*F.vector_from_bytes(words)] == [*F.vector_from_bytes(memoryview(words))] == [*words]


def test_a_scalar_takes_48_bytes_in_a_vector():
    Fr, count = amcl.curve("bls12_381").Fr, 1 << 14
    Fr.powers(3, 8)
    tracemalloc.start()
    try:
        v = Fr.powers(3, count) * 5
        in_python = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert len(v._array.memory) == 48 * count
    assert in_python < count


def test_any_field_needs_no_compiler():
    program = "import amcl; F = amcl.field(2**607 - 1); print(F.powers(2, 9).dot([1] * 9))"
    assert output_of(program, env={"CC": "no-such-compiler"}) == "511"


@pytest.mark.parametrize("inverse", [False, True])
@pytest.mark.parametrize("n", [1, 2, 64])
def test_a_list_without_lanes_has_the_transform_of_its_vector(monkeypatch, n, inverse):
    E, calls = amcl.curve("alt_bn128"), []
    on_bytes = E._core.ntt
    monkeypatch.setattr("amcl.algebra.scalar_field.backend", lambda: "portable")
    monkeypatch.setattr(E._core, "ntt", lambda *given: calls.append(given) or on_bytes(*given))
    values, root = [-1, *range(n - 1)], E.Fr.root_of_unity(n) ** 3
    assert E.Fr.ntt(values, inverse, root) == list(E.Fr.ntt(E.Fr.vector(values), inverse, root))
    assert len(calls) == 1


def test_a_random_vector_too_large_for_memory_fails_before_it_draws(monkeypatch):
    def scarce(size):
        if size > 2**30:
            raise MemoryError
        return scratch(size)

    F, scratch = amcl.field(GOLDILOCKS), amcl._native.arrays.scratch
    monkeypatch.setattr("amcl._native.arrays.scratch", scarce)
    monkeypatch.setattr("amcl.algebra.prime_fields.random_bytes", lambda *_: pytest.fail("it drew"))
    with pytest.raises(MemoryError):
        F.random_vector(2**31)


def test_zeros_are_no_point_of_an_edwards_curve():
    G = amcl.curve("ed25519").G
    assert G.vector_from_coordinates([0, 1]) == G.vector([G.identity])
    with pytest.raises(amcl.DecodeError, match="point 1: the point is not on the curve"):
        G.vector_from_coordinates([0, 1, 0, 0])
