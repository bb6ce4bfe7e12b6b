"""No branch and no address depends on a secret. steps.h says how that is seen."""

import shutil
from hashlib import sha512
from pathlib import Path

import pytest
from devices import DEVICES, Device, Library, compile_all, measure, newest_clang, run

import amcl
from amcl import export, rsa
from amcl.rng import Drbg
from amcl.toolkit.c_syntax import hexadecimal
from support import ROOT

pytestmark = pytest.mark.firmware

HERE, CSRC = Path(__file__).parent, ROOT / "csrc"
LEVELS = ["-O1", "-O2", "-O3", "-Os"]
TAINTED = ["-DAMCL_TAINTED", "-g1", "-gdwarf-4"]
VALGRIND = ["valgrind", "--quiet", "--error-exitcode=99"]
BRANCH = "Conditional jump or move depends on uninitialised value"

# Between them, every form, reduction, map, square root and family of pairing.
CURVES = ["bls12_381_avx2", "bls12_381", "bn254n", "p256", "brainpoolp256r1", "mf254e"]
CURVES += ["ed25519", "ed448", "curve25519"]
EXPORTED = ["p256", "ed25519", "curve25519", "bls12_381", "bn254n"]
SEEDS = [sha512(b"any").digest(), (1).to_bytes(64, "big"), b"\xff" * 64]


@pytest.fixture(params=["gcc", "clang"])
def compiler(request):
    return newest_clang() if request.param == "clang" else "gcc"


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    export.write(folder := tmp_path_factory.mktemp("export"), EXPORTED, 2048)
    return folder


def secrets_file(folder, seed):
    key = rsa.PrivateKey.generate(2048, rng=Drbg(seed))
    strings = {"SEED": seed, "RSA_SECRET": key.p.to_bytes(128, "big") + key.q.to_bytes(128, "big")}
    lines = (
        f"const unsigned char {n}[] = {{{','.join(hexadecimal(s))}}};" for n, s in strings.items()
    )
    (path := folder / "secrets.c").write_text("\n".join(lines))
    return path


def core_program(folder, command, curves, csrc=CSRC):
    skipped = {"generated", "vector"}
    sources = [csrc / "generated" / f"{name}.c" for name in curves]
    sources += [path for path in sorted(csrc.glob("*/*.c")) if path.parent.name not in skipped]
    sources += [
        HERE / f"{name}.c" for name in ("valgrind", "algebra", "schemes", "symmetric", "rsa")
    ]
    listed = "-DCURVES=" + " ".join(f"X({name})" for name in curves)
    command = [*command, *TAINTED, "-DAMCL_PRECOMPUTE=1", listed, f"-I{csrc / 'include'}"]
    objects = compile_all(sources, folder, command)
    run(*command, *objects, secrets_file(folder, SEEDS[0]), "-o", folder / "program")
    return folder / "program"


def require_clean_but_for_the_planted_branch(program, parts):
    assert run(*VALGRIND, program).splitlines() == [f"{part}: done" for part in parts]
    with pytest.raises(RuntimeError, match=rf"status 99:\n.*{BRANCH}.*\n.* plant_branch "):
        run("env", "PLANTED=1", *VALGRIND, program)


@pytest.mark.parametrize("level", LEVELS)
def test_the_core_under_valgrind(tmp_path, compiler, level):
    program = core_program(tmp_path, [compiler, level], CURVES)
    require_clean_but_for_the_planted_branch(program, [*CURVES, "rsa", "symmetric"])


@pytest.mark.exhaustive
def test_every_curve_at_the_wheels_flags(tmp_path):
    curves = ["alt_bn128_avx2", "bls12_381_avx2", *amcl.curve_names()]
    program = core_program(tmp_path, ["gcc", "-O2", "-fwrapv", "-fPIC"], curves)
    require_clean_but_for_the_planted_branch(program, [*curves, "rsa", "symmetric"])


@pytest.mark.parametrize("level", LEVELS)
def test_an_export_under_valgrind(tmp_path, exported, compiler, level):
    library = Library(exported, Device(compiler), level, *TAINTED)
    others = HERE / "export.c", HERE / "symmetric.c", secrets_file(tmp_path, SEEDS[0])
    program = library.link(HERE / "valgrind.c", *others)
    require_clean_but_for_the_planted_branch(program, ["export", "symmetric"])


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("G(cneg)(r, negative);", "if (negative) G(neg)(r, r);", BRANCH),
        ("G(cneg)(r, negative);", "if (wanted) *r = table[wanted - 1];", "Use of uninitialised"),
    ],
    ids=["a branch", "an index"],
)
def test_a_leak_planted_in_the_core_is_found(tmp_path, old, new, report):
    window = shutil.copytree(CSRC, tmp_path / "csrc") / "group" / "window.h"
    text = window.read_text()
    assert old in text
    window.write_text(text.replace(old, new))
    program = core_program(tmp_path, ["gcc", "-O1"], ["c1665"], tmp_path / "csrc")
    with pytest.raises(RuntimeError, match=rf"{report}.*\n.* g1_lookup "):
        run(*VALGRIND, "--exit-on-first-error=" + ("yes" if report == BRANCH else "no"), program)


def differing_steps(folder, library, seeds, *sources):
    first, *others = (measure(library, *sources, secrets_file(folder, seed)).steps for seed in seeds)
    return {step.name for i, step in enumerate(first) if any(run[i] != step for run in others)}


@pytest.mark.parametrize(
    ("level", "seeds"),
    [
        pytest.param("-Os", SEEDS[:2], id="two secrets"),
        *(pytest.param(each, SEEDS, id=each, marks=pytest.mark.exhaustive) for each in LEVELS),
    ],
)
def test_a_cortex_m0_runs_the_same_instructions_for_any_secret(tmp_path, exported, level, seeds):
    library = Library(exported, DEVICES["Cortex-M0+"], level)
    sources = (HERE / f"{name}.c" for name in ("cortex_m", "export", "symmetric"))
    assert differing_steps(tmp_path, library, seeds, *sources) == {"planted"}


@pytest.mark.parametrize(("own", "leaks"), [(1, set()), (0, {"product"})])
def test_the_compilers_multiply_would_leak_on_a_cortex_m0(tmp_path, own, leaks):
    export.write(tmp_path / "export", "p256")
    (source := tmp_path / "product.c").write_text(
        """#include "measured.h"
        extern const uint8_t SEED[64];
        int run(uint8_t *k)
        {
            amcl_p256_scalar_reduce(k, WHOLE(SEED));
            STEP("product", amcl_p256_scalar_mul(k, k, k));
            return 1;
        }"""
    )
    library = Library(tmp_path / "export", DEVICES["Cortex-M0+"], "-Os", f"-DAMCL_OWN_MULTIPLY={own}")
    assert differing_steps(tmp_path, library, SEEDS, source) == leaks
