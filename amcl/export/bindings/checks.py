"""What a package's tests check: the answers, and the wrong input that follows from them."""

from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from ..api.model import Api, Argument, Kind, Method
from .answers import Outcome, answers

ITEMS: dict[str, Kind] = {"values": "value", "messages": "data"}
"""The kind of the items of each kind of list."""


class Check(NamedTuple):
    arguments: list[tuple[Argument, Any]]
    """Each is bytes, a list of them, a number, the name of an option, or None for a null."""
    expected: Outcome | bytes | bool | int


def _plain(value: Any, size: int) -> Any:
    """The size is that of a value of a type, to which the identity of sec1 is padded."""
    if isinstance(value, list):
        return [_plain(each, size) for each in value]
    return value if isinstance(value, (Outcome, int, str)) else bytes(value).ljust(size, b"\0")


def _spoiled(check: Check, receiver: Argument | None, nullable: Container[str]) -> Iterator[Check]:
    for i, (argument, value) in enumerate(check.arguments):
        wrong: list[tuple[Any, Outcome]] = []
        if argument.kind == "bytes":
            wrong += [(each, Outcome.LENGTH) for each in (value[:-1], value + b"\0", b"")]
        # A null receiver is an error of the language's own making.
        if argument.kind in nullable and argument != receiver:
            wrong.append((None, Outcome.NULL))
        if ITEMS.get(argument.kind, "") in nullable:
            wrong.append(([*value[:-1], None], Outcome.NULL))
        for each, outcome in wrong:
            yield Check(
                [*check.arguments[:i], (argument, each), *check.arguments[i + 1 :]], outcome
            )


def checks(
    api: Api, subject: Any, nullable: Container[str]
) -> Iterator[tuple[Method, list[Check]]]:
    known: dict[str, list[Check]] = {}
    for path, values, result in answers(api, subject):
        method = api.methods[path]
        taken = zip((a for a in method.arguments if a.kind != "random"), values, strict=True)
        arguments = [(each, _plain(value, each.size * bool(each.type))) for each, value in taken]
        check = Check(arguments, _plain(result, method.result.room * bool(method.result.type)))
        known.setdefault(path, []).append(check)
    # Any value that is passed to a method also shows that its type reads back what it was given.
    samples = {
        argument.type: value
        for found in known.values()
        for argument, value in found[0].arguments
        if argument.kind == "value"
    }
    for name in api.types:
        reads = Check(
            [(api.methods[f"{name}.from_bytes"].arguments[0], samples[name])], samples[name]
        )
        known.setdefault(f"{name}.from_bytes", []).insert(0, reads)
    for path, method in api.methods.items():
        yield method, [*known[path], *_spoiled(known[path][0], method.receiver, nullable)]
