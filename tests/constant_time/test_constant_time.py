"""No branch and no address depends on a secret. steps.h says how that is seen."""

import shutil
from hashlib import sha512
from itertools import zip_longest
from pathlib import Path

import pytest
from devices import DEVICES, Device, Library, aarch64, compile_all, measure, newest_clang, run

import amcl
from amcl import export, rsa
from amcl.rng import Drbg
from amcl.toolkit.c_syntax import hexadecimal
from amcl.toolkit.catalogue import ON_VECTORS
from amcl.toolkit.emit_vector import bulk_fp
from instruction_sets import AVAILABLE
from support import ROOT

pytestmark = pytest.mark.firmware
exhaustive = pytest.mark.exhaustive

HERE, CSRC = Path(__file__).parent, ROOT / "csrc"
LEVELS = ["-O1", "-O2", "-O3", "-Os"]
TAINTED = ["-DAMCL_TAINTED", "-g1", "-gdwarf-4"]
VALGRIND = ["valgrind", "--quiet", "--error-exitcode=99"]
BRANCH = "Conditional jump or move depends on uninitialised value"

# Between them, every form, reduction, map, square root and family of pairing.
CURVES = ["bls12_381_avx2", "bls12_381", "bn254n", "p256", "secp256k1", "brainpoolp256r1"]
CURVES += ["mf254e", "ed25519", "ed448", "curve25519", "bls12_377", "ss512", "baby_jubjub"]
CURVES += ["ristretto255"]
EXPORTED = ["p256", "ed25519", "curve25519", "bls12_381", "bn254n"]
OTHER_KINDS = ["bls12_377", "ss512", "baby_jubjub", "ristretto255"]
ON_A_CORTEX_M = [HERE / f"{name}.c" for name in ("cortex_m", "export", "symmetric")]
# The macros of export.c, each with a function that shows whether a curve has its scheme.
CHECKS = {"CURVE": "g1_mul", "COORDINATES": "g1_coordinates", "SUMS": "g1_add"}
CHECKS |= {"EC": "ecdh", "ECDSA": "ecdsa_sign", "EDDSA": "eddsa_sign"}
CHECKS |= {"XDH": "xdh", "PAIRING": "pair", "MPIN": "mpin_check"}
CHECKS |= {"COMPRESSION": "g1_compress", "G2_COMPRESSION": "g2_compress"}
CHECKS |= {"G2_KEYS": "bls_g2_keys_sign"}
WIPED_ALONE = ["c1665", "secp256k1", "p384", "p521", "ed448", "curve25519", "curve448"]
WIPED_ALONE += ["bn254n", "alt_bn128", "bls12_381", "bn462", "bls12_377", "ss1536", "ristretto255"]
WIPED_ALONE += ["baby_jubjub", "jubjub", "pallas", "grumpkin", "brainpoolp512r1"]
# The first finds its RSA primes after few candidates.
SEEDS = [sha512(b"58").digest(), (1).to_bytes(64, "big"), b"\xff" * 64]


def configurations(*in_ci):
    every = [f"{compiler} {level}" for compiler in ("gcc", "clang") for level in LEVELS]
    marked = [pytest.param(each, marks=() if each in in_ci else exhaustive) for each in every]
    return pytest.mark.parametrize("command", marked, indirect=True)


@pytest.fixture
def command(request):
    return request.param.replace("clang", newest_clang()).split()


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
    objects = compile_all(sources, folder, command, csrc)
    run(*command, *objects, secrets_file(folder, SEEDS[0]), "-o", folder / "program")
    return folder / "program"


def require_clean_but_for_the_planted_branch(program, parts):
    assert run(*VALGRIND, program).splitlines() == [f"{part}: done" for part in parts]
    with pytest.raises(RuntimeError, match=rf"status 99:\n.*{BRANCH}.*\n.* plant_branch "):
        run("env", "PLANTED=1", *VALGRIND, "--read-inline-info=no", program)


@configurations("gcc -O2")
def test_the_core_under_valgrind(tmp_path, command):
    program = core_program(tmp_path, command, CURVES)
    require_clean_but_for_the_planted_branch(program, [*CURVES, "rsa", "symmetric"])


