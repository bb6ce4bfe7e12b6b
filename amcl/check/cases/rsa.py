"""Cases for RSA-2048 with SHA-256. A seed has one key, with its primes in either order."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any

from amcl_reference.schemes import rsa as padding

from ...rng import Drbg
from ...rsa import PrivateKey
from ..target import Target
from .family import MESSAGE_LENGTHS, RANDOM, Family, drawn, flipped, listed, message
from .limbs import WIDTHS, patterned

_BYTES, _HASH, _HASH_BYTES, _DIGEST_INFO_BYTES = 256, "sha256", 32, 51
_LONGEST_PLAINTEXT = _BYTES - 2 * _HASH_BYTES - 2

Change = Callable[[Random, bytes], bytes]

# A DigestInfo is 30 31, the algorithm (30 0d, 11 bytes that name it, and 05 00), 04 20 and the
# digest. One with no 05 00 is left out, since many libraries accept it on purpose.
_IN_BER: list[Callable[[bytes], bytes]] = [
    lambda info: b"\x30\x81" + info[1:],
    lambda info: b"\x30\x32\x30\x81" + info[3:],
    lambda info: b"\x30\x32" + info[2:18] + b"\x81" + info[18:],
    lambda info: b"\x30\x80" + info[2:] + b"\0\0",
]
_STUFFED: list[Callable[[bytes], bytes]] = [
    lambda info: b"\x30\x35" + info[2:] + b"\4\2hi",
    lambda info: b"\x30\x35\x30\x11" + info[4:17] + b"\4\2hi" + info[17:],
    lambda info: b"\x30\x33\x30\x0f" + info[4:15] + b"\5\2hi" + info[17:],
    lambda info: b"\x30\x33\x30\x0f" + info[4:15] + b"\4\2hi" + info[17:],
    lambda info: b"hi" + info,
]
_CUT: list[Callable[[bytes], bytes]] = [
    lambda info: info[-_HASH_BYTES:],
    lambda info: info[:-1],
    lambda info: b"\x30\x30" + info[2:18] + b"\x1f" + info[19:-1],
    lambda info: b"\x30\x11" + info[2:18] + b"\0",
]


def _like_padding(length: int) -> list[bytes]:
    """PSS and OAEP pad with zeros and then a 1."""
    return [bytes(length), b"\1" * length, b"\1".rjust(length, b"\0"), b"\1".ljust(length, b"\0")]


@lru_cache(maxsize=4)
def _key(seed: int) -> PrivateKey:
    return PrivateKey.generate(8 * _BYTES, rng=Drbg(Random(f"{seed}/rsa").randbytes(32)))


def _private(rng: Random, key: PrivateKey) -> list[int]:
    return [*rng.sample((key.p, key.q), 2), key.e]


def _powers(key: PrivateKey, is_private: bool) -> Iterator[Family]:
    n, p, q = key.n, key.p, key.q

    def at(rng: Random, x: int) -> list[int]:
        return [*(_private(rng, key) if is_private else (n, key.e)), x]

    def giving(rng: Random, result: int) -> list[int]:
        return at(rng, (key.public_key.public_op if is_private else key.private_op)(result))

    def with_residues(rng: Random, residues: tuple[int, int]) -> list[int]:
        """The result's residues mod p and q, which the Chinese remainder theorem must join."""
        a, b = residues[0] % p, residues[1] % q
        return giving(rng, b + q * ((a - b) * pow(q, -1, p) % p))

    def pattern(rng: Random) -> int:
        return patterned(rng, rng.choice(WIDTHS), n)

    yield listed("special values", (0, 1, 2, n - 1, n - 2, p, q, p - 1, q + 1), at)
    yield drawn("limb patterns", 30, lambda rng: at(rng, pattern(rng)))
    yield drawn("results with limb patterns", 30, lambda rng: giving(rng, pattern(rng)))
    yield listed("extreme residues", 4 * [*product((0, 1, -1), repeat=2)], with_residues)
    yield drawn(RANDOM, 10, lambda rng: at(rng, rng.randrange(n)))


def _with_byte(data: bytes, at: int, byte: int) -> bytes:
    return data[:at] + bytes([byte]) + data[at:][1:]


