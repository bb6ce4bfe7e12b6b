"""RSA keys from the structures of PKCS #1."""

from __future__ import annotations

from .. import rsa
from .._encoding import der
from .._encoding.der import Element, malformed
from ..errors import DecodeError, UnsupportedAlgorithmError

_NAMES = (
    *("modulus", "public exponent", "private exponent", "first prime", "second prime"),
    *("first CRT exponent", "second CRT exponent", "CRT coefficient"),
)


def _numbers(fields: list[Element]) -> list[int]:
    return [
        field.unsigned(f"the RSA key's {name}") for field, name in zip(fields, _NAMES, strict=False)
    ]


def public_key(element: Element) -> rsa.PublicKey:
    return rsa.PublicKey.from_numbers(*_numbers(element.fields("the RSA public key", 2)))


def private_key(element: Element) -> rsa.PrivateKey:
    """Some writers put 0 for the numbers that they lack. Every other must agree with the rest."""
    what = "the RSA private key"
    items = element.items(what, most=10)
    if items[:1] == [der.integer(1)] and len(items) == 10:
        raise UnsupportedAlgorithmError("this RSA key has more than two primes")
    version, *fields = element.fields(what, 9)
    if version.integer(f"the version of {what}") != 0:
        raise malformed(what, "its version is not 0")
    n, e, d, p, q, *_ = given = _numbers(fields)
    rsa._public_numbers(n, e)
    if not (p and q):
        key = rsa.PrivateKey.from_exponents(n, e, d)
    elif p.bit_length() + q.bit_length() > n.bit_length() + 1 or p * q != n:
        raise DecodeError("the RSA key's modulus is not the product of its primes")
    else:
        key = rsa.PrivateKey.from_numbers(p, q, e, d or None)
    for name, found, expected in zip(_NAMES, given, key._numbers(), strict=True):
        if found not in (0, expected):
            raise DecodeError(f"the numbers of {what} do not agree: its {name} is wrong")
    return key