@configurations("gcc -O2", "clang -O3")
def test_the_bulk_kernels_under_valgrind(tmp_path, command):
    kernels = ["bulk_6", "bulk_6_avx2", "bulk_any", "bulk_any_avx2"]
    (tmp_path / "bulk_field.h").write_text("\n".join(bulk_fp(amcl.curve("bls12_381").r)))
    sources = [CSRC / "generated" / f"{name}.c" for name in kernels]
    sources += [CSRC / "base" / "bytes.c", *sorted(CSRC.glob("symmetric/*.c"))]
    sources += [HERE / f"{name}.c" for name in ("valgrind", "bulk", "symmetric")]
    listed = "-DKERNELS=" + " ".join(f"X({name})" for name in kernels)
    command = [*command, *TAINTED, listed, f"-I{CSRC / 'include'}", f"-I{tmp_path}"]
    objects = compile_all(sources, tmp_path, command, CSRC)
    run(*command, *objects, secrets_file(tmp_path, SEEDS[0]), "-o", tmp_path / "program")
    require_clean_but_for_the_planted_branch(tmp_path / "program", [*kernels, "symmetric"])


@configurations("gcc -O2", "clang -O3")
def test_rsas_lanes_under_valgrind(tmp_path, command):
    sources = [CSRC / "generated" / "rsa_avx2.c", CSRC / "base" / "bytes.c"]
    sources += [
        path for layer in ("rsa", "symmetric") for path in sorted(CSRC.glob(f"{layer}/*.c"))
    ]
    sources += [HERE / f"{name}.c" for name in ("valgrind", "rsa_lanes", "symmetric")]
    command = [*command, *TAINTED, "-DRSA_LANES=amcl_rsa_avx2", f"-I{CSRC / 'include'}"]
    objects = compile_all(sources, tmp_path, command, CSRC)
    run(*command, *objects, secrets_file(tmp_path, SEEDS[0]), "-o", tmp_path / "program")
    require_clean_but_for_the_planted_branch(tmp_path / "program", ["rsa", "symmetric"])


def instructions_objects(folder, command):
    sources = [path for layer in ("symmetric", "vector") for path in CSRC.glob(f"{layer}/*.c")]
    sources += [CSRC / "base" / "bytes.c", HERE / "instructions.c"]
    return compile_all(sorted(sources), folder, command, CSRC)


@configurations("gcc -O2")
def test_aes_ni_under_valgrind(tmp_path, command):
    command += [*TAINTED, '-DINSTRUCTIONS="aes_ni"', f"-I{CSRC / 'include'}"]
    others = HERE / "valgrind.c", HERE / "symmetric.c", secrets_file(tmp_path, SEEDS[0])
    run(*command, *instructions_objects(tmp_path, command), *others, "-o", tmp_path / "program")
    require_clean_but_for_the_planted_branch(tmp_path / "program", ["aes_ni", "symmetric"])


@pytest.mark.parametrize("name", ["vaes512", "vaes", "sha_ni"])
@pytest.mark.parametrize(
    "command", ["gcc -O2", pytest.param("clang -O2", marks=exhaustive)], indirect=True
)
def test_what_valgrind_lacks_takes_the_same_steps_for_any_secret(tmp_path, command, name):
    if name not in AVAILABLE:
        pytest.skip(f"this processor lacks {name}")
    command += ["-fwrapv", "-fPIC", "-fno-stack-protector", f"-I{CSRC / 'include'}"]
    objects = compile_all([HERE / "x86_trace.c"], tmp_path, command, CSRC)
    objects += instructions_objects(tmp_path, command)
    program, clean, planted = tmp_path / "program", [], []
    for seed in SEEDS[0], SEEDS[2]:  # the second makes the counter carry
        run(*command, "-static", *objects, secrets_file(tmp_path, seed), "-o", program)
        clean.append(run(program, name))
        planted.append(run(program, name, "planted").split())
    assert clean[0] == clean[1]
    assert [a != b for a, b in zip(*planted, strict=True)] == [True, True]


