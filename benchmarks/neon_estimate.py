"""Estimates NEON against the portable core on Neoverse processors, without one.

QEMU gives every instruction that an operation runs, in order. llvm-mca times windows of that
trace, so work overlaps across branches and calls as it would on the processor. The windows' mean
cycles for each instruction, times the whole count, is the estimate. llvm-mca takes every branch as
predicted and every load as a hit in the first cache that waits for no store.

It needs Debian's gcc-aarch64-linux-gnu, libc6-dev-arm64-cross, qemu-user and llvm-22. Older
releases of LLVM model these processors as a Cortex-A57.
"""

import argparse
import re
import tempfile
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, chain, groupby, islice
from pathlib import Path
from random import Random
from statistics import fmean

from devices import HERE, compile_all, run
from devices.aarch64 import COMPILER, WHEEL_FLAGS, Block, executed_blocks

from amcl.toolkit.compiler import CSRC
from amcl.toolkit.emit_vector import bulk_fp
from amcl_reference.params import CURVES

OPERATIONS = (
    "bls12_381 pairing",
    "bls12_381 G1 multiplication",
    "bls12_381 G2 multiplication",
    "alt_bn128 pairing",
    "1,024 products in Fr",
    "1,024 inverses in Fr",
    "NTT of 1,024 in Fr",
)
MODELS = "n1", "n2", "v1", "v2"
WINDOW = 4000
"""Instructions. Filling the pipeline takes a few percent of their time, on either back end."""
LEAST_GAIN = 1.3
"""What every model must give the first operation, for NEON to be the default."""


def build(folder: Path) -> Path:
    (folder / "bulk_field.h").write_text("\n".join(bulk_fp(CURVES["bls12_381"].r)))
    stems = "bls12_381", "alt_bn128", "bulk_6"
    sources = [CSRC / "generated" / f"{stem}{end}.c" for stem in stems for end in ("", "_neon")]
    objects = compile_all([*sources, CSRC / "base/bytes.c"], folder, [COMPILER, *WHEEL_FLAGS], CSRC)
    options = "-static", f"-I{CSRC / 'include'}", f"-I{folder}", "-o", folder / "program"
    run(COMPILER, "-O2", HERE / "neon_estimate.c", *objects, *options)
    return folder / "program"


def disassemble(program: Path) -> dict[int, str]:
    """Each address's instruction. A call becomes a jump, since llvm-mca would give it 100 cycles
    for a callee that is in the trace already."""
    listing = run("llvm-objdump-22", "-d", "--no-show-raw-insn", program)
    listing = re.sub(r"0x\w+ <.*>", "elsewhere", re.sub(r"\tbl(r?)\t", r"\tb\1\t", listing))
    lines = re.findall(r"^ +(\w+): +\t(.*)", listing, re.MULTILINE)
    return {int(address, 16): text for address, text in lines}


def traces(program: Path, backend: str) -> dict[str, list[Block]]:
    parts = groupby(executed_blocks(program, backend), lambda block: block.function == "boundary")
    between = [list(blocks) for is_boundary, blocks in parts if not is_boundary]
    return dict(zip(OPERATIONS, between[1::2], strict=True))


def instructions(trace: list[Block]) -> int:
    return sum(len(block.addresses) for block in trace)


def windows(trace: list[Block], count: int) -> Iterator[Iterator[int]]:
    """The addresses in one window of each equal part. It starts at random, so that no loop's period
    can bias it."""
    starts, rng = [0, *accumulate(len(block.addresses) for block in trace)], Random(0)
    for part in range(count):
        at = int((part + rng.random()) / count * (starts[-1] - WINDOW))
        first = bisect_right(starts, at) - 1
        onward = chain.from_iterable(block.addresses for block in islice(trace, first, None))
        yield islice(onward, at - starts[first], at - starts[first] + WINDOW)


def cycles(trace: list[Block], text: dict[int, str], count: int, folder: Path) -> list[float]:
    """On each of the models."""
    with (source := folder / "windows.s").open("w") as file:
        for window in windows(trace, count):
            lines = (text[address] for address in window)
            print("# LLVM-MCA-BEGIN", *lines, "# LLVM-MCA-END", sep="\n", file=file)

    def on(model: str) -> float:
        options = "-mtriple=aarch64", "-iterations=1", "-all-views=false", "-summary-view"
        report = run("llvm-mca-22", f"-mcpu=neoverse-{model}", *options, source)
        each = fmean(map(int, re.findall(r"Total Cycles: +(\d+)", report)))
        return each / WINDOW * instructions(trace)

    return [on(model) for model in MODELS]


def print_profile(trace: list[Block], text: dict[int, str]) -> None:
    functions, mnemonics = Counter[str](), Counter[str]()
    for block, runs in Counter(trace).items():
        for address in block.addresses:
            functions[block.function] += runs
            mnemonics[text[address].split()[0]] += runs
    for counts in functions, mnemonics:
        print("  ", *(f"{name} {n / counts.total():.0%}" for name, n in counts.most_common(9)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--windows", type=int, default=24, help="how many, for each operation")
    parser.add_argument("--profile", action="store_true", help="say where the instructions go")
    options = parser.parse_args()
    gains = {}
    with tempfile.TemporaryDirectory() as name:
        program = build(folder := Path(name))
        text = disassemble(program)
        both = traces(program, "portable"), traces(program, "neon")
        print("Millions, portable / NEON. A ratio above 1 is NEON's gain.\n")
        print("| | Instructions |", *(f"Cycles on {model.upper()} |" for model in MODELS))
        print("|---" * (2 + len(MODELS)) + "|")
        for operation in OPERATIONS:
            pair = [each[operation] for each in both]
            rows = [[instructions(t), *cycles(t, text, options.windows, folder)] for t in pair]
            cells = list(zip(*rows, strict=True))
            gains[operation] = [portable / neon for portable, neon in cells[1:]]
            shown = (f"{a / 1e6:.2f} / {b / 1e6:.2f} = {a / b:.2f} |" for a, b in cells)
            print(f"| {operation} |", *shown, flush=True)
            for trace in pair if options.profile else ():
                print_profile(trace, text)
    least = min(gains[OPERATIONS[0]])
    print(f"\nThe pairing's least gain is {least:.2f}. A default needs {LEAST_GAIN}.")


if __name__ == "__main__":
    main()
