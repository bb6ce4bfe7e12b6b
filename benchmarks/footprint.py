"""The tables of Scott's papers, for exports: code size, peak stack and instruction counts.

It needs the cross compilers and QEMU of .ci/packages, and the extra `firmware`. It exits 1 if a
footprint at -Os is not below the papers'.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from devices import DEVICES, HERE, Library, measure, run
from timing import verdict

from amcl import export

RV32_RAM = 16384


class Program(NamedTuple):
    source: str
    curve: str | None
    device: str
    papers: dict[str, tuple[int, int | None]]
    """Their code and stack, at each level that they give."""


PROGRAMS = {
    "ECDH, ECDSA and ECIES on ed25519": Program(
        "ec.c", "ed25519", "Cortex-M4", {"-Os": (31115, 3752), "-O3": (68085, 4140)}
    ),
    "M-Pin on bn254n": Program(
        "mpin.c", "bn254n", "Cortex-M4", {"-Os": (46044, 7904), "-O3": (84031, 8140)}
    ),
    "RSA-2048": Program("rsa.c", None, "Cortex-M4", {"-Os": (23449, 5228), "-O3": (61461, 5332)}),
    "ECDH, ECDSA and ECIES on p256": Program("ec.c", "p256", "Cortex-M0+", {"-Os": (52792, None)}),
    "BLS on bls12_381": Program("bls.c", "bls12_381", "Cortex-M0+", {"-Os": (55192, None)}),
}
COUNTED = ("ed25519", "p256", "c1665", "bn254n", "bls12_381")


def report_program(folder: Path, label: str, levels: list[str]) -> bool:
    source, curve, device, papers = PROGRAMS[label]
    export.write(folder, curve or (), None if curve else 2048)
    met = True
    for level in levels:
        library = Library(folder, DEVICES[device], level)
        ours = measure(library, HERE / source, f"-DCURVE={curve}", traced=False)
        code, stack = papers.get(level, (None, None))
        if level == "-Os":
            met = ours.code < (code or 0) and (stack is None or ours.stack < stack)
        print(
            f"{label:<34}{device:<12}{level}  code {ours.code:>7,} ({code or '-'})  "
            f"stack {ours.stack:>6,} ({stack or '-'})  buffers {ours.buffers:>5,}  "
            + (verdict(met) if level == "-Os" else "")
        )
    return met


def report_ram(folder: Path) -> bool:
    export.write(folder, "bls12_381")
    ram = int(Library(folder, DEVICES["RV32"], "-Os").emulate(HERE / "bls_ram.c"))
    print(
        f"BLS on bls12_381, RV32: {ram:,} bytes of RAM of {RV32_RAM:,}: {verdict(ram < RV32_RAM)}"
    )
    return ram < RV32_RAM


def report_instructions(folder: Path) -> None:
    export.write(folder, COUNTED)
    libraries = [Library(folder, DEVICES[name], "-O3") for name in ("Cortex-M0+", "Cortex-M4")]
    print(f"{'Millions of instructions at -O3':<34}{'M0+':>8}{'M4':>8}")
    for curve in COUNTED:
        options = HERE / "operations.c", f"-DWHOLE_CURVE=amcl_{curve}"
        for steps in zip(*(measure(library, *options).steps for library in libraries), strict=True):
            counts = "".join(f"{step.instructions / 1e6:8.1f}" for step in steps)
            print(f"{curve + ' ' + steps[0].name:<34}{counts}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--targets-only", action="store_true", help="skip -O3 and the counts")
    targets_only = parser.parse_args().targets_only
    print(run("arm-none-eabi-gcc", "--version").splitlines()[0] + "; the papers' in brackets")
    with tempfile.TemporaryDirectory() as scratch:
        folder, levels = Path(scratch), ["-Os"] if targets_only else ["-Os", "-O3"]
        met = [*(report_program(folder, label, levels) for label in PROGRAMS), report_ram(folder)]
        if not targets_only:
            report_instructions(folder)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
