"""Every public name has a description, and a place in the API's pages."""

import inspect
import re
from pkgutil import resolve_name

from public_names import of_class, of_member, of_module, path_of, public_names

from support import ROOT

DIRECTIVE = re.compile(r"^::: (\S+)\n((?: .*\n)*)", re.MULTILINE)


def listed(names):
    return sorted(f"{name.written_in} {name.name}" for name in names)


def shown_by(path, options):
    """What mkdocstrings writes for one directive."""
    parent, _, last = path.rpartition(".")
    thing = getattr(resolve_name(parent), last, None) if parent else None
    thing = resolve_name(path) if thing is None else thing
    if inspect.ismodule(thing):
        itself, *members = of_module(thing)
        return [itself] if " members: false" in options else [itself, *members]
    if not inspect.isclass(thing):
        return list(of_member(resolve_name(parent), last))
    if not (inherited := re.search("inherited_members: (.*)", options)):
        return list(of_class(thing))
    chosen = re.findall(r"\w+", inherited[1])
    return [n for n in of_class(thing) if n.written_in == path_of(thing) or n.name in chosen]


def test_the_search_finds_every_kind_of_name():
    assert set(listed(public_names())) >= {
        "amcl.serial ",
        "amcl.serial.writing dumps",
        "amcl.kzg.layout BYTES_PER_BLOB",
        "amcl.algebra.pairing.PairingCurve Fp12",
        "amcl.algebra.points.SubgroupPoint hash_to_curve",
        "amcl.groth16.verifier.Proof a",
        "amcl._keys.Key curve",
        "amcl_reference.forms.weierstrass.WeierstrassPoint slope",
    }


def test_every_public_name_has_a_description():
    assert listed(name for name in public_names() if not name.description) == []


def test_every_public_name_is_on_a_page():
    text = "".join(page.read_text("utf-8") for page in (ROOT / "docs/api").glob("*.md"))
    shown = {name for directive in DIRECTIVE.findall(text) for name in shown_by(*directive)}
    assert listed(public_names() - shown) == []
