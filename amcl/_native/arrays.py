"""The operations of amcl_polynomial.h, and the NTT, on packed elements of Fr."""

from .algebra import Core
from .library import allocate, check, copy, ffi, lib


class Arrays:
    def __init__(self, core: Core) -> None:
        self._field, self._ntt = core.descriptor.fr, core.descriptor.fr_ntt
        self.size: int = self._field.coefficient_bytes

    def count(self, a: bytes) -> int:
        return len(a) // self.size

    def apply(self, operation: str, a: bytes, b: bytes) -> bytes:
        """Element by element: add, sub or mul. b has as many elements as a, or one for all."""
        assert len(b) in (len(a), self.size)
        out, function = allocate(len(a)), getattr(self._field, operation)
        lib.amcl_array_apply(self._field, function, out, a, b, len(a) == len(b), self.count(a))
        return copy(out)

    def invert(self, a: bytes) -> bytes:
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
        out = allocate(len(xs))
        lib.amcl_poly_evaluate(self._field, out, f, self.count(f), xs, self.count(xs))
        return copy(out)

    def schoolbook_product(self, f: bytes, g: bytes) -> bytes:
        if not f or not g:
            return b""
        out = allocate(len(f) + len(g) - self.size)
        lib.amcl_poly_mul(self._field, out, f, self.count(f), g, self.count(g))
        return copy(out)

    def long_division(self, f: bytes, g: bytes) -> tuple[bytes, bytes]:
        """The quotient and the remainder. g is not empty."""
        work, split = bytearray(f), len(g) - self.size
        view = ffi.from_buffer("uint8_t[]", work)
        lib.amcl_poly_divide(self._field, view, self.count(f), g, self.count(g))
        return bytes(work[split:]), bytes(work[:split])