class _Padded:
    """Signatures or ciphertexts, spoilt before the power or after it."""

    def __init__(self, key: PrivateKey, name: str) -> None:
        self.key, self.name = key, name

    def _encode(self, rng: Random, msg: bytes, label: bytes) -> bytes:
        n, salt = self.key.n, rng.randbytes(_HASH_BYTES)
        if self.name == "decrypt":
            return padding.oaep_encode(n, msg, label, salt, _HASH)
        if self.name == "pss_verify":
            return padding.pss_encode(n, msg + label, salt, _HASH)
        return padding.pkcs1v15_encode(n, msg + label, _HASH)

    def case(
        self, rng: Random, length: int = 32, label: bytes = b"", before: Change | None = None
    ) -> list[Any]:
        """An encoding that is spoilt to n or above is drawn again, since it would not survive."""
        for _ in range(100):
            encoded = self._encode(rng, msg := rng.randbytes(length), label)
            encoded = before(rng, encoded) if before else encoded
            if int.from_bytes(encoded, "big") < self.key.n:
                break
        return self._finished(rng, msg, encoded)

    def _finished(self, rng: Random, msg: bytes, encoded: bytes) -> list[Any]:
        key, number = self.key, int.from_bytes(encoded, "big") % self.key.n
        if self.name == "decrypt":
            return [*_private(rng, key), key.public_key.public_op(number).to_bytes(_BYTES, "big")]
        return [key.n, key.e, msg, key.private_op(number).to_bytes(_BYTES, "big")]

    def with_a_leading_zero(self, rng: Random, cut: int) -> list[Any]:
        while (args := self.case(rng))[-1][0]:
            pass
        return [*args[:-1], args[-1][cut:]]

    def _with_an_inner_zero(self, rng: Random, which: tuple[int, int]) -> list[Any]:
        """A byte of the encoding that is mostly not zero is, so that as a number it is shorter."""
        at, length = which
        while (encoded := self._encode(rng, msg := rng.randbytes(length), b""))[at]:
            pass
        return self._finished(rng, msg, encoded)

    def _with_digest_info(self, rng: Random, write: Callable[[bytes], bytes]) -> list[Any]:
        """`write` makes what follows the padding, from the right DigestInfo."""

        def change(rng: Random, encoded: bytes) -> bytes:
            info = write(encoded[-_DIGEST_INFO_BYTES:])
            return b"\0\1" + (b"\0" + info).rjust(_BYTES - 2, b"\xff")

        return self.case(rng, before=change)

    def _with_salt(self, rng: Random, salt: bytes) -> list[Any]:
        msg = message(rng)
        return self._finished(rng, msg, padding.pss_encode(self.key.n, msg, salt, _HASH))

    def _of_one_padding(self) -> Iterator[Family]:
        def at(name: str, places: Iterable[int], change: Callable[[int], Change]) -> Family:
            return listed(name, [*places], lambda rng, n: self.case(rng, before=change(n)))

        def flipping(bit: int) -> Callable[[int], Change]:
            return lambda n: lambda rng, em: _with_byte(em, n, em[n] ^ bit)

        def of_plaintext(rng: Random, msg: bytes) -> list[Any]:
            return self._finished(rng, msg, self._encode(rng, msg, b""))

        if self.name == "verify":
            end = _BYTES - _DIGEST_INFO_BYTES - 1
            yield at("either end of the padding", (2, 9, 10, end - 1), flipping(1))
            yield at("a wrong separator", [end], flipping(0xFF))
            yield at("a spoilt DigestInfo", range(end + 1, _BYTES - _HASH_BYTES), flipping(2))
            yield listed("a DigestInfo in BER", _IN_BER, self._with_digest_info)
            yield listed("bytes inside the DigestInfo", _STUFFED, self._with_digest_info)
            yield listed("parts of the DigestInfo missing", _CUT, self._with_digest_info)
        elif self.name == "pss_verify":
            end = _BYTES - 2 * _HASH_BYTES - 2
            yield at("padding that is not 0", (0, 1, end // 2, end - 1), flipping(2))
            yield at("a wrong separator", [end], flipping(3))
            yield at("another salt", (end + 1, end + _HASH_BYTES), flipping(1))
            yield listed(
                "salts that look like padding", _like_padding(_HASH_BYTES), self._with_salt
            )
            yield listed(
                "an encoding with a leading zero", [(0, 32), (0, 0)], self._with_an_inner_zero
            )
        else:
            plaintexts = [text for n in (1, 32, _LONGEST_PLAINTEXT) for text in _like_padding(n)]
            no_separator = self._under_the_mask(lambda rng: _BYTES - _HASH_BYTES - 2, 1)
            yield listed("plaintexts that look like padding", plaintexts, of_plaintext)
            yield drawn("no separator", 1, lambda rng: self.case(rng, 0, before=no_separator))
            yield listed(
                "an encoding with a leading zero",
                [*product((1, 1 + _HASH_BYTES), (32, 0))],
                self._with_an_inner_zero,
            )
            yield listed(
                "a wrong first byte at either length",
                (0, _LONGEST_PLAINTEXT),
                lambda rng, n: self.case(rng, n, before=flipping(1)(0)),
            )

    def _under_the_mask(self, place: Callable[[Random], int], bit: int) -> Change:
        """A change to OAEP's data block, with the seed masked anew so that the rest unmasks."""

        def change(rng: Random, encoded: bytes) -> bytes:
            masked_seed, block = encoded[1 : 1 + _HASH_BYTES], encoded[1 + _HASH_BYTES :]
            seed, at = padding.masked(masked_seed, block, _HASH), place(rng)
            block = _with_byte(block, at, block[at] ^ bit)
            return b"\0" + padding.masked(seed, block, _HASH) + block

        return change

    def plus_n(self, rng: Random) -> list[Any]:
        for _ in range(30):
            *args, data = self.case(rng)
            if (number := int.from_bytes(data, "big") + self.key.n) < 1 << 8 * _BYTES:
                return [*args, number.to_bytes(_BYTES, "big")]
        return [*args, number.to_bytes(_BYTES + 1, "big")]

    def families(self) -> Iterator[Family]:
        def before(label: str, share: int, change: Change) -> Family:
            return drawn(label, share, lambda rng: self.case(rng, before=change))

        def after(label: str, share: int, change: Change) -> Family:
            return drawn(
                label, share, lambda r: [*(args := self.case(r))[:-1], change(r, args[-1])]
            )

        yield listed("message lengths", (0, 1, _LONGEST_PLAINTEXT), self.case)
        yield drawn("another message or label", 2, lambda rng: self.case(rng, label=b"!"))
        yield before("padding with one bit flipped", 30, flipped)
        yield before(
            "a wrong first byte",
            2,
            lambda r, em: _with_byte(em, 0, em[0] ^ (128 if self.name == "pss_verify" else 1)),
        )
        yield before("a wrong last byte", 1, lambda rng, em: _with_byte(em, -1, em[-1] ^ 1))
        if self.name == "verify":
            info = slice(-_DIGEST_INFO_BYTES - 1, None)
            yield before("a wrong block type", 1, lambda rng, em: _with_byte(em, 1, 2))
            yield before(
                "padding that is not ff", 2, lambda r, em: _with_byte(em, r.randrange(2, 200), 1)
            )
            yield before(
                "bytes after the digest",
                2,
                lambda rng, em: em[:10] + em[info] + rng.randbytes(_BYTES - 10 - len(em[info])),
            )
        if self.name == "decrypt":
            inside, separator = self._under_the_mask, _LONGEST_PLAINTEXT - 32 + _HASH_BYTES
            yield before("the label's hash", 4, inside(lambda r: r.randrange(1, _HASH_BYTES), 1))
            yield before(
                "padding that is not 0", 2, inside(lambda r: r.randrange(_HASH_BYTES, separator), 2)
            )
            yield before("a wrong separator", 1, inside(lambda rng: separator, 3))
        yield from self._of_one_padding()
        yield listed(
            "another message or label at either length",
            (0, _LONGEST_PLAINTEXT),
            lambda rng, n: self.case(rng, n, label=b"\0"),
        )
        # Finding one takes some 200 tries.
        yield listed("a leading zero, kept or cut", (0, 1), self.with_a_leading_zero)
        yield drawn("s + n", 4, self.plus_n)
        yield after("too long", 2, lambda rng, data: rng.choice((b"\0" + data, data + b"\0")))
        yield after(
            "0, 1 and n", 3, lambda r, _: r.choice((0, 1, self.key.n)).to_bytes(_BYTES, "big")
        )
        yield drawn(RANDOM, 10, self.case)


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind != "rsa":
        return
    key = _key(seed)
    if name in ("public", "private"):
        yield from _powers(key, name == "private")
    elif name == "sign":
        yield listed(
            "message lengths", MESSAGE_LENGTHS, lambda r, n: [*_private(r, key), r.randbytes(n)]
        )
        zero = _Padded(key, "verify").with_a_leading_zero
        yield listed(
            "a leading zero", [0], lambda rng, cut: [*_private(rng, key), zero(rng, cut)[2]]
        )
        yield drawn(RANDOM, 10, lambda rng: [*_private(rng, key), message(rng)])
    else:
        yield from _Padded(key, name).families()
