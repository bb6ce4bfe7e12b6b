"""The `amcl` command."""

import argparse
import sys
from collections.abc import Sequence

from .. import __version__
from ..errors import Error


def _demo(arguments: argparse.Namespace) -> int:
    from .demo import run

    return 0 if run() else 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="amcl", description="Elliptic curves and pairings.")
    parser.add_argument("--version", action="version", version=f"amcl {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    demo = commands.add_parser("demo", help="compute pairings, and check one against the reference")
    demo.set_defaults(run=_demo)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except (Error, ImportError) as error:
        print(f"amcl: {error}", file=sys.stderr)
        return 2
