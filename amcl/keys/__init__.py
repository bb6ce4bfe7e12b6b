"""Key files: PKCS #1, PKCS #8, SEC 1 and SubjectPublicKeyInfo, as PEM or DER.

`load` reads any of them. To write one, call a key's `to_pem` or `to_der`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import rsa
from .._encoding import ber, kinds, pem
from ..errors import DecodeError
from .reading import READERS, AnyKey, AnyPrivateKey, AnyPublicKey

if TYPE_CHECKING:
    from .._arguments import BytesLike

__all__ = ["AnyKey", "AnyPrivateKey", "AnyPublicKey", "load"]


def _read(data: bytes, is_pem: bool) -> AnyKey:
    element = ber.parse(data, "the key's DER")
    if (kind := kinds.of_element(element)) not in READERS:
        raise kinds.refusal(kind, is_pem)
    return READERS[kind](element)


def _read_block(block: pem.Block) -> AnyKey:
    key = _read(block.to_der(), is_pem=True)
    # In PKCS #1, only the label says that a key is for PSS.
    if block.label.startswith("RSA-PSS") and isinstance(key, rsa._RsaKey) and not key.is_pss_only:
        key._restrict_to_pss(None)
    return key


def _only_key(blocks: list[pem.Block]) -> AnyKey:
    """A file may hold both halves of one key, or the same key twice."""
    if len(blocks) == 2:
        first, second = map(_read_block, blocks)
        for key, other in ((first, second), (second, first)):
            public = key.public_key if isinstance(key, AnyPrivateKey) else key
            if other in (key, public):
                return key
    raise DecodeError(f"there are two keys, in {blocks[0]} and {blocks[1]}; load one at a time")


def load(data: BytesLike | str) -> AnyKey:
    """Read the one key in a file's contents, as a PrivateKey or a PublicKey of `rsa`, `ec`, `eddsa`
    or `xdh`.

    Other PEM blocks, such as certificates and EC parameters, are passed over.
    """
    raw, blocks = pem.read(data)
    if not blocks:
        kinds.require_der(raw)
        return _read(raw, is_pem=False)
    found = []
    for block in blocks:
        if (kind := kinds.of_block(block)) in kinds.KEYS_WE_CANNOT_READ:
            raise kinds.refusal(kind)
        if kind == "key":
            found.append(block)
    if not found:
        raise kinds.nothing_wanted(blocks, "key")
    return _only_key(found) if found[1:] else _read_block(found[0])
