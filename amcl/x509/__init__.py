"""Reading X.509 certificates, and checking one signature at a time.

This is not path validation: nothing here checks dates, names, usages, constraints or revocation.
For that, use `cryptography.x509.verification`.
"""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING

from .._encoding import ber, der, kinds, pem
from ..errors import DecodeError
from .certificate import BasicConstraints, Certificate

if TYPE_CHECKING:
    from .._arguments import BytesLike

__all__ = ["BasicConstraints", "Certificate", "load"]


def _without_trust_settings(block: pem.Block, content: bytes) -> bytes:
    """OpenSSL puts them after the certificate."""
    _, rest = ber.split(content, "the certificate")
    what = "the list of trust settings"
    if rest and any(item.tag == der.EXPLICIT for item in ber.parse(rest, what).items(what)):
        warnings.warn(f"{block} rejects some uses, and amcl does not keep that", stacklevel=3)
    return content[: len(content) - len(rest)]


def load(data: BytesLike | str) -> list[Certificate]:
    """Read one DER certificate, or every certificate of a PEM bundle. Other blocks are skipped."""
    raw, blocks = pem.read(data)
    if not blocks:
        kinds.require_der(raw)
        return [Certificate(raw)]
    certificates = []
    for block in blocks:
        if (kind := kinds.of_block(block)) in ("pkcs7", "cms"):
            raise kinds.refusal(kind)  # passing over it would lose certificates
        if kind == "certificate":
            content = block.to_der()
            try:
                if block.label == "TRUSTED CERTIFICATE":
                    content = _without_trust_settings(block, content)
                certificates.append(Certificate(content))
            except DecodeError as error:
                raise DecodeError(f"in {block}: {error}") from None
    if not certificates:
        raise kinds.nothing_wanted(blocks, "certificate")
    return certificates
