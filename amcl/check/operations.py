"""The operations of the protocol that a curve has, and choosing among them by name."""

from collections.abc import Iterable
from functools import cache

from ..errors import Error
from .subjects import algebra, bbs, bls, ec, evm, gt, hashing, kzg, rsa, symmetric, transforms
from .subjects.algebra import LONGEST_TAG as LONGEST_TAG
from .subjects.operation import Answer as Answer
from .subjects.operation import Operation as Operation
from .target import Target

_SUBJECTS = (algebra, gt, hashing, transforms, bls, bbs, ec, rsa, symmetric, kzg, evm)


@cache
def operations(target: Target) -> dict[str, Operation]:
    return {op.name: op for subject in _SUBJECTS for op in subject.operations(target)}


def split_names(names: str | Iterable[str]) -> list[str]:
    listed = names.split(",") if isinstance(names, str) else names
    return [name.strip().removesuffix(".*") for name in listed]


def _names_for(op: str) -> tuple[str, ...]:
    first, dot, last = op.partition(".")
    return op, first, f"*{dot}{last}" if dot else op


def select(target: Target, names: str | Iterable[str], with_additions: bool = True) -> list[str]:
    """The operations with these names, first parts as in "fp", or last parts as in "*.inv"."""
    offered, chosen = operations(target), set()
    for name in split_names(names):
        if not (found := {op for op in offered if name in _names_for(op)}):
            choices = ", ".join(dict.fromkeys(op.partition(".")[0] for op in offered))
            in_format = f" in the format {target.format}" if target.format else ""
            raise Error(
                f"{target.name!r} has no operation {name!r}{in_format}; name one, such as g1.mul, "
                f"or choose from: {choices}"
            )
        chosen |= {
            op for op in found if with_additions or op == name or not offered[op].is_addition
        }
    return [op for op in offered if op in chosen]
