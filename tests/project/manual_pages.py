"""The pages of the manual, and their blocks of code."""

import re

from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)


def blocks(page, *languages):
    """With no language, every block."""
    found = _BLOCK.findall(page.read_text("utf-8"))
    return [code for language, code in found if language in languages or not languages]
