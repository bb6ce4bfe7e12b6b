"""The modes reach AES only through its descriptor, so another implementation can stand in."""

import hashlib

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from amcl import aes
from amcl._native.library import ffi, lib

DATA = hashlib.shake_256().digest(160)
IV = b"\xff" * 15 + b"\xfe"


def read(pointer, length):
    return ffi.buffer(pointer, length)[:]


def gcm_product(x, y):
    """Algorithm 1 of SP 800-38D."""
    product = 0
    for bit in reversed(range(128)):
        product ^= y * (x >> bit & 1)
        y = y >> 1 ^ (0xE1 << 120) * (y & 1)
    return product


class OtherAes:
    """OpenSSL's blocks, in a descriptor. Its schedule is the bare key, of no use to ours."""

    def __init__(self):
        self.used = set()
        fields = ffi.typeof("amcl_aes_cipher").fields
        self.callbacks = {name: self.callback(name, field.type) for name, field in fields}
        self.descriptor = ffi.new("amcl_aes_cipher *", self.callbacks)

    def callback(self, name, c_type):
        def noted(*arguments):
            self.used.add(name)
            getattr(self, name)(*arguments)

        return ffi.callback(c_type, noted)

    def blocks(self, key):
        return Cipher(algorithms.AES(read(key.schedule, 4 * (key.rounds - 6))), modes.ECB())

    def expand_key(self, key, source, length):
        ffi.memmove(key.schedule, read(source, length).ljust(240, b"\0"), 240)

    def encrypt(self, key, out, source, length):
        ffi.memmove(out, self.blocks(key).encryptor().update(read(source, length)), length)

    def decrypt(self, key, out, source, length):
        ffi.memmove(out, self.blocks(key).decryptor().update(read(source, length)), length)

    def counter(self, key, counter, counter_bytes, out, source, length):
        counting = counter + 16 - counter_bytes
        for start in range(0, length, 16):
            stream = self.blocks(key).encryptor().update(read(counter, 16))
            for i in range(start, min(start + 16, length)):
                out[i] = source[i] ^ stream[i - start]
            number = (int.from_bytes(read(counting, counter_bytes), "big") + 1) % 256**counter_bytes
            ffi.memmove(counting, number.to_bytes(counter_bytes, "big"), counter_bytes)

    def ghash(self, total, key, source, length):
        y, h = (int.from_bytes(read(each, 16), "big") for each in (total, key))
        for start in range(0, length, 16):
            block = read(source, length)[start : start + 16].ljust(16, b"\0")
            y = gcm_product(y ^ int.from_bytes(block, "big"), h)
        ffi.memmove(total, y.to_bytes(16, "big"), 16)


@pytest.mark.parametrize("key", [DATA[:16], DATA[:24], DATA[:32]], ids=len)
@pytest.mark.parametrize(
    ("mode", "before", "length", "operations"),
    [
        (aes.ECB, [], 160, "encrypt decrypt"),
        (aes.CBC, [IV], 160, "encrypt decrypt"),
        (aes.CFB, [IV], 150, "encrypt"),
        (aes.CFB8, [IV], 20, "encrypt"),
        (aes.OFB, [IV], 150, "encrypt"),
        (aes.CTR, [IV], 150, "counter"),
        (aes.GCM, [IV], 150, "encrypt counter ghash"),
        (aes.GCM, [IV[:12]], 150, "encrypt counter ghash"),
    ],
)
def test_every_implementation_gives_the_same_bytes(key, mode, before, length, operations):
    other, portable = OtherAes(), ffi.new("amcl_aes_cipher *", lib.amcl_aes_portable)
    cipher, data = mode(key), DATA[:length]
    expected = cipher.encrypt(*before, data)
    for descriptor in (other.descriptor, portable):
        lib.amcl_aes_init_with(cipher._aes._aes, descriptor, key, len(key))
        assert cipher.encrypt(*before, data) == expected
        assert cipher.decrypt(*before, expected) == data
    assert other.used == {"expand_key", *operations.split()}
