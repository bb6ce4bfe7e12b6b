"""The curve and the point of an EC key, by RFC 5480 and SEC 1."""

from __future__ import annotations

from .. import ec
from .._encoding import der
from .._encoding import identifiers as oids
from .._encoding.der import OCTET_STRING, Element, malformed
from ..algebra._catalogue import CURVES
from ..algebra.specification import CurveSpec
from ..errors import DecodeError, UnsupportedAlgorithmError


def _encodings(spec: CurveSpec) -> tuple[bytes, ...]:
    """Of the generator: uncompressed, compressed and hybrid."""
    x, y = (each.to_bytes((spec.p.bit_length() + 7) // 8, "big") for each in spec.generator)
    parity = y[-1] & 1
    return b"\4" + x + y, bytes([2 + parity]) + x, bytes([6 + parity]) + x + y


def _spelled_out(parameters: Element) -> str:
    """Every number must be ours. With a generator of its choice, a file could own any point."""
    what = "the EC key's curve"
    if len(items := parameters.items(what, most=7)) < 5:
        raise malformed(what, f"it has {len(items)} fields, not 5 or more")
    _, field, equation, generator, order, *optional = items
    kind, modulus = field.fields(f"the field of {what}", 2)
    if kind.oid(f"the field of {what}") != oids.PRIME_FIELD:
        raise UnsupportedAlgorithmError(f"{what} is not over a prime field, as amcl's curves are")
    p = modulus.unsigned(f"the prime of {what}")
    if len(coefficients := equation.items(f"the equation of {what}", most=2)) < 2:
        raise malformed(f"the equation of {what}", "it lacks a or b")
    a, b = (int.from_bytes(c.of(OCTET_STRING, f"a or b of {what}"), "big") for c in coefficients)
    base = generator.of(OCTET_STRING, f"the generator of {what}")
    r = order.unsigned(f"the order of {what}")
    # A cofactor of 0 stands for none.
    given = optional[:1] and optional[0].tag == der.INTEGER
    cofactor = optional[0].unsigned(f"the cofactor of {what}") if given else 0

    def differences(spec: CurveSpec) -> list[str]:
        agrees = {
            "a": a == spec.a % p,
            "b": b == spec.b % p,
            "generator": base in _encodings(spec),
            "order": r == spec.r,
            "cofactor": cofactor in (0, spec.cofactor),
        }
        return [name for name, is_same in agrees.items() if not is_same]

    ours = [spec for spec in CURVES.values() if spec.form == "weierstrass" and spec.p == p]
    if not ours:
        raise UnsupportedAlgorithmError(
            f"the EC key spells out a curve whose prime, of {p.bit_length():,} bits, is that of no "
            "Weierstrass curve in amcl"
        )
    nearest = min(ours, key=lambda spec: len(differences(spec)))
    if wrong := differences(nearest):
        raise UnsupportedAlgorithmError(
            f"the EC key spells out a curve that differs from {nearest.name} in: {', '.join(wrong)}"
        )
    return nearest.name


def curve_name(parameters: Element | None) -> str:
    if parameters is None or parameters == der.null:
        raise DecodeError("the EC key does not name its curve")
    if parameters.tag == der.SEQUENCE:
        return _spelled_out(parameters)
    oid = parameters.oid("the name of the curve")
    if name := oids.name_of(oid, oids.EC_CURVES):
        return name
    known = ", ".join(oids.EC_CURVES)
    raise UnsupportedAlgorithmError(f"the EC key is on the curve {oid}, which is none of: {known}")


def public_key(name: str, point: bytes) -> ec.PublicKey:
    # The hybrid form has both y, and y's parity in its first byte.
    if point[:1] in (b"\6", b"\7"):
        if (point[0] ^ point[-1]) & 1:
            raise malformed("the EC key's point", "it is in hybrid form, with the wrong parity")
        point = b"\4" + point[1:]
    return ec.PublicKey.from_bytes(name, point, "sec1")
