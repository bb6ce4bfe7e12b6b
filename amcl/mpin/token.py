"""A token as a file: JSON that holds a curve's name and canonical bytes."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .._arguments import as_bytes, byte_count, bytes_like
from .._encoding.shallow_json import load_json
from ..algebra.lookup import resolve
from ..errors import DecodeError
from .profile import Profile

if TYPE_CHECKING:
    from .._arguments import BytesLike
    from ..algebra.curve import Curve
    from ..algebra.points import SubgroupPoint

LONGEST_FILE = 1 << 16
_FORMAT = "amcl M-Pin token"
_TEXT_FIELDS = ("curve", "variant", "dst", "identity", "token")


def write(profile: Profile, identity: bytes, token: SubgroupPoint) -> bytes:
    texts = (
        profile.curve.name,
        profile.variant,
        profile.dst.hex(),
        identity.hex(),
        profile.encode(token).hex(),
    )
    fields = {"format": _FORMAT, "version": 1} | dict(zip(_TEXT_FIELDS, texts, strict=True))
    return json.dumps(fields, indent=2).encode() + b"\n"


def read(data: BytesLike, curve: Curve | None) -> tuple[bytes, bytes, Profile]:
    """The identity, the token and the profile."""
    if byte_count(data := bytes_like(data, "data")) > LONGEST_FILE:
        raise DecodeError(f"a token file has at most {LONGEST_FILE:,} bytes")
    try:
        fields = load_json(as_bytes(data, "data"))
    except ValueError as error:
        raise DecodeError(f"a token file is JSON, and this is not: {error}") from None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise DecodeError(f'this is not a token file: its "format" is not "{_FORMAT}"')
    if fields.get("version") != 1:
        raise DecodeError("this token file is not of version 1; a newer amcl may read it")
    if missing := [name for name in _TEXT_FIELDS if not isinstance(fields.get(name), str)]:
        raise DecodeError(f'the token file lacks the string "{missing[0]}"')
    E = resolve(fields["curve"] if curve is None else curve)
    if E.name != fields["curve"] and curve is not None:
        raise DecodeError(f"the token is for the curve {fields['curve']!r}, not {E.name}")
    try:
        dst, identity, token = (bytes.fromhex(fields[name]) for name in _TEXT_FIELDS[2:])
    except ValueError:
        raise DecodeError('"dst", "identity" and "token" are hex in a token file') from None
    return identity, token, Profile(E, fields["variant"], dst)
