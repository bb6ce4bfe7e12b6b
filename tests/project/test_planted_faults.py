"""scripts/mutate.py takes too long for the suite, but its faults must keep up with the source."""

import shutil

from support import ROOT, python


def test_every_fault_still_fits_the_source():
    result = python(ROOT / "scripts/mutate.py", "--list")
    assert result.returncode == 0, result.stderr
    assert len(result.stdout.splitlines()) >= 30


def test_a_fault_whose_code_is_gone_is_an_error(tmp_path):
    for folder in ("scripts", "csrc"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("generated")
        )
    (tmp_path / "csrc/rsa/oaep.c").write_text("")
    result = python(tmp_path / "scripts/mutate.py", "--list")
    assert result.returncode == 1
    assert "matches csrc/rsa/oaep.c 0 times" in result.stderr
