"""Long work shows its progress on a terminal, and nowhere else."""

import io
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from types import SimpleNamespace

import pytest
from groth16_support import WITNESS, cubic

from amcl import _progress, groth16


@pytest.fixture
def shown(monkeypatch, capsys):
    def run(work, seconds_a_step, is_terminal=True):
        monkeypatch.setattr(_progress, "monotonic", count(0, seconds_a_step).__next__)
        monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
        work()
        return capsys.readouterr().err

    return run


def four_steps():
    with _progress.Progress("work", 4) as progress:
        assert list(progress.over("abcd")) == list("abcd")


def test_the_line_comes_after_a_second_and_is_wiped(shown):
    assert shown(four_steps, 0.4) == f"\rwork: 75%\rwork: 100%\r{' ' * 10}\r"


def test_quick_work_and_logs_show_nothing(shown):
    assert shown(four_steps, 0.2) == shown(four_steps, 5, is_terminal=False) == ""


def test_each_long_call_counts_up_to_the_whole(shown, tmp_path):
    def work():
        groth16.setup(cubic()).save(tmp_path / "key")
        groth16.prove(groth16.ProvingKey.load(tmp_path / "key"), WITNESS)

    last = dict(line.split(": ") for line in shown(work, 2).split("\r") if line.strip())
    labels = "making the key", "writing the key", "reading the key", "proving"
    assert last == dict.fromkeys(labels, "100%")


def test_a_closed_stderr_or_a_loggers_stand_in_stops_no_work(monkeypatch):
    closed, written = io.StringIO(), []
    closed.close()
    monkeypatch.setattr(_progress, "monotonic", count(0, 2).__next__)
    for stream in (None, closed, SimpleNamespace(write=written.append)):
        monkeypatch.setattr(sys, "stderr", stream)
        four_steps()
    assert written == []


def test_an_msm_on_an_executor_shows_its_tasks_unless_it_is_part_of_more(shown):
    def msm():
        with ThreadPoolExecutor(1) as pool:
            G = cubic().curve.G1
            G.msm([G.generator], [5], executor=pool)

    def within_other_work():
        with _progress.Progress("work", 1):
            msm()

    assert "summing: 100%" in shown(msm, 2)
    assert shown(within_other_work, 2) == ""
