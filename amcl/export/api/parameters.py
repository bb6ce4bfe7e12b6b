"""The kinds of parameter. What is passed is written in the terms of files/bridge/call.h."""

from .model import Api, Argument, Choice, Parameter, Result, Type

_IN, _OUT = "const uint8_t *$", "uint8_t *$"
SEED_BYTES = 48

RANDOM = Parameter(
    "amcl_drbg *$",
    f"seeded(call, $, {SEED_BYTES})",
    (Argument("$", "random", size=SEED_BYTES),),
)
COUNT = Parameter("size_t $", "call->count")
MESSAGES = Parameter(
    "const amcl_bytes *$",
    "$",
    (Argument("$", "messages"),),
    Result("verdict", room=16, growth=2, length="0"),
)
NUMBER_OUT = Parameter(
    "int *$", "&call->number", (), Result("number", room=8, after="put_number(call)")
)


def given(expression: str) -> Parameter:
    """A parameter that a binding fills in, and its caller never sees."""
    return Parameter("", expression)


def value(type: Type, name: str = "$") -> Parameter:
    return Parameter(_IN, name, (Argument(name, "value", type.name, type.size),))


def values(type: Type) -> Parameter:
    return Parameter(_IN, "$", (Argument("$", "values", type.name, type.size),))


def fixed(size: int) -> Parameter:
    return Parameter(_IN, "$", (Argument("$", "bytes", size=size),))


def data(length: str = "length") -> Parameter:
    return Parameter(f"{_IN}, size_t {length}", "$.data, $.length", (Argument("$", "data"),))


def hashed(bits: int, with_length: bool = False) -> Parameter:
    """In place of a digest: a message, which is hashed with SHA-2."""
    passed = f"hashed(call, &amcl_sha{bits}, message)" + (f", {bits // 8}" if with_length else "")
    return Parameter("", passed, (Argument("message", "data"),))


def number(type: str, least: int, most: int) -> Parameter:
    return Parameter(f"{type} $", f"({type})$", (Argument("$", "number", bounds=(least, most)),))


def choice(api: Api, among: Choice, name: str = "$") -> Parameter:
    api.choices[among.name] = among
    argument = Argument(name, "choice", among.name, bounds=(0, len(among.options) - 1))
    return Parameter("int $", f"(int){name}", (argument,))


def out(type: Type, checked_by: Api | None = None) -> Parameter:
    """A function that writes a wider type than this one needs the API, to check what it wrote."""
    after = checked_by.validators[type.name].replace("$", "call->out") if checked_by else ""
    return Parameter(_OUT, "call->out", (), Result("value", type.name, type.size, after=after))


def bytes_out(room: int, growth: int = 0, length: str = "") -> Parameter:
    return Parameter(_OUT, "call->out", (), Result("data", "", room, growth, length))


def sized_out(length: str, room: int, growth: int = 0, most: str = "") -> Parameter:
    """Bytes whose length the function also writes."""
    result = Result("data", "", room, growth, most)
    return Parameter(f"{_OUT}, size_t *{length}", "call->out, &call->length", (), result)
