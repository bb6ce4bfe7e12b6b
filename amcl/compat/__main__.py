"""Runs a script or a module as `python` would, with amcl in place of py_ecc and Charm."""

import runpy
import sys
from argparse import REMAINDER, ArgumentParser
from pathlib import Path

from . import install


def main() -> None:
    parser = ArgumentParser(prog="python -m amcl.compat", description=__doc__)
    parser.add_argument("-m", dest="is_module", action="store_true", help="PROGRAM is a module")
    parser.add_argument("program", metavar="PROGRAM")
    parser.add_argument("arguments", nargs=REMAINDER, metavar="ARGS")
    options = parser.parse_args()
    install()
    sys.argv = [options.program, *options.arguments]
    if options.is_module:
        runpy.run_module(options.program, run_name="__main__", alter_sys=True)
    else:
        sys.path[0] = str(Path(options.program).resolve().parent)
        runpy.run_path(options.program, run_name="__main__")


if __name__ == "__main__":
    main()
