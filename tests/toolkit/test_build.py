"""`build` on new curves, its cache, and `radix`."""

import os
import pickle
import signal
import subprocess
import sys
import time
import warnings
from dataclasses import asdict, replace

import pytest

import amcl
import amcl_reference
from amcl.toolkit import build, parameters, radix
from amcl.toolkit.moduli import coordinate_modulus
from support import TINY, output_of, python

SECP192R1 = {
    "name": "secp192r1",
    "form": "weierstrass",
    "p": 2**192 - 2**64 - 1,
    "a": -3,
    "b": "0x64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1",
    "r": "0xffffffffffffffffffffffff99def836146bc9b1b4d22831",
    "cofactor": "0x1",
    "generator": {
        "x": "0x188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012",
        "y": "0x07192b95ffc8da78631011ed6b24cdd573f977a11e794811",
    },
}
PALLAS_P = 2**254 + 0x224698FC094CF91B992D30ED00000001
PALLAS = {
    "p": PALLAS_P,
    "a": 0,
    "b": 5,
    "r": 2**254 + 0x224698FC0994A8DD8C46EB2100000001,
    "generator": [PALLAS_P - 1, 2],
}
SEEDS = [
    {"name": "new BN", "family": "BN", "x": 0x1000000000251},
    {"name": "new BLS12", "family": "BLS12", "x": "-0x40000002f08"},
]
BUILD_TINY = f"import amcl; print(5 * amcl.toolkit.build({TINY['edwards']}).G.generator)"


def test_secp192r1_agrees_with_the_ecdsa_package():
    theirs = pytest.importorskip("ecdsa").NIST192p.generator * 3**100
    ours = build(SECP192R1).G.generator * 3**100
    assert (ours.x, ours.y) == (theirs.x(), theirs.y())


def test_a_prime_that_is_1_mod_2_to_the_32():
    E, R = build(PALLAS), amcl_reference.from_params(parameters(PALLAS))
    assert E.p % 2**32 == 1
    for k in range(1, 9):
        data = (k**80 * R.G.generator).to_bytes(compressed=True)
        assert E.G.from_bytes(data) == k**80 * E.G.generator


@pytest.mark.parametrize("seed", SEEDS, ids=["BN", "BLS12"])
def test_a_new_seed_gives_a_pairing(seed):
    E, R = build(seed, checked=True), amcl_reference.from_params(parameters(seed))
    P, Q = E.G1.generator, E.G2.generator
    assert E.pairing(P, Q).coeffs == R.GT.generator.coeffs
    assert E.pairing(3**99 * P, 5**99 * Q) == E.GT.generator ** (15**99) != 1
    assert E.G2.from_bytes(Q.to_bytes(compressed=True)) == Q


# A seed for each shape of tower: its i^2, its k, and whether its order is even. Above 15, either
# constant takes the eager field on 64-bit words too.
TOWERS = [
    ("BLS12", 0x1006DB, -1, 6, True),
    ("BN", 0x100A8E, -2, 2, False),
    pytest.param("BLS12", 0x100B31, -7, 0, True, marks=pytest.mark.slow),
    pytest.param("BN", 0x1069A8, -13, 10, False, marks=pytest.mark.slow),
    pytest.param("BN", 0x11C94D, -1, 25, False, marks=pytest.mark.slow),
    ("BLS12", 0x15FF19, -29, 8, True),
]


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
@pytest.mark.parametrize("word_bits", [64, pytest.param(16, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("family", "x", "i_squared", "k", "is_even"), TOWERS)
def test_a_seed_may_need_any_tower(family, x, i_squared, k, is_even, word_bits):
    params = parameters(seed := {"family": family, "x": x})
    assert (params.pairing.i_squared, params.pairing.xi) == (i_squared, (k, 1))
    assert (params.cofactor % 2 == 0) == is_even

    def results(E):
        P, Q = (G.hash_to_curve(b"a message", b"TAG") for G in (E.G1, E.G2))
        g = E.pairing(3**99 * P, 5**99 * Q)
        assert E.G2.from_bytes(Q.to_bytes(compressed=True)) == Q
        return bytes(P), bytes(Q), g.coeffs, (E.Fp12(g) + 1).inverse().coeffs

    ours = build(seed, word_bits, checked=True)
    assert results(ours) == results(amcl_reference.from_params(params))


def test_the_seed_of_bls12_377_gives_its_tower_and_twist():
    derived = parameters({"family": "BLS12", "x": 0x8508C00000000001})
    published = parameters("bls12_377")
    assert (derived.p, derived.b) == (published.p, published.b)
    assert replace(derived.pairing, g2_generator=()) == replace(published.pairing, g2_generator=())


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("toy_ss59", {"r": 5, "cofactor": 12}),
        ("ss512", {"r": 2**159 + 2**107 + 1, "cofactor": parameters("ss512").cofactor}),
        pytest.param("ss1536", {"r": 2**255 + 2**41 + 1, "bits": 1536}, marks=pytest.mark.slow),
    ],
)
def test_each_symmetric_curve_is_the_one_that_the_toolkit_finds(name, given):
    derived, published = parameters({"family": "SS"} | given), parameters(name)
    assert (derived.p, derived.generator) == (published.p, published.generator)


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
def test_a_new_symmetric_curve_gives_a_pairing_and_pickles():
    spec = {"family": "SS", "r": 2**61 - 1, "bits": 100}
    E, R = build(spec, checked=True), amcl_reference.from_params(parameters(spec))
    P = E.G1.generator
    assert E.p.bit_length() == 100
    assert E.G2 is E.G1
    assert E.pairing(3**30 * P, P).coeffs == (R.GT.generator**3**30).coeffs != (1, 0)
    assert pickle.loads(pickle.dumps(E.GT.generator)) == E.GT.generator


