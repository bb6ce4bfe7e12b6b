"""Key files: PKCS #1, PKCS #8, SEC 1 and SubjectPublicKeyInfo, as PEM or DER.

`load` reads any of them. To write one, call a key's `to_pem` or `to_der`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._encoding import der, kinds, pem
from ..errors import DecodeError
from .reading import READERS, AnyKey, AnyPrivateKey, AnyPublicKey

if TYPE_CHECKING:
    from .._arguments import BytesLike

__all__ = ["AnyKey", "AnyPrivateKey", "AnyPublicKey", "load"]


def load(data: BytesLike | str) -> AnyKey:
    """The one key in a file: a PrivateKey or a PublicKey of `rsa`, `ec`, `eddsa` or `xdh`.

    Other PEM blocks, such as certificates and EC parameters, are passed over.
    """
    raw, blocks = pem.read(data)
    found = []
    for block in blocks:
        if (label_kind := kinds.of_block(block)) in kinds.KEYS_WE_CANNOT_READ:
            raise kinds.refusal(label_kind)
        if label_kind == "key":
            found.append(block)
    if len(found) > 1:
        raise DecodeError(f"there are two keys, in {found[0]} and {found[1]}; load one at a time")
    if blocks and not found:
        raise kinds.nothing_wanted(blocks, "key")
    element = der.parse(found[0].to_der()) if found else kinds.bare_der(raw)
    if (kind := kinds.of_element(element)) not in READERS:
        raise kinds.refusal(kind)
    return READERS[kind](element)
