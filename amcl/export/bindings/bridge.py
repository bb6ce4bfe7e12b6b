"""The C that stands between every binding and amcl.h, so that a language has one native call."""

from collections.abc import Iterator, Sequence

from ..api.model import Api, Argument, Method
from ..templates import WRITTEN_BY

SYMBOL = "amcl_bridge_call"
_READERS = {
    "values": "const uint8_t *{name} = take_values(call, {size});",
    "data": "const amcl_bytes {name} = take_data(call);",
    "messages": "const amcl_bytes *{name} = take_messages(call);",
    "number": "const int64_t {name} = take_number(call, {bounds[0]}, {bounds[1]});",
    "choice": "const int64_t {name} = take_number(call, {bounds[0]}, {bounds[1]});",
}


def numbered(apis: Sequence[Api]) -> list[tuple[Api, Method]]:
    """Every method. Its place in this list is its number, to C and to each language."""
    return [(api, method) for api in apis for method in api.methods.values()]


def _reader(argument: Argument) -> str:
    reader = _READERS.get(argument.kind, "const uint8_t *{name} = take(call, {size});")
    return reader.format_map(argument._asdict())


def _function(name: str, method: Method) -> Iterator[str]:
    result = method.result
    steps = [f"is_ready(call, {result.length or result.room})", method.expression, result.after]
    yield f"static int {name}(bridge_call *call)\n{{"
    yield from (f"    {_reader(each)}" for each in method.arguments)
    yield "    return " + " &&\n           ".join(filter(None, steps)) + ";\n}\n"


def source(apis: Sequence[Api]) -> str:
    methods = [(f"{api.name}__{each.path.replace('.', '_')}", each) for api, each in numbered(apis)]
    lines = [f'/* The methods of the bindings. {WRITTEN_BY} */\n#include "call.h"\n']
    lines += [line for name, method in methods for line in _function(name, method)]
    lines.append("static int (*const FUNCTIONS[])(bridge_call *) = {")
    lines += [f"    {name}," for name, _ in methods]
    lines += [
        "};\n",
        f"ptrdiff_t {SYMBOL}(uint32_t function, uint8_t *buffer, size_t length, size_t room)\n{{",
        f"    if (function >= {len(methods)})\n        return -1;",
        "    return run(FUNCTIONS[function], buffer, length, room);",
        "}\n",
    ]
    return "\n".join(lines)
