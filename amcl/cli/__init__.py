"""The `amcl` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import __version__
from ..errors import Error
from .tables import print_curves, print_radix


def _demo(arguments: argparse.Namespace) -> int:
    from .demo import run

    return 0 if run() else 1


def _curves(arguments: argparse.Namespace) -> int:
    print_curves()
    return 0


def _radix(arguments: argparse.Namespace) -> int:
    print_radix(arguments.modulus_bits, arguments.word_bits, arguments.min_field_excess)
    return 0


def _notebooks(arguments: argparse.Namespace) -> int:
    from .notebooks import copy_to

    copy_to(arguments.folder)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="amcl", description="Elliptic curves and pairings.")
    parser.add_argument("--version", action="version", version=f"amcl {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    demo = commands.add_parser("demo", help="compute pairings, and check one against the reference")
    demo.set_defaults(run=_demo)

    curves = commands.add_parser("curves", help="list the built-in curves")
    curves.set_defaults(run=_curves)

    radix = commands.add_parser("radix", help="choose the base in which to hold a modulus")
    radix.add_argument("modulus_bits", type=int, metavar="MODULUS_BITS")
    radix.add_argument(
        "--word-bits",
        type=int,
        nargs="+",
        default=[16, 32, 64],
        metavar="N",
        help="default: 16, 32 and 64",
    )
    radix.add_argument("--min-field-excess", type=int, default=4, metavar="N", help="default: 4")
    radix.set_defaults(run=_radix)

    notebooks = commands.add_parser("notebooks", help="copy the seven lessons into a folder")
    notebooks.add_argument("folder", type=Path, metavar="DIR")
    notebooks.set_defaults(run=_notebooks)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except (Error, ImportError, OSError) as error:
        print(f"amcl: {error}", file=sys.stderr)
        return 2
