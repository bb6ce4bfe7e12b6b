"""Every bulk kernel against the reference, at each size of field and on each back end."""

from array import array
from random import Random

import pytest
from bulk_fields import (
    PRIMES,
    Kernels,
    built_in,
    checked,
    columns,
    compiled,
    elements,
    extreme_digits,
    lengths,
    nonzero,
    plain,
)
from hypothesis import strategies as st

import amcl
import amcl_reference
from amcl._bulk_constants import bulk_field
from amcl._native.bulk import Bulk
from amcl._native.library import ffi, lib
from amcl.algebra import ntt
from cases import Inputs, cases, listed

# As large as ss1536's field, and with roots of unity.
LARGEST_PRIME = 2**1536 - 75 * 2**20 + 1
# One prime of each size of kernel is enough for a checked build, whose bounds cover every value.
FULLEST = [f"{bits} bits" for bits in (72, 164, 256, 394, 768)]
FIELDS = [pytest.param((p, built_in), id=name) for name, p in PRIMES.items()]
FIELDS += [
    pytest.param((PRIMES[name], checked), id=f"{name}, checked", marks=pytest.mark.slow)
    for name in FULLEST
]
FIELDS += [pytest.param((LARGEST_PRIME, checked), id="1536 bits", marks=pytest.mark.exhaustive)]


@pytest.fixture(scope="module", params=FIELDS)
def kernels(request, asked_build):
    p, builds = request.param
    with pytest.MonkeyPatch.context() as patch:
        for module in ("amcl.algebra.any_field", "amcl_reference.any_field"):
            patch.setattr(f"{module}.MAX_BITS", LARGEST_PRIME.bit_length())
        yield Kernels(p, {asked_build: compiled(p, *asked_build)}) if asked_build else builds(p)


@pytest.fixture
def p(kernels):
    return kernels.p


def others(p):
    return columns(p).only("ordinary", "every edge").map(lambda column: lambda n: column(n + 1)[1:])


def constants(p):
    return elements(p).only("ordinary", "0", "1", "-1", "least digits, as held")


@pytest.mark.parametrize("name", PRIMES)
def test_the_tables_hold_what_their_names_say(name):
    p = PRIMES[name]
    assert not name.endswith("bits") or name == f"{p.bit_length()} bits"
    for label, digits in extreme_digits(p).items():
        v = amcl.field(p).vector([elements(p).named[f"{label} digits, as held"]])
        held = array("d", v._array.to_bytes()).tolist()
        assert held == digits + [0] * (len(held) - len(digits))


def test_the_primes_are_at_both_ends_of_each_size():
    ends = [bulk_field(PRIMES[f"{n} bits"]).digits for n in (72, 73, 164, 165, 256, 257, 394, 395)]
    assert ends == [2, 4, 4, 6, 6, 9, 9, 10]


@cases(n=lengths(), a=columns, b=others, k=constants, fewer=4)
def test_arithmetic(kernels, p, n, a, b, k):
    def results(F):
        v, w, c = F.vector(a(n)), F.vector(b(n)), F(k)
        found = [v + w, v - w, v * w, v * v, v - v, -v, c + v, k - v, v - c, c * v]
        return [*found, v.sum(), v.dot(w), v.dot(a(n)), v.cumprod(), F.powers(c, n)]

    kernels.agree(results)


def test_every_pair_of_edges(kernels, p):
    edges = [*elements(p).named.values()]

    def results(F):
        v, w = F.vector(edges * len(edges)), F.vector(x for x in edges for _ in edges)
        # A result is held otherwise than a number that was just read, so each is used again.
        return v + w, v - w, v * w, (v + w) * (v - w), v * w - v

    kernels.agree(results)


@cases(n=listed(37, 0, 1, 3, 4, 127, 129, 161, drawn=st.integers(0, 200)), a=columns, fewer=8)
def test_inverses(kernels, p, n, a):
    kernels.agree(lambda F: F.vector(x or 1 for x in a(n)).inverse())


