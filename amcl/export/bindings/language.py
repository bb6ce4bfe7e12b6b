"""What the languages share. Each one adds its syntax, and the fixed files in files/."""

import json
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from ..api.model import Api, Argument, Method
from ..parts import Part
from .answers import Outcome
from .bridge import numbered
from .checks import ITEMS, Check, checks

quoted = json.dumps


def pascal(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.replace(".", "_").split("_"))


def camel(name: str) -> str:
    return name[:1].lower() + pascal(name)[1:]


def wrapped(prefix: str, text: str) -> list[str]:
    return textwrap.wrap(text, 92, initial_indent=prefix, subsequent_indent=prefix)


def doc_block(text: str) -> list[str]:
    """A comment for Javadoc or TypeScript."""
    return [f"/** {text} */"] if len(text) < 84 else ["/**", *wrapped(" * ", text), " */"]


def indented(lines: Iterable[str], indent: str = "    ") -> list[str]:
    return [line and indent + line for line in lines]


def text(lines: Iterable[str]) -> str:
    return "\n".join(lines).rstrip() + "\n"


class Language(ABC):
    """Writes the package of one language."""

    name: ClassVar[str]
    test_command: ClassVar[str]
    core_folder: ClassVar[str] = "c"
    word_bits: ClassVar[int] = 64
    types: ClassVar[Mapping[str, str]]
    """For each kind of argument, its type, in which {} stands for the type of a value."""
    literals: ClassVar[Mapping[str, str]]
    """How a test writes bytes, a list, a number, an option and a value that it has read."""
    nullable: ClassVar[tuple[str, ...]] = ("value", "bytes", "data", "values", "messages")
    """The kinds of argument for which a null is an error."""
    verdict_is_error: ClassVar[bool] = False
    """Whether a failed check of a signature is an error, and not a false."""

    def __init__(self, parts: Sequence[Part], sources: Sequence[str]) -> None:
        self.parts, self.sources = parts, sources
        methods = numbered([part.api for part in parts])
        self._numbers = {(api.name, each.path): n for n, (api, each) in enumerate(methods)}

    @abstractmethod
    def files(self) -> Iterator[tuple[str, Iterable[str]]]:
        """The name and the lines of each file that depends on the description."""

    @abstractmethod
    def call(self, api: Api, method: Method, arguments: Sequence[str]) -> str:
        """A call of the method. Any receiver is the first of the arguments."""

    @abstractmethod
    def example(self) -> Iterable[str]:
        """The program of the README."""

    def type(self, argument: Argument) -> str:
        return self.types[argument.kind].format(argument.type)

    def option(self, name: str) -> str:
        return pascal(name)

    def doc(self, method: Method) -> str:
        if method.result.kind == "verdict":
            return method.doc
        return method.doc + (method.refusal and f" It fails if {method.refusal}.")

    def native_arguments(self, api: Api, method: Method) -> str:
        """What every language's packer needs to make the call."""
        number = self._numbers[api.name, method.path]
        return f"{number}, {method.result.room}, {method.result.growth}"

    def refusal(self, api: Api, method: Method) -> str:
        return quoted(f"{api.name}: {method.refusal or 'an argument is not valid'}")

    def returned(self, api: Api, method: Method, forms: Mapping[str, str]) -> str:
        """The native call, in the form that a language has for this kind of result."""
        return forms[method.result.kind].format(
            native=self.native_arguments(api, method),
            refusal=self.refusal(api, method),
            type=method.result.type,
        )

    def literal(self, api: Api, argument: Argument, value: Any) -> str:
        if value is None:
            return self.literals["null"]
        if argument.kind in ITEMS:
            item = argument._replace(kind=ITEMS[argument.kind])
            items = ", ".join(self.literal(api, item, each) for each in value)
            return self.literals["list"].format(items, type=self.type(item))
        if argument.kind == "choice":
            return self.literals["choice"].format(self.option(value), type=argument.type)
        if argument.kind == "number":
            return self.literals["number"].format(value)
        data = self.literals["bytes"].format(value.hex())
        if argument.kind != "value":
            return data
        read = self.call(api, api.methods[f"{argument.type}.from_bytes"], [data])
        return self.literals["value"].format(read)

    def tests(self, part: Part) -> Iterator[tuple[Method, list[tuple[str, str]]]]:
        """For each method, calls of it, each after the text of what it must give."""
        for method, found in checks(part.api, part.subject, self.nullable):
            calls = []
            for check in found:
                arguments = [self.literal(part.api, *each) for each in check.arguments]
                calls.append((self._expected(check), self.call(part.api, method, arguments)))
            yield method, calls

    def _expected(self, check: Check) -> str:
        expected = check.expected
        if expected is False and self.verdict_is_error:
            expected = Outcome.INVALID
        if isinstance(expected, Outcome):
            return quoted(expected.value)
        return quoted(expected.hex() if isinstance(expected, bytes) else str(expected).lower())

    def example_steps(self, message: str) -> tuple[Api, list[tuple[str, Method, str]]]:
        """A part, and for each step a variable, a method and its call. A verdict has no variable.

        It signs and verifies, or if no part can, makes a public key.
        """
        for api in (part.api for part in self.parts):
            prefix = next(
                (each for each in ("Bls", "Eddsa", "") if f"{each}PublicKey" in api.types), None
            )
            if prefix is not None:
                steps = [
                    ("secret", f"{prefix}SecretKey.generate", []),
                    ("key", f"{prefix}SecretKey.public_key", ["secret"]),
                    ("signature", f"{prefix}SecretKey.sign", ["secret", message]),
                    ("", f"{prefix}PublicKey.verify", ["key", message, self.borrowed("signature")]),
                ]
                break
        else:
            api = self.parts[0].api
            steps = [
                ("secret", "Scalar.random", []),
                ("key", "G1.mul_generator", [self.borrowed("secret")]),
            ]
        return api, [
            (variable, api.methods[path], self.call(api, api.methods[path], arguments))
            for variable, path, arguments in steps
        ]

    def borrowed(self, variable: str) -> str:
        return variable
