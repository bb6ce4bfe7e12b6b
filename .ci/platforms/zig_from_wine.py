"""Takes the place of `python -m ziglang` under wine 8, where zig.exe cannot find its own path.

It gives the same arguments to the command in LINUX_ZIG, which is the same release's Linux build.
"""

import _winapi
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def for_linux(text):
    """Z: is the root. Every other drive is a link in the prefix."""

    def root(drive):
        letter = drive[1].lower()
        return "/" if letter == "z" else f"{os.environ['WINEPREFIX']}/dosdevices/{letter}:/"

    return re.sub(r"([A-Za-z]):/", root, str(text).replace("\\", "/"))


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
    folder, there = Path(name), shlex.quote(for_linux(name))
    # Zig's own cache misses every object whose source has been copied.
    command = shlex.join(["ccache", os.environ["LINUX_ZIG"], *map(for_linux, sys.argv[1:])])
    script = (
        f"{command} > {there}/log 2>&1; echo $? > {there}/draft; mv {there}/draft {there}/status"
    )
    (folder / "script").write_bytes(script.encode())
    # Wine starts a Linux program, but gives no handle by which to wait for it.
    line = subprocess.list2cmdline(["sh", for_linux(folder / "script")])
    _winapi.CreateProcess("Z:/bin/sh", line, None, None, False, 0, None, None, None)
    while not (folder / "status").exists():
        time.sleep(0.05)
    sys.stderr.buffer.write((folder / "log").read_bytes())
    status = int((folder / "status").read_bytes())
sys.exit(status)
