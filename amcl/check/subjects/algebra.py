"""Fields, groups and pairings. The core and the reference have the same calls for them."""

import operator
from collections.abc import Callable, Iterator
from typing import Any

from amcl_reference.hashing.suites import suite_of

from ..target import Target
from ..wire import GROUPS
from .operation import Answer, Operation

LONGEST_TAG = 255


def _on_values(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda E, *values: function(*values)


def _field(f: str) -> Iterator[Operation]:
    for name in ("mul",) if f == "fp12" else ("add", "sub", "mul"):
        yield Operation(f"{f}.{name}", (f, f), f, _on_values(getattr(operator, name)))
    yield Operation(f"{f}.inv", (f,), f, lambda E, a: a.inverse())
    if f == "fp12":
        yield Operation("fp12.frobenius", (f,), f, lambda E, a: a.frobenius(1))
    else:
        yield Operation(f"{f}.sqrt", (f,), f, lambda E, a: Answer([root := a.sqrt(), -root]))


def _group(target: Target, g: str) -> Iterator[Operation]:
    def group(E: Any) -> Any:
        return getattr(E, GROUPS[g])

    def decode(E: Any, data: bytes) -> Answer:
        """A library may lack a format's second form, or take only points fit to be keys."""
        P = group(E).from_bytes(data, target.format)
        format = target.format or group(E).formats()[0]
        is_for_keys = format in ("sec1", "milagro") or E.form == "montgomery"
        return Answer([P], P.to_bytes(target.format) != data or (is_for_keys and P.is_identity()))

    def hash(E: Any, msg: bytes, dst: bytes) -> Answer:
        """RFC 9380 leaves it to the application to shorten a long tag."""
        return Answer([group(E).hash_to_curve(msg, dst)], len(dst) > LONGEST_TAG)

    def map(E: Any, u: Any) -> Any:
        return (E.Point if g == "g1" else E.TwistPoint).map_to_curve(u)

    def one_way_map(E: Any, data: bytes) -> Any:
        return E.G.from_uniform_bytes(data)

    has_sums = target.params.form != "montgomery"
    if has_sums:
        yield Operation(f"{g}.add", (g, g), g, _on_values(operator.add))
    yield Operation(f"{g}.double", (g,), g, lambda E, P: 2 * P)
    yield Operation(f"{g}.mul", (g, "scalar"), g, _on_values(operator.mul))
    if has_sums:
        yield Operation(f"{g}.msm", (f"{g}*", "scalar*"), g, lambda E, *lists: group(E).msm(*lists))
        takes = (g, "scalar", g, "scalar")
        yield Operation(f"{g}.lincomb", takes, g, lambda E, P, a, Q, b: a * P + b * Q)
    if target.format in (None, *group(target.core).formats()):
        yield Operation(f"{g}.encode", (g,), "bytes", lambda E, P: P.to_bytes(target.format))
        yield Operation(f"{g}.decode", ("encoding",), g, decode)
    if suite_of(group(target.reference).ambient).z is not None:
        yield Operation(f"{g}.hash", ("bytes", "bytes"), g, hash)
        if target.params.form == "ristretto":
            yield Operation("g1.from_uniform_bytes", ("encoding",), g, one_way_map)
        elif target.params.is_complete:
            yield Operation(f"{g}.map", ("fp" if g == "g1" else "fp2",), g, map)


def _pairings(g2: str, field: str) -> Iterator[Operation]:
    yield Operation("pairing", ("g1", g2), "gt", lambda E, P, Q: E.pairing(P, Q, "textbook"))
    yield Operation("pairing_check", ("pair*",), "bool", lambda E, pairs: E.pairing_check(pairs))
    yield Operation("final_exp", (field,), "gt", lambda E, f: E.final_exp(f, "textbook"))
    yield Operation("gt.mul", ("gt", "gt"), "gt", _on_values(operator.mul))
    yield Operation("gt.pow", ("gt", "scalar"), "gt", _on_values(operator.pow))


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
