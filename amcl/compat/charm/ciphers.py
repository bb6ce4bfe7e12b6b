"""As much of `charm.core.crypto.cryptobase` as the hybrid schemes use: AES in CBC mode."""

from ... import UnsupportedAlgorithmError
from ...aes import CBC

__all__ = ["AES", "MODE_CBC", "selectPRP"]

# Charm's ciphertexts hold these numbers.
AES, MODE_CBC = 0, 2
_BLOCK = 16


class _Chain:
    """Each call takes whole blocks, and goes on from the last one."""

    def __init__(self, key: bytes, iv: bytes) -> None:
        self._cipher, self._iv = CBC(key), iv

    def encrypt(self, data: bytes) -> bytes:
        ciphertext = self._cipher.encrypt(self._iv, data)
        self._iv = ciphertext[-_BLOCK:] or self._iv
        return ciphertext

    def decrypt(self, data: bytes) -> bytes:
        plaintext = self._cipher.decrypt(self._iv, data)
        self._iv = data[-_BLOCK:] or self._iv
        return plaintext


def selectPRP(algorithm: int, arguments: tuple[bytes, int, bytes]) -> _Chain:
    """The arguments are the key, the mode and the IV."""
    if algorithm != AES or len(arguments) != 3 or arguments[1] != MODE_CBC:
        raise UnsupportedAlgorithmError("amcl's selectPRP takes only AES, (key, MODE_CBC, iv)")
    key, _, iv = arguments
    return _Chain(key, iv)
