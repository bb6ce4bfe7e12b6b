"""AES (FIPS 197) in Galois/Counter Mode (NIST SP 800-38D), with tags of 16 bytes."""

from functools import cache

from ..errors import Error

BLOCK = 16


def _xor(a: bytes, b: bytes) -> bytes:
    return bytes(x ^ y for x, y in zip(a, b, strict=False))


def _doubled(a: int) -> int:
    """Times x, in the field of bytes: polynomials mod x^8 + x^4 + x^3 + x + 1."""
    return a << 1 ^ 0x11B * (a >> 7)


@cache
def _s_box() -> bytes:
    """The inverse in the field, then an affine map. The powers of x + 1 are every byte but 0."""
    powers = [1]
    while len(powers) < 255:
        powers.append(_doubled(powers[-1]) ^ powers[-1])
    inverses = [0] + [powers[-powers.index(a)] for a in range(1, 256)]
    spread = [b ^ b << 1 ^ b << 2 ^ b << 3 ^ b << 4 for b in inverses]
    return bytes(b % 256 ^ b >> 8 ^ 0x63 for b in spread)


def _round_keys(key: bytes) -> list[bytes]:
    if len(key) not in (16, 24, 32):
        raise Error("an AES key has 16, 24 or 32 bytes")
    words, constant = [key[at : at + 4] for at in range(0, len(key), 4)], 1
    count = len(words)
    for i in range(count, 4 * (count + 7)):
        word = words[-1]
        if i % count == 0:
            word = _xor((word[1:] + word[:1]).translate(_s_box()), bytes([constant, 0, 0, 0]))
            constant = _doubled(constant)
        elif count == 8 and i % count == 4:
            word = word.translate(_s_box())
        words.append(_xor(words[-count], word))
    return [b"".join(words[at : at + 4]) for at in range(0, len(words), 4)]


def _mixed(column: bytes) -> bytes:
    """Each byte becomes 2 a + 3 b + c + d, where a is itself and the others follow it."""
    turns = [column[i:] + column[:i] for i in range(4)]
    return bytes(_doubled(a ^ b) ^ b ^ c ^ d for a, b, c, d in turns)


def _cipher(round_keys: list[bytes], block: int) -> bytes:
    """The state is four columns, one after another. Row i moves i columns to the left."""
    state = _xor(block.to_bytes(BLOCK, "big"), round_keys[0])
    for number, round_key in enumerate(round_keys[1:], 2):
        state = bytes(state[(at + 4 * (at % 4)) % BLOCK] for at in range(BLOCK)).translate(_s_box())
        if number < len(round_keys):
            state = b"".join(_mixed(state[at : at + 4]) for at in range(0, BLOCK, 4))
        state = _xor(state, round_key)
    return state


def multiply(a: int, b: int) -> int:
    """Of two blocks, mod x^128 + x^7 + x^2 + x + 1. A block's top bit is the constant term."""
    total = 0
    for bit in f"{a:0128b}":
        if bit == "1":
            total ^= b
        b = b >> 1 ^ (0xE1 << 120) * (b & 1)
    return total


def _ghash(h: int, first: bytes, second: bytes) -> int:
    """Of both, each padded to whole blocks, and then of their lengths in bits."""
    total = 0
    for data in (first, second):
        for at in range(0, len(data), BLOCK):
            block = data[at : at + BLOCK].ljust(BLOCK, b"\0")
            total = multiply(total ^ int.from_bytes(block, "big"), h)
    return multiply(total ^ (8 * len(first) << 64 | 8 * len(second)), h)


class _Message:
    def __init__(self, key: bytes, nonce: bytes) -> None:
        if not nonce:
            raise Error("a nonce must not be empty")
        self.round_keys = _round_keys(key)
        self.h = int.from_bytes(_cipher(self.round_keys, 0), "big")
        is_usual = len(nonce) == 12
        self.j0 = int.from_bytes(nonce, "big") << 32 | 1 if is_usual else _ghash(self.h, b"", nonce)

    def crypt(self, data: bytes) -> bytes:
        """Only the last 32 bits of the counter count, and they wrap."""
        fixed = self.j0 >> 32 << 32
        counters = (fixed | (self.j0 + 1 + i) % 2**32 for i in range(len(data) // BLOCK + 1))
        return _xor(data, b"".join(_cipher(self.round_keys, each) for each in counters))

    def tag(self, ciphertext: bytes, aad: bytes) -> bytes:
        hashed = _ghash(self.h, aad, ciphertext).to_bytes(BLOCK, "big")
        return _xor(hashed, _cipher(self.round_keys, self.j0))


def encrypt(key: bytes, nonce: bytes, plaintext: bytes, aad: bytes) -> bytes:
    """The ciphertext, then the tag."""
    message = _Message(key, nonce)
    ciphertext = message.crypt(plaintext)
    return ciphertext + message.tag(ciphertext, aad)


def decrypt(key: bytes, nonce: bytes, data: bytes, aad: bytes) -> bytes:
    message, ciphertext = _Message(key, nonce), data[:-BLOCK]
    if data[-BLOCK:] != message.tag(ciphertext, aad):
        raise Error("the tag is wrong")
    return message.crypt(ciphertext)
