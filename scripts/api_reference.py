"""Prints docs/api.md, from the signatures and docstrings of everything public."""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any

import amcl

SCHEMES = ("ec", "eddsa", "xdh", "bls", "mpin", "rsa", "keys", "x509", "hashes", "aes", "rng")
PROTOCOLS = ("groth16", "kzg", "evm", "bbs")
TOOLS = ("compat", "toolkit", "excess", "export", "check", "check.strategies")
ALGEBRA = ("Fp", "Fr", "Fp2", "Fp12", "Poly", "G1", "Point", "GT")

HEAD = """# API reference

`make generate-docs` builds this page from the docstrings. The other pages have examples, and the
package's annotations have the types.

`E` is a curve. `E.G` and `E.G2` are like `E.G1`, `E.TwistPoint` like `E.Point`, and `E.Fp4` like
`E.Fp12`. Only a pairing curve has the towers, `G1`, `G2`, `GT` and the pairings. The
[reference](algebra.md) has the same algebra, and some [tools for lessons](learning.md).
"""


def is_ours(thing: object) -> bool:
    return str(getattr(thing, "__module__", "")).startswith("amcl")


def arguments(function: Any) -> str:
    """As the source writes them, without annotations."""
    node = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    assert isinstance(node, ast.FunctionDef)
    for each in ast.walk(node.args):
        if isinstance(each, ast.arg):
            each.annotation = None
    node.args.args = [each for each in node.args.args if each.arg not in ("self", "cls")]
    return f"({ast.unparse(node.args)})"


def prose(text: str | None) -> str:
    """On one line, with no star outside code to turn it italic."""
    line = " ".join((text or "").split())
    return re.sub(r"(`[^`]*`)|\*", lambda found: found[1] or r"\*", line)


def item(signature: str, text: str | None) -> str:
    return f"- `{signature}`" + (f": {prose(text)}" if text else "")


def members(kind: type, owner: str) -> Iterator[str]:
    for name in dir(kind):
        member = inspect.getattr_static(kind, name)
        if name.startswith("_"):
            continue
        if isinstance(member, property | cached_property):
            yield item(f".{name}", member.__doc__)
        elif isinstance(member, classmethod | staticmethod) and is_ours(member.__func__):
            yield item(f"{owner}.{name}{arguments(member.__func__)}", member.__doc__)
        elif inspect.isfunction(member) and is_ours(member):
            yield item(f".{name}{arguments(member)}", member.__doc__)
        elif name in ("generator", "identity", "modulus"):
            yield item(f"{owner}.{name}", None)
    for name in getattr(kind, "_fields", None) or getattr(kind, "__dataclass_fields__", ()):
        if not name.startswith("_"):
            yield item(f".{name}", None)


def describe_class(kind: type, name: str) -> Iterator[str]:
    makers = (getattr(kind, maker) for maker in ("__new__", "__init__"))
    written = [m for m in makers if is_ours(m) and m.__code__.co_filename.endswith(".py")]
    # A constructor that takes anything exists only to name the class methods to use instead.
    signatures = [s for s in map(arguments, written) if "*arguments" not in s and name != "E"]
    yield f"\n### `{name}{''.join(signatures[:1])}`\n"
    doc = vars(kind).get("__doc__")
    if doc and not doc.startswith(f"{kind.__name__}("):
        yield prose(doc) + "\n"
    yield from members(kind, name)


def public_names(module: ModuleType) -> list[str]:
    def is_own(name: str, thing: object) -> bool:
        return not name.startswith("_") and getattr(thing, "__module__", "") == module.__name__

    return getattr(module, "__all__", [n for n, thing in vars(module).items() if is_own(n, thing)])


def describe_module(module: ModuleType) -> Iterator[str]:
    yield f"\n## {module.__name__}\n\n{prose(str(module.__doc__).split('>>>')[0])}\n"
    things = {name: getattr(module, name) for name in public_names(module)}
    classes = {name: thing for name, thing in things.items() if inspect.isclass(thing)}
    for name, thing in things.items():
        if inspect.isfunction(inspect.unwrap(thing)):
            yield item(f"{name}{arguments(thing)}", thing.__doc__)
        elif name in classes and (issubclass(thing, Exception) or module is amcl):
            # The package's own classes are for annotations. A curve's are described below.
            yield item(name, classes.pop(name).__doc__)
    for name, kind in classes.items():
        yield from describe_class(kind, name)


def page() -> Iterator[str]:
    E = amcl.curve("bls12_381")
    yield HEAD
    yield from describe_module(amcl)
    yield from describe_class(type(E), "E")
    yield from (item(f".{name}", None) for name in vars(E) if not name.startswith("_"))
    for name in ALGEBRA:
        yield from describe_class(getattr(E, name), f"E.{name}")
    for name in (*SCHEMES, *PROTOCOLS, *TOOLS):
        yield from describe_module(import_module(f"amcl.{name}"))


if __name__ == "__main__":
    print("\n".join(page()).replace("\n\n\n", "\n\n").rstrip())
