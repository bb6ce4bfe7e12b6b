"""ECDSA: signatures as r ‖ s and in DER, and the recovery of keys."""

from collections.abc import Iterator
from typing import Any

from amcl_reference.schemes import ec as textbook

from ... import ec
from ...errors import DecodeError
from ..target import Target
from .diagnosis import explained, require_length
from .operation import PROTOCOL, Answer, Operation, Violation

_VERIFYING, _RECOVERY = "SEC 1, section 4.1.4", "SEC 1, section 4.1.6"
_SYNTAX, _LENGTHS = "RFC 3279, section 2.2.3", "X.690, section 10.1"
_INTEGER, _SEQUENCE = 0x02, 0x30


def _halves(E: Any, sig: bytes) -> tuple[int, int]:
    size = E.Fr.byte_length()
    return int.from_bytes(sig[:size], "big"), int.from_bytes(sig[size:], "big")


def _signatures(E: Any, d: int, digest: bytes, format: str) -> Answer:
    key = ec.PrivateKey.from_int(E, d)
    return Answer(
        [key.sign(digest, format=format, prehashed=True, low_s=low) for low in (False, True)]
    )


def _reference_signatures(E: Any, d: int, digest: bytes) -> list[tuple[int, int]]:
    r, s = textbook.sign_digest(E, d, digest, f"sha{8 * len(digest)}")
    return [(r, s), (r, min(s, E.r - s))]


