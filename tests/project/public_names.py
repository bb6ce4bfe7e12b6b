"""Finds every public name by looking at the running packages, and its description in the source."""

import ast
import inspect
import pkgutil
import sys
from functools import cache
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import amcl
import amcl_reference

# Users reach the algebra through a curve, and the command line through a shell.
NOT_FOR_IMPORT = ("algebra", "cli", "csrc", "notebooks")
DEEPER_MODULES = (
    "amcl.check.strategies",
    "amcl.check.wire",
    "amcl.compat.charm",
    "amcl_reference.digits",
    "amcl_reference.integers",
    "amcl_reference.miller",
)
ONE_CURVE_OF_EACH_KIND = ("bls12_381", "ss512", "p256", "ed25519", "curve25519", "ristretto255")


class Name(NamedTuple):
    written_in: str
    """The module or the class whose source defines it."""
    name: str
    """It is empty for that module or class itself."""
    description: str | None


def is_ours(thing):
    return str(getattr(thing, "__module__", "")).startswith("amcl")


def path_of(thing):
    return f"{thing.__module__}.{thing.__qualname__}"


def public_modules():
    children = [child.name for child in pkgutil.iter_modules(amcl.__path__)]
    names = [f"amcl.{name}" for name in children if name[0] != "_" and name not in NOT_FOR_IMPORT]
    return [amcl, amcl_reference, *map(import_module, [*names, *DEEPER_MODULES])]


@cache
def source_of(module_name):
    return ast.parse(Path(sys.modules[module_name].__file__).read_bytes())


@cache
def body_of(kind):
    """Nothing, for a class that was made at run time."""
    classes = (node for node in source_of(kind.__module__).body if isinstance(node, ast.ClassDef))
    return next((node for node in classes if node.name == kind.__name__), None)


def assigned(statements, is_local=False):
    """Each name or attribute of self that is declared or set, with the string that follows it."""
    for statement, following in pairwise([*statements, None]):
        is_text = isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant)
        text = following.value.value if is_text else None
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            target = statement.targets[0] if hasattr(statement, "targets") else statement.target
            for node in getattr(target, "elts", [target]):
                if isinstance(node, ast.Name) and not is_local:
                    yield node.id, text
                elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self":
                    yield node.attr, text
        elif not isinstance(statement, ast.ClassDef):
            for block in (getattr(statement, part, []) for part in ("body", "orelse")):
                yield from assigned(block, is_local or isinstance(statement, ast.FunctionDef))


def described(node):
    """What the body of a module or a class defines, and the description of each."""
    found = {}
    for name, text in assigned(node.body):
        found[name] = found.get(name) or text
    conditional = [
        child for block in node.body if isinstance(block, ast.If) for child in block.body
    ]
    for child in (*node.body, *conditional):
        if isinstance(child, ast.FunctionDef | ast.ClassDef):
            found[child.name] = ast.get_docstring(child) or found.get(child.name)
    return found


def definition(module_name, name):
    """The module that defines what another offers, and its description there."""
    tree = source_of(module_name)
    if name in (own := described(tree)):
        return module_name, own[name]
    package = sys.modules[module_name].__package__
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.ImportFrom) else ():
            if (alias.asname or alias.name) == name and node.module:
                origin = import_module("." * node.level + node.module, package)
                return definition(origin.__name__, alias.name)
    return module_name, None


def written_bases(kind):
    return [base for base in kind.__mro__ if is_ours(base) and body_of(base)]


def members(kind, instance=None):
    """A member that overrides another needs a description of its own."""
    bases = written_bases(kind)
    declared = {base: described(body_of(base)) for base in bases}
    names = {name for found in declared.values() for name in found}
    names.update(*(vars(base) for base in kind.__mro__ if is_ours(base)))
    names.update(getattr(instance, "__dict__", ()))
    for name in sorted(name for name in names if name[0] != "_"):
        owner = next((base for base in bases if name in declared[base]), bases[0])
        yield Name(path_of(owner), name, declared[owner].get(name))


def offered_by(module):
    if module.__name__ == "amcl.curves":
        return []  # Its names are the catalogue of curves, which its description explains.
    own = [name for name in described(source_of(module.__name__)) if name[0] != "_"]
    return getattr(module, "__all__", own)


def of_class(kind, instance=None):
    written = written_bases(kind)[0]
    yield Name(path_of(written), "", ast.get_docstring(body_of(written)))
    yield from members(kind, instance)


def of_member(module, name):
    thing = getattr(module, name)
    if inspect.isclass(thing) and is_ours(thing):
        yield from of_class(thing)
    elif not inspect.ismodule(thing):
        origin, text = definition(module.__name__, name)
        yield Name(origin, name, text)


def of_module(module):
    yield Name(module.__name__, "", module.__doc__)
    for name in offered_by(module):
        yield from of_member(module, name)


def of_curve(curve):
    yield from of_class(type(curve), curve)
    kinds = [kind for kind in vars(curve).values() if inspect.isclass(kind)]
    for kind in (*kinds, curve.Fr.Vector, curve.G.Vector):
        yield from of_class(kind)


def of_package(package):
    """The classes that a program gets only by calling something."""
    for name in ONE_CURVE_OF_EACH_KIND:
        yield from of_curve(package.curve(name))
    E = package.curve("bls12_381")
    for value in (package.field(13)(1), E.prepare(E.G2.generator), E.Fr.sparse_matrix([], 0)):
        yield from of_class(type(value))


@cache
def public_names():
    classroom = amcl_reference.weierstrass(13, 1, 1)
    parameters = amcl_reference.curve("bls12_381").params
    return frozenset().union(
        *map(of_module, public_modules()),
        *map(of_package, (amcl, amcl_reference)),
        *(of_class(type(value), value) for value in (classroom, parameters, parameters.pairing)),
    )
