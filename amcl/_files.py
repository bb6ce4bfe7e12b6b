"""Writing a user's file whole or not at all: beside its place first, and then under its name."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

PRIVATE = 0o600
_PUBLIC = 0o666
_DRAFT_PREFIX = ".amcl-draft-"


def create_file(path: str | os.PathLike[str], chunks: Iterable[bytes], mode: int = _PUBLIC) -> None:
    """Raise FileExistsError if anything has that name, even a broken link."""
    name = os.fsdecode(path)
    with _blaming(name):
        if os.path.lexists(name):
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
        with _draft_in(os.path.dirname(name)) as draft:
            _fill(draft, chunks, mode)
            _name_exclusively(draft, name)


def replace_file(path: str | os.PathLike[str], chunks: Iterable[bytes]) -> None:
    """An old file hands on its owner and permissions, and a symbolic link still leads to it.

    A pipe, a device or /dev/stdout has nothing to keep, and takes the chunks as they come.
    """
    name = os.fsdecode(path)
    with _blaming(name):
        target, old = _locate(name)
        if _is_stream(target, old):
            # Opening /dev/stdout afresh would empty the file that the shell is appending to.
            place = os.dup(int(os.path.basename(target))) if _is_descriptor(target) else target
            with open(place, "wb") as stream:
                stream.writelines(chunks)
            return
        with _draft_in(_folder_for_draft(target, old)) as draft:
            _fill(draft, chunks, PRIVATE if old else _PUBLIC)
            if old:
                _succeed(draft, target, old)
            else:
                os.replace(draft, target)


def require_replaceable(path: str | os.PathLike[str]) -> None:
    """Raise now, before a long run, what `replace_file` would. A pipe is not disturbed."""
    name = os.fsdecode(path)
    with _blaming(name):
        target, old = _locate(name)
        if not _is_stream(target, old):
            with _draft_in(_folder_for_draft(target, old)) as draft:
                _fill(draft, [], PRIVATE)


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """An error names the user's path, where it would have named the draft or nothing."""
    try:
        yield
    except OSError as error:
        if error.errno and (error.filename is None or _DRAFT_PREFIX in str(error.filename)):
            raise OSError(error.errno, error.strerror, name) from None
        raise


def _is_descriptor(name: str) -> bool:
    return os.path.realpath(os.path.dirname(name)) == os.path.realpath("/dev/fd")


def _is_stream(target: str, old: os.stat_result | None) -> bool:
    return old is not None and (_is_descriptor(target) or not stat.S_ISREG(old.st_mode))


def _locate(name: str) -> tuple[str, os.stat_result | None]:
    """Where the links lead, and what is there. A read-only file or a folder is refused."""
    try:
        old = os.stat(name)
    except FileNotFoundError:
        old = None
    target = name
    while os.path.islink(target) and not _is_descriptor(target):
        target = os.path.join(os.path.dirname(target), os.readlink(target))
    if old and (stat.S_ISDIR(old.st_mode) or not _is_stream(target, old)):
        os.close(os.open(name, os.O_WRONLY))
    return target, old


def _folder_for_draft(target: str, old: os.stat_result | None) -> str:
    folder = os.path.dirname(target) or os.curdir
    if old and not os.access(folder, os.W_OK):
        from tempfile import gettempdir

        return gettempdir()
    return folder


@contextmanager
def _draft_in(folder: str) -> Iterator[str]:
    draft = os.path.join(folder, _DRAFT_PREFIX + os.urandom(8).hex())
    try:
        yield draft
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _create(name: str, flags: int, mode: int) -> int:
    if sys.platform == "win32" and mode == PRIVATE:
        # Windows ignores the mode, and would let in whoever may read the folder.
        from ._native.windows import create_private

        return create_private(name)
    return os.open(name, flags, mode)


def _fill(draft: str, chunks: Iterable[bytes], mode: int) -> None:
    with open(draft, "xb", opener=lambda name, flags: _create(name, flags, mode)) as file:
        file.writelines(chunks)
        file.flush()
        os.fsync(file.fileno())  # or a power cut could leave the name with no contents


def _name_exclusively(draft: str, name: str) -> None:
    try:
        os.link(draft, name)
    except (OSError, AttributeError):
        # FAT and Pyodide have no links, so claim the name first. This fails too if it is taken.
        os.close(os.open(name, os.O_CREAT | os.O_EXCL, PRIVATE))
        try:
            os.replace(draft, name)
        finally:
            if os.path.exists(draft):
                os.unlink(name)


def _succeed(draft: str, target: str, old: os.stat_result) -> None:
    """Put the draft in the old file's place."""
    if sys.platform == "win32":
        from ._native.windows import access_list, set_access_list

        with suppress(OSError):  # as on FAT, which has none
            set_access_list(draft, access_list(target))
    elif hasattr(os, "chown"):
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):  # each needs a right of its own
                os.chown(draft, owner, group)
    with suppress(PermissionError):  # as on FAT, which has no modes
        os.chmod(draft, stat.S_IMODE(old.st_mode))
    try:
        os.replace(draft, target)
    except OSError as error:
        # A file that is mounted into a container, or lies in another's folder, can only be
        # overwritten. The whole of its new contents is ready by now.
        if error.errno not in (errno.EBUSY, errno.EXDEV, errno.EACCES, errno.EPERM):
            raise
        from shutil import copyfile

        copyfile(draft, target)
