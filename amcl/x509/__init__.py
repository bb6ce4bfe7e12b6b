"""Reading X.509 certificates, and checking one signature at a time.

This is not path validation: nothing here checks dates, names, usages, constraints or revocation.
For that, use `cryptography.x509.verification`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._encoding import kinds, pem
from ..errors import DecodeError
from .certificate import BasicConstraints, Certificate

if TYPE_CHECKING:
    from .._arguments import BytesLike

__all__ = ["BasicConstraints", "Certificate", "load"]


def load(data: BytesLike | str) -> list[Certificate]:
    """One DER certificate, or every certificate of a PEM bundle. Other blocks are passed over."""
    raw, blocks = pem.read(data)
    if not blocks:
        return [Certificate(bytes(kinds.bare_der(raw)))]
    certificates = []
    for block in blocks:
        if (kind := kinds.of_block(block)) in ("trusted", "pkcs7"):
            raise kinds.refusal(kind)  # passing over these would lose certificates
        if kind == "certificate":
            content = block.to_der()
            try:
                certificates.append(Certificate(content))
            except DecodeError as error:
                raise DecodeError(f"in {block}: {error}") from None
    if not certificates:
        raise kinds.nothing_wanted(blocks, "certificate")
    return certificates
