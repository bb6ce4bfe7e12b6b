"""Cases for BBS. Where it can, an invalid one still satisfies the equations, so that only the check
that it aims at can refuse it. For that, the reference's steps are taken on the core's points.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import Any

from ...bbs import Suite
from ..subjects.algebra import LONGEST_TAG
from ..subjects.bbs import LEAST_KEY_MATERIAL, POINT_BYTES, SCALAR_BYTES, SUITES, textbook
from ..target import Target
from .bls import edge_keys, with_zero_bytes
from .family import RANDOM, Family, drawn, listed, message
from .groups import member, scalar
from .spoiling import TRIES, Spoil, spoilings

_COUNTS = (0, 1, 2, 10, 33)
# The lengths of a header, and of each message.
_LENGTHS = [(0, 0), (0, 32), (1, 0), (255, 255), (256, 256), (1000, 32), (32, 1000)]


def _written(*values: Any) -> bytes:
    return b"".join(v.to_bytes(SCALAR_BYTES, "big") if type(v) is int else bytes(v) for v in values)


class _Credential:
    """A family changes a part, before or after `seal` makes the signature or the proof."""

    def __init__(self, rng: Random, E: Any, hash: str, is_proof: bool, count: int = 3) -> None:
        self.rng, self.E, self.suite, self.is_proof = rng, E, textbook(E, hash), is_proof
        self.sk, self.e, self.r1 = (scalar(rng, E.G1) for _ in range(3))
        self.pk = bytes(self.sk * E.G2.generator)
        self.header, self.ph = message(rng), message(rng)
        self.msgs = [rng.randbytes(rng.randrange(8, 40)) for _ in range(count)]
        self.indexes = [*range(0, count, 2)]
        self.tainted: int | None = None
        """The point of the proof to which one of order 3 is added."""
        self.shown: list[bytes] = []
        self.parts: list[Any] = []
        self.ending = b""

    def seal(self) -> list[Any]:
        m = dict(enumerate(map(self.suite.message_to_scalar, self.msgs)))
        B, domain, H = self.suite._commit(self.pk, self.header, len(m), m)
        A = pow(self.sk + self.e, -1, self.E.r) * B
        self.shown = [self.msgs[i] for i in self.indexes] if self.is_proof else self.msgs
        self.parts = [A, self.e]
        while self.is_proof and len(self.parts) == 2:
            self.parts = self._proof(A, B, domain, H, m) or self.parts
        return self.parts

    def _proof(self, A: Any, B: Any, domain: int, H: Any, m: dict[int, int]) -> list[Any] | None:
        """None if the verifier's multiples of a tainted point would not lose the taint."""
        E, e, r1 = self.E, self.e, self.r1
        r2, e_tilde, r1_tilde, r3_tilde = (scalar(self.rng, E.G1) for _ in range(4))
        e_tilde *= bool(e)  # so that an e of 0 gives a response of 0
        m_tilde = {j: scalar(self.rng, E.G1) for j in m if j not in self.indexes}
        D, Abar = r2 * B, r1 * r2 * A
        points = [Abar, r1 * D - e * Abar, D]
        if self.tainted is not None:
            points[self.tainted] = E.Point(points[self.tainted]) + E.Point(0, 2)
        T1 = e_tilde * Abar + r1_tilde * D
        T2 = sum((m_tilde[j] * H[j] for j in m_tilde), r3_tilde * D)
        shown = {i: m[i] for i in self.indexes}
        c = self.suite._challenge(shown, (*points, T1, T2, domain), self.ph)
        hats = [e_tilde + e * c, r1_tilde - r1 * c, r3_tilde - pow(r2, -1, E.r) * c]
        hats = [s % E.r for s in (*hats, *(m_tilde[j] + m[j] * c for j in m_tilde))]
        if self.tainted is not None and any(
            s % 3 for s in (hats[:1], [c], hats[1:3])[self.tainted]
        ):
            return None
        return [*points, *hats, c]

    def written(self) -> list[Any]:
        data = _written(*(self.parts or self.seal())) + self.ending
        if self.is_proof:
            return [self.pk, data, self.header, self.ph, self.shown, self.indexes]
        return [self.pk, data, self.header, self.shown]


