"""The parameters of RSASSA-PSS, as keys and signatures give them (RFC 4055, section 3.1)."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import UnsupportedAlgorithmError
from ..hashes import _FIXED_LENGTH
from . import der
from .der import EXPLICIT, Element, sequence
from .identifiers import MGF1, name_of

_LONGEST_SALT = 1024
_TAGS = tuple(range(EXPLICIT, EXPLICIT + 4))
_HASHES = {
    name: Element(der.OID, hash.oid).oid(name) for name, hash in _FIXED_LENGTH.items() if hash.oid
}


class PssParameters(NamedTuple):
    """The limits that a key file puts on PSS signatures. A hash that amcl lacks is named by its
    OID.
    """

    hash: str
    """The name of the hash that is applied to the message."""
    mgf_hash: str
    """The name of the hash from which the mask is generated."""
    salt_length: int
    """The length of the salt in bytes. In a key, it is the least length allowed."""


_DEFAULTS = PssParameters("sha1", "sha1", 20)


def require_known_hashes(parameters: PssParameters, whose: str) -> None:
    for role, name in (("hash", parameters.hash), ("mask's hash", parameters.mgf_hash)):
        if name not in _HASHES:
            raise UnsupportedAlgorithmError(
                f"{whose} is for rsa-pss with {name} as its {role}, which amcl lacks"
            )


def _read_hash(algorithm: Element, what: str) -> str:
    oid, _ = algorithm.algorithm(what)
    return name_of(oid, _HASHES) or oid


def _read_mask(algorithm: Element) -> str:
    function, hash = algorithm.algorithm("the mask of PSS")
    if function != MGF1:
        raise UnsupportedAlgorithmError(f"rsa-pss with the mask {function}: amcl has only MGF1")
    if hash is None:
        raise der.malformed("the mask of PSS", "it names no hash")
    return _read_hash(hash, "the mask's hash of PSS")


def read(element: Element) -> PssParameters:
    what = "the list of PSS parameters"
    given = der.numbered(element.items(what), _TAGS, what)
    hash, mask, salt, trailer = (
        given[tag].fields(what, 1, tag)[0] if tag in given else None for tag in _TAGS
    )
    salt_length = salt.integer("the salt length of PSS") if salt else _DEFAULTS.salt_length
    if not 0 <= salt_length <= _LONGEST_SALT:
        raise der.malformed("the salt length of PSS", f"it is not from 0 to {_LONGEST_SALT:,}")
    if trailer not in (None, der.integer(1)):
        raise der.malformed("the trailer of PSS", "it is not 1")
    return PssParameters(
        _read_hash(hash, "the hash of PSS") if hash else _DEFAULTS.hash,
        _read_mask(mask) if mask else _DEFAULTS.mgf_hash,
        salt_length,
    )


def write(parameters: PssParameters) -> Element:
    """DER leaves out what has its default value."""
    hash, mgf_hash = (
        sequence(der.oid(_HASHES.get(name, name)), der.null)
        for name in (parameters.hash, parameters.mgf_hash)
    )
    fields = hash, sequence(der.oid(MGF1), mgf_hash), der.integer(parameters.salt_length)
    return sequence(
        *(
            sequence(field, tag=EXPLICIT + i)
            for i, field in enumerate(fields)
            if parameters[i] != _DEFAULTS[i]
        )
    )
