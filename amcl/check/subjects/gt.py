"""The bytes of members of GT."""

from collections.abc import Iterator
from typing import Any

from ...errors import DecodeError, Error
from ..target import Target
from .operation import Operation


def operations(target: Target) -> Iterator[Operation]:
    format = target.format
    if not target.params.pairing or format not in (None, *target.core.GT.formats()):
        return

    def decode(E: Any, data: bytes) -> Any:
        try:
            return E.GT.from_bytes(data, format)
        except DecodeError:
            if len(data) != (length := E.GT.field.byte_length()):
                raise Error(
                    f"the bytes are too {'many' if len(data) > length else 'few'}"
                ) from None
            if not any(data):
                raise Error("the element is 0") from None
            raise

    def reference_decode(E: Any, data: bytes) -> Any:
        if format == "milagro":
            return E.GT(E.GT.field.from_coeffs(E.GT.field.from_bytes(data).coeffs[::-1]))
        return E.GT.from_bytes(data, "arkworks" if format == "mcl" else format)

    yield Operation(
        "gt.decode",
        ("encoding",),
        "gt",
        decode,
        "The bytes are just the coefficients, each below p, of an element whose power r is 1.",
        confirm=reference_decode,
        is_addition=True,
    )