class _Verifications:
    def __init__(self, E: Any, hash: str, is_proof: bool) -> None:
        self.E, self.hash, self.is_proof = E, hash, is_proof
        self.points = range(3 if is_proof else 1)

    def changed(
        self, label: str, variants: Sequence[Any], change: Callable[[_Credential, Any], Any]
    ) -> Family:
        """`change` takes a valid case and a variant. It gives False to ask for another case."""

        def make(rng: Random, variant: Any) -> list[Any]:
            for _ in range(TRIES):
                case = _Credential(rng, self.E, self.hash, self.is_proof)
                if change(case, variant) is not False:
                    break
            return case.written()

        return listed(label, variants, make)

    def of_count(self, rng: Random, count: int) -> list[Any]:
        return _Credential(rng, self.E, self.hash, self.is_proof, count).written()

    def contents(self) -> Iterator[Family]:
        def sized(case: _Credential, lengths: tuple[int, int]) -> None:
            case.header, case.ph = (case.rng.randbytes(lengths[0]) for _ in range(2))
            case.msgs = [case.rng.randbytes(lengths[1]) for _ in case.msgs]

        def repeated(case: _Credential, at: int) -> None:
            case.msgs[at] = case.msgs[0]

        def another_header(case: _Credential, which: tuple[str, int]) -> None:
            name, k = which
            old, new = [(b"", b"\0"), (b"a", b""), (b"a" * 300, b"a" * 299 + b"b")][k]
            setattr(case, name, old)
            case.seal()
            setattr(case, name, new)

        def other_messages(case: _Credential, k: int) -> None:
            case.seal()
            first, *rest, last = old = case.shown
            changes = [[first + b"\0", *rest, last], [first, *rest, last + b"!"], old[::-1]]
            case.shown = [*changes, old[:-1], [*old, b""]][k]

        def in_the_other_suite(case: _Credential, _: Any) -> None:
            case.suite = textbook(self.E, next(h for h in SUITES.values() if h != self.hash))

        headers = [*product(("header", "ph")[: 1 + self.is_proof], range(3))]
        yield listed("numbers of messages", _COUNTS, self.of_count)
        yield self.changed("lengths of headers and messages", _LENGTHS, sized)
        yield self.changed("repeated messages", (1, 2), repeated)
        yield self.changed("another header", headers, another_header)
        yield self.changed("other messages", range(3 if self.is_proof else 5), other_messages)
        yield self.changed("the other suite", [None], in_the_other_suite)

    def keys(self) -> Iterator[Family]:
        G2 = self.E.G2

        def spoiled(spoil: Spoil, case: _Credential, k: int) -> bool:
            if (pk := spoil(case.rng, case.sk * G2.generator, k)) is None:
                return False
            if k:  # a verifier may hash the key as it came, or write it again
                case.seal()
            case.pk = pk
            return True

        def identity(case: _Credential, _: Any) -> None:
            case.sk, case.pk = 0, bytes(G2.identity)

        def by_another(case: _Credential, sign: int) -> None:
            """Of a proof, only the pairing can refuse it."""
            case.sk = -case.sk if sign < 0 else scalar(case.rng, G2)

        yield self.changed("the identity as a key", [None], identity)
        yield self.changed("signed by another key", (1, -1), by_another)
        for ending, spoil in spoilings(G2):
            yield self.changed(f"a key {ending}", range(2), partial(spoiled, spoil))

    def encodings(self) -> Iterator[Family]:
        r, first_scalar = self.E.r, len(self.points)

        def of_point(ending: str, spoil: Spoil) -> Family:
            def change(case: _Credential, at: int) -> bool:
                if self.is_proof and ending == "outside the subgroup":
                    case.tainted = at
                    return True
                parts = case.seal()
                parts[at] = spoil(case.rng, parts[at], at)
                return parts[at] is not None

            return self.changed(f"a point {ending}", self.points, change)

        def plus_r(case: _Credential, at: int) -> None:
            case.seal()[at] += r

        def zero(case: _Credential, written: int) -> None:
            case.e = 0
            case.seal()[first_scalar] = written

        def longer(case: _Credential, length: int) -> None:
            case.ending = bytes(length)

        def shorter(case: _Credential, length: int) -> None:
            case.indexes = [0, 1, 2]
            case.parts = [_written(*case.seal())[:length]]

        def with_a_leading_zero(case: _Credential, length: int) -> None:
            case.e = case.rng.getrandbits(8 * SCALAR_BYTES - 8) | 1
            case.parts = [case.seal()[0], case.e.to_bytes(length, "big")]

        for ending, spoil in spoilings(self.E.G1):
            if ending not in ("that is too long", "that is too short"):
                yield of_point(ending, spoil)
        yield of_point("that is the identity", lambda rng, P, k: bytes(0 * P))
        yield of_point("that is another", lambda rng, P, k: bytes(member(rng, type(P))))
        scalars = range(first_scalar, 8 if self.is_proof else 2)
        yield self.changed("a scalar plus r", scalars, plus_r)
        yield self.changed("a scalar of 0 or r", (0, r), zero)
        yield self.changed("too long", (1, SCALAR_BYTES - 1, SCALAR_BYTES), longer)
        yield self.changed("too short", (0, POINT_BYTES, -1, -SCALAR_BYTES), shorter)
        if not self.is_proof:
            yield self.changed("e with a leading zero", (32, 31, 33), with_a_leading_zero)

    def proofs(self) -> Iterator[Family]:
        def disclosing(case: _Credential, shape: tuple[int, list[int]]) -> None:
            case.msgs, case.indexes = [message(case.rng) for _ in range(shape[0])], shape[1]

        def forged(case: _Credential, _: Any) -> None:
            """With Abar and Bbar both the identity, anyone can prove anything."""
            case.r1 = 0

        def claiming(case: _Credential, claim: tuple[list[int], list[int]]) -> None:
            """The proof is for the messages 0 and 2, of three."""
            case.seal()
            case.shown, case.indexes = [case.msgs[i] for i in claim[0]], claim[1]

        def off_by_1(case: _Credential, at: int) -> None:
            case.seal()[at] ^= 1

        shapes = [(1, []), (1, [0]), (3, []), (3, [0, 1, 2]), (3, [1]), (3, [2]), (12, [2, 10, 11])]
        yield self.changed("which messages are disclosed", shapes, disclosing)
        yield self.changed("Abar and Bbar as the identity", [None], forged)
        yield self.changed("another scalar", range(3, 8), off_by_1)
        yield self.changed("other indexes", [([0, 2], [0, 1]), ([0, 2], [1, 2])], claiming)
        beyond = [([0, 2], [0, i]) for i in (3, 2 + 2**8, 2 + 2**16)] + [([0, 2, 1], [0, 2, 4])]
        yield self.changed("an index out of range", beyond, claiming)
        twice = [([0, 2, 2], [0, 2, 2]), ([1, 0, 2], [0, 0, 2]), ([0, 1, 2], [0, 0, 2])]
        yield self.changed("a repeated index", twice, claiming)
        unequal = [([0, 2, 1], [0, 2]), ([0, 2], [0, 2, 3]), ([0], [0, 2])]
        yield self.changed("lists of unequal length", unequal, claiming)

    def families(self) -> Iterator[Family]:
        yield from (*self.contents(), *self.keys(), *self.encodings())
        if self.is_proof:
            yield from self.proofs()
        yield drawn(RANDOM, 2, lambda rng: self.of_count(rng, rng.randrange(1, 6)))