def test_neon_takes_the_same_branches_for_any_secret(tmp_path):
    (tmp_path / "bulk_field.h").write_text("\n".join(bulk_fp(amcl.curve("bls12_381").r)))
    stems = "bls12_381", "bls12_381_neon", "bulk_6_neon", "bulk_any_neon", "rsa_neon"
    sources = [CSRC / "generated" / f"{stem}.c" for stem in stems]
    layers = "base", "field", "group", "pairing", "symmetric", "rsa", "vector"
    sources += [path for layer in layers for path in sorted(CSRC.glob(f"{layer}/*.c"))]
    command = [aarch64.COMPILER, *aarch64.WHEEL_FLAGS]
    objects = compile_all(sources, tmp_path, command, CSRC)
    command += ["-static", f"-I{CSRC / 'include'}", f"-I{tmp_path}"]
    names = "aarch64", "algebra", "bulk", "rsa_lanes", "instructions"
    steps = [HERE / f"{name}.c" for name in names]

    def path_of(seed):
        """A hash of the core's blocks in order, and a count of the planted ones."""
        run(*command, *objects, *steps, secrets_file(tmp_path, seed), "-o", tmp_path / "program")
        core = planted = 0
        for block in aarch64.executed_blocks(tmp_path / "program"):
            if block.function == "plant_branch":
                planted += 1
            else:
                core = hash((core, block.addresses.start))
        return core, planted

    core, planted = zip(*map(path_of, SEEDS[:2]), strict=True)
    assert core[0] == core[1]
    assert planted[0] != planted[1]


@exhaustive
def test_every_curve_at_the_wheels_flags(tmp_path):
    curves = [*(f"{name}_avx2" for name in ON_VECTORS), *amcl.curve_names()]
    program = core_program(tmp_path, ["gcc", "-O2", "-fwrapv", "-fPIC"], curves)
    require_clean_but_for_the_planted_branch(program, [*curves, "rsa", "symmetric"])


def check_an_export(tmp_path, exported, command, *options):
    compiler, level = command
    tables = f"-DAMCL_PRECOMPUTE={int(level in ('-O2', '-O3'))}"
    library = Library(exported, Device(compiler), level, tables, *TAINTED)
    others = HERE / "export.c", HERE / "symmetric.c", secrets_file(tmp_path, SEEDS[0])
    program = library.link(HERE / "valgrind.c", *others, *options)
    require_clean_but_for_the_planted_branch(program, ["export", "symmetric"])


@configurations()
def test_an_export_under_valgrind(tmp_path, exported, command):
    check_an_export(tmp_path, exported, command)


def test_an_exports_plain_curves_under_valgrind(tmp_path, exported):
    check_an_export(tmp_path, exported, [newest_clang(), "-O3"], "-DPLAIN_CURVES_ONLY")


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("G(cneg)(r, negative);", "if (negative) G(neg)(r, r);", BRANCH),
        pytest.param(
            "G(cneg)(r, negative);",
            "if (wanted) *r = table[wanted - 1];",
            "Use of uninitialised",
            marks=exhaustive,
        ),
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


def steps_side_by_side(folder, library, seeds, *sources, traced=True):
    secrets = (secrets_file(folder, seed) for seed in seeds)
    runs = [measure(library, *sources, each, traced=traced).steps for each in secrets]
    return list(zip(*runs, strict=True))


def differing_traces(steps):
    return {same[0].name for same in steps if len({(s.instructions, s.trace) for s in same}) > 1}


def differing_bytes(same):
    """A stack looks shorter if its deepest byte happens to equal the paint."""
    return sum(len(set(column)) > 1 for column in zip_longest(*(s.dead_stack for s in same)))


def require_wiped(steps, at_least):
    left = {same[0].name: differing_bytes(same) for same in steps}
    wiped = {name for name in left if "OF(" in name or "rsa2048" in name}
    assert len(wiped) >= at_least
    # A saved register or two may stay. AES does not wipe, which shows that the count works.
    assert {name: left[name] for name in wiped if left[name] > 16} == {}
    assert max(left.values()) > 100


