"""Cases for AES-GCM. Whatever is encrypted is decrypted too, and spoilt only for decryption."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from random import Random

from amcl_reference.schemes.gcm import BLOCK, multiply

from ... import aes
from .family import RANDOM, Family, drawn, flipped, listed

# Fast code takes 4, 6, 8, 16, 32 or 48 blocks at a time, and has another path for the rest.
_LENGTHS = [BLOCK * n + d for n in (1, 2, 3, 4, 6, 8, 12, 16, 18, 32, 48) for d in (-1, 0, 1)]
_NONCE_LENGTHS = (1, 8, 11, 13, 15, 16, 17, 32, 64, 128)

Arguments = list[bytes]
"""A key, a nonce, a plaintext or what it encrypts to, and the associated data."""


def _plain(
    rng: Random, key: int | None = None, nonce: int = 12, text: int = 40, aad: int = 20
) -> Arguments:
    """Many libraries lack keys of 24 bytes, so those keep to one family."""
    return [
        rng.randbytes(n) for n in (rng.choice((16, 32)) if key is None else key, nonce, text, aad)
    ]


def _sealed(args: Arguments) -> Arguments:
    key, nonce, plaintext, aad = args
    return [key, nonce, aes.GCM(key).encrypt(nonce, plaintext, aad), aad]


@lru_cache(maxsize=4)
def _inverse_hash_key(key: bytes) -> int:
    """The power 2^128 - 2 of the block that GHASH multiplies by."""
    square, inverse = int.from_bytes(aes.ECB(key).encrypt(bytes(BLOCK)), "big"), 1 << 127
    for _ in range(127):
        square = multiply(square, square)
        inverse = multiply(inverse, square)
    return inverse


def _counting_from(rng: Random, which: tuple[int, int, int]) -> Arguments:
    """A nonce of one block is hashed to the first counter, so it can be solved for.

    The counter's last `bits` bits are all ones after `steps` blocks.
    """
    bits, steps, length = which
    key = bytes(range(rng.choice((16, 32))))
    counter, inverse = (rng.getrandbits(128) | (1 << bits) - 1) - steps, _inverse_hash_key(key)
    nonce = multiply(multiply(counter, inverse) ^ 8 * BLOCK, inverse)
    return [key, nonce.to_bytes(BLOCK, "big"), *_plain(rng, text=length)[2:]]


def _repeating(rng: Random, which: tuple[int, int]) -> Arguments:
    place, byte = which
    args = _plain(rng, text=8 * BLOCK + 1, aad=8 * BLOCK + 1)
    args[place] = bytes([byte]) * len(args[place])
    if place == 2:  # It is the ciphertext that is hashed.
        args[2] = _sealed(args)[2][:-BLOCK]
    return args


def _with_a_zero_in_the_tag(rng: Random, at: int) -> Arguments:
    key, nonce, plaintext, aad = _plain(rng)
    cipher = aes.GCM(key)
    while cipher.encrypt(nonce, plaintext, aad)[-BLOCK:][at]:
        nonce = rng.randbytes(len(nonce))
    return [key, nonce, plaintext, aad]


def _right_ones() -> Iterator[Family]:
    def sized(name: str, **lengths: Iterable[int]) -> Family:
        choices = [dict(zip(lengths, each, strict=True)) for each in product(*lengths.values())]
        return listed(name, choices, lambda rng, chosen: _plain(rng, **chosen))

    yield sized("key sizes", key=(16, 24, 32), text=(40, 0, 300))
    yield sized("an empty plaintext", text=[0], aad=(0, 1, 16, 17))
    yield sized("no associated data", text=(1, 16, 17), aad=[0])
    yield sized("plaintext lengths", text=(*range(1, 15), *_LENGTHS))
    yield sized("lengths of associated data", aad=(*range(1, 15), *_LENGTHS))
    yield sized("both lengths around a block", text=(15, 16, 17, 128), aad=(15, 16, 17, 128))
    # The counter's last byte carries after 254 blocks, and a count of bits outgrows 16 at 8,192.
    yield sized("long plaintexts", text=(254 * BLOCK, 254 * BLOCK + 1, 8193))
    yield sized("long associated data", text=(40, 0), aad=(8192, 8193))
    yield sized("nonces of other lengths", nonce=_NONCE_LENGTHS, text=(40, 0), aad=(20, 0))
    wraps = [*product((32, 64, 128), (0, 1, 2), [3 * BLOCK + 1])]
    wraps += [(32, steps, 40 * BLOCK) for steps in (3, 4, 7, 8, 15, 16, 33)]
    yield listed("a counter that wraps", wraps, _counting_from)
    yield listed("a counter that carries", [*product((8, 16, 24), (0, 5), [300])], _counting_from)
    yield listed("bytes of all zeros or all ones", [*product(range(4), (0, 255))], _repeating)
    yield listed("a tag with a zero at either end", (0, -1), _with_a_zero_in_the_tag)
    yield drawn(RANDOM, 10, lambda r: _plain(r, text=r.randrange(1, 200), aad=r.randrange(1, 50)))


def _refusals(is_sealed: bool) -> Iterator[Family]:
    def with_key_of(rng: Random, length: int) -> Arguments:
        """The data is right for the key that padding with zeros, or cutting, would give."""
        key = rng.randbytes(length)
        size = 16 if length < 24 else 32
        args = [key.ljust(size, b"\0")[:size], *_plain(rng)[1:]]
        return [key, *(_sealed(args) if is_sealed else args)[1:]]

    def with_no_nonce(rng: Random, length: int) -> Arguments:
        """An empty nonce hashes to a counter of 0, and so does the one that is solved for here."""
        key = bytes(range(16))
        nonce = multiply(8 * BLOCK, _inverse_hash_key(key)).to_bytes(BLOCK, "big")
        args = [key, nonce, *_plain(rng, text=length)[2:]]
        return [key, b"", *(_sealed(args) if is_sealed else args)[2:]]

    yield listed("a key of a wrong length", (0, 15, 17, 31, 33), with_key_of)
    yield listed("an empty nonce", (40, 0), with_no_nonce)


def _in_the_tag(*places: int, bit: int = 1) -> Callable[[Random, bytes], bytes]:
    mask = sum(bit << 8 * (BLOCK - 1 - at) for at in places)
    return lambda rng, data: (int.from_bytes(data, "big") ^ mask).to_bytes(len(data), "big")


def _forgeries() -> Iterator[Family]:
    def spoilt(
        name: str,
        place: int,
        changes: Iterable[Callable[[Random, bytes], bytes]],
        shapes: Iterable[dict[str, int]] = ({}, {"text": 0}),
    ) -> Family:
        def make(rng: Random, which: tuple[dict[str, int], Callable[..., bytes]]) -> Arguments:
            args = _sealed(_plain(rng, **which[0]))
            args[place] = which[1](rng, args[place])
            return args

        return listed(name, [*product(shapes, changes)], make)

    def cut_by(count: int) -> Callable[[Random, bytes], bytes]:
        return lambda rng, data: data[:-count]

    def after_a_zero(rng: Random) -> Arguments:
        """A comparison of C strings stops there."""
        key, nonce, data, aad = _sealed(_with_a_zero_in_the_tag(rng, 0))
        return [key, nonce, _in_the_tag(BLOCK - 1)(rng, data), aad]

    def with_a_zero_cut(rng: Random) -> Arguments:
        while (args := _sealed(_plain(rng, text=0)))[2][-1]:
            pass
        return [*args[:2], args[2][:-1], args[3]]

    each_byte = [_in_the_tag(at, bit=1 << at % 8) for at in range(BLOCK)]
    cancelling = [_in_the_tag(0, at, bit=128) for at in (1, 4, 8)] + [_in_the_tag(*range(BLOCK))]
    odd_shapes = {"text": 0, "aad": 0}, {"nonce": 16}, {"text": 256}, {"text": 8193}
    yield spoilt("a tag with one bit flipped", 2, each_byte)
    yield spoilt("a spoilt tag at other lengths", 2, each_byte[:: BLOCK - 1], odd_shapes)
    yield spoilt("changes to a tag that cancel", 2, cancelling)
    yield spoilt("a tag of zeros", 2, [lambda rng, data: data[:-BLOCK] + bytes(BLOCK)])
    yield drawn("a tag that is spoilt after a zero", 1, after_a_zero)
    yield spoilt("a short tag", 2, map(cut_by, (1, 4, 8, 12, 15, 16)))
    yield drawn("a tag with its last zero cut", 1, with_a_zero_cut)
    yield spoilt("bytes after the tag", 2, [lambda rng, data: data + b"\0"])
    yield spoilt(
        "another ciphertext",
        2,
        [
            lambda rng, data: flipped(rng, data[:1]) + data[1:],
            _in_the_tag(-1),
            lambda rng, data: data[:-BLOCK] + b"\0" + data[-BLOCK:],
        ],
        ({}, {"text": BLOCK}, {"text": 8 * BLOCK + 1}),
    )
    yield spoilt(
        "other associated data",
        3,
        [
            flipped,
            lambda rng, aad: aad[:-1] + flipped(rng, aad[-1:]),
            lambda rng, aad: aad + b"\0",
            lambda rng, aad: b"",
        ],
    )
    yield spoilt("another nonce", 1, [flipped, lambda rng, nonce: nonce + b"\0\0\0\1"])


def families(name: str) -> Iterator[Family]:
    def sealing(family: Family) -> Family:
        return family._replace(make=lambda rng, k: _sealed([*family.make(rng, k)]))

    is_sealed = name == "decrypt"
    yield from map(sealing, _right_ones()) if is_sealed else _right_ones()
    yield from _refusals(is_sealed)
    if is_sealed:
        yield from _forgeries()
