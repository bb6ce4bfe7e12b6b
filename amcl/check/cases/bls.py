"""Cases for BLS signatures. Where it can, an invalid one still satisfies the equation, so that only
the check that it aims at can refuse it.
"""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from itertools import product
from random import Random
from typing import Any

from ...bls import Scheme
from ..subjects.bls import LEAST_IKM_BYTES, groups
from ..target import BLS_MODES, Target
from .encodings import Spoiler, has_outsiders, of_small_order
from .family import MESSAGE_LENGTHS, RANDOM, Family, drawn, flipped, listed, message
from .groups import member, scalar, whole_curve
from .spoiling import TRIES, Spoil, in_the_other_form, spoilings

USUAL_SALT = sha256(b"BLS-SIG-KEYGEN-SALT-").digest()
"""With it, the fifth draft's keys are those of the fourth, whose salt is fixed."""

# The number of signers, and which of them is at fault.
_PLACES = ((2, 1), (2, 0), (1, 0), (3, 1), (9, 8))
# Equal letters stand for equal messages.
_REPEATS = ("aa", "aba", "abb", "aab", "aaa", "abcdefgha")


def edge_keys(E: Any) -> list[int]:
    return [1, 2, E.r - 1, E.r // 2, 1 << E.r.bit_length() - 1]


def with_zero_bytes(rng: Random) -> list[bytes]:
    return [b"\0", bytes(32), b"\0" + message(rng), message(rng) + b"\0", b"a\0" + message(rng)]


class _Signers:
    """What a verifier is given. A family changes a part, before or after `sign`."""

    def __init__(self, rng: Random, scheme: Scheme, name: str, sks: Sequence[int | None]) -> None:
        self.rng, self.name, self.is_augmented = rng, name, scheme.mode == "aug"
        self.K, self.S = groups(scheme.curve, scheme.keys)
        self.dst = scheme.pop_dst if name == "pop_verify" else scheme.dst
        self.sks = [scalar(rng, self.K) if sk is None else sk for sk in sks]
        self.pks = [bytes(sk * self.K.generator) for sk in self.sks]
        self.msgs = [rng.randbytes(rng.choice((32, rng.randrange(8, 100)))) for _ in sks]
        self.sig: Any = None

    def sign(self) -> Any:
        if self.name == "pop_verify":
            texts = self.pks
        elif self.name == "fast_aggregate_verify":
            texts = self.msgs[:1] * len(self.pks)
        else:
            pairs = zip(self.pks, self.msgs, strict=True)
            texts = [pk * self.is_augmented + msg for pk, msg in pairs]
        hashes = {text: self.S.hash_to_curve(text, self.dst) for text in set(texts)}
        self.sig = self.S.msm([hashes[text] for text in texts], self.sks)
        return self.sig

    def written(self) -> list[Any]:
        sig = bytes(self.sign() if self.sig is None else self.sig)
        if self.name == "aggregate_verify":
            return [self.pks, self.msgs, sig]
        if self.name == "fast_aggregate_verify":
            return [self.pks, b"".join(self.msgs[:1]), sig]
        return [self.pks[0], sig] if self.name == "pop_verify" else [self.pks[0], self.msgs[0], sig]


class _Verifications:
    def __init__(self, scheme: Scheme, name: str) -> None:
        self.scheme, self.name, self.is_of_many = scheme, name, "aggregate" in name
        self.K, self.S = groups(scheme.curve, scheme.keys)
        self.places = _PLACES if self.is_of_many else ((1, 0),) * 4

    def signers(self, rng: Random, count: int) -> _Signers:
        return _Signers(rng, self.scheme, self.name, [None] * count)

    def with_keys(self, rng: Random, sks: Sequence[int | None]) -> list[Any]:
        return _Signers(rng, self.scheme, self.name, sks).written()

    def changed(
        self, label: str, change: Callable[[_Signers, int, int], Any], share: int | None = None
    ) -> Family:
        """`change` takes a valid case, the place of a signer, and the number of a variant. It gives
        False to ask for another case.
        """

        def make(rng: Random, k: int) -> list[Any]:
            count, at = self.places[k % len(self.places)]
            for _ in range(TRIES):
                if change(case := self.signers(rng, count), at, k) is not False:
                    break
            return case.written()

        return Family(label, share or len(self.places), make)

    def of_signature(self, label: str, spoil: Spoil) -> Family:
        def change(case: _Signers, at: int, k: int) -> bool:
            case.sig = spoil(case.rng, case.sign(), k)
            return case.sig is not None

        return self.changed(label, change, 2)

    def of_key(self, label: str, spoil: Spoil, is_void: bool = False) -> Family:
        """A void key adds nothing to the signature."""

        def change(case: _Signers, at: int, k: int) -> bool:
            if (pk := spoil(case.rng, case.sks[at] * self.K.generator, k)) is None:
                return False
            case.sks[at] *= not is_void
            if k // 2 % 2:  # a verifier may hash the key as it came, or write it again
                case.sign()
            case.pks[at] = pk
            return True

        return self.changed(label, change)

    def keys(self) -> Iterator[Family]:
        K = self.K
        yield self.of_key("the identity as a key", lambda rng, P, k: bytes(K.identity), True)
        yield self.of_key(
            "the identity with stray bits as a key",
            lambda rng, P, k: Spoiler(K, None).stray_bit(rng, 3 * k),
            is_void=True,
        )
        if has_outsiders(K):
            yield self.of_key(
                "a key of small order", lambda rng, P, k: bytes(of_small_order(rng, K)), True
            )
        yield self.of_key("a negated key", lambda rng, P, k: bytes(-P))
        for ending, spoil in spoilings(K):
            yield self.of_key(f"a key {ending}", spoil)

    def signatures(self) -> Iterator[Family]:
        scheme = self.scheme
        tags = [Scheme(scheme.curve, mode, scheme.keys).dst for mode in BLS_MODES]

        def under_another_tag(case: _Signers, at: int, k: int) -> None:
            case.dst = [tag for tag in (*tags, scheme.pop_dst) if tag != case.dst][k % 3]

        def without_the_key(case: _Signers, at: int, k: int) -> None:
            case.is_augmented = False

        yield self.of_signature("a negated signature", lambda rng, P, k: bytes(-P))
        yield self.of_signature("the identity as a signature", lambda rng, P, k: bytes(0 * P))
        for ending, spoil in spoilings(self.S):
            yield self.of_signature(f"a signature {ending}", spoil)
        yield self.changed("another mode's tag", under_another_tag, 3)
        if scheme.mode == "aug":
            yield self.changed("a message signed without its key", without_the_key, 2)

    def messages(self) -> Iterator[Family]:
        def of(rng: Random, msg: bytes) -> list[Any]:
            case = self.signers(rng, self.places[0][0])
            case.msgs[0] = msg
            return case.written()

        def another(case: _Signers, at: int, k: int) -> None:
            at *= self.name == "aggregate_verify"
            case.msgs[at] = msg = case.rng.randbytes((32, 32, 300, 0)[k % 4])
            case.sign()
            case.msgs[at] = msg[:-1] + flipped(case.rng, msg[-1:]) if k % 4 == 2 else msg + b"\0"

        def with_its_key(case: _Signers, at: int, k: int) -> None:
            case.msgs[0] = case.pks[0] + case.msgs[0] * (k % 2)

        yield self.changed("another message", another)
        lengths = (0, 1, 64, 255, 256, 1000)
        yield listed("message lengths", lengths, lambda rng, n: of(rng, rng.randbytes(n)))
        yield listed("zero bytes", range(5), lambda rng, k: of(rng, with_zero_bytes(rng)[k]))
        yield self.changed("a message that starts with its key", with_its_key, 2)

    def lists_of_keys(self) -> Iterator[Family]:
        def left_out(case: _Signers, at: int, k: int) -> None:
            case.sks[at] = 0

        def many(rng: Random, shape: tuple[int, bool]) -> list[Any]:
            case = self.signers(rng, shape[0])
            case.sks[-1] *= shape[1]
            return case.written()

        def cancelling(case: _Signers, at: int, k: int) -> None:
            T = of_small_order(case.rng, self.K)
            for place, term in ((0, T), (-1, -T)):
                case.pks[place] = bytes(whole_curve(self.K).from_bytes(case.pks[place]) + term)

        yield listed("no keys", [()], self.with_keys)
        related = [(5, 5), (5, -5), (5, -5, None), (None, 5, 5), (2, 3, -5), (2, 3, 5)]
        yield listed("P + P and P - P", related, self.with_keys)
        yield listed("only identities as keys", [(0, 0)], self.with_keys)
        yield self.changed("a signer left out", left_out)
        yield listed("many keys", [*product((17, 65), (True, False))], many)
        if has_outsiders(self.K) and self.name == "fast_aggregate_verify":
            yield self.changed("keys outside the subgroup whose sum is in it", cancelling, 2)

    def lists_of_messages(self) -> Iterator[Family]:
        def repeated(rng: Random, shape: tuple[str, int, bool]) -> list[Any]:
            letters, length, has_one_key = shape
            sk = scalar(rng, self.K) if has_one_key else None
            case = _Signers(rng, self.scheme, self.name, [sk] * len(letters))
            texts = {letter: rng.randbytes(length) for letter in letters}
            case.msgs = [texts[letter] for letter in letters]
            return case.written()

        def alike(case: _Signers, at: int, k: int) -> None:
            long = case.rng.randbytes(300)
            pairs = [(long + b"a", long + b"b"), (b"a" + long, b"b" + long), (b"a", b"a\0")]
            pairs += [(b"\0a", b"a"), (b"", b"\0"), (b"\xfe", b"\xff")]
            case.msgs = [*pairs[k]]

        def of_two(change: Callable[[_Signers, int, int], None]) -> Callable[[Random, int], Any]:
            def make(rng: Random, k: int) -> list[Any]:
                change(case := self.signers(rng, 2), 1, k)
                return case.written()

            return make

        def swapped(case: _Signers, at: int, k: int) -> None:
            case.sign()
            case.msgs.reverse()

        def unequal(case: _Signers, at: int, k: int) -> None:
            case.sks[at] = 0
            case.sign()
            (case.pks, case.msgs)[k].pop()

        shapes = [(letters, 32, False) for letters in _REPEATS]
        shapes += [("aa", 0, False), ("aba", 300, False), ("aa", 32, True), ("aba", 32, True)]
        yield listed("repeated messages", shapes, repeated)
        yield listed("messages that are nearly equal", range(6), of_two(alike))
        yield Family("swapped messages", 1, of_two(swapped))
        yield listed("lists of unequal length", range(2), of_two(unequal))

    def families(self) -> Iterator[Family]:
        sizes = (2, 1, 3, 9) if self.is_of_many else (1,)
        yield listed("valid signatures", sizes, lambda rng, n: self.signers(rng, n).written())
        if self.name != "pop_verify":
            yield from self.messages()
        yield from self.signatures()
        yield from self.keys()
        if self.is_of_many:
            yield from self.lists_of_keys()
        else:
            yield listed("edge keys", [[sk] for sk in edge_keys(self.K.curve)], self.with_keys)
        if self.name == "aggregate_verify":
            yield from self.lists_of_messages()
        yield drawn(RANDOM, 3, lambda rng: self.signers(rng, rng.choice(sizes[:3])).written())


def _aggregates(S: Any) -> Iterator[Family]:
    """The draft asks for no subgroup check here, so no case has a point outside it."""
    spoiler = Spoiler(S, None)

    def multiples(rng: Random, factors: tuple[int, ...]) -> list[Any]:
        P = member(rng, S)
        return [[bytes(n * P) for n in factors]]

    def valid(rng: Random, count: int) -> list[Any]:
        return [[spoiler.valid(rng) for _ in range(count)]]

    def with_one(label: str, spoil: Spoil) -> Family:
        def make(rng: Random, k: int) -> list[Any]:
            count, at = _PLACES[k % len(_PLACES)]
            [sigs] = valid(rng, count)
            spoiled = (spoil(rng, member(rng, S), k) for _ in range(TRIES))
            sigs[at] = next((sig for sig in spoiled if sig is not None), sigs[at])
            return [sigs]

        return Family(label, 4, make)

    factors = [(1, 1), (1, -1), (1, 0), (0,), (0, 1), (1, -1, 2), (1, 2, 3), (1, 2, 1), (0, 0)]
    yield listed("P + P, P - P and the identity", factors, multiples)
    yield listed("no signatures", [()], multiples)
    yield listed("numbers of signatures", (1, 2, 16, 17, 33, 65), valid)
    yield with_one("off the curve", lambda rng, P, k: spoiler.off_the_curve(rng, 0))
    if in_the_other_form(S.generator):
        yield with_one("the other form", lambda rng, P, k: in_the_other_form(P))
    for ending, spoil in spoilings(S):
        if ending not in ("outside the subgroup", "in the other form"):
            yield with_one(f"a signature {ending}", spoil)
    yield drawn(RANDOM, 5, lambda rng: valid(rng, rng.randrange(1, 6)))


def _key_generations() -> Iterator[Family]:
    def sized(rng: Random, lengths: tuple[int, int]) -> list[bytes]:
        return [rng.randbytes(lengths[0]), USUAL_SALT, rng.randbytes(lengths[1])]

    def salted(rng: Random, shape: tuple[int, int]) -> list[bytes]:
        return [rng.randbytes(32), rng.randbytes(shape[0]), rng.randbytes(shape[1])]

    def with_zeros(rng: Random, k: int) -> list[bytes]:
        ikm = (bytes(32), b"\0" + rng.randbytes(31), rng.randbytes(31) + b"\0")[k % 3]
        return [ikm, USUAL_SALT, with_zero_bytes(rng)[k - 3] if k >= 3 else b""]

    lengths = (32, 33, 48, 54, 55, 63, 64, 65, 255, 256, 1000)
    yield listed("lengths of key material", [(n, 0) for n in lengths], sized)
    yield listed("short key material", [*product((LEAST_IKM_BYTES - 1, 16, 0), (0, 32))], sized)
    yield listed("key information", [*product((32, 65), (1, 20, 21, 32, 61, 255, 256))], sized)
    yield listed("zero bytes", range(8), with_zeros)
    yield listed("other salts", [*product((0, 20, 32, 64, 65), (0, 5))], salted)
    yield drawn(RANDOM, 10, lambda rng: sized(rng, (32, 0)))


def _signings(K: Any) -> Iterator[Family]:
    def with_its_key(rng: Random, length: int) -> list[Any]:
        return [sk := scalar(rng, K), bytes(sk * K.generator) + rng.randbytes(length)]

    edges = [*product(edge_keys(K.curve), (32, 0))]
    yield listed("edge keys", edges, lambda rng, edge: [edge[0], rng.randbytes(edge[1])])
    yield listed("message lengths", MESSAGE_LENGTHS, lambda r, n: [scalar(r, K), r.randbytes(n)])
    yield listed("zero bytes", range(5), lambda rng, k: [scalar(rng, K), with_zero_bytes(rng)[k]])
    yield listed("a message that starts with its key", (0, 32), with_its_key)
    yield drawn(RANDOM, 5, lambda rng: [scalar(rng, K), message(rng)])


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind != "bls":
        return
    E = target.core
    K, S = groups(E, target.bls_keys)
    if name == "keygen":
        yield from _key_generations()
    elif name in ("public_key", "pop_prove"):
        yield listed("edge keys", edge_keys(E), lambda rng, sk: [sk])
        yield drawn(RANDOM, 10, lambda rng: [scalar(rng, K)])
    elif name == "sign":
        yield from _signings(K)
    elif name == "aggregate":
        yield from _aggregates(S)
    else:
        yield from _Verifications(Scheme(E, target.bls, target.bls_keys), name).families()
