"""Builds a JupyterLite site, whose kernel starts with these wheels installed."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

KERNEL = "@jupyterlite/pyodide-kernel-extension"
# A wheel's address starts from the kernel's script, so the site can be served under any path.
KERNEL_TO_SITE = "../../../.."


def settings(wheels: list[Path]) -> dict[str, object]:
    """The kernel itself fetches what a cell imports from Pyodide's distribution, as matplotlib."""
    packages = ["cffi", *(f"{KERNEL_TO_SITE}/wheels/{wheel.name}" for wheel in wheels)]
    return {
        "appName": "amcl",
        "exposeAppInBrowser": True,  # tests/browser drives it by this
        "litePluginSettings": {f"{KERNEL}:kernel": {"loadPyodideOptions": {"packages": packages}}},
    }


def copy_into(folder: Path, files: list[Path]) -> None:
    folder.mkdir()
    for file in files:
        shutil.copy(file, folder)


def build(folder: Path, notebooks: list[Path], wheels: list[Path]) -> Path:
    copy_into(folder / "files", notebooks)
    config = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings(wheels)}
    (folder / "jupyter-lite.json").write_text(json.dumps(config))
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--no-sourcemaps"]
    done = subprocess.run([*command, "--output-dir=site"], cwd=folder, capture_output=True)
    if done.returncode:
        sys.exit(f"JupyterLite could not build the site:\n{(done.stdout + done.stderr).decode()}")
    copy_into(folder / "site" / "wheels", wheels)
    return folder / "site"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--version", required=True, help="of the Pyodide that the tests use")
    parser.add_argument("--notebooks", type=Path, nargs="+", required=True)
    parser.add_argument("--wheels", type=Path, nargs="+", required=True)
    arguments = parser.parse_args()
    if arguments.version != PYODIDE_VERSION:
        parser.error(f"this kernel loads Pyodide {PYODIDE_VERSION}, not {arguments.version}")
    with tempfile.TemporaryDirectory() as folder:
        site = build(Path(folder), arguments.notebooks, arguments.wheels)
        shutil.copytree(site, arguments.site, dirs_exist_ok=True)


if __name__ == "__main__":
    main()
