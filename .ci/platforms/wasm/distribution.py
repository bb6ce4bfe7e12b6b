"""Makes the part of Pyodide's distribution that the tests need, at the same versions, from PyPI.

Its arguments are a folder with Pyodide's runtime, and one with the headers of Python and libffi.
"""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from wheel.wheelfile import WheelFile

NEEDED = ("cffi", "micropip", "ipython", "jedi", "sqlite3", "sympy")
PIP = (sys.executable, "-m", "pip", "-q", "download", "--no-deps")


def with_dependencies(names: Any, packages: dict[str, Any]) -> dict[str, Any]:
    found = {}
    for name in (re.sub(r"[-_.]+", "-", name).lower() for name in names):
        found |= {name: packages[name]} | with_dependencies(packages[name]["depends"], packages)
    return found


def write_wheel(path: Path, contents: Path) -> None:
    name, version, tag = path.stem.split("-", 2)
    (about := contents / f"{name}-{version}.dist-info").mkdir()
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    (about / "WHEEL").write_text(f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n")
    with WheelFile(path, "w") as wheel:
        wheel.write_files(contents)


def compile_cffi(version: str, headers: Path, scratch: Path, contents: Path) -> None:
    source = "--no-binary=cffi", "--no-build-isolation", f"cffi=={version}"
    subprocess.run([*PIP, "-d", scratch, *source], check=True)
    shutil.unpack_archive(scratch / f"cffi-{version}.tar.gz", scratch, filter="data")
    sources = scratch / f"cffi-{version}" / "src"
    shutil.copytree(sources / "cffi", contents / "cffi")
    command = ["emcc", "-O1", "-w", "-Wno-version-check", "-fPIC", f"-I{headers}"]
    command += ["-DFFI_BUILDING=1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit__cffi_backend"]
    module = contents / "_cffi_backend.so"
    subprocess.run([*command, sources / "c" / "_cffi_backend.c", "-o", module], check=True)


def main(folder: Path, headers: Path) -> None:
    lock_file = folder / "pyodide-lock.json"
    lock = json.loads(lock_file.read_bytes())
    packages = lock["packages"] = with_dependencies(NEEDED, lock["packages"])
    pure = [f"{p['name']}=={p['version']}" for p in packages.values() if "-any." in p["file_name"]]
    subprocess.run([*PIP, "-d", folder, "--only-binary=:all:", *pure], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        (contents := Path(scratch, "cffi")).mkdir()
        compile_cffi(packages["cffi"]["version"], headers, Path(scratch), contents)
        write_wheel(folder / packages["cffi"]["file_name"], contents)
    # The kernel installs this name, and then runs without the module.
    with tempfile.TemporaryDirectory() as nothing:
        write_wheel(folder / packages["sqlite3"]["file_name"], Path(nothing))
    for package in packages.values():
        package["sha256"] = hashlib.sha256((folder / package["file_name"]).read_bytes()).hexdigest()
    lock_file.write_text(json.dumps(lock))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
