"""The operations of the protocol: what each takes, and what a right answer is."""

import operator
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from amcl_reference.hashing.suites import suite_of

from ..errors import Error
from .target import Target
from .wire import GROUPS, Plain

LONGEST_TAG = 255


class Answer(NamedTuple):
    """Every result that is right. With none, the request must be rejected."""

    results: list[Plain]
    may_reject: bool = False


class Operation(NamedTuple):
    name: str
    takes: tuple[str, ...]
    """The kind of each argument, for loading and shrinking. An "opaque" one is left as it is."""
    gives: str
    compute: Callable[..., Any] | None = None
    """Of a curve from either library, and the arguments. Each library has its own schemes."""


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


def _schemes(target: Target) -> Iterator[Operation]:
    """Keys and signatures do not shrink, since standards leave the simplest ones undecided."""

    def scheme(name: str, takes: str, gives: str) -> Operation:
        return Operation(name, tuple(takes.split()), gives)

    params = target.params
    if params.pairing and {"g1.hash", "g2.hash"} <= {op.name for op in _algebra(target)}:
        yield scheme("bls.public_key", "key", "bytes")
        yield scheme("bls.sign", "key bytes", "bytes")
        yield scheme("bls.verify", "opaque opaque opaque", "bool")
        yield scheme("bls.aggregate", "opaque*", "bytes")
        yield scheme("bls.aggregate_verify", "opaque opaque opaque", "bool")
        yield scheme("bls.fast_aggregate_verify", "opaque opaque opaque", "bool")
    if params.form == "weierstrass" and not params.pairing:
        yield scheme("ecdsa.sign", "key opaque", "bytes")
        yield scheme("ecdsa.verify", "opaque opaque opaque", "bool")
        yield scheme("ecdh", "opaque opaque", "bytes")
    if target.is_published("curve25519", "curve448"):
        yield scheme("ecdh", "encoding encoding", "bytes")
    if target.is_published("ed25519", "ed448"):
        yield scheme("eddsa.public_key", "encoding", "bytes")
        yield scheme("eddsa.sign", "encoding bytes", "bytes")
        yield scheme("eddsa.verify", "opaque opaque opaque", "bool")
    yield scheme("rsa.public", "opaque opaque scalar", "scalar")
    yield scheme("rsa.private", "opaque opaque opaque scalar", "scalar")
    yield scheme("rsa.sign", "opaque opaque opaque bytes", "bytes")
    yield scheme("rsa.verify", "opaque opaque opaque opaque", "bool")
    yield scheme("rsa.pss_verify", "opaque opaque opaque opaque", "bool")
    yield scheme("rsa.decrypt", "opaque opaque opaque opaque", "bytes")


def _algebra(target: Target) -> Iterator[Operation]:
    yield from _field("fp")
    yield from _field("fr")
    if target.is_symmetric:  # G2 is G1, and GT lies in Fp2
        yield from (*_field("fp2"), *_group(target, "g1"), *_pairings("g1", "fp2"))
    elif target.params.pairing:
        yield from (*_field("fp2"), *_field("fp12"), *_group(target, "g1"), *_group(target, "g2"))
        yield from _pairings("g2", "fp12")
    else:
        yield from _group(target, "g1")


@cache
def operations(target: Target) -> dict[str, Operation]:
    return {op.name: op for op in (*_algebra(target), *_schemes(target))}


def select(target: Target, names: str | Iterable[str]) -> list[str]:
    """The operations with these names, or whose names start with one and a dot."""
    offered, chosen = operations(target), set()
    for name in names.split(",") if isinstance(names, str) else names:
        name = name.strip().removesuffix(".*")
        if not (found := {op for op in offered if name in (op, op.partition(".")[0])}):
            choices = ", ".join(dict.fromkeys(op.partition(".")[0] for op in offered))
            in_format = f" in the format {target.format}" if target.format else ""
            raise Error(
                f"{target.name!r} has no operation {name!r}{in_format}; name one, such as g1.mul, "
                f"or choose from: {choices}"
            )
        chosen |= found
    return [op for op in offered if op in chosen]
