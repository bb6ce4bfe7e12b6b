"""What the keys of the schemes have in common."""

from __future__ import annotations

from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from ._arguments import choose
from ._encoding import key_forms, pem
from ._native import equal
from .algebra.fields import is_integer
from .algebra.lookup import resolve
from .algebra.scalar_field import ScalarElement
from .algebra.values import wrong_type
from .errors import DecodeError, Error

if TYPE_CHECKING:
    from ._arguments import BytesLike
    from .algebra.curve import Curve
    from .algebra.points import SubgroupPoint

K = TypeVar("K", bound="Key")


class HasKeyFile:
    """A key that `amcl.keys.load` can read back."""

    __slots__ = ()

    def to_der(self, format: str | None = None) -> bytes:
        """Encode the key as a DER key file, which `amcl.keys.load` can read.

        The default format is "pkcs8" for a private key and "spki" for a public one. An RSA key also
        has "pkcs1", and a private EC key "sec1".

        A private key is written with no encryption.
        """
        return self._encode(format)[1]

    def to_pem(self, format: str | None = None) -> bytes:
        """Encode the key as a PEM key file, which is the text form of `to_der`."""
        return pem.write(*self._encode(format))

    def _forms(self) -> key_forms.Forms:
        raise NotImplementedError

    def _encode(self, format: str | None) -> tuple[str, bytes]:
        """The PEM label and the DER."""
        forms = self._forms()
        name = next(iter(forms)) if format is None else format
        label, element = choose(forms, name, f"{self!r} has no format")
        return label, bytes(element)


class Key:
    """An immutable key on a curve. A pickle holds its curve and its bytes, secret or not."""

    __slots__ = ("_bytes", "_curve")
    _bytes: bytes
    _curve: Curve
    _is_secret: ClassVar[bool] = False

    def __init__(self, *arguments: object, **options: object) -> None:
        makers = [name for name in dir(self) if name.startswith(("from_", "generate"))]
        raise TypeError(f"make this {type(self).__name__} with {' or '.join(makers)}")

    @classmethod
    def _make(cls: type[K], curve: Curve, data: bytes, **parts: object) -> K:
        key = object.__new__(cls)
        key._curve, key._bytes = curve, data
        for name, part in parts.items():
            setattr(key, name, part)
        return key

    @classmethod
    def from_bytes(cls: type[K], curve: Curve | str, data: BytesLike) -> K:
        """Decode a key on this curve from what `to_bytes` wrote."""
        raise NotImplementedError

    @property
    def curve(self) -> Curve:
        """The curve that the key is on."""
        return self._curve

    def to_bytes(self) -> bytes:
        """Return the key's raw bytes, which `from_bytes` reads.

        Those of a private key are secret.
        """
        return self._bytes

    def __bytes__(self) -> bytes:
        return self._bytes

    def _require_partner(self, other: object, kind: type[Key]) -> None:
        if not isinstance(other, kind):
            expected = f"{kind.__module__}.{kind.__name__}"
            got = repr(other) if isinstance(other, Key) else type(other).__name__
            raise TypeError(f"exchange takes a key of type {expected}, not {got}")
        if other._curve is not self._curve:
            names = self._curve.name, other._curve.name
            hint = "; they are of two builds, so pass bytes" if names[0] == names[1] else ""
            raise TypeError(f"cannot exchange between keys on {names[0]} and {names[1]}{hint}")

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self._curve is other._curve and equal(self._bytes, other._bytes)

    def __hash__(self) -> int:
        return hash((self._curve.name, self._bytes))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_bytes, (self._curve, self._bytes)

    def __repr__(self) -> str:
        name = f"{type(self).__module__.removeprefix('amcl.')}.{type(self).__name__}"
        shown = "" if self._is_secret else f" {self._bytes[:4].hex()}..{self._bytes[-2:].hex()}"
        return f"<{name} on {self._curve.name}{shown}>"


class Rfc8410Key(Key, HasKeyFile):
    """A key whose file holds just its bytes: one of EdDSA, X25519 or X448."""

    __slots__ = ()

    def _forms(self) -> key_forms.Forms:
        return key_forms.rfc8410(self._curve.name, self._bytes, self._is_secret)


def one_of(names: tuple[str, str], curve: Curve | str, scheme: str) -> Curve:
    E = resolve(curve)
    if E._spec.published_name not in names:
        raise Error(f"{scheme} is defined on {names[0]} and {names[1]}, not on {E.name}")
    return E


def secret_scalar(curve: Curve, value: Any) -> ScalarElement:
    """An int is not reduced, since one out of range is a mistake."""
    if type(value) is not curve.Fr and not is_integer(value):
        raise wrong_type(curve, f"a secret key is an int or an element of {curve.name} Fr", value)
    if not (value if type(value) is curve.Fr else 0 < index(value) < curve.r):
        raise DecodeError(f"a secret key on {curve.name} is from 1 to r - 1")
    return curve.Fr(value)


def public_point(point: SubgroupPoint) -> SubgroupPoint:
    if point.is_identity():
        raise DecodeError("the identity is not a public key")
    return point
