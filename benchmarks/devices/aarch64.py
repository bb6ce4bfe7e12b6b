"""The blocks of instructions that a static AArch64 program runs, from QEMU's log."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

COMPILER = "aarch64-linux-gnu-gcc"
# Those of the wheel's flags that change the code.
WHEEL_FLAGS = ["-O2", "-fwrapv", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off"]
WHEEL_FLAGS += ["-fno-trapping-math", "-DAMCL_PRECOMPUTE=1"]


class Block(NamedTuple):
    """Instructions in a straight line. Only the last may be a branch."""

    function: str
    addresses: range


def executed_blocks(program: Path, *arguments: str) -> Iterator[Block]:
    """In order. The program must succeed, and write nothing."""
    logging = "-d", "in_asm,exec,nochain", "-D", "/dev/stdout"
    command = ["qemu-aarch64", "-cpu", "neoverse-n1", *logging, str(program), *arguments]
    known: dict[bytes, Block] = {}
    length = 0
    with subprocess.Popen(command, stdout=subprocess.PIPE) as qemu:
        assert qemu.stdout
        # QEMU lists a block's instructions when it translates them, just before their first run.
        for line in qemu.stdout:
            if line in known:
                yield known[line]
            elif line.startswith(b"Trace"):
                start, function = int(line.split(b"/")[1], 16), line.partition(b"]")[2].strip()
                known[line] = Block(function.decode(), range(start, start + 4 * length, 4))
                yield known[line]
            elif line.startswith(b"IN:"):
                length = 0
            elif line.startswith(b"0x"):
                length += 1
    if qemu.returncode:
        raise RuntimeError(f"{program.name} ended with status {qemu.returncode}")