def test_the_seed_of_bls12_381_gives_that_curve():
    derived = parameters({"name": "mine", "family": "BLS12", "x": -0xD201000000010000})
    published = parameters("bls12_381")
    for key in ("p", "b", "r", "cofactor", "generator", "pairing"):
        assert getattr(derived, key) == getattr(published, key)


@pytest.mark.slow
def test_the_largest_prime_builds():
    """y^2 = x^3 + 6 x^2 + x is supersingular when p = 3 mod 4, so it has p + 1 points."""
    from sympy import isprime

    from amcl.toolkit import drafts

    r = 2**127 - 1
    cofactor = next(h for h in range(2**1409 - 4, 0, -4) if isprime(h * r - 1))
    Fp = drafts.prime_field(cofactor * r - 1)
    points = drafts.points(drafts.curve("montgomery", Fp(6), Fp(1)))
    G = next(Q for P in points if not (Q := P._times(cofactor)).is_identity())
    spec = {"form": "montgomery", "p": Fp.modulus, "a": 6, "r": r, "cofactor": cofactor}
    with pytest.warns(amcl.WeakCurveWarning, match="embedding degree, 2"):
        E = build(spec | {"generator": [int(c) for c in G._xy]}, checked=True)
    assert E.p.bit_length() == 1536
    assert int((7**9 * E.G.generator).x) == int(G._times(7**9).x)
    assert E.G.from_bytes(E.G.generator.to_bytes()) == E.G.generator


def test_a_built_curve_pickles_as_its_specification():
    P = 5 * build(SEEDS[0], checked=True).G2.generator
    assert pickle.loads(pickle.dumps(P)) == P
    program = f"import pickle; print(pickle.loads({pickle.dumps(P)!r}).to_bytes().hex())"
    assert output_of(program) == P.to_bytes().hex()


def test_sound_curves_give_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert build(SECP192R1) is build(dict(SECP192R1))
        assert build("c1665", checked=True).name == "c1665"


@pytest.mark.parametrize(
    ("spec", "weakness"),
    [
        (TINY["any a"], "r is small"),
        (TINY["any a"], "embedding degree, 28"),
        ({"p": 101, "a": 1, "b": 32, "r": 101, "generator": (4, 10)}, "anomalous"),
        ("toy_bn19", "embedding degree, 12"),
    ],
)
def test_a_weak_curve_builds_with_a_warning(spec, weakness):
    with pytest.warns(amcl.WeakCurveWarning, match=weakness):
        E = build(spec, 16, checked=True)
    assert (E.r - 1) * E.G.generator == -E.G.generator


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
def test_a_name_is_only_data(tmp_path, monkeypatch):
    monkeypatch.setenv("AMCL_CACHE", str(tmp_path / "cache"))
    names = ["../../escape", '*/\n#error "injected"\n/*', "$(touch x) {0} é\0", "bls12_381"]
    for name in names:
        E = build(TINY["minus 3"] | {"name": name})
        assert E.name == name
        assert E.G.formats() == ["sec1", "arkworks"]
    assert [path.suffix for path in tmp_path.rglob("*") if path.is_file()] == [".so"]


def start_build(cache, **env):
    environment = os.environ | {"AMCL_CACHE": str(cache)} | env
    command = [sys.executable, "-W", "ignore", "-c", BUILD_TINY]
    return subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    )


@pytest.fixture(scope="module")
def expected():
    return f"{5 * amcl_reference.from_params(parameters(TINY['edwards'])).G.generator}\n"


