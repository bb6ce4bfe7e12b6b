"""The virtual machine against Python's ints, in checked builds at every word size."""

import ctypes
from math import gcd

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amcl.toolkit.rsa_builds import compile_rsa
from support import fewer

# The word size, M, and the window. M = 256 on 64-bit words recurses past the lazy levels.
BUILDS = [(64, 1024, 4), (64, 256, 1), (32, 256, 1), (32, 1024, 2), (16, 256, 3)]


class Bytes(ctypes.Structure):
    _fields_ = (("data", ctypes.c_char_p), ("length", ctypes.c_size_t))


def span(x, length=None):
    data = x.to_bytes((x.bit_length() + 7) // 8 if length is None else length, "big")
    return Bytes(data, len(data))


class Machine:
    def __init__(self, word_bits, m, window):
        options = {"WORD_BITS": word_bits, "RSA_BLOCK_BITS": m, "RSA_WINDOW_BITS": window}
        self.c = ctypes.CDLL(str(compile_rsa(checked=True, **options)))
        self.word = getattr(ctypes, f"c_int{word_bits}")
        self.base = 58 if word_bits == 64 else word_bits - 4
        self.digits = -(-(m + 2) // self.base)
        self.most_blocks = -(-8194 // (self.base * self.digits))

    def number(self, x=0):
        count = 2 * self.most_blocks * self.digits
        return (self.word * count)(
            *(x >> i * self.base & (1 << self.base) - 1 for i in range(count))
        )

    def value(self, digits):
        assert all(0 <= digit < 1 << self.base for digit in digits)
        return sum(digit << i * self.base for i, digit in enumerate(digits))

    def product(self, x, y, blocks):
        r, a = self.number(), self.number(x)
        self.c.amcl_vm_product(r, a, a if y is None else self.number(y), blocks)
        return self.value(r)

    def modulus(self, n):
        m = (ctypes.c_uint64 * 1024)()
        self.c.amcl_vm_modulus(m, ctypes.byref(m, 64), span(n))
        return m

    def residue(self, m, x):
        r = self.number()
        self.c.amcl_vm_import(m, r, span(x))
        return r

    def result(self, name, m, *arguments):
        r = self.number()
        getattr(self.c, f"amcl_vm_{name}")(m, r, *arguments)
        self.c.amcl_vm_plain(m, r, r)
        return self.value(r)


@pytest.fixture(scope="module", params=BUILDS, ids=str)
def vm(request):
    return Machine(*request.param)


def pieces(piece_bits, count):
    """Numbers whose pieces are mostly all ones or all zeros, which makes the widest differences."""

    def join(rng):
        ones = (1 << piece_bits) - 1
        chosen = (rng.choice([0, ones, 0, ones, 1, rng.randrange(ones)]) for _ in range(count))
        return sum(piece << i * piece_bits for i, piece in enumerate(chosen))

    return st.randoms(use_true_random=True).map(join)


def numbers(vm, bits):
    by_size = [pieces(size, bits // size + 1) for size in (vm.base, vm.base * vm.digits, bits)]
    return st.one_of(*by_size).map(lambda x: x % 2**bits)


def moduli(vm):
    """Of any length, and of those that just fill, or just pass, a number of blocks."""
    block = vm.base * vm.digits
    edges = [(k * block - 2) // 8 * 8 + d for k in range(1, vm.most_blocks) for d in (0, 1)]
    lengths = st.integers(2, 8192) | st.sampled_from([2, 8, 9, 1024, 8192, *edges])
    return lengths.flatmap(lambda bits: numbers(vm, bits).map(lambda x: x | 1 << bits - 1 | 1))


@fewer(2)
@given(st.data())
def test_products_and_squares_at_every_depth(vm, data):
    for blocks in {*range(1, 10), 16, 17, vm.most_blocks} & set(range(vm.most_blocks + 1)):
        x, y = (data.draw(numbers(vm, blocks * vm.digits * vm.base)) for _ in range(2))
        assert vm.product(x, y, blocks) == x * y
        assert vm.product(x, None, blocks) == x * x


def test_the_widest_differences(vm):
    """Blocks of ones and zeros in the order of Thue and Morse double a difference at each level."""
    size = vm.digits * vm.base
    for blocks in range(1, vm.most_blocks + 1):
        ones = 2 ** (size * blocks) - 1
        x = sum((2**size - 1 << i * size) * (i.bit_count() % 2) for i in range(blocks))
        for a, b in [(x, x), (x, ones - x), (ones, ones)]:
            assert vm.product(a, b, blocks) == a * b
            assert vm.product(b, None, blocks) == b * b


@given(st.data())
def test_residues(vm, data):
    n = data.draw(moduli(vm))
    operands = (
        numbers(vm, n.bit_length()) | st.integers(-2, 2).map(lambda d: n + d) | numbers(vm, 8192)
    )
    x, y, m = data.draw(operands), data.draw(operands), vm.modulus(n)
    a, b = vm.residue(m, x), vm.residue(m, y)
    assert vm.result("mul", m, a, b) == x * y % n
    assert vm.result("mul", m, a, a) == x * x % n
    assert [vm.result("sum", m, a, b, sign) for sign in (1, -1)] == [(x + y) % n, (x - y) % n]
    k = data.draw(st.sampled_from([0, 1, 2, 2**24 - 1]) | st.integers(0, 2**24 - 1))
    for name in ("power", "power_vartime"):
        assert vm.result(name, m, a, span(k, 3)) == pow(x, k, n)


@given(st.data())
def test_inverses(vm, data):
    n, p = (data.draw(numbers(vm, data.draw(st.integers(2, 1100)))) | 3 for _ in range(2))
    m, r = vm.modulus(n), vm.number()
    exists = vm.c.amcl_vm_invert(m, r, vm.number(p % n))
    assert bool(exists) == (gcd(p, n) == 1)
    assert not exists or vm.value(r) == pow(p, -1, n)

    d = ctypes.create_string_buffer(span(p).length)
    exists = vm.c.amcl_vm_private_exponent(d, m, span(p))
    assert bool(exists) == (gcd(n, p - 1) == 1)
    assert not exists or int.from_bytes(d.raw, "big") == pow(n, -1, p - 1)


@pytest.mark.parametrize(
    ("bits", "e"), [(2047, 65537), (8193, 65537), (2048, 4), (2048, 2**256 + 1)]
)
def test_generation_refuses_what_would_not_fit(vm, bits, e):
    assert vm.c.amcl_rsa_generate(None, None, ctypes.c_size_t(bits), span(e), None) == 1
