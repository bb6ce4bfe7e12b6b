"""`amcl adapter`: each starter passes the check as it is written, and fails with a fault."""

import errno
import json
import shutil
import subprocess
import sys

import pytest

from amcl import check
from amcl.cli import main, starters
from amcl.cli.starters import STARTERS, WORKFLOW
from support import built

LANGUAGES = [pytest.param(name, marks=[pytest.mark.slow] * (name != "python")) for name in STARTERS]
# Each leaves a sum unreduced.
FAULTS = {
    "python": ("(a + b) % P", "a + b"),
    "go": ("sum.Mod(sum, p)", "sum"),
    "rust": ("(number(a) + number(b)) % &p", "number(a) + number(b)"),
    "javascript": ("(a + b) % P", "a + b"),
    "java": ("add(number(args, 1)).mod(P)", "add(number(args, 1))"),
    "c": ("borrow ? sum : reduced", "1 ? sum : reduced"),
}
# What a user would add: "echo" gives back its first argument, and "refuse" has an awkward reason.
REASON = r'"a \"b\"\n\\"'
ADDITIONS = {
    "python": (
        '    "fp.inv":',
        f'"echo": lambda a: a, "refuse": lambda: (_ for _ in ()).throw(Rejected({REASON})),',
    ),
    "go": (
        '\tcase "fp.inv":',
        f'case "echo": return args[0], nil\ncase "refuse": return nil, errors.New({REASON})\n',
    ),
    "rust": (
        '"fp.inv" =>',
        '"echo" => Ok(json!([from_bytes(&bytes(&a[0])), a[1], a[2]])),'
        f'"refuse" => Err(Refusal::Rejected({REASON}.into())),',
    ),
    "javascript": ('"fp.inv":', f"echo: (a) => a, refuse() {{ throw new Rejected({REASON}); }},"),
    "java": (
        'case "fp.inv"',
        f'case "echo" -> args.get(0); case "refuse" -> throw new Rejected({REASON});',
    ),
    "c": (
        'if (strcmp(op, "fp.add")',
        f'if (!strcmp(op, "refuse")) reject({REASON}); else if (!strcmp(op, "echo")) {{'
        "const value *a = item(args, 0), *b = item(a, 1); size_t n;"
        "uint8_t *data = get_bytes(&n, item(a, 0)); begin_list(); put_bytes(data, n);"
        "begin_list(); if (is_null(item(b, 0))) put_null(); put_bool(is_true(item(b, 1)));"
        "begin_list(); end_list(); end_list();"
        "data = get_bytes(&n, item(a, 2)); put_bytes(data, n); end_list(); } else ",
    ),
}


@pytest.fixture
def start(tmp_path, tmp_path_factory, monkeypatch, capsys):
    """Writes a starter, edits it, and follows what was printed. Gives the arguments of `amcl`."""

    def start(language, old="", new=""):
        folder = tmp_path / language
        assert main(["adapter", language, str(folder)]) == 0
        lines = capsys.readouterr().out.splitlines()
        _, *build, checking = (line.split() for line in lines if line.startswith("    "))
        source = folder / STARTERS[language].files[0]
        assert old in source.read_text()
        source.write_text(source.read_text().replace(old, new, 1))
        monkeypatch.chdir(built(tmp_path_factory, folder, *build[0]) if build else folder)
        if not build and not shutil.which(checking[5]):
            pytest.skip(f"{checking[5]} is not installed")
        return checking[1:]

    return start


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_starter_passes(start, language):
    arguments = start(language)
    assert main([arguments[0], "--ops", "fp,g1.add", "--cases", "2", *arguments[1:]]) == 0
    ops = "fp.add,fp2.add" + ",fp.mul,fp.inv" * (language != "c")
    assert check.run(arguments[4:], ops=ops, require=ops, cases=100).ok


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_starter_fails_with_a_planted_fault(start, language):
    report = check.run(start(language, *FAULTS[language])[4:], ops="fp.add", cases=40)
    assert {(each.op, each.kind) for each in report.failures} == {("fp.add", "wrong result")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_starter_carries_every_kind_of_value_and_reply(start, language):
    place, addition = ADDITIONS[language]
    command = start(language, place, addition + place)[4:]
    value = ["00ff" * 100_000, [None, True, []], ""]
    exchanges = [
        ({"op": "echo", "args": [value], "format": "zcash"}, {"result": value}),
        ({"op": "refuse", "args": []}, {"rejected": json.loads(REASON)}),
        ({"op": "unheard.of", "args": [[["0x1"]]]}, {"unsupported": True}),
        ({"op": "fp.add", "args": ["0x1", "0x1"], "curve": 'my "p256"'}, {"unsupported": True}),
    ]
    requests = "".join(
        json.dumps({"v": 1, "id": n, "curve": "bls12_381"} | request) + "\n"
        for n, (request, _) in enumerate(exchanges)
    )
    replies = subprocess.run(command, input=requests, capture_output=True, text=True, check=True)
    assert [*map(json.loads, replies.stdout.splitlines())] == [
        {"id": n} | reply for n, (_, reply) in enumerate(exchanges)
    ]


@pytest.mark.parametrize("language", STARTERS)
def test_the_job_installs_builds_and_checks(tmp_path, language):
    yaml = pytest.importorskip("yaml")
    assert main(["adapter", language, str(tmp_path)]) == 0
    steps = yaml.safe_load((tmp_path / WORKFLOW).read_text())["jobs"]["check"]["steps"]
    install, *build, checking = (step["run"] for step in steps if "run" in step)
    assert install.endswith("pip install amcl-crypto")
    assert "".join(build) == STARTERS[language].build
    assert checking.startswith("amcl check --curve bls12_381 --junit ")
    assert checking.endswith(f" -- {STARTERS[language].command}")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("language", "mine", "cause"),
    [
        ("cobol", "notes", "choose from: python, go, rust, javascript, java, c"),
        ("python", "new", "is a file"),
        ("python", "new/.github", "is a file"),
        ("python", "new/adapter.py", "adapter.py' exists already"),
        ("c", f"new/{WORKFLOW}", "amcl-check.yml' exists already"),
    ],
)
def test_a_refusal_changes_nothing(tmp_path, capsys, language, mine, cause):
    (tmp_path / mine).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / mine).write_text("mine")
    before = contents(tmp_path)
    assert main(["adapter", language, str(tmp_path / "new")]) == 2
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_full_disk_leaves_only_the_users_files(tmp_path, monkeypatch):
    def create_file(path, chunks, create=starters.create_file):
        if path.suffix == ".yml":
            raise OSError(errno.ENOSPC, "No space left on device")
        create(path, chunks)

    (tmp_path / "notes").write_text("mine")
    with monkeypatch.context() as patch:
        patch.setattr(starters, "create_file", create_file)
        assert main(["adapter", "rust", str(tmp_path)]) == 2
    assert contents(tmp_path) == {tmp_path / "notes": b"mine"}
    assert main(["adapter", "rust", str(tmp_path)]) == 0
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
@pytest.mark.parametrize("name", ["-", "~", "a 'b' \"$(echo c)\"; ${{ d }} é", "a\nb\x1b[0m'\\1"])
def test_a_folders_name_stays_text(tmp_path, monkeypatch, capsys, name):
    monkeypatch.chdir(tmp_path)
    assert main(["adapter", "python", name]) == 0
    entering = capsys.readouterr().out.splitlines()[2]
    assert entering.isprintable()
    shell = subprocess.run(["bash", "-c", f"{entering} && pwd -P"], capture_output=True, text=True)
    assert shell.stdout == f"{tmp_path.resolve() / name}\n"
