"""What an export's shared library shows, in the forms that three linkers read."""

import re
from collections.abc import Sequence

from .templates import read


def symbol_lists(functions: Sequence[str]) -> dict[str, str]:
    """The functions are added to the few names that amcl.h has for every export."""
    common = re.sub(r"/\*.*?\*/", "", read("amcl.h"), flags=re.DOTALL)
    functions = [*re.findall(r"^\w+ (amcl_\w+)\(", common, re.MULTILINE), *functions]
    objects = re.findall(r"\bamcl_sha\w+", common)
    names = [*objects, *functions]
    exported = [*(f"{name} DATA" for name in objects), *functions]
    return {
        "symbols/amcl.map": "{\nglobal:\n" + "".join(f"{n};\n" for n in names) + "local: *;\n};\n",
        "symbols/amcl.exp": "".join(f"_{name}\n" for name in names),
        "symbols/amcl.def": "".join(f"{line}\n" for line in ("EXPORTS", *exported)),
    }
