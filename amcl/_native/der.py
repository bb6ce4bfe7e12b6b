"""The reader of amcl_x509.h. Malformed bytes raise `Refused`."""

from functools import partial
from typing import Any

from . import library
from .library import ffi, lib, spans

MAX_DEPTH: int = lib.AMCL_DER_MAX_DEPTH


_check = partial(library.check, c_type="amcl_der_status")


def _copy(span: Any) -> bytes:
    data: bytes = ffi.buffer(span.data, span.length)[:]
    return data


def check(data: bytes) -> None:
    _check(lib.amcl_der_check(spans(data)))


def split(data: bytes, most: int) -> list[tuple[int, bytes]]:
    """The tag and the content of each element in turn, up to `most` of them."""
    source, tag, content = spans(data), ffi.new("uint8_t *"), ffi.new("amcl_bytes *")
    rest = ffi.new("amcl_bytes *", source)
    elements: list[tuple[int, bytes]] = []
    while rest.length and len(elements) < most:
        _check(lib.amcl_der_next(rest, tag, content))
        elements.append((tag[0], _copy(content)))
    return elements


def certificate_fields(data: bytes) -> dict[str, bytes] | None:
    """Those of an amcl_certificate, by name."""
    source, found = spans(data), ffi.new("amcl_certificate *")
    if not lib.amcl_certificate_read(found, source):
        return None
    return {name: _copy(getattr(found, name)) for name in dir(found)}
