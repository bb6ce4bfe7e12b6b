"""Runs a script or a module as `python` would, with amcl in place of py_ecc and Charm."""

import builtins
import os
import runpy
import sys
from importlib.machinery import SourceFileLoader
from pkgutil import get_importer
from types import ModuleType

from . import install

USAGE = "usage: python -m amcl.compat (SCRIPT | -m MODULE | -c CODE) [ARGS]"

# This is what the interpreter calls. The public functions of runpy lend `__main__` only until they
# return, which is too soon for a program's threads and exit handlers.
run_as_main = vars(runpy)["_run_module_as_main"]


def refuse(message: str) -> SystemExit:
    print(message, file=sys.stderr)
    return SystemExit(2)


def search_first(folder: str) -> None:
    """In place of the working folder, which `python -m` put there unless -I or -P forbade it."""
    if not (sys.flags.isolated or getattr(sys.flags, "safe_path", False)):
        sys.path[0] = folder


def run_script(script: str, namespace: dict[str, object]) -> None:
    path = os.path.join(os.getcwd(), script)
    if get_importer(path):  # a folder or a zip file
        search_first(path)
        if sys.path[0] != path:
            sys.path.insert(0, path)
        run_as_main("__main__", alter_argv=False)
        return
    try:
        with open(path, "rb") as file:
            source = file.read()
    except OSError as error:
        cause = f"[Errno {error.errno}] {error.strerror}"
        raise refuse(f"{sys.executable}: can't open file {path!r}: {cause}") from None
    search_first(os.path.dirname(os.path.realpath(path)))
    namespace.update(__file__=path, __cached__=None, __loader__=SourceFileLoader("__main__", path))
    exec(compile(source, path, "exec"), namespace)


def run(first: str, rest: list[str]) -> None:
    """Everything after the program is the program's, so argparse, which drops `--`, is unfit."""
    program = sys.modules["__main__"] = ModuleType("__main__")
    vars(program)["__builtins__"] = builtins
    if not first.startswith("-"):
        sys.argv = [first, *rest]
        run_script(first, vars(program))
        return
    option, values = first[:2], [first[2:], *rest] if first[2:] else rest
    if option not in ("-m", "-c"):
        raise refuse(f"{USAGE}\nunknown option {first}; Python's own go before -m amcl.compat")
    if not values:
        raise refuse(f"{USAGE}\n{option} needs an argument")
    sys.argv = [option, *values[1:]]
    if option == "-m":
        run_as_main(values[0])
    else:
        search_first("")
        exec(compile(values[0], "<string>", "exec"), vars(program))


def main() -> None:
    if len(sys.argv) < 2:
        raise refuse(USAGE)
    if sys.argv[1] in ("-h", "--help"):
        print(USAGE, __doc__, sep="\n\n")
        return
    install()
    try:
        run(sys.argv[1], sys.argv[2:])
    except Exception as error:
        # The program's traceback starts at its own first frame.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)


if __name__ == "__main__":
    main()
