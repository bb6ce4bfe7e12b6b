"""The parts of RFC 9380 beside `hash_to_curve`: expanding a message, and encoding to a curve."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from amcl_reference.hashing import expand as textbook

from ...errors import Error
from ...hashes import expand_message
from ..target import Target
from ..wire import GROUPS
from . import algebra
from .algebra import LONGEST_TAG
from .operation import Answer, Operation, Violation

LONGEST_OUTPUTS = {"sha256": 255 * 32, "sha512": 255 * 64, "shake_128": 65535, "shake_256": 65535}


def _require_tag(dst: bytes) -> None:
    if not dst:
        raise Violation("the tag is empty", "RFC 9380, section 3.1")


def _expanded(
    expand: Callable[..., bytes], hash: str, E: Any, msg: bytes, dst: bytes, length: int
) -> Answer:
    """A library may leave a long tag to its caller, and may refuse a length of 0."""
    _require_tag(dst)
    if length > LONGEST_OUTPUTS[hash]:
        raise Error(f"the length is above {LONGEST_OUTPUTS[hash]}")
    return Answer([expand(msg, dst, length, hash)], len(dst) > LONGEST_TAG or not length)


def _encoded(group: str, E: Any, msg: bytes, dst: bytes) -> Answer:
    _require_tag(dst)
    return Answer([getattr(E, group).encode_to_curve(msg, dst)], len(dst) > LONGEST_TAG)


def operations(target: Target) -> Iterator[Operation]:
    offered = {op.name for op in algebra.operations(target)}
    for g, group in GROUPS.items():
        if f"{g}.hash" in offered and target.params.form != "ristretto":
            yield Operation(
                f"{g}.encode_to_curve",
                ("bytes", "bytes"),
                g,
                partial(_encoded, group),
                "The message is hashed to one element and mapped, and the cofactor is cleared.",
                "RFC 9380, section 3",
                is_addition=True,
            )
    for hash, longest in LONGEST_OUTPUTS.items():
        variant, section = ("xof", "5.3.2") if hash in textbook.XOFS else ("xmd", "5.3.1")
        yield Operation(
            f"expand_message.{hash}",
            ("bytes", "bytes", "scalar"),
            "bytes",
            partial(_expanded, expand_message, hash),
            f"The result is that of expand_message_{variant}, for a length of up to {longest}, "
            f"with a tag of over {LONGEST_TAG} bytes hashed first.",
            f"RFC 9380, section {section}",
            partial(_expanded, textbook.expand_message, hash),
        )
