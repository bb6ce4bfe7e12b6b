"""Cases for BLS signatures."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from ...bls import Scheme
from ...errors import Error
from ..target import Target
from .encodings import Spoiler, has_outsiders, of_small_order
from .family import MESSAGE_LENGTHS, RANDOM, Family, drawn, listed, message
from .groups import member, scalar, whole_curve


def edge_keys(E: Any) -> list[int]:
    return [1, 2, E.r - 1, E.r // 2, 1 << E.r.bit_length() - 1]


def _tainted(rng: Random, P: Any) -> bytes:
    """P plus a point of small order, which a pairing may not notice."""
    return bytes(whole_curve(type(P))(P) + of_small_order(rng, type(P)))


def _in_the_other_form(P: Any) -> bytes | None:
    """Uncompressed where the suite compresses, or the reverse. None if the format has one form."""
    try:
        forms: list[bytes] = [P.to_bytes(compressed=compressed) for compressed in (True, False)]
    except Error:
        return None
    return next(form for form in forms if form != bytes(P))


def _verifications(bls: Scheme, name: str) -> Iterator[Family]:
    E = bls.curve
    sizes = (1,) if name == "verify" else (2, 1, 3, 9)

    def case(rng: Random, count: int, keys: list[int] | None = None) -> list[Any]:
        """The keys, the messages and the signature, with the points not yet written."""
        keys = keys or [scalar(rng, E.G1) for _ in range(count)]
        msgs = (
            [message(rng) for _ in keys] if name == "aggregate_verify" else [message(rng)] * count
        )
        hashes = [E.G2.hash_to_curve(msg, bls.dst) for msg in msgs]
        return [[k * E.G1.generator for k in keys], msgs, E.G2.msm(hashes, keys)]

    def written(pks: list[Any], msgs: list[bytes], sig: Any) -> list[Any]:
        pks = [bytes(pk) for pk in pks]
        if name == "verify":
            return [pks[0], msgs[0], bytes(sig)]
        return [pks, msgs if name == "aggregate_verify" else msgs[0], bytes(sig)]

    def changed(label: str, place: int, change: Callable[[Random, Any], Any]) -> Family:
        """The last key, the messages or the signature of a valid case."""

        def make(rng: Random) -> list[Any]:
            parts = case(rng, sizes[0])
            holder, at = (parts[0], -1) if place == 0 else (parts, place)
            holder[at] = change(rng, holder[at])
            return written(*parts)

        return drawn(label, 2, make)

    def with_identity(rng: Random) -> list[Any]:
        """The equation holds, so only the check on keys can refuse it."""
        return written(*case(rng, sizes[0], [*(scalar(rng, E.G1) for _ in range(sizes[0] - 1)), 0]))

    yield listed("valid signatures", sizes, lambda rng, n: written(*case(rng, n)))
    yield changed("another message", 1, lambda rng, msgs: [msg + b"!" for msg in msgs])
    yield changed("a negated signature", 2, lambda rng, sig: -sig)
    yield changed("the identity as a signature", 2, lambda rng, sig: E.G2.identity)
    yield drawn("the identity as a key", 1, with_identity)
    if has_outsiders(E.G1):
        yield changed("a key outside the subgroup", 0, _tainted)
    yield changed("a signature outside the subgroup", 2, _tainted)
    yield changed("a key that is too long", 0, lambda rng, pk: bytes(pk) + b"\0")
    yield changed("a signature that is too long", 2, lambda rng, sig: bytes(sig) + b"\0")
    if _in_the_other_form(E.G1.generator):
        yield changed("a key in the other form", 0, lambda rng, pk: _in_the_other_form(pk))
        yield changed("a signature in the other form", 2, lambda rng, sig: _in_the_other_form(sig))
    if name != "verify":
        none = [] if name == "aggregate_verify" else b""
        yield listed("no keys", [[[], none, bytes(E.G2.identity)]], lambda rng, args: args)
        yield listed("P + P and P - P", (1, -1), lambda rng, n: written(*case(rng, 2, [5, 5 * n])))
    yield drawn(RANDOM, 3, lambda rng: written(*case(rng, rng.choice(sizes[:3]))))


def _aggregates(E: Any) -> Iterator[Family]:
    def multiples(rng: Random, factors: tuple[int, ...]) -> list[Any]:
        P = member(rng, E.G2)
        return [[bytes(n * P) for n in factors]]

    spoiler = Spoiler(E.G2, None)
    yield listed("P + P, P - P and the identity", [(1, 1), (1, -1), (1, 0), (0,)], multiples)
    yield listed("no signatures", [()], multiples)
    yield drawn("off the curve", 2, lambda r: [[spoiler.valid(r), spoiler.off_the_curve(r, 0)]])
    if _in_the_other_form(E.G2.generator):
        yield drawn("the other form", 1, lambda rng: [[_in_the_other_form(member(rng, E.G2))]])
    yield drawn(RANDOM, 5, lambda rng: [[spoiler.valid(rng) for _ in range(rng.randrange(1, 6))]])


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind != "bls":
        return
    E = target.core
    if name == "public_key":
        yield listed("edge keys", edge_keys(E), lambda rng, sk: [sk])
        yield drawn(RANDOM, 10, lambda rng: [scalar(rng, E.G1)])
    elif name == "sign":
        yield listed("edge keys", edge_keys(E), lambda rng, sk: [sk, message(rng)])
        yield listed(
            "message lengths", MESSAGE_LENGTHS, lambda rng, n: [scalar(rng, E.G1), rng.randbytes(n)]
        )
        yield drawn(RANDOM, 5, lambda rng: [scalar(rng, E.G1), message(rng)])
    elif name == "aggregate":
        yield from _aggregates(E)
    else:
        yield from _verifications(Scheme(E), name)
