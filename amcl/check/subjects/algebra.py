"""Fields, groups and pairings. The core and the reference have the same calls for them."""

import operator
from collections.abc import Callable, Iterator
from typing import Any

from amcl_reference.hashing.suites import suite_of

from ...errors import DecodeError
from ..target import Target
from ..wire import FIELDS, GROUPS
from .operation import PROTOCOL, Answer, Operation, Violation

LONGEST_TAG = 255

_PAIRINGS = "draft-irtf-cfrg-pairing-friendly-curves"
_GROUP_LAWS = {"weierstrass": "SEC 1, section 2.2.1", "ristretto": "RFC 9496, section 4"}
_ZCASH = (f"{_PAIRINGS}, the appendix on Zcash's format",) * 2
_FORMATS: dict[tuple[str, str | None], tuple[str, ...]] = {
    ("sec1", None): ("SEC 1, section 2.3.3", "SEC 1, section 2.3.4"),
    ("rfc8032", "ed25519"): ("RFC 8032, section 5.1.2", "RFC 8032, section 5.1.3"),
    ("rfc8032", "ed448"): ("RFC 8032, section 5.2.2", "RFC 8032, section 5.2.3"),
    ("rfc9496", None): ("RFC 9496, section 4.3.2", "RFC 9496, section 4.3.1"),
    ("evm", "alt_bn128"): ("EIP-196 and EIP-197, on encoding",) * 2,
    ("evm", "bls12_381"): ("EIP-2537, on the encoding of points",) * 2,
    **{(format, "bls12_381"): _ZCASH for format in ("zcash", "arkworks", "gnark")},
}
"""By a format, and perhaps a curve: the clauses on writing a point and on reading one."""


