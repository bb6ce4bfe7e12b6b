"""The kernels of amcl_bulk.h, on arrays of one prime field.

Python hears Ctrl-C only between calls into C, so long work is cut into calls of about a tenth of a
second. Where two arrays meet, the second may be one element for every place.
"""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from typing import TYPE_CHECKING, Any

from .._bulk_constants import bulk_field
from ..errors import BackendError
from .arrays import Array, words
from .library import BACKENDS, OtherBuild, backend, copy, ffi, lib, scratch, spans
from .pieces import cut

if TYPE_CHECKING:
    from typing_extensions import Buffer

_DIGIT_PRODUCTS_IN_A_CALL = 1 << 26
_WIDER_ON_VECTORS = 4
_FEWEST_FOR_LANES = 4
_FEWEST_IN_A_CALL = 32
_DOUBLES = ffi.typeof("double *")


def _at(a: Array, index: int = 0) -> Any:
    return ffi.cast(_DOUBLES, a.memory + index * a.size if index else a.memory)


@cache
def find_bulk(modulus: int, name: str | None = None) -> Bulk:
    """On the back end of this name, or else the one in use."""
    name, digits = name or backend(), bulk_field(modulus).digits
    kernels = lib.amcl_find_bulk(digits, BACKENDS[name])
    return Bulk(modulus, kernels, lib.amcl_find_bulk(digits, lib.AMCL_BACKEND_PORTABLE))


def load_bulk(modulus: int, build: OtherBuild, symbol: str) -> Bulk:
    """With kernels that were compiled on demand."""
    kernels = build.pointer("const amcl_bulk *", symbol)
    return Bulk(modulus, kernels, kernels)


