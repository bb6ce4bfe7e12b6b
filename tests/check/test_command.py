"""`amcl check` as a command, with adapters that misbehave."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

import amcl
from amcl.check.adapters import Fault
from amcl.check.process import CommandAdapter
from amcl.cli import main
from support import TINY, python

HERE = Path(__file__).parent
P = amcl.curve("bls12_381").p
ADDS = ("--curve", "bls12_381", "--ops", "fp.add")
IS_WINDOWS = sys.platform == "win32"
posix_only = pytest.mark.skipif(IS_WINDOWS, reason="Windows has no such signal or process group")


def faulty(how, *more, p=P):
    return ["--", sys.executable, "-S", *map(str, (HERE / "faulty.py", p, how, *more))]


def program(text, *arguments):
    return [sys.executable, "-S", "-c", text, *arguments]


@pytest.fixture
def run(tmp_path, capsys):
    def call(*arguments):
        path = tmp_path / "report.json"
        status = main(["check", "--json", str(path), *map(str, arguments)])
        return status, path.exists() and json.loads(path.read_bytes()), "".join(capsys.readouterr())

    return call


def is_alive_on_windows(pid):
    import _winapi

    try:
        process = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, int(pid))
    except OSError:
        return False
    state = _winapi.WaitForSingleObject(process, 0)
    _winapi.CloseHandle(process)
    return state == _winapi.WAIT_TIMEOUT


def is_alive(pid):
    if IS_WINDOWS:
        return is_alive_on_windows(pid)
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def assert_all_gone(pids):
    assert pids.read_text()
    wait_until(lambda: not any(map(is_alive, pids.read_text().split())))


def test_agreement_ends_with_a_table(run):
    status, report, text = run(
        "--curve", "bls12_381", "--ops", "fp", "--cases", 50, *faulty("well")
    )
    assert (status, report["failures"], report["conventions"]) == (0, [], [])
    rows = [line.split() for line in text.splitlines()]
    assert ["fp.add", "50", "0", "0"] in rows
    assert "Unsupported: fp.inv, fp.mul, fp.sqrt, fp.sub." in text
    assert report["operations"]["fp.mul"]["unsupported"] == 50
    assert "250 of 250 cases" in text


@pytest.mark.parametrize(
    ("how", "kind", "words"),
    [
        ("exit", "crash", "status 3"),
        ("signal", "crash", "exception 0xC0000005" if IS_WINDOWS else "signal 9"),
        ("hang", "time-out", "no reply in 1 s"),
        ("flood", "flood", "no end of line"),
        ("flood stderr", "time-out", "no reply"),
        ("junk", "junk", "hello"),
        ("nested", "junk", "[[["),
        ("id", "junk", "no reply to the request"),
        ("shape", "wrong result", "31m"),
        ("refuse", "wrongly rejected", "31mno"),
    ],
)
def test_a_fault_is_reported_and_the_run_goes_on(run, tmp_path, how, kind, words):
    # The last of these cases is after the first whose first term is 1.
    arguments = *ADDS, "--cases", 100, "--timeout", 1, *faulty(how, tmp_path / "pids")
    status, report, text = run(*arguments)
    failure = report["failures"][0]
    assert (status, failure["kind"], failure["args"][0]) == (1, kind, "0x1")
    assert words in str(failure["got"])
    assert report["operations"]["fp.add"]["passed"] == 99
    assert json.dumps(failure["request"]).replace(" ", "") in "".join(text.split())
    assert "\x1b" not in text
    assert "\x07" not in text
    if kind in ("crash", "flood", "junk") or how == "hang":
        assert "last words\n" in failure["stderr"]
        assert r"\x1b[2Jlast words" in text
    assert_all_gone(tmp_path / "pids")


def test_words_reach_the_adapter_as_they_are():
    words = ["two words", "", "C:\\a folder\\", 'a "quote', '\\"', "%PATH% & $HOME", "ж"]
    echo = "import json, sys; input(); print(json.dumps({'id': 1, 'result': sys.argv[1:]}))"
    with closing(CommandAdapter(program(echo, *words), 60)) as adapter:
        assert adapter.ask({"id": 1})["result"] == words


def test_a_request_longer_than_a_pipe_arrives_or_times_out():
    request = {"id": 1, "args": "x" * 300_000}
    measure = "import json; print(json.dumps({'id': 1, 'result': len(input())}))"
    with closing(CommandAdapter(program(measure), 60)) as adapter:
        assert adapter.ask(request)["result"] == len(json.dumps(request))
    with pytest.raises(Fault, match="time-out"):
        CommandAdapter(program("import time; time.sleep(600)"), 0.1).ask(request)


def test_a_printed_request_replays_alone(run):
    _, _, text = run(*ADDS, "--cases", 100, *faulty("exit"))
    request = "".join(text.partition("  request")[2].partition("expected")[0].split())
    assert subprocess.run(faulty("exit")[1:], input=request.encode()).returncode == 3


def test_a_crash_that_needs_earlier_requests_says_so(run):
    _, report, text = run(*ADDS, "--cases", 50, *faulty("tired"))
    assert report["failures"][0]["replays"] is False
    assert report["operations"]["fp.add"]["passed"] == 48
    assert "does not fail alone" in text


@pytest.mark.slow
def test_an_adapter_that_never_answers_is_soon_given_up(run):
    status, report, text = run("--curve", "bls12_381", "--timeout", 0.1, *faulty("deaf"))
    assert (status, [failure["kind"] for failure in report["failures"]]) == (2, ["time-out"])
    assert "never answered" in text
    assert report["operations"]["pairing"]["skipped"] > 0


@posix_only
def test_a_wrappers_own_process_group_is_killed_too(run, tmp_path):
    wrapper = "sh", "-c", 'timeout 600 "$@"; true', "sh"
    assert run(*ADDS, "--cases", 3, "--", *wrapper, *faulty("well", tmp_path / "pids")[1:])[0] == 0
    assert_all_gone(tmp_path / "pids")


def test_an_adapter_that_always_dies(run):
    dies = program("raise SystemExit('no such module')")
    status, report, text = run("--curve", "p256", "--ops", "fp", "--allow", "fp", "--", *dies)
    assert status == 2
    assert "never answered" in text
    assert "stderr    no such module" in text
    assert all(row["failed"] <= 4 < row["skipped"] for row in report["operations"].values())


def test_unsupported_operations(run):
    options = "--curve", "bls12_381", "--cases", 5
    assert run(*options, "--ops", "g1", *faulty("well"))[0] == 2
    assert run(*options, "--ops", "fp", "--require", "fp.add", *faulty("well"))[0] == 0
    status, report, _ = run(*options, "--ops", "fp.add", "--require", "pairing", *faulty("well"))
    assert (status, report["missing"]) == (1, ["pairing"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--curve", "bn254"], "names several curves"),
        (["--curve", "p256", "--ops", "pairing"], "has no operation 'pairing'"),
        (["--curve", "p256", "--format", "zcash"], "has no format"),
        (["--curve", "p256", "--expect-convention", "mcl"], "has no pairing"),
        (["--curve", "bls12_381", "--expect-convention", "x"], "choose from"),
        (["--curve", "p256", "--cases", "0"], "at least 1"),
        (["--curve", "p256", "--jobs", "0"], "--jobs"),
        (["--curve", "p256", "--timeout", "nan"], "positive number"),
        (["--curve", "p256", "--json", "/no/such/folder/r.json"], "[Errno 2]"),
        ([], "name a curve"),
        (["--curve", "p256,ed25519", "--ops", "pairing"], "has no operation 'pairing'"),
        (["--curve", "p256", "--allow", "fp.inf"], "has no operation 'fp.inf'"),
        (["--curve", "p256", "--allow", "fp.inv:zero"], "choose from: 'special values'"),
        (["--curve", "p256", "--baseline", __file__], "is not a whole report"),
        (["--curve", "p256", "--junit", "/no/such/folder/r.xml"], "[Errno 2]"),
        (["--curve", "bls12_381", "--bls", "nul"], "choose from: basic, aug, pop"),
        (["--replay", "/no/such/report.json"], "[Errno 2]"),
        (["--spec", __file__], "is not JSON"),
        (["--curve", "p256", "--ops", "fp"], "cannot run 'no such adapter'"),
    ],
)
def test_wrong_use(run, options, cause):
    status, report, text = run(*options, "--", "no such adapter")
    assert (status, report) == (2, False)
    assert cause in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_curve_from_a_file(run, tmp_path, encoding):
    spec = TINY["any a"] | {"name": "my \x1b[1mcurve"}
    (tmp_path / "c.json").write_text(json.dumps(spec), encoding=encoding)
    options = "--spec", tmp_path / "c.json", "--ops", "fp,g1", "--cases", 30
    status, report, text = run(*options, *faulty("well", p=97))
    assert (status, report["operations"]["fp.add"]["passed"]) == (0, 30)
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("how", "jobs"),
    [
        pytest.param("SIGINT", 1, marks=posix_only),
        ("SIGKILL", 1),
        pytest.param("SIGTERM", 2, marks=[pytest.mark.slow, posix_only]),
        pytest.param("SIGKILL", 2, marks=pytest.mark.slow),
    ],
)
def test_stopping_a_run_leaves_a_report_and_no_process(tmp_path, how, jobs):
    pids, path = tmp_path / "pids", tmp_path / "report.json"
    options = [*ADDS, "--json", path, "--timeout", "600", "--jobs", str(jobs)]
    # The first process is the survey's, and the second hangs within its first hundred cases.
    command = [sys.executable, "-m", "amcl", "check", *options, *faulty("hang", pids)]
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell's background job ignores SIGINT, and so would its children.
        preexec_fn=None if IS_WINDOWS else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        wait_until(lambda: pids.exists() and len(pids.read_text().split()) == 4)
        time.sleep(1)
        if how == "SIGKILL":
            process.kill()
        else:
            process.send_signal(getattr(signal, how))
        output, errors = process.communicate(timeout=60)
    finally:
        process.kill()
    assert_all_gone(pids)
    if how != "SIGKILL":
        report = json.loads(path.read_bytes())
        assert (process.returncode, report["interrupted"]) == (130, True)
        assert jobs > 1 or report["operations"]["fp.add"]["passed"] > 10
        assert b"report so far" in output
        assert b"Traceback" not in errors


SPREAD = "--curve", "bls12_381", "--seed", "7", "--ops", "fp.add,fp.mul", "--cases", "60000"


def report_of(tmp_path, *options):
    path = tmp_path / "report.json"
    result = python("-m", "amcl", "check", *SPREAD, "--json", path, *options)
    assert result.returncode == 1, result.stderr
    return path.read_text(), result.stdout


@pytest.mark.slow
def test_one_seed_gives_one_report_however_it_is_spread(tmp_path):
    distributed = pytest.importorskip("distributed")
    pids = tmp_path / "pids"
    alone = report_of(tmp_path, *faulty("refuse", pids))
    assert len(json.loads(alone[0])["failures"]) > 0
    assert report_of(tmp_path, "--jobs", 2, *faulty("refuse", pids)) == alone
    pids.unlink()

    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **local) as cluster:
        options = ["--json", tmp_path / "dask.json", "--scheduler", cluster.scheduler_address]
        command = [
            sys.executable,
            "-m",
            "amcl",
            "check",
            *SPREAD,
            *options,
            *faulty("refuse", pids),
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            # The third adapter is of a shard after the first. Its parent is a busy worker.
            wait_until(lambda: pids.exists() and len(pids.read_text().split()) >= 6)
            adapter = pids.read_text().split()[4]
            worker = int(subprocess.check_output(["ps", "-o", "ppid=", "-p", adapter]))
            assert worker in [nanny.pid for nanny in cluster.workers.values()]
            os.kill(worker, signal.SIGKILL)
            output, _ = process.communicate(timeout=240)
    assert ((tmp_path / "dask.json").read_text(), output) == alone
    assert_all_gone(pids)