def _on_values(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda E, *values: function(*values)


def _inverse(E: Any, a: Any) -> Any:
    if not a:
        raise Violation("0 has no inverse", "SEC 1, section 2.1.1")
    return a.inverse()


def _square_roots(E: Any, a: Any) -> Answer:
    if not a.is_square():
        raise Violation("the element is not a square", PROTOCOL)
    return Answer([root := a.sqrt(), -root])


def _field(f: str) -> Iterator[Operation]:
    clause = "SEC 1, section 2.1.1" if f in ("fp", "fr") else PROTOCOL

    def row(name: str, count: int, compute: Callable[..., Any], result: str) -> Operation:
        rule = f"The result is {result} in {FIELDS[f]}, fully reduced."
        return Operation(f"{f}.{name}", (f,) * count, f, compute, rule, clause)

    if f != "fp12":
        yield row("add", 2, _on_values(operator.add), "the sum")
        yield row("sub", 2, _on_values(operator.sub), "the difference")
    yield row("mul", 2, _on_values(operator.mul), "the product")
    yield row("inv", 1, _inverse, "the inverse")
    if f == "fp12":
        yield row("frobenius", 1, lambda E, a: a.frobenius(1), "the power p")
    else:
        yield row("sqrt", 1, _square_roots, "either square root")


def _arithmetic(target: Target, g: str) -> Iterator[Operation]:
    def row(name: str, takes: str, compute: Callable[..., Any], result: str) -> Operation:
        kinds = tuple(takes.replace("point", g).split())
        clause = _GROUP_LAWS.get(target.params.form, PROTOCOL)
        return Operation(f"{g}.{name}", kinds, g, compute, f"The result is {result}.", clause)

    def msm(E: Any, *lists: Any) -> Any:
        return getattr(E, GROUPS[g]).msm(*lists)

    has_sums, multiples = target.params.form != "montgomery", "each point times its scalar"
    if has_sums:
        yield row("add", "point point", _on_values(operator.add), "the sum of the two points")
    yield row("double", "point", lambda E, P: 2 * P, "the point added to itself")
    yield row("mul", "point scalar", _on_values(operator.mul), "the point times the whole scalar")
    if has_sums:
        yield row("msm", "point* scalar*", msm, f"the sum of {multiples}")
        takes = "point scalar point scalar"
        yield row("lincomb", takes, lambda E, P, a, Q, b: a * P + b * Q, f"the sum of {multiples}")


def _codec(target: Target, g: str) -> Iterator[Operation]:
    formats = getattr(target.core, GROUPS[g]).formats()
    format = target.format or formats[0]
    if format not in formats:
        return
    clause = _FORMATS.get((format, target.name)) or _FORMATS.get((format, None))
    writing, reading = clause or (f"{PROTOCOL}, for the {format} format",) * 2

    def decode(E: Any, data: bytes) -> Answer:
        """A library may lack a format's second form, or take only points fit to be keys."""
        P = getattr(E, GROUPS[g]).from_bytes(data, format)
        is_for_keys = format in ("sec1", "milagro") or E.form == "montgomery"
        return Answer([P], P.to_bytes(format) != data or (is_for_keys and P.is_identity()))

    def decode_or_say_why(E: Any, data: bytes) -> Answer:
        try:
            return decode(E, data)
        except DecodeError as error:
            if "subgroup" not in str(error):
                raise
        why = "the point is on the curve, but outside the subgroup of prime order"
        raise Violation(why, f"{PROTOCOL}, which asks for the check of SEC 1, section 3.2.2.1")

    rule = f"The result is the point's usual bytes in the {format} format."
    yield Operation(f"{g}.encode", (g,), "bytes", lambda E, P: P.to_bytes(format), rule, writing)
    rule = f"The result is the point that these bytes stand for in the {format} format."
    yield Operation(f"{g}.decode", ("encoding",), g, decode_or_say_why, rule, reading, decode)


def _maps(target: Target, g: str) -> Iterator[Operation]:
    def hash(E: Any, msg: bytes, dst: bytes) -> Answer:
        """RFC 9380 leaves it to the application to shorten a long tag."""
        return Answer([getattr(E, GROUPS[g]).hash_to_curve(msg, dst)], len(dst) > LONGEST_TAG)

    def map(E: Any, u: Any) -> Any:
        return (E.Point if g == "g1" else E.TwistPoint).map_to_curve(u)

    def one_way_map(E: Any, data: bytes) -> Any:
        return E.G.from_uniform_bytes(data)

    if suite_of(getattr(target.reference, GROUPS[g]).ambient).z is None:
        return
    rule = "The result is hash_to_curve of the message. A tag of over 255 bytes is hashed first."
    yield Operation(f"{g}.hash", ("bytes", "bytes"), g, hash, rule, "RFC 9380, sections 3 and 5.3")
    if target.params.form == "ristretto":
        rule, clause = (
            "The result is the element derived from the bytes.",
            "RFC 9496, section 4.3.4",
        )
        yield Operation("g1.from_uniform_bytes", ("encoding",), g, one_way_map, rule, clause)
    elif target.params.is_complete:
        rule = "The result is map_to_curve of the element, which is defined for every one."
        takes = ("fp" if g == "g1" else "fp2",)
        yield Operation(f"{g}.map", takes, g, map, rule, "RFC 9380, sections 6 and 7")


def _group(target: Target, g: str) -> Iterator[Operation]:
    yield from (*_arithmetic(target, g), *_codec(target, g), *_maps(target, g))


def _pairings(g2: str, field: str) -> Iterator[Operation]:
    def row(name: str, takes: str, gives: str, compute: Callable[..., Any], rule: str) -> Operation:
        return Operation(
            name, tuple(takes.split()), gives, compute, rule, f"{_PAIRINGS}, section 2.2"
        )

    rule = "A pairing is bilinear, with one convention for all inputs. Of the identity, it is 1."
    yield row("pairing", f"g1 {g2}", "gt", lambda E, P, Q: E.pairing(P, Q, "textbook"), rule)
    rule = "The result is whether the product of the pairings is 1. A product of none is."
    yield row("pairing_check", "pair*", "bool", lambda E, pairs: E.pairing_check(pairs), rule)
    rule = "The result is one fixed power of the element, which lies in GT."
    yield row("final_exp", field, "gt", lambda E, f: E.final_exp(f, "textbook"), rule)
    yield row("gt.mul", "gt gt", "gt", _on_values(operator.mul), "The result is the product.")
    rule = "The result is the element to the power of the whole scalar."
    yield row("gt.pow", "gt scalar", "gt", _on_values(operator.pow), rule)


def operations(target: Target) -> Iterator[Operation]:
    yield from _field("fp")
    yield from _field("fr")
    if target.is_symmetric:  # G2 is G1, and GT lies in Fp2
        yield from (*_field("fp2"), *_group(target, "g1"), *_pairings("g1", "fp2"))
    elif target.params.pairing:
        yield from (*_field("fp2"), *_field("fp12"), *_group(target, "g1"), *_group(target, "g2"))
        yield from _pairings("g2", "fp12")
    else:
        yield from _group(target, "g1")
