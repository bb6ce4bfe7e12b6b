"""A file that amcl writes is whole or absent, and an old one is never lost."""

import errno
import json
import os
import signal
import stat
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

import amcl
from amcl import mpin
from amcl.cli import main
from amcl.export.folder import write_folder
from support import ROOT

resource = pytest.importorskip("resource")

CASES = "--curve", "p256", "--ops", "fp.add", "--cases", "3"
ADAPTER = sys.executable, "-S", ROOT / "tests/check/faulty.py", amcl.curve("p256").p, "well"
COMMANDS = {
    "vectors": lambda path: ["vectors", *CASES, "-o", str(path)],
    "check": lambda path: ["check", *CASES, "--json", str(path), "--", *map(str, ADAPTER)],
}


@pytest.fixture(params=COMMANDS)
def command(request):
    return COMMANDS[request.param]


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "old.json").write_text("old")
    return path


@pytest.fixture(scope="module")
def client():
    return mpin.Client.register(b"me", 1234, mpin.Authority(5).client_share(b"me"))


@contextmanager
def full_disk():
    """No file of this process, or of its children, grows past 100 bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        # Python would keep the cut bytecode of a module that is first imported now.
        patch.setattr(sys, "dont_write_bytecode", True)
        patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_text()
        for path in folder.rglob("*")
    }


def failing(code):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    return fail


def is_json_of_p256(data):
    return json.loads(data)["curve"] == "p256"


def test_a_token_saved_on_a_full_disk_leaves_no_file(tmp_path, client):
    with pytest.raises(OSError, match="too large") as caught, full_disk():
        client.save(tmp_path / "token")
    assert contents(tmp_path) == {}
    assert caught.value.filename == str(tmp_path / "token")
    client.save(tmp_path / "token")
    assert mpin.Client.load(tmp_path / "token") == client


@pytest.mark.parametrize("has_links", [True, False])
def test_a_token_is_private_and_overwrites_nothing(tmp_path, client, monkeypatch, has_links):
    if not has_links:
        monkeypatch.setattr(os, "link", failing(errno.EPERM))
    client.save(tmp_path / "token")
    assert stat.S_IMODE((tmp_path / "token").stat().st_mode) == 0o600
    (tmp_path / "link").symlink_to("nowhere")
    monkeypatch.setattr(os, "fsync", lambda _: (tmp_path / "rival").write_text("came meanwhile"))
    for name in ("token", "link", "rival"):
        with pytest.raises(FileExistsError) as caught:
            client.save(tmp_path / name)
        assert caught.value.filename == str(tmp_path / name)
    token = client.to_bytes().decode()
    assert contents(tmp_path) == {"token": token, "link": False, "rival": "came meanwhile"}


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_interrupted_vectors_keep_the_old_file(old, monkeypatch, how):
    def lines(*arguments, **options):
        yield "{" * 100_000
        assert signal.getsignal(how) is signal.default_int_handler
        signal.raise_signal(how)

    monkeypatch.setattr(amcl.check, "vector_lines", lines)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert main(COMMANDS["vectors"](old)) == 130
    finally:
        signal.signal(signal.SIGINT, previous)
    assert contents(old.parent) == {"old.json": "old"}


def test_a_full_disk_keeps_the_old_file(old, command, capsys):
    with full_disk():
        status = main(command(old))
    assert (status, contents(old.parent)) == (2, {"old.json": "old"})
    assert f"too large: '{old}'" in capsys.readouterr().err


def test_a_full_disk_leaves_no_part_of_a_notebook(tmp_path, capsys):
    with full_disk():
        status = main(["notebooks", str(tmp_path)])
    assert (status, contents(tmp_path)) == (2, {})


@pytest.mark.parametrize("is_broken", [False, True])
def test_a_link_still_leads_to_the_file(old, command, is_broken):
    (link := old.parent / "link").symlink_to(old.name)
    if is_broken:
        old.unlink()
    assert main(command(link)) == 0
    assert link.is_symlink()
    assert is_json_of_p256(old.read_bytes())


def test_a_file_keeps_its_owner_and_mode_and_a_new_one_has_the_usual(old, command):
    usual = old.stat().st_mode
    old.chmod(0o640)
    if os.geteuid() == 0:
        os.chown(old, 1234, 5678)
    before, new = old.stat(), old.parent / ("n" * 255)
    assert main(command(old)) == main(command(new)) == 0
    for field in ("st_mode", "st_uid", "st_gid"):
        assert getattr(old.stat(), field) == getattr(before, field)
    assert (new.stat().st_mode, new.read_bytes()) == (usual, old.read_bytes())


def test_a_file_that_cannot_be_renamed_is_overwritten(old, command, monkeypatch):
    monkeypatch.setattr(os, "replace", failing(errno.EBUSY))
    assert main(command(old)) == 0
    assert [*map(is_json_of_p256, contents(old.parent).values())] == [True]


def test_a_named_pipe_gets_the_text_once(tmp_path, command):
    os.mkfifo(pipe := tmp_path / "pipe")
    with subprocess.Popen(["cat", pipe], stdout=subprocess.PIPE) as reader:
        try:
            subprocess.run([sys.executable, "-m", "amcl", *command(pipe)], check=True, timeout=60)
            assert is_json_of_p256(reader.communicate(timeout=60)[0])
        finally:
            reader.kill()
    assert pipe.is_fifo()


def test_dev_stdout_adds_to_the_file_that_the_shell_opened(old):
    with old.open("a") as log:
        arguments = COMMANDS["vectors"]("/dev/stdout")
        subprocess.run([sys.executable, "-m", "amcl", *arguments], stdout=log, check=True)
        log.write("end")
    text = old.read_text()
    assert (text[:3], is_json_of_p256(text[3:-3]), text[-3:]) == ("old", True, "end")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("no/file", "No such file"), ("", "Is a directory"), ("loop", "levels of symbolic links")],
)
def test_an_error_names_the_users_path_before_any_work(tmp_path, command, capsys, name, cause):
    (tmp_path / "loop").symlink_to("loop")
    assert main(command(tmp_path / name)) == 2
    (line,) = "".join(capsys.readouterr()).splitlines()
    assert cause in line
    assert line.endswith(f"'{tmp_path / name}'")


@pytest.mark.parametrize("is_moved", [False, True])
def test_ctrl_c_at_any_step_of_an_export_keeps_the_old_one(tmp_path, monkeypatch, is_moved):
    write_folder(tmp_path, {"amcl.h": "old", "src/old.c": "old"})
    before, rename = contents(tmp_path), Path.rename

    def interrupted(source, destination):
        is_now = next(steps) == step
        if is_moved or not is_now:
            rename(source, destination)
        if is_now:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "rename", interrupted)
    for step in range(6):
        steps = count()
        with pytest.raises(KeyboardInterrupt):
            write_folder(tmp_path, {"amcl.h": "new", "src/new.c": "new"})
        assert contents(tmp_path) == before, step