def test_division(kernels, p):
    def results(F):
        v = F.vector(x or 1 for x in elements(p).named.values())
        return v[::-1] / v, v / nonzero(p), F(2) / v[:5]

    kernels.agree(results)


@pytest.mark.parametrize(("n", "at"), [(1, 0), (5, 4), (161, 0), (161, 77), (161, 160)])
def test_a_zero_has_no_inverse_and_is_named(kernels, p, n, at):
    def results(F):
        # This 0 comes from a sum, as the zeros of real programs do.
        v = F.vector(p // 2 if i == at else p // 2 + 1 for i in range(n)) + (p // 2 + 1)
        with pytest.raises(ZeroDivisionError, match=f"^value {at} is 0"):
            v.inverse()
        return v[at]

    kernels.give(0, results)


def exponents(p):
    named = {"ordinary": 0b101101, "0": 0, "1": 1, "2": 2, "-1": -1, "-6": -6, "a byte": 255}
    named |= {"p - 1": p - 1, "p": p, "longer than p": 7 * p + 3}
    return Inputs(named, st.integers(-(2**20), 2**20))


@cases(n=listed(9, 0, 1, 33), e=exponents, fewer=8)
def test_powers(kernels, p, n, e):
    values = [x or int(e < 0) for x in columns(p).named["every edge"](n)]
    kernels.agree(lambda F: F.vector(values) ** e)


@cases(n=lengths(), a=columns, order=listed("big", "little"), fewer=4)
def test_bytes(kernels, p, n, a, order):
    data = amcl_reference.field(p).vector(a(n)).to_bytes(order)
    kernels.agree(lambda F: [F.vector_from_bytes(data, order), F.vector(a(n)).to_bytes(order)])


@pytest.mark.parametrize("order", ["big", "little"])
def test_a_number_that_is_not_below_the_modulus_is_refused_in_any_place(kernels, p, order):
    width = (p.bit_length() + 7) // 8

    def refused(F, n, at, number):
        data = b"".join((number if i == at else p - 1).to_bytes(width, order) for i in range(n))
        with pytest.raises(amcl.DecodeError, match=f"^value {at}: .*out of range") as caught:
            F.vector_from_bytes(data, order)
        return caught.value.index

    for number in (p, p + 1, 256**width - 1):
        for n, at in [(1, 0), (37, 0), (37, 17), (37, 36)]:
            kernels.give(at, lambda F, case=(n, at, number): refused(F, *case))


def matrices():
    """The width, and the count of entries in each row."""
    named = {
        "ordinary": (11, [3, 0, 1, 5, 2, 0, 0, 4, 1]),
        "no row": (4, []),
        "no column": (0, [0, 0]),
        "one entry": (1, [1]),
        "rows round the packs": (40, [7, 8, 9, 15, 16, 17, 31, 32, 33]),
        "a row longer than any sum of unreduced terms": (3, [1, 300, 0]),
        "many short rows": (5, [1, 2] * 35),
    }
    return Inputs(named, st.tuples(st.integers(1, 20), st.lists(st.integers(0, 9), max_size=20)))


@cases(matrix=matrices(), a=columns, b=others, fewer=4)
def test_matrices(kernels, p, matrix, a, b):
    (width, counts), rng = matrix, Random(1)
    places = [(i, rng.randrange(width)) for i, count in enumerate(counts) for _ in range(count)]
    rng.shuffle(places)
    down, across = [i for i, _ in places], [j for _, j in places]

    def results(F):
        M = F.sparse_matrix_from_entries(down, across, a(len(places)), (len(counts), width))
        T, same = M.transpose(), F.sparse_matrix(M, width)
        products = M @ F.vector(b(width)), same @ a(width), T @ b(len(counts))
        return products, [*M], T.shape, [*map(list, M.entries())], same == M == T.transpose()

    kernels.agree(results)


def fast_ntt(values, root, p):
    """The reference takes n^2 products, which is too slow for long transforms."""
    if len(values) == 1:
        return values
    even, odd = (fast_ntt(values[start::2], root * root % p, p) for start in (0, 1))
    twist = 1
    for i, x in enumerate(odd):
        odd[i], twist = x * twist, twist * root % p
    return [(x + sign * y) % p for sign in (1, -1) for x, y in zip(even, odd, strict=True)]


def test_the_fast_oracle_is_the_reference():
    F, values = amcl_reference.field(65537), columns(65537).named["ordinary"](64)
    assert fast_ntt(values, int(F.root_of_unity(64)), 65537) == F.ntt(values)


def sizes(p, *wanted):
    return listed(*(n for n in wanted if (p - 1) % n == 0))


@cases(n=lambda p: sizes(p, 8, 4, 2, 1, 16), a=columns, coset=constants, fewer=8)
def test_short_transforms(kernels, p, n, a, coset):
    def results(F):
        v, root, shift = F.vector(a(n)), F.root_of_unity(n) ** 3, coset or None
        return [
            (F.ntt(a(n), inverse), F.ntt(v[: n // 2 + 1], inverse, root, shift, size=n))
            for inverse in (False, True)
        ]

    kernels.agree(results)


def transforms_rightly(kernels, values):
    p, n = kernels.p, len(values)
    expected = fast_ntt(values, int(amcl_reference.field(p).root_of_unity(n)), p)

    def results(F):
        transformed = F.ntt(F.vector(values))
        return transformed.to_bytes(), F.ntt(transformed, inverse=True).to_bytes()

    width = (p.bit_length() + 7) // 8
    both = [b"".join(x.to_bytes(width, "big") for x in each) for each in (expected, values)]
    kernels.give(both, results)


@cases(n=lambda p: sizes(p, 256, 32, 64, 128, 512, 1024, 2048, 4), a=columns, fewer=20)
def test_transforms_round_the_square_of_each_pack(kernels, p, n, a):
    transforms_rightly(kernels, a(n))


def must_reduce_between_levels(p, pack):
    """The least length at which a column's sums reach the most that a product can take."""
    return pack << 127 // bulk_field(p).digits - 1


@pytest.mark.parametrize("builds", [built_in, pytest.param(checked, marks=pytest.mark.slow)])
@pytest.mark.parametrize("column", ["ordinary", "all least digits, as held"])
def test_a_transform_that_reduces_between_levels(builds, column):
    """One level more than that, so that what was reduced is multiplied again."""
    p = PRIMES["768 bits"]
    transforms_rightly(builds(p), columns(p).named[column](2 * must_reduce_between_levels(p, 32)))


@pytest.mark.slow
def test_an_unrolled_transform_that_reduces_between_levels():
    """With fewer than 9 digits, no transform of one call is long enough."""
    p = PRIMES["394 bits"]
    values = columns(p).named["every edge"](2 * must_reduce_between_levels(p, 1))
    transforms_rightly(Kernels(p, {"portable": compiled(p, 64, True, "portable")}), values)


@cases(
    shape=listed((21, 6), (1, 1), (3, 2), (5, 4), (6, 5), (9, 9), (36, 34), (4, 7), (0, 3)),
    a=columns,
    b=others,
    fewer=8,
)
def test_the_kernels_of_polynomials(kernels, p, shape, a, b):
    def results(F):
        f, g = F.Poly(a(shape[0])), F.Poly([*b(shape[1] - 1), nonzero(p)])
        return f * g, divmod(f, g), f.evaluate(F.vector(b(shape[1]))), f.derivative(), f(g[0])

    kernels.agree(results)


def test_sums_of_products_that_outgrow_a_digit(kernels, p):
    """Every term is the same extreme number, so nothing cancels before it is reduced."""
    x, n = elements(p).named["least digits, as held"] or 1, 32 * 260

    def results(F):
        v, f, ones = F.powers(1, n) * x, F.Poly([x] * 48), F.Poly([1] * 300)
        product = f * ones
        return v.sum(), v.dot(v), product[100], divmod(product, f) == (ones, 0), product / ones == f

    kernels.give([n * x % p, n * x * x % p, 48 * x % p, True, True], results)


class Counting:
    def __init__(self, kernels, calls):
        self.kernels, self.calls = kernels, calls

    def __getattr__(self, name):
        self.calls.setdefault(name, 0)

        def call(*arguments):
            self.calls[name] += 1
            return getattr(self.kernels, name)(*arguments)

        return call


JOINED = {
    "from_bytes": lambda F, v: F.vector_from_bytes(bytes(v)),
    "to_bytes": lambda F, v: v.to_bytes("little"),
    "apply": lambda F, v: [v * v[::-1], v - 3, 3 - v],
    "pow_vartime": lambda F, v: v**5,
    "invert": lambda F, v: v.inverse(),
    "dot": lambda F, v: [v.dot(v[::-1]), v.sum()],
    "powers": lambda F, v: F.powers(v[0], len(v)),
    "running_products": lambda F, v: v.cumprod(),
    "matrix_product": lambda F, v: (
        F.sparse_matrix([dict(enumerate(v[:n])) for n in (3, 0, 9, 4, 30, 0, 0, 10, 1, 0)], 101) @ v
    ),
    "ntt": lambda F, v: [F.ntt(v[:32], inverse, coset=3) for inverse in (False, True)],
    "evaluate": lambda F, v: F.Poly(v[:5]).evaluate(v),
    "convolve": lambda F, v: F.Poly(v) * F.Poly(v[:7]),
    "divide": lambda F, v: divmod(F.Poly(v), F.Poly(v[:7])),
}


@pytest.mark.parametrize("kernel", JOINED)
def test_long_work_is_cut_into_calls_that_join_up(kernel, monkeypatch):
    """Ctrl-C is heard only between calls into C."""
    p, calls = PRIMES["bls12_381 r"], {}
    values, kernels = columns(p).named["ordinary"](101), built_in(p)
    for bulk in kernels.bulks.values():
        for name, value in {"_products": 33, "_serial_products": 10, "longest_ntt": 4}.items():
            monkeypatch.setattr(bulk, name, value)
        for name in ("_kernels", "_serial"):
            monkeypatch.setattr(bulk, name, Counting(getattr(bulk, name), calls))

    def results(F):
        v = F.vector(values)
        calls.clear()
        result = JOINED[kernel](F, v)
        assert calls[kernel] >= 3 * (len(result) if isinstance(result, list) else 1)
        return result

    R = amcl_reference.field(p)
    kernels.give(plain(JOINED[kernel](R, R.vector(values))), results)


def test_a_fault_in_a_later_call_is_named_by_its_place_in_the_whole(monkeypatch):
    F = amcl.field(251)
    monkeypatch.setattr(F._bulk(), "_products", 1)
    with pytest.raises(amcl.DecodeError, match=r"^value 70: "):
        F.vector_from_bytes(bytes(70) + b"\xfb" * 40)
    with pytest.raises(ZeroDivisionError, match=r"^value 70 is 0"):
        F.vector([1] * 70 + [0] * 40).inverse()


@pytest.mark.parametrize("threads", [2, 3, 8])
def test_a_transform_in_threads(threads, monkeypatch):
    p, splits, in_threads = PRIMES["Goldilocks"], [], ntt.in_threads
    monkeypatch.setattr(ntt, "_FEWEST_IN_A_THREAD", 4)
    monkeypatch.setattr(ntt, "in_threads", lambda *given: splits.append(1) or in_threads(*given))
    values = columns(p).named["ordinary"](29)
    built_in(p).agree(
        lambda F: [F.ntt(values, inverse, None, 7, 32, threads) for inverse in (False, True)]
    )
    assert splits


def test_kernels_that_multiply_wrongly_are_refused():
    p = PRIMES["Goldilocks"]
    kernels = ffi.new("amcl_bulk *", built_in(p).bulks["portable"]._kernels[0])
    Bulk(p, kernels, kernels)
    adding = ffi.callback(
        ffi.typeof(kernels.apply),
        lambda field, code, *rest, apply=kernels.apply: apply(field, lib.AMCL_BULK_ADD, *rest),
    )
    kernels.apply = adding
    with pytest.raises(amcl.BackendError, match="wrong answer"):
        Bulk(p, kernels, kernels)


@pytest.mark.parametrize("E", ["bls12_381", "p256"], indirect=True)
@pytest.mark.parametrize("name", ["Fp", "Fr"])
def test_the_fields_of_a_curve_have_it_all(E, name):
    values = columns(getattr(E, name).modulus).named["every edge"](19)

    def results(curve):
        F = getattr(curve, name)
        v, f = F.vector(values), F.Poly(values)
        found = [F.zero, F.one, v * v[::-1] + F(3), F.ntt(v[:2], coset=5), f * f, f.evaluate(v)]
        return [*found, F.lagrange(v[:5], 9), F.sparse_matrix([{0: 1, 18: 5}, {}], 19) @ v]

    assert plain(results(E)) == plain(results(amcl_reference.curve(E.name)))


@cases(name=listed(*PRIMES), at=listed(*range(10)), crossed=True, fewer=20)
def test_single_elements_of_any_field(name, at):
    p = PRIMES[name]
    x = [*elements(p).named.values()][at]

    def results(F):
        a, b = F(x), F(nonzero(p))
        found = [a + b, a - b, a * b, a / b, -a, a**3, b**-2, 1 - a, a**0, bytes(a), repr(a)]
        found += [F.hash(bytes(a), b"tag"), F.from_bytes(bytes(a))]
        return [*found, a.is_square(), (a * a).sqrt()] if at < 3 or p < 1 << 80 else found

    assert plain(results(amcl.field(p))) == plain(results(amcl_reference.field(p)))


@pytest.mark.parametrize("E", ["bls12_381"], indirect=True)
def test_the_calls_on_bytes_that_exports_declare_agree_with_vectors(E):
    """Python has no other use for amcl_polynomial.h, or for a curve's own transform."""
    F, field, transform = E.Fr, E.Fr._field.descriptor, E._core.descriptor.fr_ntt
    v, w = F.vector(columns(E.r).named["every edge"](32)), F.powers(nonzero(E.r), 32)
    a, b, f, g = bytes(v), bytes(w), F.Poly(w), F.Poly(w[3:8])

    def written(count, function, *arguments, start=b""):
        out = ffi.new(f"uint8_t[{32 * count}]", start)
        function(out, *arguments)
        return F.vector_from_bytes(ffi.buffer(out))

    def on_field(function, *first):
        return lambda *arguments: function(field, *first, *arguments)

    assert written(32, on_field(lib.amcl_array_apply, field.sub), a, b, 1, 32) == v - w
    assert written(32, on_field(lib.amcl_array_apply, field.mul), a, b[32:], 0, 32) == v * w[1]
    assert written(32, on_field(lib.amcl_array_invert), b, 32) == w.inverse()
    assert written(32, on_field(lib.amcl_poly_evaluate), b, 32, a, 32) == f.evaluate(v)
    assert written(36, on_field(lib.amcl_poly_mul), b, 32, bytes(g), 5) == (f * g).vector
    divided = written(32, on_field(lib.amcl_poly_divide), 32, bytes(g + 1), 5, start=b)
    assert (F.Poly(divided[4:]), F.Poly(divided[:4])) == divmod(f, g + 1)
    root, room = bytes(F.root_of_unity(32)), ffi.new("uint8_t[]", transform.scratch_bytes(32))
    assert written(32, transform.transform, a, 32, root, room) == F.ntt(v)
