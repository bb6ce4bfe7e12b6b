"""Writing an export without ever losing a user's file."""

import json
import tempfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from ..errors import Error

MANIFEST, BUILD = ".amcl-export.json", "build"


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def require_replaceable(folder: Path) -> None:
    """An earlier export may be replaced if each of its files is as it was written.

    Its `build` folder is the compiler's, and is neither judged nor touched.
    """
    if not folder.exists():
        return
    if not folder.is_dir():
        raise Error(f"{folder} is a file; name a new folder")
    try:
        written = dict(json.loads((folder / MANIFEST).read_bytes())["files"])
        ours = {MANIFEST, BUILD}
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        written, ours = {}, set()
    folders = {parent.as_posix() for name in written for parent in Path(str(name)).parents}
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if name.split("/")[0] in ours or (
            path.is_dir() and not path.is_symlink() and name in folders
        ):
            continue
        if name not in written or path.is_symlink() or not path.is_file():
            raise Error(f"{folder} holds {name}, which is no part of an export; name a new folder")
        if written[name] != _digest(path.read_bytes()):
            raise Error(f"{path} was changed after its export; move it, or name a new folder")


def write_folder(folder: Path, files: Mapping[str, str]) -> None:
    """Every file is written aside before any old one goes, so a full disk spoils nothing."""
    data = {name: text.encode() for name, text in sorted(files.items())}
    manifest = {"version": 1, "files": {name: _digest(each) for name, each in data.items()}}
    data[MANIFEST] = json.dumps(manifest, indent=1).encode()
    folder.mkdir(parents=True, exist_ok=True)
    old = [path for path in folder.iterdir() if path.name != BUILD]
    with tempfile.TemporaryDirectory(dir=folder) as aside:
        new = Path(aside, "new")
        for name, each in data.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(each)
        for path in old:
            path.rename(Path(aside, path.name))
        for path in new.iterdir():
            path.rename(folder / path.name)
