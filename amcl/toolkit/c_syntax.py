"""C declarations of constants."""

import textwrap
from collections.abc import Sequence

Literals = Sequence[str] | Sequence["Literals"]
"""The entries of an array, to any depth."""

INDENT = "    "


def define(name: str, value: int) -> str:
    return f"#define {name} {int(value)}"


def _dimensions(values: Literals | str) -> str:
    return "" if isinstance(values, str) else f"[{len(values)}]{_dimensions(values[0])}"


def _braced(values: Literals, indent: str) -> str:
    inner = indent + INDENT
    rows = [_braced(row, inner) for row in values if not isinstance(row, str)]
    if rows:
        return "{\n" + "".join(f"{inner}{row},\n" for row in rows) + indent + "}"
    lines = textwrap.wrap(", ".join(map(str, values)), 97 - len(inner), break_on_hyphens=False)
    return "{" + f"\n{indent} ".join(lines) + "}"


def array(c_type: str, name: str, values: Literals) -> str:
    body = f"\n{INDENT}{_braced(values, INDENT)}"
    return f"static const {c_type} {name}{_dimensions(values)} ={body};"
