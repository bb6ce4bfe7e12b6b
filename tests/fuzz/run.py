"""Fuzzes the parsers with libFuzzer, and exits with 1 on a finding.

The C targets need clang, or $CC, with its runtime libraries, and are built with ASan and UBSan. The
Python targets need atheris. They run on the extension that `import amcl` finds, so build that with
the sanitizers to have them there too.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import atheris
import seeds

HERE = Path(__file__).resolve().parent
CSRC = HERE.parents[1] / "csrc"

SHORT_RUNS = {"points": 15_000, "der": 20_000, "keys": 5000, "certificates": 3000}
SHORT_RUNS |= {"mpin": 2000, "dumps": 20_000}
C_SOURCES = {
    "points": [
        *("base/bytes.c", "group/compound.c", "group/point_codec.c", "pairing/gt_codec.c"),
        *(f"generated/{name}.c" for name in seeds.CURVES),
    ],
    "der": [
        *("base/*.c", "x509/*.c", "schemes/ecdsa.c", "schemes/keys.c"),
        *(f"symmetric/{name}.c" for name in ("drbg", "hash", "hmac", "kdf", "sha2")),
        *(f"rsa/{name}.c" for name in ("euclid", "karatsuba", "key", "modular", "number", "power")),
        *(f"rsa/{name}.c" for name in ("mask", "oaep", "pkcs1v15", "pss")),
    ],
}
C_FLAGS = [
    *("-std=c99", "-O1", "-gline-tables-only", "-DAMCL_ROLLED", f"-I{CSRC / 'include'}"),
    *("-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"),
    # To trace the comparisons of the arithmetic would take most of the time.
    "-fno-sanitize-coverage=trace-cmp",
]


def prepare(target, folder):
    """The command that runs a target, and its environment."""
    environment = os.environ | {"PYTHONHASHSEED": "0"}
    if target not in C_SOURCES:
        if "LD_PRELOAD" in environment:
            # gcc's ASan has stubs for coverage, so libFuzzer must be loaded before it.
            archive = Path(atheris.path(), "libclang_rt.fuzzer_no_main.a")
            whole = "-Wl,--whole-archive", archive, "-Wl,--no-whole-archive"
            subprocess.run(
                ["g++", "-shared", *whole, "-o", fuzzer := folder / "lib.so"], check=True
            )
            environment["LD_PRELOAD"] = f"{fuzzer} {environment['LD_PRELOAD']}"
            environment["ASAN_OPTIONS"] = "detect_leaks=0:verify_asan_link_order=0"
        return [sys.executable, HERE / "parsers.py", target], environment
    environment.pop("LD_PRELOAD", None)  # a program has its own copy of ASan
    (folder / "codecs.h").write_text(seeds.codecs_header())
    sources = [path for pattern in C_SOURCES[target] for path in sorted(CSRC.glob(pattern))]
    compiler, program = shlex.split(os.environ.get("CC") or "clang"), folder / target
    build = partial(subprocess.run, env=environment, check=True)
    # One at a time, which is what ccache can keep.
    objects = [folder / f"{number}.o" for number in range(len(sources))]
    for source, output in zip(sources, objects, strict=True):
        build([*compiler, *C_FLAGS, "-c", source, "-o", output])
    build([*compiler, *C_FLAGS, f"-I{folder}", HERE / f"{target}.c", *objects, "-o", program])
    return [program], environment


def fuzz(target, seconds, folder):
    """Whether nothing was found."""
    command, environment = prepare(target, folder)
    (corpus := folder / "corpus").mkdir()
    for number, seed in enumerate(getattr(seeds, target)()):
        (corpus / str(number)).write_bytes(seed)
    limit = (
        [f"-max_total_time={seconds}"] if seconds else ["-seed=1", f"-runs={SHORT_RUNS[target]}"]
    )
    options = ["-max_len=4096", "-timeout=20", "-reload=0", f"-artifact_prefix={folder}/found-"]
    result = subprocess.run(
        [*command, *options, *limit, corpus],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if result.returncode == 0:
        runs, edges = re.findall(r"#(\d+)\s+DONE\s+cov: (\d+)", result.stdout)[0]
        print(f"{target}: no finding in {int(runs):,} runs, over {int(edges):,} edges", flush=True)
        return True
    print(re.sub(r"(?m)^(#\d+\t|INFO: ).*\n", "", result.stdout))
    for path in folder.glob("found-*"):
        print(f"The input, in hex: {path.read_bytes().hex()}")
    print(f"{target}: FAILED", flush=True)
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seconds", type=int, help="fuzz each target at random for so long, not in a seeded pass"
    )
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(SHORT_RUNS))
    arguments = parser.parse_args()
    if unknown := [target for target in arguments.targets if target not in SHORT_RUNS]:
        parser.error(f"no target is named {unknown[0]!r}; choose from: {', '.join(SHORT_RUNS)}")
    is_clean = True
    for target in arguments.targets or SHORT_RUNS:
        with tempfile.TemporaryDirectory() as folder:
            is_clean &= fuzz(target, arguments.seconds, Path(folder))
    return 0 if is_clean else 1


if __name__ == "__main__":
    sys.exit(main())
