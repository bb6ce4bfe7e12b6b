"""Whether a smaller base, with more field excess, is quicker on 32-bit words.

For each layout it counts the forced reductions of a pairing. It then counts the instructions of a
pairing and of a multiplication in G1: on emulated Cortex-M processors, and on this processor under
callgrind. It needs valgrind, and all that footprint.py needs.
"""

import argparse
import re
import tempfile
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from devices import DEVICES, HERE, Device, Library, measure, run

from amcl import PairingCurve, excess, export, toolkit
from amcl.toolkit import layout, moduli

# The bits of the base, and the digits. Each curve's first layout is the toolkit's choice.
LAYOUTS = {
    "bn254n": [(29, 9), (28, 10), (27, 10)],
    "alt_bn128": [(29, 9), (28, 10)],
    "bls12_381": [(29, 14), (28, 14), (28, 15)],
}
TARGETS = [("Cortex-M0+", "-O3"), ("Cortex-M4", "-O3"), ("Cortex-M4", "-Os")]
PROGRAM = HERE / "operations.c"
MAIN = f'#include "{PROGRAM}"\nint main(void) {{ static buffers b; return !run(&b); }}\n'


def trace_pairing(curve: str, new_name: str) -> str:
    """The new name keeps a build of another layout from being reused."""
    renamed = replace(toolkit.parameters(curve), name=new_name)
    E = toolkit.build(renamed, word_bits=32, checked=True)
    assert isinstance(E, PairingCurve)
    P, Q = E.G1.generator, E.G2.generator
    with excess.trace(E, max_steps=0) as whole:
        E.pairing(P, Q)
    with excess.trace(E, max_steps=0) as loop:
        E.miller_loop(P, Q)
    return (
        f"{whole.multiplications:,} products and {whole.forced_reductions:,} forced reductions; "
        f"the Miller loop alone has {loop.forced_reductions:,}"
    )


def on_device(folder: Path, device: str, level: str, option: str) -> str:
    measured = measure(Library(folder, DEVICES[device], level), PROGRAM, option)
    millions = {step.name: step.instructions / 1e6 for step in measured.steps}
    pairing = millions["Miller loop"] + millions["final exponentiation"]
    g1 = millions["G1 multiplication"]
    return f"pairing {pairing:6.1f}  G1 {g1:5.1f}  stack {measured.stack:6,}"


def on_host(folder: Path, option: str) -> str:
    library = Library(folder, Device("cc"), "-O3")
    source, counts = library.folder / "main.c", library.folder / "counts"
    source.write_text(MAIN)
    counted = "--toggle-collect=stored_miller_loop", "--toggle-collect=stored_final_exp"
    program = library.link(source, option)
    log = run("valgrind", "--tool=callgrind", f"--callgrind-out-file={counts}", *counted, program)
    [total] = re.findall(r"Collected : ([1-9]\d*)", log)
    return f"pairing {int(total) / 1e6:6.1f}"


def report(curve: str, base_bits: int, digits: int) -> None:
    def choose(modulus_bits: int, word_bits: int, use: str) -> layout.Layout:
        if word_bits == 32 and use != "scalar":
            return layout.Layout(base_bits, digits, has_room=False)
        return layout.choose_layout(modulus_bits, word_bits, use)

    spare = base_bits * digits - toolkit.parameters(curve).p.bit_length()
    print(f"\n{curve} in {digits} digits of {base_bits} bits, with a field excess of {spare} bits")
    with patch.object(moduli, "choose_layout", choose), tempfile.TemporaryDirectory() as scratch:
        print(" ", trace_pairing(curve, f"{curve}_{base_bits}_{digits}"))
        folder, option = Path(scratch), f"-DWHOLE_CURVE=amcl_{curve}"
        export.write(folder, curve)
        for device, level in TARGETS:
            print(f"  {device:<11}{level} ", on_device(folder, device, level, option))
        print(f"  {'host':<11}-O3 ", on_host(folder, option), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--curve", choices=LAYOUTS, help="measure only this one")
    only = parser.parse_args().curve
    for compiler in ("arm-none-eabi-gcc", "cc"):
        print(run(compiler, "--version").splitlines()[0])
    print("Instructions are in millions, and the stack of operations.c is in bytes.")
    for curve in [only] if only else LAYOUTS:
        for base_bits, digits in LAYOUTS[curve]:
            report(curve, base_bits, digits)


if __name__ == "__main__":
    main()
