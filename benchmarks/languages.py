"""Times a pairing from Go, Rust and Java beside the same export from C. Exits 1 if one is slow."""

import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory

import timing
from devices import run

from amcl import export

MOST_RATIO = 1.1
PAIRINGS = 10
"""In each turn. With so many, what a process pays to wake up is spread thin."""

# For each language: its caller, where that goes in the package, what builds it, and what runs it.
CALLERS = {
    "c": (
        "pairing.c",
        ".",
        "make -j2 library CFLAGS=-O2 && cc -O2 pairing.c build/libamcl.a -o pairing",
        "./pairing",
    ),
    "go": ("pairing.go", "pairing", "go build -o build/ ./pairing", "build/pairing"),
    "rust": (
        "pairing.rs",
        "examples",
        "cargo build --release --example pairing",
        "target/release/examples/pairing",
    ),
    "java": ("Pairing.java", ".", "mvn compile", "java -cp target/classes Pairing.java"),
}


def started(language: str, folder: Path) -> "Popen[str]":
    source, place, build, command = CALLERS[language]
    export.write(folder, ["bls12_381", "p256"], word_bits=64, language=language)
    (folder / place).mkdir(exist_ok=True)
    shutil.copy(Path(__file__).with_name("callers") / source, folder / place)
    run("sh", "-c", build, cwd=folder)
    return Popen(command.split(), cwd=folder, stdin=PIPE, stdout=PIPE, text=True)


def case(caller: "Popen[str]") -> timing.Case:
    def seconds(runs: int) -> float:
        assert caller.stdin
        assert caller.stdout
        print(runs * PAIRINGS, file=caller.stdin, flush=True)
        return float(caller.stdout.readline()) / PAIRINGS

    return seconds


def main() -> int:
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        callers = [stack.enter_context(started(each, Path(scratch, each))) for each in CALLERS]
        best = timing.interleaved_minima(map(case, callers), rounds=100, least_turns=100)
    times = dict(zip(CALLERS, best.values(), strict=True))
    print(f"A bls12_381 pairing from bytes to bytes, on {timing.processor()}")
    for language, seconds in times.items():
        ratio = seconds / times["c"]
        verdict = timing.verdict(ratio <= MOST_RATIO)
        print(f"{language:5} {timing.duration(seconds)}, {ratio:.3f} times C's: {verdict}")
    return int(max(times.values()) > MOST_RATIO * times["c"])


if __name__ == "__main__":
    sys.exit(main())
