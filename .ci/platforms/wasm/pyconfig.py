"""Run in Pyodide, this rewrites another Python's pyconfig.h with the values of Pyodide's build."""

import re
import sys
import sysconfig
from pathlib import Path

header = Path(sys.argv[1])
names = dict.fromkeys(re.findall(r"#\s*(?:define|undef) (\w+)", header.read_text()))
values = {name: sysconfig.get_config_var(name) for name in names} | {"_GNU_SOURCE": 1}
lines = [f"#define {name} {value}" for name, value in values.items() if value]
header.write_text("\n".join(["#pragma once", *lines, ""]))
