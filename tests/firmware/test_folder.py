"""What amcl export refuses, and that it never loses a user's file."""

import errno
import json
import re
from pathlib import Path

import pytest

from amcl import Error, export
from amcl.cli import main
from support import TINY


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_one_command_gives_one_folder(tmp_path, capsys):
    for name in "ab":
        assert main(["export", "--curve", "P-256", "--word-bits", "32", str(tmp_path / name)]) == 0
    first, second = (sorted(snapshot(tmp_path / name).items()) for name in "ab")
    assert [data for _, data in first] == [data for _, data in second]
    assert "amcl_p256_ecdsa_sign(" in (tmp_path / "a/amcl.h").read_text()
    assert "Apache License" in (tmp_path / "a/LICENSE").read_text()
    assert str(tmp_path / "a") in capsys.readouterr().out


@pytest.mark.parametrize(
    ("curve", "present", "absent"),
    [
        ("ss512", ["pair", "bls_sign", "g2_mul"], ["mpin_check", "ecdh"]),
        ("ristretto255", ["g1_add", "g1_hash"], ["g1_coordinates", "ecdh", "xdh"]),
        ("baby_jubjub", ["ecdsa_sign"], ["eddsa_sign"]),
    ],
)
def test_a_curve_gets_only_the_schemes_that_suit_it(tmp_path, curve, present, absent):
    export.write(tmp_path, curve)
    declared = re.findall(rf"\bamcl_{curve}_(\w+)", (tmp_path / "amcl.h").read_text())
    assert [name for name in present + absent if name in declared] == present


def test_an_unchanged_export_is_replaced_and_its_build_is_kept(tmp_path):
    export.write(tmp_path, "p256")
    (tmp_path / "build").mkdir()
    (tmp_path / "build/mine.o").write_text("mine")
    export.write(tmp_path, "c1665")
    assert {path.stem for path in (tmp_path / "src/generated").iterdir()} == {"c1665"}
    assert (tmp_path / "build/mine.o").read_text() == "mine"


@pytest.mark.parametrize(
    ("is_export", "name", "cause"),
    [
        (False, "notes.txt", "no part of an export"),
        (False, "amcl.h", "no part of an export"),
        (False, "build/mine.o", "no part of an export"),
        (False, ".amcl-export.json", "no part of an export"),
        (True, ".amcl-export.json", "no part of an export"),
        (True, "src/base/mine.c", "no part of an export"),
        (True, ".git/HEAD", "no part of an export"),
        (True, "example.c", "was changed"),
    ],
)
def test_a_folder_that_holds_something_else_is_left_alone(tmp_path, is_export, name, cause):
    if is_export:
        export.write(tmp_path, "c1665")
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = snapshot(tmp_path)
    with pytest.raises(Error, match=cause):
        export.write(tmp_path, "c1665")
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "nothing to export"),
        ("--curve p257", "p257"),
        ("--curve p256 --word-bits 8", "16, 32 or 64"),
        ("--rsa-bits 1024", "from 2,048 to 8,192"),
        ("--rsa-bits 4096 --word-bits 16", "16-bit words"),
    ],
)
def test_bad_arguments_name_their_cause_and_write_nothing(tmp_path, capsys, arguments, cause):
    assert main(["export", *arguments.split(), str(tmp_path / "new")]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


def test_a_path_through_a_missing_folder_is_judged_where_it_leads(tmp_path):
    (tmp_path / "main.c").write_text("mine")
    with pytest.raises(Error, match=r"main\.c"):
        export.write(tmp_path / "missing/..", "c1665")
    assert [*tmp_path.iterdir()] == [tmp_path / "main.c"]


def test_a_file_saved_during_an_export_is_kept(tmp_path, monkeypatch):
    def saving(*arguments):
        (tmp_path / "main.c").write_text("mine")
        return {"main.c": "ours"}

    monkeypatch.setattr(export, "contents", saving)
    with pytest.raises(Error, match=r"main\.c"):
        export.write(tmp_path, "c1665")
    assert snapshot(tmp_path) == {tmp_path / "main.c": b"mine"}


@pytest.mark.parametrize("name", [".DS_Store", ".amcl-staging-x/new"])
def test_what_finder_or_a_killed_export_left_is_no_obstacle(tmp_path, name):
    (left := tmp_path / name).parent.mkdir(exist_ok=True)
    left.write_text("left")
    export.write(tmp_path, "c1665")
    assert (tmp_path / "amcl.h").exists()
    assert left.read_text() == "left"


def test_a_missing_compiler_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert main(["export", "--curve", "bn254t", str(tmp_path)]) == 2
    assert "no-such-compiler" in capsys.readouterr().err


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(Error, match="is a file"):
        export.write(tmp_path / "file", "p256")


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
@pytest.mark.parametrize(
    "name",
    [
        "a b",
        "x*/ int y; /*",
        "$(shell)",
        "../up",
        "rsa2048",
        "9",
        "curve",
        "bls",
        "max",
        "p256_table",
    ],
)
def test_a_curves_name_never_becomes_code(tmp_path, capsys, name):
    (spec := tmp_path / "curve.json").write_text(json.dumps(TINY["minus 3"] | {"name": name}))
    assert main(["export", "--curve=p256", "--spec", str(spec), str(tmp_path / "new")]) == 2
    assert "name" in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    def refuse(path, **options):
        if not path.exists():
            raise PermissionError(errno.EACCES, "Permission denied", str(path))

    monkeypatch.setattr(Path, "mkdir", refuse)
    with pytest.raises(PermissionError) as caught:
        export.write(tmp_path, "c1665")
    assert caught.value.filename == str(tmp_path)
