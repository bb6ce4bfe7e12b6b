"""The secret powers on lanes of every width, against the machine and Python's ints."""

import ctypes
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import amcl
from amcl import rsa
from amcl._native import available_backends, word_bits
from amcl._native import rsa as native
from amcl._native.library import BACKENDS, ffi, lib
from amcl.rng import Drbg
from amcl.toolkit.backends import PLAIN_BACKENDS
from amcl.toolkit.rsa_builds import compile_rsa_lanes
from rsa_samples import PRIMES
from support import fewer

pytestmark = pytest.mark.skipif(word_bits() < 64, reason="lanes need 64-bit words")

HERE = Path(__file__).parent
PLAIN = [backend.name for backend in PLAIN_BACKENDS]
NATIVE = [name for name in available_backends() if name != "portable"]
B, TILE, MOST_TILES = 2**43, 12, 8
LARGEST_DIGIT = 2**42 + 2**8
# The most bytes that each count of tiles takes.
FULL = [(516 * tiles - 4) // 8 for tiles in range(1, MOST_TILES + 1)]


class Bytes(ctypes.Structure):
    _fields_ = (("data", ctypes.c_void_p), ("length", ctypes.c_size_t))


class Task(ctypes.Structure):
    _fields_ = (*((name, Bytes) for name in ("modulus", "base", "exponent")),
                ("result", ctypes.c_void_p))  # fmt: skip


def length_of(x):
    return (x.bit_length() + 7) // 8


def span(x, length=None):
    """At an odd address."""
    data = x.to_bytes(length_of(x) if length is None else length, "big")
    room = ctypes.create_string_buffer(b"\0" + data)
    return Bytes(ctypes.cast(ctypes.byref(room, 1), ctypes.c_void_p), len(data)), room


@cache
def probes():
    text = (HERE / "lanes_probe.c").read_text()
    others = {"powers_probe.c": (HERE / "powers_probe.c").read_text()}
    return ctypes.CDLL(str(compile_rsa_lanes(PLAIN_BACKENDS, text, others)))


def address(pointer):
    return ctypes.c_void_p(int(ffi.cast("uintptr_t", pointer)))


def lanes_of(name):
    if name in BACKENDS:
        return lib.amcl_find_rsa_lanes(BACKENDS[name])
    instance = ctypes.c_char.in_dll(probes(), f"amcl_rsa_{name}")
    return ffi.cast("const amcl_rsa_lanes *", ctypes.addressof(instance))


def call(probe, name, *triples):
    """Gives the probe's verdict, and a result for each modulus, base and exponent's bytes."""
    spans = [[span(n), span(x), span(int.from_bytes(k, "big"), len(k))] for n, x, k in triples]
    results = [span(0, length_of(n)) for n, _, _ in triples]
    tasks = (
        Task(*(part for part, _ in parts), result.data)
        for parts, (result, _) in zip(spans, results, strict=True)
    )
    verdict = probe(address(lanes_of(name)), (Task * len(triples))(*tasks))
    return verdict, [int.from_bytes(room.raw[1:-1], "big") for _, room in results]


def power(name, n, x, exponent):
    return call(probes().probe_power, name, (n, x, exponent))[1][0]


def both_powers(name, *triples):
    padded = ((n, x, k.to_bytes(length_of(n), "big")) for n, x, k in triples)
    return call(probes().probe_both_powers, name, *padded)


def number(digits):
    return sum(int(digit) * B**i for i, digit in enumerate(digits))


def balanced(x, count):
    """The digits of x mod B^count, from -B/2 up to B/2."""
    x += number([B // 2] * count)
    return [x // B**i % B - B // 2 for i in range(count)]


def extreme_moduli(length):
    """The largest, the smallest, and those whose digits are all the largest of either sign."""
    top, count = 256**length, 8 * length // 43 + 1
    patterns = (number([digit] * count) for digit in (B // 2 - 1, 1 - B // 2))
    return [top - 1, max(3, top // 256 + 1), *(x % top | top // 2 for x in patterns)]


def numbers(length):
    """Many of their digits are at the edges of being balanced."""

    def join(rng):
        edges = 0, 1, B // 2 - 1, B // 2, B - 1
        digits = (rng.choice([*edges, rng.randrange(B)]) for _ in range(8 * length // 43 + 1))
        return number(digits) % 256**length

    return st.randoms(use_true_random=True).map(join) | st.integers(0, 256**length - 1)


@pytest.mark.parametrize("name", PLAIN)
@pytest.mark.parametrize("tiles", [1, 2, 3, MOST_TILES])
def test_products_are_exact_at_extreme_digits(name, tiles):
    n, R = tiles * TILE, B ** (tiles * TILE)
    moduli = extreme_moduli(FULL[tiles - 1])[2:]
    spans = [span(p) for p in moduli]

    def check(a, b):
        """Each is the digits of two sides. With no b, it squares."""
        twins = [x and (ctypes.c_double * (2 * n))(*sum(zip(*x, strict=True), ())) for x in (a, b)]
        probe = getattr(probes(), f"probe_product_{name}")
        probe(*twins, n, (Bytes * 2)(*(each for each, _ in spans)))
        for side, p in enumerate(moduli):
            digits, exact = twins[0][side::2], number(a[side]) * number((b or a)[side])
            assert all(digit.is_integer() and abs(digit) <= LARGEST_DIGIT for digit in digits)
            quotient, rest = divmod(number(digits) * R - exact, p)
            assert rest == 0
            assert 100 * abs(quotient) < 51 * R

    signs = [1, 1], [-1, -1], [1, -1]
    largest = [[LARGEST_DIGIT * sign for sign in pair] * (n // 2) for pair in signs]
    # The first times either other loses nearly 2^42 to rounding, the same way in every product.
    lossy = [[2**42 + change] * n for change in (-1, -2, 2)]
    for a, b in product([*largest, *lossy], repeat=2):
        check([a, b], [b, b] if a != b else None)
    # These make every digit of the quotient extreme too, which strains the estimate of its carry.
    for sign, b in product((1, -1), ([1] + [0] * (n - 1), lossy[0])):
        q = number([sign * (B // 2 - 1)] * n)
        check([balanced(-q * p * pow(number(b), -1, R), n) for p in moduli], [b, b])


@pytest.mark.parametrize("name", [*NATIVE, *PLAIN])
def test_extreme_powers_around_each_count_of_tiles(name):
    """The last length is too long for the lanes. Plain ones are slow, and so take fewer cases."""
    for length in [1, 5, 6, *(full + more for full in FULL for more in (0, 1))]:
        cases = [(n, x) for n in extreme_moduli(length) for x in (n - 2, n // 2, n - 1, 1, 0)]
        for n, x in cases if name in NATIVE else cases[length % 4 * 5 :][:1]:
            assert power(name, n, x, b"\xf1") == power("portable", n, x, b"\xf1") == pow(x, 0xF1, n)


@pytest.mark.parametrize("name", NATIVE)
def test_every_length_of_modulus(name):
    for length in range(1, FULL[-1] + 2):
        n = 256**length - 3
        assert power(name, n, n // 3, b"\x0e") == pow(n // 3, 14, n)


@pytest.mark.parametrize("name", [*NATIVE, *PLAIN])
def test_each_side_has_its_own_modulus_and_exponent(name):
    n, m = extreme_moduli(9)[2], extreme_moduli(4)[3]
    exponents = (0, 2**32 - 1), (2**72 - 1, 0), (0x0123456789ABCDEF, 0xFEDCBA98), (1, 1)
    for j, k in exponents:
        first, second = (n, n - 2, j), (m, m // 3, k)
        expected = [pow(n - 2, j, n), pow(m // 3, k, m)]
        assert both_powers(name, first, second) == (1, expected)
        assert both_powers(name, second, first) == (1, expected[::-1])


@pytest.mark.parametrize("name", NATIVE)
def test_only_a_factor_that_is_too_long_is_left_to_the_machine(name):
    longest, too_long, short = 256 ** FULL[-1] - 1, 256 ** FULL[-1] + 1, (7, 3, 2)
    assert both_powers(name, (longest, 5, 3), short) == (1, [125, 2])
    assert both_powers(name, (too_long, 5, 3), short) == (0, [5, 3])
    assert both_powers(name, short, (too_long, 5, 3)) == (0, [3, 5])


@pytest.mark.parametrize("name", [*NATIVE, *PLAIN])
@fewer(5)
@given(st.data())
def test_powers_are_the_machines(name, data):
    length = data.draw(st.integers(1, FULL[-1 if name in NATIVE else 2]))
    n = data.draw(numbers(length)) | 256 ** (length - 1) | 3
    x, exponent = data.draw(numbers(length)), data.draw(st.binary(max_size=3))
    assert power(name, n, x, exponent) == power("portable", n, x, exponent)


@pytest.mark.parametrize(
    ("name", "bits"), [*product(NATIVE, sorted(set(PRIMES) - {6626})), *product(PLAIN, [1024])]
)
def test_whole_keys(monkeypatch, name, bits):
    monkeypatch.setattr(native, "lanes", lambda: lanes_of(name))
    key = rsa.PrivateKey.from_numbers(*PRIMES[bits])
    assert key.private_op(pow(key.n // 3, key.e, key.n)) == key.n // 3


@pytest.mark.parametrize("name", NATIVE)
def test_one_seed_gives_the_machines_key(monkeypatch, name):
    def generate(backend):
        monkeypatch.setattr(native, "lanes", lambda: lanes_of(backend))
        return rsa.PrivateKey.generate(rng=Drbg(b"seed"))

    assert generate(name) == generate("portable")


def test_keys_and_their_generation_use_the_back_ends_lanes(monkeypatch):
    assert native.lanes() == lanes_of(amcl.backend())
    assert lanes_of("portable") == ffi.NULL
    assert all(lanes_of(name) != ffi.NULL for name in NATIVE)

    monkeypatch.setattr(native, "lanes", lambda: lanes_of("counting"))
    calls = (ctypes.c_int * 2).in_dll(probes(), "probe_calls")
    key = rsa.PrivateKey.generate(rng=Drbg(b"seed"))
    pairs, singles = calls
    key.sign(b"")
    assert calls[0] == pairs + 1
    assert singles >= 10


@pytest.mark.parametrize("name", NATIVE)
def test_the_stack_is_wiped(monkeypatch, name):
    monkeypatch.setattr(native, "lanes", lambda: lanes_of(name))
    key = native.RsaKey(*map(native.to_bytes, (*PRIMES[8192], 65537)))
    operation = address(ffi.addressof(lib, "amcl_rsa_private_op"))
    key.private_op(bytes(key.length))  # a first call may also leave the dynamic linker's frames
    data = ctypes.create_string_buffer(b"\0" + b"\x5a" * (key.length - 1))
    # What stays is return addresses and saved registers. One number would be over 500 bytes.
    assert probes().probe_leftovers(operation, address(key._key), data) < 200