class Bulk:
    def __init__(self, modulus: int, kernels: Any, serial: Any) -> None:
        """`serial` does the work that would use only one lane."""
        constants = bulk_field(modulus)
        self._field = ffi.new("amcl_bulk_field *", asdict(constants))
        self._kernels, self._serial = kernels, serial
        self._width, self.size = constants.bytes, constants.digits * ffi.sizeof("double")
        self._serial_products = _DIGIT_PRODUCTS_IN_A_CALL // (constants.digits + 1) ** 2
        self._products = self._serial_products * (1 if kernels == serial else _WIDER_ON_VECTORS)
        self.longest_ntt = 1 << (self._products // 4).bit_length()
        """The longest that suits one call."""
        self.one = Array(self.size, 1)
        ffi.memmove(self.one.memory, self._field.one, self.size)
        self._try(modulus)

    def _try(self, modulus: int) -> None:
        """Lanes are exact only if the compiler kept every rounding, which no flag can promise."""
        numbers = [-pow(3, 500 + i, modulus) % modulus for i in range(_FEWEST_FOR_LANES)]
        given, known = (
            b"".join((f(n) % modulus).to_bytes(self._width, "big") for n in numbers)
            for f in (int, lambda n: n * n + n)
        )
        a = self.from_bytes(given)
        if a is None or self.to_bytes(self.apply("ADD", self.apply("MUL", a, a), a)) != known:
            raise BackendError(
                "the bulk kernels gave a wrong answer, so their compiler did not keep floating "
                "point exact; build amcl with no floating-point options in CC or CFLAGS, or set "
                "AMCL_BACKEND=portable"
            )

    def _for(self, lanes: int) -> Any:
        return self._kernels if lanes >= _FEWEST_FOR_LANES else self._serial

    def _calls(self, count: int, products_each: int = 1) -> Iterable[tuple[int, int]]:
        if 0 < count <= _FEWEST_IN_A_CALL:  # a generator would take longer than the work
            return ((0, count),)
        return cut(count, max(_FEWEST_IN_A_CALL, self._products // max(1, products_each)))

    def from_bytes(self, data: Buffer, little_endian: bool = False) -> Array | None:
        """Of whole elements. None if one is not below the modulus."""
        source, length = spans(data)
        r = Array(self.size, length // self._width)
        convert = self._for(r.count).from_bytes
        for at, count in self._calls(r.count, 8):
            if not convert(
                self._field, _at(r, at), source + at * self._width, little_endian, count
            ):
                return None
        return r

    def to_bytes(self, a: Array, little_endian: bool = False) -> bytes:
        out, convert = scratch(a.count * self._width), self._for(a.count).to_bytes
        for at, count in self._calls(a.count, 8):
            convert(self._field, out + at * self._width, _at(a, at), little_endian, count)
        return copy(out)

    def apply(self, operation: str, a: Array, b: Array) -> Array:
        """`operation` is "ADD", "SUB" or "MUL". Here the first may be the lone element too."""
        r = Array(self.size, b.count if a.count == 1 else a.count)
        i, j = a.count == r.count, b.count == r.count
        apply, code = self._for(r.count).apply, getattr(lib, f"AMCL_BULK_{operation}")
        for at, count in self._calls(r.count):
            apply(self._field, code, _at(r, at), _at(a, at * i), i, _at(b, at * j), j, count)
        return r

    def pow(self, a: Array, exponent: int) -> Array:
        r, data = (
            Array(self.size, a.count),
            exponent.to_bytes(exponent.bit_length() // 8 + 1, "big"),
        )
        power = self._for(a.count).pow_vartime
        for at, count in self._calls(a.count, 2 * exponent.bit_length()):
            power(self._field, _at(r, at), _at(a, at), data, len(data), count)
        return r

    def invert(self, a: Array) -> Array | None:
        """None if an element is 0."""
        r, invert = Array(self.size, a.count), self._for(a.count // 32).invert
        calls = self._calls(a.count, 3)
        is_whole = all(invert(self._field, _at(r, at), _at(a, at), count) for at, count in calls)
        return r if is_whole else None

    def dot(self, a: Array, b: Array) -> Array:
        calls, j = [*self._calls(a.count)] or [(0, 0)], b.count == a.count
        sums, dot = Array(self.size, len(calls)), self._for(a.count).dot
        for i, (at, count) in enumerate(calls):
            dot(self._field, _at(sums, i), _at(a, at), _at(b, at * j), j, count)
        return sums if sums.count == 1 else self.dot(sums, self.one)

    def powers(self, x: Array, length: int) -> Array:
        r = Array(self.size, length)
        for at, count in self._calls(length):
            first = self.pow(x, at) if at else self.one
            self._for(count).powers(self._field, _at(r, at), _at(first), _at(x), count)
        return r

    def running_products(self, a: Array) -> Array:
        r = Array(self.size, a.count)
        for at, count in cut(a.count, self._serial_products):
            first = _at(r, at - 1) if at else _at(self.one)
            self._serial.running_products(self._field, _at(r, at), first, _at(a, at), count)
        return r

    def matrix_product(
        self, starts: array[int], columns: array[int], values: Array, a: Array
    ) -> Array:
        r, at = Array(self.size, len(starts) - 1), 0
        pointers = words(starts), words(columns)
        while at < r.count:
            end = max(at + 1, bisect_right(starts, starts[at] + self._serial_products) - 1)
            matrix = pointers[0] + at, pointers[1], _at(values)
            self._kernels.matrix_product(self._field, _at(r, at), matrix, _at(a), end - at)
            at = end
        return r

    def ntt(self, a: Array, root: Array, scale: Array | None) -> Array:
        """The count is a power of 2, and the order of the root."""
        r, kernels = Array(self.size, a.count), self._for(a.count // 16)
        room = scratch(kernels.ntt_scratch_bytes(self._field, a.count))
        factor = ffi.NULL if scale is None else _at(scale)
        kernels.ntt(self._field, _at(r), _at(a), _at(root), factor, a.count, room)
        return r

    def evaluate(self, f: Array, xs: Array) -> Array:
        r, evaluate = Array(self.size, xs.count), self._for(xs.count).evaluate
        for at, count in self._calls(xs.count, f.count):
            evaluate(self._field, _at(r, at), _at(f), f.count, _at(xs, at), count)
        return r

    def schoolbook_product(self, short: Array, long: Array) -> Array:
        """Neither polynomial is empty."""
        r = Array(self.size, short.count + long.count - 1)
        padded, convolve = (
            long.padded(short.count - 1, short.count - 1),
            self._for(r.count).convolve,
        )
        for at, count in self._calls(r.count, short.count):
            convolve(self._field, _at(r, at), _at(short), short.count, _at(padded, at), count)
        return r

    def long_division(self, f: Array, g: Array) -> tuple[Array, Array]:
        """The quotient and the remainder. g is monic, and no longer than f."""
        work, degree = f.every(range(f.count)), g.count - 1
        divide = self._for(degree).divide
        # Dividing the top of f leaves its remainder in place, as the top of what comes next.
        for at, count in reversed([*self._calls(f.count - degree, max(16, degree))]):
            divide(self._field, _at(work, at), _at(g), degree, count)
        return work.every(range(degree, f.count)), work.every(range(degree))

    def first_zero_vartime(self, a: Array) -> int:
        return int(lib.amcl_bulk_run_vartime(self._field, _at(a), 1, False, a.count))

    def last_zeros_vartime(self, a: Array) -> int:
        """How many zeros the array ends with."""
        last = _at(a, max(0, a.count - 1))
        return int(lib.amcl_bulk_run_vartime(self._field, last, -1, True, a.count))