@pytest.mark.parametrize(
    ("level", "seeds", "plain_only"),
    [
        pytest.param("-Os", SEEDS[:2], 1, id="plain curves"),
        pytest.param("-Os", SEEDS[:2], 0, id="everything", marks=exhaustive),
        *(pytest.param(each, SEEDS, 1, id=each, marks=exhaustive) for each in LEVELS),
    ],
)
def test_a_cortex_m0_runs_the_same_instructions_for_any_secret(
    tmp_path, exported, level, seeds, plain_only
):
    library = Library(exported, DEVICES["Cortex-M0+"], level)
    choice = f"-DPLAIN_CURVES_ONLY={plain_only}"
    steps = steps_side_by_side(tmp_path, library, seeds, *ON_A_CORTEX_M, choice)
    assert differing_traces(steps) == {"planted"}
    if level == "-Os":
        require_wiped(steps, at_least=52 if plain_only else 110)


def export_alone(folder, curve):
    """Gives the option with which export.c checks all that the curve has."""
    export.write(folder, curve)
    header = (folder / "amcl.h").read_text()
    checks = [
        f"CHECK_{check}({curve})".replace(f"EC({curve}", f"EC({curve},{curve.upper()}")
        for check, function in CHECKS.items()
        if f"amcl_{curve}_{function}(" in header
    ]
    return f"-DALONE={';'.join(checks)}"


def steps_alone(folder, curve, device, seeds, flags=("-Os",), traced=False):
    checks = export_alone(folder / "export", curve)
    library = Library(folder / "export", DEVICES[device], *flags)
    return steps_side_by_side(folder, library, seeds, *ON_A_CORTEX_M, checks, traced=traced)


@exhaustive
@pytest.mark.parametrize("curve", OTHER_KINDS)
def test_each_other_kind_of_export_under_valgrind(tmp_path, curve):
    checks = export_alone(tmp_path / "export", curve)
    check_an_export(tmp_path, tmp_path / "export", [newest_clang(), "-O3"], checks)


@pytest.mark.parametrize(
    "curve",
    ["ristretto255", *(pytest.param(each, marks=exhaustive) for each in ("ss512", "pallas"))],
)
def test_a_cortex_m0_runs_the_same_instructions_on_other_kinds(tmp_path, curve):
    steps = steps_alone(tmp_path, curve, "Cortex-M0+", SEEDS[:2], traced=True)
    assert differing_traces(steps) == {"planted"}
    require_wiped(steps, at_least=11)


@pytest.mark.parametrize("device", ["Cortex-M4", pytest.param("Cortex-M0+", marks=exhaustive)])
@pytest.mark.parametrize(
    "curve",
    ["p256", "ed25519", "ss512", *(pytest.param(each, marks=exhaustive) for each in WIPED_ALONE)],
)
def test_a_curve_alone_wipes_its_stack(tmp_path, curve, device):
    """The wipes grow with an export's largest curve, so a curve alone has the least to spare."""
    require_wiped(steps_alone(tmp_path, curve, device, SEEDS[:2]), at_least=11)


@pytest.mark.parametrize(
    ("curve", "level"),
    [
        ("p256", "-O2"),
        *(
            pytest.param(curve, level, marks=exhaustive)
            for curve in ("p256", "ed25519", "bn254n", "ss512")
            for level in ("-O1", "-O3")
        ),
    ],
)
def test_the_margin_covers_other_levels(tmp_path, curve, level):
    require_wiped(steps_alone(tmp_path, curve, "Cortex-M4", SEEDS[:2], [level]), at_least=11)


@pytest.mark.parametrize(
    ("macro", "least", "most"),
    [("AMCL_WIPE_MARGIN=5000", 7000, 9000), ("AMCL_WIPE_DEPTH(estimate)=12000", 12000, 13000)],
)
def test_a_macro_sets_how_deep_the_stack_is_wiped(tmp_path, macro, least, most):
    export.write(tmp_path / "export", "c1665")
    (source := tmp_path / "product.c").write_text(
        """#include "measured.h"
        int run(uint8_t *k)
        {
            amcl_c1665_scalar_reduce(k, WHOLE(MESSAGE));
            return amcl_c1665_g1_mul_generator(&k[32], k);
        }"""
    )
    library = Library(tmp_path / "export", DEVICES["Cortex-M4"], "-Os", f"-D{macro}")
    assert least < measure(library, source, traced=False).stack < most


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
    library = Library(
        tmp_path / "export", DEVICES["Cortex-M0+"], "-Os", f"-DAMCL_OWN_MULTIPLY={own}"
    )
    assert differing_traces(steps_side_by_side(tmp_path, library, SEEDS, source)) == leaks