def _key_generations(hash: str) -> Iterator[Family]:
    usual = Suite(hash).ciphersuite_id + b"KEYGEN_DST_"

    def sized(rng: Random, lengths: tuple[int, ...]) -> list[bytes]:
        return [*map(rng.randbytes, lengths), usual][:3]

    yield listed("lengths of key material", [(n, 0) for n in (32, 33, 64, 255, 256, 1000)], sized)
    yield listed("short key material", [*product((LEAST_KEY_MATERIAL - 1, 0), (0, 32))], sized)
    yield listed("key information", [*product((32, 65), (1, 255, 256, 257, 5000))], sized)
    yield listed("zero bytes", range(5), lambda r, k: [bytes(32), with_zero_bytes(r)[k], usual])
    yield listed("other tags", [*product((32,), (0, 5), (1, 16, LONGEST_TAG))], sized)
    yield listed("a tag that is too long", [(32, 0, LONGEST_TAG + 1), (32, 5, 1000)], sized)
    yield drawn(RANDOM, 5, lambda rng: sized(rng, (32, 0)))


def _signings(E: Any, hash: str) -> Iterator[Family]:
    def signing(rng: Random, count: int, sk: int | None = None) -> list[Any]:
        return [sk or scalar(rng, E.G1), message(rng), [message(rng) for _ in range(count)]]

    def sized(rng: Random, shape: tuple[tuple[int, int], int]) -> list[Any]:
        (header, each), count = shape
        return [
            scalar(rng, E.G1),
            rng.randbytes(header),
            [rng.randbytes(each) for _ in range(count)],
        ]

    def with_a_short(rng: Random, which: str) -> list[Any]:
        """About one scalar in 116 starts with a zero byte."""
        suite, sk = textbook(E, hash), scalar(rng, E.G1)
        context = suite.public_key(sk) + (1).to_bytes(8, "big") + _written(*suite.generators(2))
        while True:
            header, msg = rng.randbytes(8), rng.randbytes(8)
            m = suite.message_to_scalar(msg)
            domain = suite.hash_to_scalar(context + suite.api_id + (8).to_bytes(8, "big") + header)
            e = suite.hash_to_scalar(_written(sk, m, domain))
            if not _written({"message": m, "domain": domain, "e": e}[which])[0]:
                return [sk, header, [msg]]

    yield listed("edge keys", edge_keys(E), lambda rng, sk: signing(rng, 2, sk))
    yield listed("scalars with a leading zero", ("e", "message", "domain"), with_a_short)
    yield listed("numbers of messages", (*_COUNTS, 257), signing)
    yield listed("lengths of headers and messages", [*product(_LENGTHS, (2, 0))], sized)
    yield drawn("repeated messages", 1, lambda rng: [*signing(rng, 0)[:2], [message(rng)] * 3])
    yield drawn("zero bytes", 1, lambda rng: [scalar(rng, E.G1), b"\0a\0", with_zero_bytes(rng)])
    yield drawn(RANDOM, 3, lambda rng: signing(rng, rng.randrange(1, 6)))


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind not in SUITES:
        return
    E, hash = target.core, SUITES[kind]
    if name == "keygen":
        yield from _key_generations(hash)
    elif name == "public_key":
        yield listed("edge keys", edge_keys(E), lambda rng, sk: [sk])
        yield drawn(RANDOM, 3, lambda rng: [scalar(rng, E.G1)])
    elif name == "sign":
        yield from _signings(E, hash)
    else:
        yield from _Verifications(E, hash, name == "verify_proof").families()
