"""The last lines of a run of the tests."""

import pytest

from support import ROOT, python

TESTS = """
import pytest

@pytest.mark.parametrize("n", range(2))
def test_twice(n):
    pytest.skip("there is no vector")

@pytest.mark.skipif(True, reason="there is no fork")
def test_once():
    pass

def test_passing():
    pass
"""


@pytest.fixture
def last_lines(tmp_path):
    (tmp_path / "test_some.py").write_text(TESTS)

    def run(*options):
        env = {"PYTHONPATH": str(ROOT / "tests"), "AMCL_SKIP_LOG": str(tmp_path / "log")}
        result = python("-m", "pytest", "-q", "-p", "skips", *options, cwd=tmp_path, env=env)
        return [line.strip() for line in result.stdout.splitlines()[-4:]]

    return run


def test_a_run_ends_with_its_skips_and_a_log_sums_several_runs(last_lines, tmp_path):
    closing, *rest = last_lines("-n", "2")
    assert closing.startswith("1 passed, 3 skipped")
    assert rest == ["3 tests were skipped:", "2  there is no vector", "1  there is no fork"]
    assert last_lines("-k", "once")[-2:] == ["1 test was skipped:", "1  there is no fork"]
    assert last_lines("-k", "passing")[-1] == "No test was skipped."
    summed = python(ROOT / "tests/skips.py", tmp_path / "log").stdout.splitlines()
    assert summed[0] == "4 tests were skipped:"
    assert {line.strip() for line in summed[1:]} == {"2  there is no vector", "2  there is no fork"}