def test_two_processes_build_at_once_and_a_third_needs_no_compile(tmp_path, expected):
    rivals = [start_build(tmp_path) for _ in range(2)]
    assert [rival.communicate()[0] for rival in rivals] == [expected] * 2
    [library] = tmp_path.iterdir()
    assert start_build(tmp_path, PATH="").communicate()[0] == expected
    assert list(tmp_path.iterdir()) == [library]


def test_a_build_that_is_killed_half_way_does_no_harm(tmp_path, expected):
    cache, compiler, stall = tmp_path / "cache", tmp_path / "compiler", tmp_path / "stall"
    compiler.write_text(
        "#!/bin/sh\nfor output; do :; done\n"
        f'if [ -e "{stall}" ]; then echo half > "$output"; sleep 600; fi\ncc "$@"\n'
    )
    compiler.chmod(0o755)
    stall.touch()
    victim = start_build(cache, CC=str(compiler))
    while not list(cache.glob("*/out.so")):
        assert victim.poll() is None
        time.sleep(0.05)
    os.killpg(victim.pid, signal.SIGKILL)
    victim.communicate()
    stall.unlink()
    assert start_build(cache, CC=str(compiler)).communicate()[0] == expected


def test_other_flags_or_parameters_are_another_build(tmp_path, monkeypatch):
    monkeypatch.setenv("AMCL_CACHE", str(tmp_path))
    spec = TINY["twisted"] | {"name": "fresh"}
    with pytest.warns(amcl.WeakCurveWarning):
        curves = [build(spec, 16), build(spec, 32), build(TINY["square b"] | {"name": "fresh"}, 16)]
    assert len(set(curves)) == len(list(tmp_path.iterdir())) == 3


def test_with_no_compiler_the_error_says_what_to_install(tmp_path):
    result = python("-c", BUILD_TINY, env={"AMCL_CACHE": str(tmp_path), "PATH": "", "CC": ""})
    assert "CompilerError: building a curve needs a C compiler" in result.stderr
    assert "apt install gcc" in result.stderr


def test_without_sympy_the_error_says_what_to_install():
    result = python("-c", f"import sys; sys.modules['sympy'] = None; {BUILD_TINY}")
    assert "amcl-crypto[toolkit]" in result.stderr


@pytest.mark.parametrize("word_bits", [8, 128, 32.0, "32"])
def test_another_word_size_is_refused(word_bits):
    with pytest.raises(amcl.Error, match="16, 32 or 64"):
        build("p256", word_bits)


def test_the_papers_radix():
    chosen = asdict(radix(modulus_bits=256, word_bits=32, min_field_excess=4))
    assert [chosen[key] for key in ("base_bits", "digits", "word_excess", "field_excess")] == [
        29,
        9,
        2,
        5,
    ]


@pytest.mark.parametrize(
    ("bits", "word_bits", "excess", "base_bits", "digits", "reason"),
    [
        (256, 16, 4, 13, 20, "word excess of 1"),
        (256, 32, 6, 29, 10, "word excess of 1"),
        (521, 16, 4, 12, 44, "43 * 2^26"),
        (1024, 32, 4, 28, 37, "38 * 2^58"),
    ],
)
def test_radix_says_why_the_next_base_fails(bits, word_bits, excess, base_bits, digits, reason):
    chosen = radix(bits, word_bits, excess)
    assert (chosen.base_bits, chosen.digits) == (base_bits, digits)
    assert reason in chosen.why_not_larger


@pytest.mark.parametrize(
    ("name", "word_bits", "offset", "zero_digits"),
    [
        ("ed25519", 16, 19, 0),
        ("p521", 64, 1, 0),
        ("secp256k1", 64, 2**32 + 977, 0),
        ("secp256k1", 32, 0, 0),
        ("mf254w", 64, 0, 4),
        ("mf256m", 16, 0, 18),
        ("p256", 64, 0, 1),
        ("brainpoolp256r1", 64, 0, 0),
    ],
)
def test_the_reduction_follows_the_primes_shape(name, word_bits, offset, zero_digits):
    modulus = coordinate_modulus(parameters(name), word_bits)
    assert (modulus.offset, modulus.zero_digits) == (offset, zero_digits)


def test_a_published_curve_under_its_own_name_is_that_curve():
    seed = {"name": "bls12_381", "family": "BLS12", "x": -0xD201000000010000}
    assert parameters(seed) is parameters(parameters("bls12_381")) is parameters("bls12_381")
    assert build(seed, checked=True).G1.formats()[0] == "zcash"


def test_an_unusable_cache_is_explained(tmp_path):
    (tmp_path / "file").touch()
    result = python("-c", BUILD_TINY, env={"AMCL_CACHE": str(tmp_path / "file/cache")})
    assert "name a folder in AMCL_CACHE" in result.stderr
