"""What a description is made of: C declarations, and the types and methods that stand on them."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

_WIDTH = 100


class Type(NamedTuple):
    """A kind of value that a binding keeps apart from the others. It holds `size` checked bytes."""

    name: str
    size: int
    doc: str
    is_secret: bool = False


class Choice(NamedTuple):
    """An enumeration. C knows each option by its position."""

    name: str
    options: tuple[str, ...]
    doc: str


Kind = Literal["value", "bytes", "data", "values", "messages", "number", "choice", "random"]


class Argument(NamedTuple):
    """What a binding passes to C. `bytes` have a fixed size, and `data` has any."""

    name: str
    kind: Kind
    type: str = ""
    size: int = 0
    bounds: tuple[int, int] = (0, 0)


class Result(NamedTuple):
    """What a binding gets back. C needs `room` bytes, and `growth` more for each byte of input."""

    kind: Literal["value", "data", "number", "verdict"]
    type: str = ""
    room: int = 0
    growth: int = 0
    length: str = ""
    """In C, the most that is written, if it is not `room`."""
    after: str = ""
    """In C, a last step that must also succeed."""


class Parameter(NamedTuple):
    """One or two parameters of a C function. In each text, $ stands for the parameter's name."""

    declared: str
    passed: str = "$"
    arguments: tuple[Argument, ...] = ()
    result: Result | None = None


class Method(NamedTuple):
    """A function of a binding. One with no owner belongs to the curve itself."""

    owner: str
    name: str
    doc: str
    refusal: str
    """Why C may refuse arguments of the right types, if it can."""
    arguments: tuple[Argument, ...]
    result: Result
    expression: str
    """In C, what does the work and is true on success."""

    @property
    def path(self) -> str:
        return f"{self.owner}.{self.name}".lstrip(".")

    @property
    def receiver(self) -> Argument | None:
        """The argument that the method is called on."""
        return next((each for each in self.arguments[:1] if _is_of(self.owner, each)), None)

    @property
    def given(self) -> list[Argument]:
        """The arguments that a caller writes between the brackets."""
        return [each for each in self.arguments if each.kind != "random" and each != self.receiver]


def _is_of(owner: str, argument: Argument) -> bool:
    return (argument.kind, argument.type) == ("value", owner)


def comment(text: str) -> str:
    lines = textwrap.wrap(text, _WIDTH - 6)
    return "/* " + "\n * ".join(lines) + " */"


@dataclass
class Api:
    """The API of one curve, or of RSA."""

    name: str
    header: list[str] = field(default_factory=list)
    symbols: list[str] = field(default_factory=list)
    types: dict[str, Type] = field(default_factory=dict)
    choices: dict[str, Choice] = field(default_factory=dict)
    methods: dict[str, Method] = field(default_factory=dict)
    validators: dict[str, str] = field(default_factory=dict)
    _is_section_new: bool = False

    def section(self, text: str) -> None:
        self.header += ["", comment(text)]
        self._is_section_new = True

    def define(self, name: str, value: object) -> None:
        """In the value, @ stands for the start of this part's macros."""
        self.header.append(f"#define @{name} {value}".replace("@", f"AMCL_{self.name.upper()}_"))

    def declare(
        self, name: str, doc: str = "", returns: str = "int", /, **parameters: Parameter
    ) -> "Function":
        """Adds a function to amcl.h."""
        function = Function(self, f"amcl_{self.name}_{name}", doc, returns, parameters)
        declared = [each.declared.replace("$", key) for key, each in parameters.items()]
        unbroken = [part.replace(" ", "~") for each in declared for part in each.split(", ")]
        text = f"{returns}~{function.symbol}({', '.join(unbroken) or 'void'});"
        self.header += [""] * self._is_section_new + [comment(doc)] * bool(doc)
        self._is_section_new = False
        self.header.append(textwrap.fill(text, _WIDTH, subsequent_indent="    ").replace("~", " "))
        self.symbols.append(function.symbol)
        return function

    def add_type(self, type: Type, validator: str = "", rule: str = "") -> Type:
        """The validator is a call in C, of $, and the rule says what it refuses."""
        self.types[type.name] = type
        self.validators[type.name] = validator and f"amcl_{self.name}_{validator}"
        check = validator and self.validators[type.name].replace("$", "bytes") + " && "
        self._add_copy(
            type,
            "from_bytes",
            f"Reads a value from its {type.size} bytes.",
            f"{check}put(call, bytes)",
            rule and f"the bytes are not {rule}",
            (Argument("bytes", "bytes", size=type.size),),
        )
        return type

    def add_constant(self, type: Type, name: str, doc: str, value: bytes) -> None:
        escaped = "".join(f"\\x{byte:02x}" for byte in value)
        self._add_copy(type, name, doc, f'put(call, "{escaped}")')

    def _add_copy(
        self,
        type: Type,
        name: str,
        doc: str,
        expression: str,
        refusal: str = "",
        arguments: tuple[Argument, ...] = (),
    ) -> None:
        result = Result("value", type.name, type.size)
        method = Method(type.name, name, doc, refusal, arguments, result, expression)
        self.methods[method.path] = method

    def methods_of(self, owner: str) -> list[Method]:
        return [each for each in self.methods.values() if each.owner == owner]


class Function(NamedTuple):
    """A function of C."""

    api: Api
    symbol: str
    doc: str
    returns: str
    parameters: Mapping[str, Parameter]

    def bind(self, path: str, doc: str = "", /, refusal: str = "", **changes: Parameter) -> None:
        """Makes it a method in every language, with some of its parameters changed.

        One function may be bound many times: g1_add adds points, and also aggregates keys.
        """
        owner, _, name = path.rpartition(".")
        parameters = {**self.parameters, **changes}
        arguments = [
            argument._replace(name=argument.name.replace("$", key))
            for key, each in parameters.items()
            for argument in each.arguments
        ]
        receiver = next((each for each in arguments if _is_of(owner, each)), None)
        arguments.sort(key=lambda each: each != receiver)
        result = next((each.result for each in parameters.values() if each.result), None)
        passed = (each.passed.replace("$", key) for key, each in parameters.items())
        expression = f"{self.symbol}({', '.join(passed)})"
        if self.returns == "void":
            expression = f"({expression}, 1)"
        self.api.methods[path] = Method(
            owner,
            name,
            doc or self.doc,
            refusal,
            tuple(arguments),
            result or Result("verdict"),
            expression,
        )
