"""Keccak-256, which hashlib lacks. It is SHA3-256 of FIPS 202, less two bits after the message."""

from itertools import product

_LANES = list(product(range(5), range(5)))
State = dict[tuple[int, int], int]
"""A lane of 64 bits for each (x, y)."""


def _rotate(lane: int, distance: int) -> int:
    return (lane << distance % 64 | lane >> -distance % 64) % 2**64


def _theta(A: State) -> State:
    C = [A[x, 0] ^ A[x, 1] ^ A[x, 2] ^ A[x, 3] ^ A[x, 4] for x in range(5)]
    D = [C[x - 1] ^ _rotate(C[(x + 1) % 5], 1) for x in range(5)]
    return {(x, y): A[x, y] ^ D[x] for x, y in _LANES}


def _rho(A: State) -> State:
    rotated, x, y = dict(A), 1, 0
    for t in range(24):
        rotated[x, y] = _rotate(A[x, y], (t + 1) * (t + 2) // 2)
        x, y = y, (2 * x + 3 * y) % 5
    return rotated


def _pi(A: State) -> State:
    return {(x, y): A[(x + 3 * y) % 5, x] for x, y in _LANES}


def _chi(A: State) -> State:
    return {(x, y): A[x, y] ^ (~A[(x + 1) % 5, y] & A[(x + 2) % 5, y]) for x, y in _LANES}


def _rc(t: int) -> int:
    """The constant term of x^t mod x^8 + x^6 + x^5 + x^4 + 1."""
    remainder = 1
    for _ in range(t):
        remainder <<= 1
        if remainder >> 8:
            remainder ^= 0b101110001
    return remainder & 1


_ROUND_CONSTANTS = [sum(_rc(j + 7 * i) << (2**j - 1) for j in range(7)) for i in range(24)]


def _permute(A: State) -> State:
    for constant in _ROUND_CONSTANTS:
        A = _chi(_pi(_rho(_theta(A))))
        A[0, 0] ^= constant
    return A


class keccak_256:
    """It has enough of hashlib's interface for the `hmac` module."""

    name, digest_size, block_size = "keccak_256", 32, 136

    def __init__(self, data: bytes = b"") -> None:
        self._message = bytes(data)

    def update(self, data: bytes) -> None:
        self._message += data

    def copy(self) -> "keccak_256":
        return keccak_256(self._message)

    def digest(self) -> bytes:
        # A 1 bit, zeros and another 1 bit fill the last block. A byte's lowest bit comes first.
        padded = bytearray(self._message + b"\1" + bytes(~len(self._message) % self.block_size))
        padded[-1] |= 0x80
        A = dict.fromkeys(_LANES, 0)
        for start in range(0, len(padded), self.block_size):
            block = padded[start : start + self.block_size]
            for i in range(self.block_size // 8):
                A[i % 5, i // 5] ^= int.from_bytes(block[8 * i : 8 * i + 8], "little")
            A = _permute(A)
        return b"".join(A[x, 0].to_bytes(8, "little") for x in range(4))
