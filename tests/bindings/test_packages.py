"""Each language's package, built by its own tool and used from a project beside it."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from devices import run

import amcl
from amcl import bls, ec, export
from amcl.export.bindings import LANGUAGES
from support import TINY_WITH_PAIRINGS, flipped

pytestmark = pytest.mark.firmware

CALLERS = Path(__file__).with_name("callers")


class Commands(NamedTuple):
    example: str
    depend: str
    """What builds a caller, in a folder beside the package."""
    call: str
    tests: str
    """The files of the tests of p256."""


COMMANDS = {
    "go": Commands(
        'go vet ./... && test -z "$(gofmt -l .)" && go run ./example',
        "go mod init caller && go mod edit -require amcl@v0.0.0 -replace amcl=../package"
        " && go mod tidy && go mod vendor && go build",
        "./caller",
        "p256/api_test.go",
    ),
    "rust": Commands(
        "cargo run -q --example example",
        "cargo init -q --vcs none --name caller && cargo add -q amcl --path ../package"
        " && cargo build -q",
        "target/debug/caller",
        "tests/p256.rs",
    ),
    "java": Commands(
        "java -cp target/classes Example.java",
        "mvn -q -f ../package package -DskipTests && cp ../package/target/amcl-*.jar amcl.jar"
        " && javac -cp amcl.jar Caller.java",
        "java -ea -Xcheck:jni -cp amcl.jar:. Caller",
        "src/test/java/amcl/P256Test.java",
    ),
    "javascript": Commands(
        "node example.js",
        "npm init -y && npm pack ../package"
        " && npm install --ignore-scripts ./amcl-*.tgz typescript@5 @types/node@20 esbuild"
        " && npx tsc --strict --module nodenext --target es2022 caller.mts"
        " && echo 'export * from \"amcl\"' | npx esbuild --bundle --format=esm > for-browsers.js",
        "node caller.mjs",
        "test/p256.test.js",
    ),
    "csharp": Commands(
        "dotnet run --project Example",
        "dotnet add reference ../package/Amcl/Amcl.csproj && dotnet build -o out",
        "dotnet out/Caller.dll",
        "Tests/P256Tests.cs",
    ),
}


def shell(command, folder):
    return run("sh", "-c", command, cwd=folder)


@pytest.fixture(autouse=True)
def _tools_that_leave_nothing_behind(monkeypatch):
    monkeypatch.setenv("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
    monkeypatch.setenv("DOTNET_NOLOGO", "1")
    monkeypatch.setenv("MSBUILDDISABLENODEREUSE", "1")
    monkeypatch.setenv("UseSharedCompilation", "false")


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    tool = LANGUAGES[request.param].test_command.split()[0]
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    return request.param


@pytest.fixture(scope="module")
def package(language, tmp_path_factory):
    folder = tmp_path_factory.mktemp(f"in {language}") / "package"
    export.write(folder, ["bls12_381", "p256"], language=language)
    return folder


def test_its_own_tests_pass_with_no_warning(language, package):
    assert "warning" not in shell(LANGUAGES[language].test_command, package).lower()


def test_the_example_of_its_readme_runs(language, package):
    shell(LANGUAGES[language].test_command, package)
    [key] = re.findall(r"The public key is (\w+)", shell(COMMANDS[language].example, package))
    assert amcl.curve("bls12_381").G1.from_bytes(bytes.fromhex(key))
    [source] = [
        path
        for path in package.glob("[Ee]xample*")
        for path in (path, *path.glob("*"))
        if path.is_file() and path.suffix != ".csproj"
    ]
    assert source.read_text() in (package / "README.md").read_text()


def test_signatures_pass_to_and_from_python(language, package):
    shell(LANGUAGES[language].test_command, package)
    shutil.copytree(CALLERS / language, caller := package.with_name("caller"))
    shell(COMMANDS[language].depend, caller)
    scheme, secret = bls.Scheme("bls12_381"), ec.PrivateKey.generate("p256")

    def ask(message):
        signed = scheme.public_key(7), scheme.sign(7, message)
        signed += secret.public_key.to_bytes(compressed=True), secret.sign(message)
        command = " ".join([COMMANDS[language].call, *(bytes(each).hex() for each in signed)])
        return shell(command, caller).lower().split()

    assert ask(b"other")[:2] == ["false", "false"]
    answers = ask(b"hello")
    assert answers[:2] == ["true", "true"]
    bls_key, bls_signature, ec_key, der, sealed = map(bytes.fromhex, answers[2:])
    assert scheme.verify(bls_key, b"hello", bls_signature)
    assert ec.PublicKey.from_bytes("p256", ec_key).verify(b"hello", der)
    assert not ec.PublicKey.from_bytes("p256", ec_key).verify(b"hello", flipped(der))
    assert secret.decrypt(sealed) == b"hello"


def test_a_wrong_answer_fails_its_tests(language, package):
    tests = package / COMMANDS[language].tests
    right = tests.read_text()
    tests.write_text(right.replace('"invalid"', '"true"', 1))
    try:
        with pytest.raises(RuntimeError, match="invalid"):
            shell(LANGUAGES[language].test_command, package)
    finally:
        tests.write_text(right)


def test_a_built_package_is_replaced_by_one_with_every_other_scheme(language, package):
    curves = ["ed25519", "curve25519", "ristretto255", "ss512", "bn254n"]
    export.write(package, curves, 2048, language=language)
    assert "warning" not in shell(LANGUAGES[language].test_command, package).lower()
    assert "The public key is" in shell(COMMANDS[language].example, package)


def test_javascript_never_runs_the_core_of_an_earlier_export(tmp_path):
    export.write(tmp_path, "c1665", language="javascript")
    shell("npm run build && node example.js", tmp_path)
    export.write(tmp_path, "mf254e", language="javascript")
    with pytest.raises(RuntimeError, match="run `npm run build`"):
        shell("node example.js", tmp_path)


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
def test_toy_pairing_curves_pass_their_answers(tmp_path):
    curves = [each | {"name": f"toy{i}"} for i, each in enumerate(TINY_WITH_PAIRINGS.values())]
    export.write(tmp_path, curves, language="go")
    # So few values are drawn from that two draws may be equal.
    shell("go test ./... -skip 'Generate|Random'", tmp_path)


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", [*amcl.curve_names(), "rsa"])
@pytest.mark.parametrize("alone", ["go", "rust"])
def test_each_part_alone(tmp_path, alone, name):
    export.write(tmp_path, *(((), 3072) if name == "rsa" else (name,)), language=alone)
    assert "warning" not in shell(LANGUAGES[alone].test_command, tmp_path)
    assert "The public key is" in shell(COMMANDS[alone].example, tmp_path)
