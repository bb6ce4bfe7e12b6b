"""Cross-compiling an export with Debian's compilers, and running it on emulated processors."""

import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import resources
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
STRICT = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wshadow", "-Wvla", "-Werror"]
SECTIONS = ["-ffunction-sections", "-fdata-sections"]

_PICOLIBC = "--specs=picolibc.specs"
_SEMIHOSTING = "-nographic -semihosting-config enable=on,target=native -monitor none -serial none"


def _board(flash: int, ram: int, ram_size: int) -> str:
    symbols = {"flash": flash, "flash_size": 1 << 19, "ram": ram, "ram_size": ram_size}
    defined = (f"-Wl,--defsym=__{name}={value}" for name, value in symbols.items())
    return " ".join(["--oslib=semihost --crt0=hosted -DPICOLIBC_INTEGER_PRINTF_SCANF", *defined])


class Device(NamedTuple):
    """Each is a command or its options. The program's path follows the emulator."""

    compiler: str
    linking: str = ""
    emulator: str = ""
    word_bits: int = 32


DEVICES = {
    "Cortex-M0+": Device(
        f"arm-none-eabi-gcc -mcpu=cortex-m0plus {_PICOLIBC}",
        _board(0, 0x20000000, 1 << 15),
        f"qemu-system-arm -M microbit -global nrf51-soc.sram-size=32768 {_SEMIHOSTING} -kernel",
    ),
    "Cortex-M4": Device(
        f"arm-none-eabi-gcc -mcpu=cortex-m4 {_PICOLIBC}",
        _board(0, 0x20000000, 1 << 15),
        f"qemu-system-arm -M mps2-an386 {_SEMIHOSTING} -kernel",
    ),
    # The HiFive1, whose 16 KB of RAM is all that the emulator has.
    "RV32": Device(
        f"riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 {_PICOLIBC}",
        _board(0x20400000, 0x80000000, 1 << 14),
        f"qemu-system-riscv32 -M sifive_e {_SEMIHOSTING} -kernel",
    ),
    "MIPS32": Device("mips-linux-gnu-gcc -EB", "-static", "qemu-mips"),
    "AArch64": Device("aarch64-linux-gnu-gcc", "-static", "qemu-aarch64", word_bits=64),
    "AVR": Device(
        "avr-gcc -mmcu=atmega1284p", str(HERE / "avr_console.c"), "simavr -m atmega1284p", 16
    ),
}


def run(*command: str | Path, timeout: float = 900, cwd: Path | None = None) -> str:
    """Its output and its errors. A failure raises with both."""
    done = subprocess.run(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=timeout,
        cwd=cwd,
    )
    if done.returncode:
        raise RuntimeError(f"{command[0]} ended with status {done.returncode}:\n{done.stdout}")
    return done.stdout


def newest_clang() -> str:
    """Debian installs each version under a name of its own."""
    versions = [int(path.name[6:]) for path in Path("/usr/bin").glob("clang-[0-9][0-9]")]
    return f"clang-{max(versions)}" if versions else "clang"


def compile_all(
    sources: Sequence[Path], folder: Path, command: Sequence[str], cwd: Path
) -> list[Path]:
    """Sources are named from `cwd`, so that ccache knows them again in another folder."""

    def compile_one(source: Path) -> Path:
        target = folder / f"{source.parent.name}_{source.stem}.o"
        run(*command, "-c", os.path.relpath(source, cwd), "-o", target, cwd=cwd)
        return target

    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(compile_one, sources))


class Library:
    """An export, compiled as strict C99 with no warning."""

    def __init__(self, export: Path, device: Device, *options: str) -> None:
        self.device, self.command = device, [*device.compiler.split(), *options, *SECTIONS]
        self.folder = export / "build" / "".join(filter(str.isalnum, "".join(self.command)))
        sources = sorted(export.glob("src/*/*.c"))
        self.objects = compile_all(sources, self.folder, [*self.command, *STRICT], export)
        self.command.append(f"-I{export}")

    def link(self, source: Path, *options: str | Path) -> Path:
        program = self.folder / f"{source.stem}.elf"
        run(*self.command, source, *self.objects, "-Wl,--gc-sections", *options, "-o", program)
        return program

    def emulate(self, source: Path, *options: str | Path) -> str:
        program = self.link(source, *self.device.linking.split(), *options)
        return run(*self.device.emulator.split(), program)


class Step(NamedTuple):
    name: str
    instructions: int
    trace: str
    """A hash of their addresses, in order."""
    dead_stack: bytes


class Measured(NamedTuple):
    code: int
    stack: int
    buffers: int
    steps: list[Step]


def measure(library: Library, source: Path, *options: str | Path, traced: bool = True) -> Measured:
    """Run a program of measured.h on a Cortex-M. Its code counts constants and the C library."""
    meter = library.folder / "meter"
    if not meter.exists():
        unicorn = resources.files("unicorn")
        linking = f"{unicorn}/lib/libunicorn.so.2", f"-Wl,-rpath,{unicorn}/lib"
        run("cc", "-O2", f"-I{unicorn}/include", HERE / "meter.c", *linking, "-o", meter)
    layout = ["-nostartfiles", "-Wl,-e,run", "-Wl,--defsym=__flash=0", f"-I{HERE}"]
    program = library.link(source, *layout, "-Wl,--defsym=__flash_size=0x80000", *options)
    image = program.with_suffix(".bin")
    run("arm-none-eabi-objcopy", "-O", "binary", program, image)
    [entry] = [line for line in run("arm-none-eabi-nm", program).splitlines() if " T run" in line]
    *steps, last = run(meter, image, entry.split()[0], str(int(traced))).splitlines()
    rows = (line.rsplit(" ", 3) for line in steps)
    stack, buffers = map(int, last.split())
    taken = [
        Step(name, int(count), trace, bytes.fromhex(left)) for name, count, trace, left in rows
    ]
    return Measured(image.stat().st_size, stack, buffers, taken)
