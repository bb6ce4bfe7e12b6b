"""The operations of amcl_polynomial.h, and the NTT, on packed elements of Fr."""

from collections.abc import Iterator

from .algebra import Core
from .library import allocate, check, copy, ffi, lib

_PRODUCTS_IN_A_CALL = 1 << 19
"""Python hears Ctrl-C only between calls into C, and this many take well under a second."""


class Arrays:
    def __init__(self, core: Core) -> None:
        self._field, self._ntt = core.descriptor.fr, core.descriptor.fr_ntt
        self.size: int = self._field.coefficient_bytes

    def count(self, a: bytes) -> int:
        return len(a) // self.size

    def _pieces(self, a: bytes, products_each: int) -> Iterator[bytes]:
        step = max(1, _PRODUCTS_IN_A_CALL // max(1, products_each)) * self.size
        return (a[at : at + step] for at in range(0, len(a), step))

    def apply(self, operation: str, a: bytes, b: bytes) -> bytes:
        """Element by element: add, sub or mul. b has as many elements as a, or one for all."""
        assert len(b) in (len(a), self.size)
        out, function = allocate(len(a)), getattr(self._field, operation)
        b_step, step = len(a) == len(b), _PRODUCTS_IN_A_CALL * self.size
        for at in range(0, len(a), step):
            left, right = a[at : at + step], b[at : at + step] if b_step else b
            lib.amcl_array_apply(
                self._field, function, out + at, left, right, b_step, self.count(left)
            )
        return copy(out)

    def invert(self, a: bytes) -> bytes:
        return b"".join(map(self._invert_piece, self._pieces(a, products_each=3)))

    def _invert_piece(self, a: bytes) -> bytes:
        out = allocate(len(a))
        check(lib.amcl_array_invert(self._field, out, a, self.count(a)))
        return copy(out)

    def ntt(self, a: bytes, root: bytes) -> bytes:
        """The count is a power of 2."""
        count = self.count(a)
        out, scratch = allocate(len(a)), allocate(self._ntt.scratch_bytes(count))
        self._ntt.transform(out, a, count, root, scratch)
        return copy(out)

    def evaluate(self, f: bytes, xs: bytes) -> bytes:
        out, at = allocate(len(xs)), 0
        for piece in self._pieces(xs, products_each=self.count(f)):
            arguments = out + at, f, self.count(f), piece, self.count(piece)
            lib.amcl_poly_evaluate(self._field, *arguments)
            at += len(piece)
        return copy(out)

    def schoolbook_product(self, f: bytes, g: bytes) -> bytes:
        if not f or not g:
            return b""
        short, long = sorted((f, g), key=len)
        out, at = allocate(len(f) + len(g) - self.size), 0
        for piece in self._pieces(long, products_each=self.count(short)):
            arguments = out + at, short, self.count(short), piece, self.count(piece)
            lib.amcl_poly_mul_onto(self._field, *arguments)
            at += len(piece)
        return copy(out)

    def long_division(self, f: bytes, g: bytes) -> tuple[bytes, bytes]:
        """The quotient and the remainder. g is not empty."""
        work, split = bytearray(f), len(g) - self.size
        view, end = ffi.from_buffer("uint8_t[]", work), len(f)
        # Dividing the top of f leaves its remainder in place, as the top of what comes next.
        for piece in self._pieces(f[split:], products_each=self.count(g)):
            start = end - len(piece) - split
            count = (end - start) // self.size
            lib.amcl_poly_divide(self._field, view + start, count, g, self.count(g))
            end -= len(piece)
        return bytes(work[split:]), bytes(work[:split])
