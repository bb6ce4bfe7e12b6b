"""The `amcl` command."""

import argparse
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .. import __version__
from ..errors import Error
from ..toolkit import CompilerError
from .output import escape_what_cannot_be_encoded, until_the_reader_leaves
from .tables import print_curves, print_radix


def _demo(arguments: argparse.Namespace) -> int:
    from .demo import run

    return 0 if run() else 1


def _info(arguments: argparse.Namespace) -> int:
    from .info import print_info

    print_info()
    return 0


def _curves(arguments: argparse.Namespace) -> int:
    print_curves()
    return 0


def _radix(arguments: argparse.Namespace) -> int:
    print_radix(arguments.modulus_bits, arguments.word_bits, arguments.min_field_excess)
    return 0


def _notebooks(arguments: argparse.Namespace) -> int:
    from .notebooks import copy_to

    copy_to(arguments.folder, arguments.student)
    return 0


def _export(arguments: argparse.Namespace) -> int:
    from ..export import write
    from ..export.bindings import LANGUAGES
    from .specifications import read_specification

    curves = [*arguments.curve, *map(read_specification, arguments.spec)]
    write(arguments.folder, curves, arguments.rsa_bits, arguments.word_bits, arguments.language)
    advice = "amcl.h has the functions, and `make test` checks them"
    if language := LANGUAGES.get(arguments.language):
        advice = f"README.md has an example, and `{language.test_command}` checks the package"
    print(f"Wrote {arguments.folder}. Its {advice}.")
    return 0


def _add_export(commands: Any) -> None:
    export = commands.add_parser("export", help="write the core as C, or for another language")
    add = export.add_argument
    add("--curve", action="append", default=[], metavar="NAME", help="may be repeated")
    add("--spec", action="append", default=[], type=Path, metavar="FILE", help="a curve, as JSON")
    add("--rsa-bits", type=int, metavar="N", help="adds RSA, with moduli of this size")
    languages = "c, go, rust, java, javascript or csharp; default: c"
    add("--language", default="c", metavar="NAME", help=languages)
    word_bits = "16, 32 or 64; default: 32 for c and javascript, and 64 for the others"
    add("--word-bits", type=int, metavar="N", help=word_bits)
    add("folder", type=Path, metavar="DIR", help="new, empty, or an unchanged export")
    export.set_defaults(run=_export)


def _checking(arguments: argparse.Namespace) -> int:
    from . import checking

    return int(getattr(checking, f"run_{arguments.name}")(arguments))


