"""Writing an export without ever losing a user's file."""

import json
import secrets
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from .._encoding.shallow_json import load_json
from ..errors import Error

MANIFEST, STAGING = ".amcl-export.json", ".amcl-staging-"
PRODUCTS = ("build", "target", "Cargo.lock", "node_modules", "package-lock.json", "amcl-*.tgz")
"""What the tools of any language make at the top of an export."""
_ADVICE = "move it, or name a new folder"


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def replaceable(folder: Path) -> list[Path]:
    """What an earlier export put at the top of the folder, if each file is as it was written.

    What a compiler has built there is not judged, nor are Finder's files or what a killed export
    left.
    """
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise Error(f"{folder} is a file; name a new folder")
    try:
        written = dict(load_json((folder / MANIFEST).read_bytes())["files"])
        ours = {MANIFEST, *(path.name for each in PRODUCTS for path in folder.glob(each))}
    except (OSError, ValueError, LookupError, TypeError):
        written, ours = {}, set()
    folders = {parent.as_posix() for name in written for parent in Path(str(name)).parents}
    old = [folder / MANIFEST] if ours else []
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if name.split("/")[0] in ours or name.startswith(STAGING) or path.name == ".DS_Store":
            continue
        if path.is_symlink() or name not in (folders if path.is_dir() else written):
            raise Error(f"{folder} holds {name}, which is no part of an export; {_ADVICE}")
        if not path.is_dir() and not (
            path.is_file() and written[name] == _digest(path.read_bytes())
        ):
            raise Error(f"{path} was changed after its export; {_ADVICE}")
        old += [path] if path.parent == folder else []
    return old


def _move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """After an error or Ctrl-C, everything goes back to where it was."""
    begun = []
    try:
        for source, destination in moves:
            begun.append((source, destination))
            source.rename(destination)
    except BaseException:
        for source, destination in reversed(begun):
            if not source.exists():
                destination.rename(source)
        raise


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """On Windows, files from a TemporaryDirectory would stay closed to every other user."""
    aside = folder / f"{STAGING}{secrets.token_hex(8)}"
    aside.mkdir()
    try:
        yield aside
    finally:
        shutil.rmtree(aside)


def write_folder(folder: Path, files: Mapping[str, str]) -> None:
    """Every file is written aside before any old one goes, so a full disk spoils nothing."""
    data = {name: text.encode() for name, text in sorted(files.items())}
    manifest = {"version": 1, "files": {name: _digest(each) for name, each in data.items()}}
    data[MANIFEST] = json.dumps(manifest, indent=1).encode()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with _staging(folder) as aside:
            new = aside / "new"
            for name, each in data.items():
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).write_bytes(each)
            # The manifest goes last and comes first, so that it always covers what is there.
            going = [(path, aside / path.name) for path in reversed(replaceable(folder))]
            coming = sorted(new.iterdir(), key=lambda path: path.name != MANIFEST)
            _move_all(going + [(path, folder / path.name) for path in coming])
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(folder)) from None
