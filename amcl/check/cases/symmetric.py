"""Cases for hashes, HMAC and HKDF. Those for AES-GCM are in `gcm`."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from random import Random
from typing import Any

from ... import hashes
from ..target import Target
from . import gcm
from .family import RANDOM, Family, drawn, listed, message

# A count of bits or of bytes outgrows 16 bits.
_LONG = (1000, 8191, 8192, 65535, 65537)


def _around(*lengths: int) -> list[int]:
    return [length + d for length in lengths for d in (-1, 0, 1)]


def _last_to_fit(block: int) -> int:
    """The longest message that SHA-2 pads within its block: a byte, and an eighth for the count."""
    return block - block // 8 - 1


def _digests(hash: str) -> Iterator[Family]:
    block, is_shake = getattr(hashes, hash)().block_size, hash.startswith("shake")
    # SHA-3's padding has a first and a last bit, which share a byte when only one is left.
    fit = block - 1 if is_shake or hash.startswith("sha3_") else _last_to_fit(block)

    def of(data: bytes) -> list[Any]:
        return [data, 32] if is_shake else [data]

    def sized(name: str, lengths: Iterable[int]) -> Family:
        return listed(name, [*lengths], lambda rng, n: of(rng.randbytes(n)))

    whole = _around(*(n * block for n in (1, 2, 3, 4, 8)))
    padded = _around(*(fit + n * block for n in (0, 1, 2, 4)))
    yield sized("an empty message", [0])
    yield sized("lengths around the padding", (n for n in padded if n == fit or n not in whole))
    yield sized("lengths around a block", whole)
    yield sized("every length within a block", (n for n in range(1, block - 1) if n not in padded))
    yield sized("long messages", (*_LONG, 128 * block + fit, 128 * block + fit + 1))
    yield listed(
        "one byte repeated",
        [*product((b"\0", b"\x80", b"\xff"), (1, fit, fit + 1, block, 3 * block))],
        lambda rng, both: of(both[0] * both[1]),
    )
    if is_shake:
        outputs = [1, 7, 9, *_around(block, 2 * block), 5000]
        yield listed(
            "output lengths",
            [*product((0, fit, block), outputs)],
            lambda rng, both: [rng.randbytes(both[0]), both[1]],
        )
    yield drawn(RANDOM, 10, lambda rng: of(rng.randbytes(rng.randrange(1, 4 * block))))


def _sized(name: str, *choices: Iterable[int], make: Callable[..., list[Any]]) -> Family:
    """A case for each way to choose the lengths."""
    return listed(name, [*product(*choices)], lambda rng, lengths: make(rng, *lengths))


def _macs(hash: str) -> Iterator[Family]:
    block, size = getattr(hashes, hash)().block_size, getattr(hashes, hash)().digest_size
    fit = _last_to_fit(block)

    def make(rng: Random, key: int, msg: int) -> list[Any]:
        return [rng.randbytes(key), rng.randbytes(msg)]

    few = 20, 0, fit + 1, block
    yield _sized("an empty key", [0], few, make=make)
    yield _sized("short keys", (1, *_around(size)), few, make=make)
    # A library may take one hash's block for another's.
    yield _sized("keys around a block", _around(64, 128), few, make=make)
    yield _sized("long keys", (block + fit, block + fit + 1, *_around(256), 1000), few, make=make)
    yield _sized(
        "message lengths", [size], (0, 1, *_around(fit, block, 2 * block), 8192), make=make
    )
    yield listed(
        "keys of one byte repeated",
        [*product(b"\0\x36\x5c\xff", (size, block, block + 1))],
        lambda rng, both: [bytes(both[:1]) * both[1], message(rng)],
    )
    yield listed(
        "keys with a zero at either end",
        (size, block, block + 1),
        lambda rng, n: [b"\0" + rng.randbytes(n - 2) + b"\0", message(rng)],
    )
    yield drawn(RANDOM, 10, lambda rng: [rng.randbytes(size), message(rng)])


def _derivations(hash: str) -> Iterator[Family]:
    block, size = getattr(hashes, hash)().block_size, getattr(hashes, hash)().digest_size
    most, fit = 255 * size, _last_to_fit(block)

    def make(rng: Random, secret: int, salt: int, info: int, length: int) -> list[Any]:
        return [*map(rng.randbytes, (secret, salt, info)), length]

    def family(name: str, **lengths: Iterable[int]) -> Family:
        usual = {"secret": [32], "salt": [16], "info": [10], "length": (size, 2 * size + 1)}
        return _sized(name, *(usual | lengths).values(), make=make)

    yield family("output lengths", info=(10, 0), length=(1, *_around(size, 2 * size, 3 * size)))
    # The counter's top bit is set, and a length outgrows one byte.
    yield family("long outputs", length=(*_around(256), 127 * size + 1, 128 * size + 1))
    yield family("the longest outputs", info=(10, 0), length=(most - size + 1, most - 1, most))
    yield family(
        "more than 255 blocks", length=(most + 1, most + size - 1, most + size, most + size + 1)
    )
    yield family("a length that overflows", length=[65536 + size])
    yield family("an empty salt", salt=[0], info=(10, 0))
    yield family(
        "secrets and salts of a digest's length", secret=_around(size), salt=(0, size), info=(10, 0)
    )
    yield family("an empty info", info=[0])
    yield family("an empty secret", secret=[0], salt=(16, 0), info=(10, 0))
    yield family("salts around a block", salt=(1, size, *_around(64, 128), 300))
    yield family("secret lengths", secret=(1, fit, fit + 1, *_around(block), 1000))
    # From the second block on, the info follows a digest. A byte of the counter comes last.
    filling = _around(fit - 1, fit - 1 - size, block - 1 - size, block)
    yield family("info lengths", info=(*filling, 255, 256, 1000), length=[2 * size + 1])
    yield listed(
        "zero bytes",
        (1, size, block + 1),
        lambda rng, n: [bytes(n), bytes(n), bytes(n), 2 * size],
    )
    yield drawn(
        RANDOM, 10, lambda rng: [message(rng), message(rng), message(rng), rng.randrange(1, 200)]
    )


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind == "sha2":
        yield from _digests(f"sha{name}")
    elif kind == "sha3":
        hash = name.replace("shake", "shake_") if "shake" in name else f"sha3_{name}"
        yield from _digests(hash)
    elif kind == "hmac":
        yield from _macs(name)
    elif kind == "hkdf":
        yield from _derivations(name)
    elif kind == "aes_gcm":
        yield from gcm.families(name)