def _add_choice_of_cases(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--cases", type=int, metavar="N", help="for each operation; default: every edge, and more")
    add("--ops", metavar="OPS", help="such as g1,fp.mul,pairing; default: all")
    add("--format", metavar="NAME", help="of points' bytes; default: the curve's")
    add("--bls", default="pop", metavar="MODE", help="basic, aug or pop; default: pop")
    add("--bls-keys", default="G1", metavar="GROUP", help="G1 or G2; default: G1")
    add("--kzg-setup", type=Path, metavar="FILE", help="trusted_setup.txt, for operations on blobs")
    parser.set_defaults(run=_checking)


def _add_checking(commands: Any) -> None:
    check = commands.add_parser("check", help="test another implementation, through an adapter")
    add = check.add_argument
    add("--curve", action="append", default=[], metavar="NAMES", help="one, or several with commas")
    add("--spec", type=Path, metavar="FILE", help="a curve's parameters, as JSON")
    _add_choice_of_cases(check)
    add("--timeout", type=float, default=20, metavar="S", help="for each reply; default: 20")
    add("--expect-convention", metavar="NAME", help="fail if the pairing follows another")
    add("--require", metavar="OPS", help="fail if one of these is unsupported")
    add("--allow", action="append", default=[], metavar="OP[:FAMILY]", help="accept its failures")
    add("--baseline", type=Path, metavar="FILE", help="accept the failures of this --json report")
    add("--replay", type=Path, metavar="FILE", help="ask only what failed in this --json report")
    add("--json", type=Path, metavar="FILE", help="write the report there too")
    add("--markdown", type=Path, metavar="FILE", help="the same, to paste into a bug report")
    add("--junit", type=Path, metavar="FILE", help="the same, as JUnit's XML")
    where = check.add_mutually_exclusive_group()
    where.add_argument("--jobs", type=int, default=1, metavar="N", help="processes; default: 1")
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    add("command", nargs="+", metavar="COMMAND", help="the adapter and its arguments, after --")

    vectors = commands.add_parser("vectors", help="write the same cases with answers, as JSON")
    curve = vectors.add_mutually_exclusive_group(required=True)
    curve.add_argument("--curve", metavar="NAME")
    curve.add_argument("--spec", type=Path, metavar="FILE", help="a curve's parameters, as JSON")
    _add_choice_of_cases(vectors)
    vectors.add_argument("--convention", metavar="NAME", help="of the pairing; default: milagro")
    vectors.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: the terminal")

    identify = commands.add_parser("identify", help="say what a point or a member of GT could be")
    identify.add_argument("value", nargs="*", metavar="VALUE", help="hex or JSON; default: stdin")
    identify.set_defaults(run=_checking)


def _groth16(arguments: argparse.Namespace) -> int:
    from .. import backend
    from . import groth16

    backend()  # or a wrong AMCL_BACKEND would be blamed on the first file
    return int(getattr(groth16, f"run_{arguments.action}")(arguments))


def _add_groth16(commands: Any) -> None:
    groth16 = commands.add_parser("groth16", help="prove and verify, with snarkjs's files")
    groth16.set_defaults(run=_groth16)
    actions = groth16.add_subparsers(
        title="commands", metavar="COMMAND", required=True, dest="action"
    )
    add = actions.add_parser("prove", help="write a proof, and its public values").add_argument
    add("key", metavar="ZKEY", help="the proving key, such as circuit.zkey")
    add("witness", metavar="WTNS", help="the witness, such as witness.wtns")
    add("proof", metavar="PROOF", help="the proof to write, such as proof.json")
    add("public", metavar="PUBLIC", help="the public values to write, such as public.json")
    add("--r1cs", metavar="FILE", help="the circuit, to say which constraint a witness fails")
    add("--check-key", action="store_true", help="test the subgroup of every point; it is slow")
    add("--threads", type=int, default=1, metavar="N", help="default: 1")

    statuses = "exit with 0 if a proof is valid, 1 if it is not, or 2 on a bad file"
    add = actions.add_parser("verify", help=statuses).add_argument
    add("key", metavar="KEY", help="the verifying key, such as verification_key.json")
    add("public", metavar="PUBLIC", help="the public values, such as public.json")
    add("proof", metavar="PROOF", help="the proof, such as proof.json")


def _adapter(arguments: argparse.Namespace) -> int:
    from .starters import run

    return run(arguments)


def _add_adapter(commands: Any) -> None:
    adapter = commands.add_parser("adapter", help="write an adapter to start from, for `check`")
    add = adapter.add_argument
    add("language", metavar="LANGUAGE", help="python, go, rust, javascript, java or c")
    add("folder", type=Path, metavar="DIR", help="no file in it is overwritten")
    adapter.set_defaults(run=_adapter)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="amcl", description="Elliptic curves and pairings.")
    parser.add_argument("--version", action="version", version=f"amcl {__version__}")
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", required=True, dest="name"
    )
    demo = commands.add_parser("demo", help="compute pairings, and check one against the reference")
    demo.set_defaults(run=_demo)

    info = commands.add_parser("info", help="print what a bug report needs")
    info.set_defaults(run=_info)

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

    notebooks = commands.add_parser("notebooks", help="copy the course into a folder")
    notebooks.add_argument("--student", action="store_true", help="leave out the solutions")
    notebooks.add_argument("folder", type=Path, metavar="DIR")
    notebooks.set_defaults(run=_notebooks)
    _add_export(commands)
    _add_checking(commands)
    _add_adapter(commands)
    _add_groth16(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    warnings.formatwarning = lambda message, *_, **__: f"amcl: {message}\n"
    escape_what_cannot_be_encoded()
    status = 2  # of a command that is cut short before its verdict
    try:
        with until_the_reader_leaves():
            status = int(arguments.run(arguments))
    except (Error, ImportError, OSError) as error:
        print(f"amcl: {error}", file=sys.stderr)
        return 2
    except CompilerError as error:
        # Whoever exports firmware may well have a cross compiler in CC.
        hint = "the known answers need this machine's own compiler in CC: "
        print(f"amcl: {hint if arguments.run is _export else ''}{error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