def _reference_der(r: int, s: int) -> bytes:
    def element(tag: int, content: bytes) -> bytes:
        return bytes([tag, *[0x81] * (len(content) > 127), len(content)]) + content

    halves = [element(_INTEGER, n.to_bytes(n.bit_length() // 8 + 1, "big")) for n in (r, s)]
    return element(_SEQUENCE, b"".join(halves))


def ecdsa_sign(E: Any, d: int, digest: bytes) -> Answer:
    return _signatures(E, d, digest, "raw")


def reference_ecdsa_sign(E: Any, d: int, digest: bytes) -> Answer:
    return Answer([bytes(E.Fr(r)) + bytes(E.Fr(s)) for r, s in _reference_signatures(E, d, digest)])


def ecdsa_sign_der(E: Any, d: int, digest: bytes) -> Answer:
    return _signatures(E, d, digest, "der")


def reference_ecdsa_sign_der(E: Any, d: int, digest: bytes) -> Answer:
    return Answer([_reference_der(*each) for each in _reference_signatures(E, d, digest)])


def ecdsa_verify(E: Any, key: list[int], digest: bytes, sig: bytes) -> bool:
    return ec.PublicKey.from_point(E.G(*key)).verify(digest, sig, format="raw", prehashed=True)


def reference_ecdsa_verify(E: Any, key: list[int], digest: bytes, sig: bytes) -> bool:
    is_whole = len(sig) == 2 * E.Fr.byte_length()
    return is_whole and textbook.verify_digest(E.G(*key), digest, _halves(E, sig))


def ecdsa_verify_der(E: Any, key: list[int], digest: bytes, sig: bytes) -> bool:
    return ec.PublicKey.from_point(E.G(*key)).verify(digest, sig, format="der", prehashed=True)


def reference_ecdsa_verify_der(E: Any, key: list[int], digest: bytes, sig: bytes) -> bool:
    """Read the halves from where DER would have them, and write them again."""
    body = sig[3:] if sig[1:2] == b"\x81" else sig[2:]
    end = 2 + int.from_bytes(body[1:2], "big")
    r, s = int.from_bytes(body[2:end], "big"), int.from_bytes(body[end + 2 :], "big")
    return textbook.verify_digest(E.G(*key), digest, (r, s)) and sig == _reference_der(r, s)


def ecdsa_recover(E: Any, digest: bytes, sig: bytes, v: int) -> Any:
    return ec.PublicKey.recover(E, digest, sig + bytes([v]), prehashed=True).point


def reference_ecdsa_recover(E: Any, digest: bytes, sig: bytes, v: int) -> Any:
    return textbook.recover(E, digest, (*_halves(E, sig), v))


def _require_range(E: Any, halves: tuple[int, int], clause: str) -> None:
    for name, half in zip("rs", halves, strict=True):
        if half <= 0:
            raise Violation(f"{name} is {'negative' if half else 'zero'}", clause)
        if half >= E.r:
            raise Violation(f"{name} is not below the group's order", clause)


def _diagnose_raw(E: Any, key: list[int], digest: bytes, sig: bytes) -> None:
    require_length(sig, 2 * E.Fr.byte_length(), "signature", PROTOCOL)
    _require_range(E, _halves(E, sig), _VERIFYING)


def _element(data: bytes, tag: int, what: str) -> tuple[bytes, bytes]:
    """The content of the first element, and the bytes after it."""
    if len(data) < 2:
        raise Violation(f"{what} is missing or cut short", _SYNTAX)
    if data[0] != tag:
        raise Violation(f"{what} has a wrong tag", _SYNTAX)
    length, rest = data[1], data[2:]
    if length == 0x80:
        raise Violation(f"{what} has an indefinite length", _LENGTHS)
    if length > 0x80:
        digits, rest = rest[: length - 0x80], rest[length - 0x80 :]
        length = int.from_bytes(digits, "big")
        if digits.startswith(b"\0"):
            raise Violation(f"the length of {what} has a leading zero", _LENGTHS)
        if length < 0x80:
            raise Violation(f"the length of {what} is needlessly in the long form", _LENGTHS)
    if length > len(rest):
        raise Violation(f"the length of {what} is more than the bytes that follow", _SYNTAX)
    return rest[:length], rest[length:]


def _integer(data: bytes, what: str) -> tuple[int, bytes]:
    content, rest = _element(data, _INTEGER, what)
    if not content:
        raise Violation(f"{what} has no bytes", "X.690, section 8.3.1")
    if len(content) > 1 and (content[0], content[1] >> 7) in ((0, 0), (0xFF, 1)):
        raise Violation(f"{what} has a needless first byte", "X.690, section 8.3.2")
    return int.from_bytes(content, "big", signed=True), rest


def _diagnose_der(E: Any, key: list[int], digest: bytes, sig: bytes) -> None:
    body, after = _element(sig, _SEQUENCE, "the sequence")
    r, body = _integer(body, "r")
    s, body = _integer(body, "s")
    if body:
        raise Violation("the sequence has bytes after s", _SYNTAX)
    if after:
        raise Violation("the signature has bytes after its sequence", _SYNTAX)
    _require_range(E, (r, s), _VERIFYING)


def _diagnose_recovery(E: Any, digest: bytes, sig: bytes, v: int) -> None:
    r, s = _halves(E, sig)
    _require_range(E, (r, s), _VERIFYING)
    if v > 3:
        raise Violation("v is above 3", PROTOCOL)
    if (x := r + v // 2 * E.r) >= E.p:
        raise Violation("the x that r and v give is not below p", _RECOVERY)
    try:
        E.Point.lift_x(x)
    except DecodeError:
        raise Violation("no point has the x that r and v give", _RECOVERY) from None
    raise Violation("the key would be the identity", "SEC 1, section 3.2.2.1")


def operations(target: Target) -> Iterator[Operation]:
    signing = "with the nonce that RFC 6979 derives from the key and the digest; s may be made low."
    verifying = (
        "r and s are from 1 to below the group's order, and the equation holds for the digest's "
        "leftmost bits, as many as the order has, counting any leading zeros."
    )
    yield Operation(
        "ecdsa.sign",
        ("key", "opaque"),
        "bytes",
        ecdsa_sign,
        f"The result is r and s at the width of the group's order, {signing}",
        "RFC 6979, sections 2.4 and 3.2",
        reference_ecdsa_sign,
    )
    yield Operation(
        "ecdsa.verify",
        ("opaque",) * 3,
        "verdict",
        explained(ecdsa_verify, _diagnose_raw),
        f"A signature is valid exactly when {verifying}",
        _VERIFYING,
        reference_ecdsa_verify,
    )
    yield Operation(
        "ecdsa.sign_der",
        ("key", "opaque"),
        "bytes",
        ecdsa_sign_der,
        f"The result is the DER of a sequence of r and s, {signing}",
        f"RFC 6979, section 3.2, and {_SYNTAX}",
        reference_ecdsa_sign_der,
        is_addition=True,
    )
    yield Operation(
        "ecdsa.verify_der",
        ("opaque",) * 3,
        "verdict",
        explained(ecdsa_verify_der, _diagnose_der),
        f"A signature is valid exactly when it is the DER of a sequence of r and s, {verifying}",
        f"{_VERIFYING}, and {_SYNTAX}",
        reference_ecdsa_verify_der,
        is_addition=True,
    )
    if target.params.cofactor == 1:
        yield Operation(
            "ecdsa.recover",
            ("opaque",) * 3,
            "g1",
            explained(ecdsa_recover, _diagnose_recovery),
            "The key is (s R - e G) / r, where e is the digest's leftmost bits, the x of R is r, "
            "plus the group's order if v is 2 or 3, and its y is odd if v is.",
            _RECOVERY,
            reference_ecdsa_recover,
            is_addition=True,
        )
