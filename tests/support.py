"""What many tests need: curves to run on, values that provoke carries, and a new interpreter."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st

import amcl
import amcl_reference
from amcl.toolkit.layout import LAZY_NEEDS, WORD_SIZES, choose_layout

ROOT = Path(__file__).resolve().parent.parent


class Slow(str):
    """The name of a curve whose tests `each` and `curve_fixture` mark as slow."""


PAIRING_CURVES = ("bls12_381", "alt_bn128", "bn254n")
# A curve for each form and modulus type, each kind of a, and each family, tower and twist.
MATRIX = (
    *("p256", "secp256k1", "mf254w", "brainpoolp256r1", "p521"),
    *("ed448", "ed25519", "mf254e", "c1665", "baby_jubjub", "ristretto255"),
    *("curve448", "curve25519", "mf254m"),
    *PAIRING_CURVES,
    *("bls383", "bls12_377", "ss512"),
)
# Each shares its code with a curve of the matrix, and has a size or a prime that is unlike it.
SIBLINGS = tuple(
    map(
        Slow,
        ["jubjub", "pallas", "vesta", "grumpkin", "brainpoolp384r1", "brainpoolp512r1", "ss1536"],
    )
)
PUBLISHED = [name for name in amcl_reference.curve_names() if not name.startswith("toy_")]
LIBRARIES = {"core": amcl, "reference": amcl_reference}


def _tiny(name, form, p, a, b, r, cofactor, generator):
    return name, dict(locals())


TINY = dict(
    [
        _tiny("any a", "weierstrass", 97, 5, 29, 29, 3, (1, 36)),
        _tiny("minus 3", "weierstrass", 101, -3, 6, 109, 1, (0, 39)),
        _tiny("edwards", "edwards", 103, 1, 3, 23, 4, (2, 88)),
        _tiny("twisted", "edwards", 101, -1, 26, 23, 4, (8, 72)),
        _tiny("square b", "edwards", 103, -1, 2, 23, 4, (4, 97)),
        _tiny("square ab", "edwards", 103, -1, 11, 13, 8, (1, 12)),
        _tiny("montgomery", "montgomery", 101, 6, None, 13, 8, (14, 46)),
    ]
)
TINY_WITH_PAIRINGS = {
    "i^2 = -1": {"family": "BN", "x": 1},
    "i^2 = -2": {"family": "BN", "x": -2},
    "symmetric": {"family": "SS", "r": 29, "cofactor": 12},
}


def _parameter(curve, *others):
    return pytest.param(str(curve), *others, marks=[pytest.mark.slow] * isinstance(curve, Slow))


def curve_fixture(names):
    """A fixture that gives each of these curves of the core."""

    @pytest.fixture(scope="module", params=[*map(_parameter, names)])
    def fixture(request, load_curve):
        return load_curve(request.param)

    return fixture


def _distinct(attributes, curve):
    """Those that the curve has. Where G2 is G, the first name serves for both."""
    names = {}
    for name in attributes:
        names.setdefault(getattr(amcl_reference.curve(curve), name, None), name)
    return [name for kind, name in names.items() if kind is not None]


def each(*attributes, curves=MATRIX + SIBLINGS):
    """Runs a test for each curve E and each `name` of these that it has."""
    pairs = [_parameter(curve, name) for curve in curves for name in _distinct(attributes, curve)]
    return pytest.mark.parametrize(("E", "name"), pairs, indirect=["E"])


def fewer(divisor):
    """Settings for a test whose oracle is slow."""
    return settings(max_examples=max(2, settings.default.max_examples // divisor))


def montgomery_radixes(modulus):
    """Of each word size and each kind of formula."""
    bits = modulus.bit_length()
    return [choose_layout(bits, n, use).montgomery_radix for n in WORD_SIZES for use in LAZY_NEEDS]


def residues(modulus):
    """Numbers below the modulus, many with long runs of ones or zeros, or at either end."""
    bits = modulus.bit_length()
    powers = st.integers(0, bits).map(lambda n: 1 << n)
    runs = st.builds(lambda a, b: a - b, powers, powers)
    # These are the elements whose Montgomery digits have such runs, for each radix in use.
    radixes = st.sampled_from(montgomery_radixes(modulus))
    scaled = st.builds(lambda x, radix: x * pow(radix, -1, modulus), runs, radixes)
    ends = st.sampled_from([0, 1, 2, -1, -2, modulus // 2, modulus // 2 + 1])
    uniform = st.randoms(use_true_random=True).map(lambda rng: rng.randrange(modulus))
    return st.one_of(uniform, ends, runs, scaled).map(lambda x: x % modulus)


def scalars(r):
    """Ints of either sign: short ones, residues, those around r, and some far longer."""
    around = st.builds(lambda n, d: n * r + d, st.integers(-2, 2), st.integers(-2, 2))
    limits = st.sampled_from([2**n + d for n in (7, 8, 15, 31, 32) for d in (-1, 0)])
    sizes = st.one_of(residues(r), around, limits, st.integers(0, 40), st.integers(0, r**3))
    return st.builds(lambda k, sign: k * sign, sizes, st.sampled_from([1, -1]))


def python(*arguments, env=None, **options):
    if sys.platform == "emscripten":
        pytest.skip("Pyodide cannot start a process")
    command = [sys.executable, *map(str, arguments)]
    environment = os.environ | (env or {})
    return subprocess.run(command, env=environment, capture_output=True, text=True, **options)


def output_of(program, **options):
    result = python("-c", program, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def built(tmp_path_factory, folder, *command):
    """A copy of a folder of another language's code, in which the command has run."""
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    ignored = shutil.ignore_patterns("target", "node_modules", "adapter")
    copy = tmp_path_factory.mktemp(folder.name) / folder.name
    # The copies are dated now, so that cargo cannot take a kept build of other sources for theirs.
    shutil.copytree(folder, copy, ignore=ignored, copy_function=shutil.copy)
    subprocess.run(command, cwd=copy, check=True)
    return copy


def with_node_packages(tmp_path_factory, folder):
    return built(tmp_path_factory, folder, "npm", "ci", "--silent", "--ignore-scripts")


def vectors(shared, name):
    return json.loads((shared / "vectors" / f"{name}.json").read_bytes())


def bulk_values(library):
    """One of each kind. A stored pickle holds them, so they must not change."""
    F, E = library.field(2**64 - 2**32 + 1), library.curve("bls12_381")
    found = [F(-1), F.vector([1, -1]), F.vector(), F.Poly([3, 1, -4]), E.Fp.Poly([1, -1])]
    found += [E.Fr.vector([1, -1]), E.Fp.vector([2]), E.Fr.sparse_matrix([{1: -1}], 2)]
    found += [F.sparse_matrix([{0: 1, 2: -5}, {}], 3)]
    groups = E.G1, E.G2, *(library.curve(name).G for name in ("p256", "ed25519", "curve25519"))
    return found + [G.vector([7 * G.generator, G.identity]) for G in groups]


class Injected:
    """An `rng` from which `Fr.random` draws these numbers in turn."""

    def __init__(self, *numbers):
        self.numbers = list(numbers)

    def generate(self, length):
        return self.numbers.pop(0).to_bytes(length, "big")


def flipped(data, index=-1, bit=1):
    changed = bytearray(data)
    changed[index] ^= bit
    return bytes(changed)


def storable(E):
    """One of each type of a curve that `amcl.dumps` takes. A stored file holds them."""
    found = [E, E.Fp(-1), E.Fr(-2), E.Fp.vector([3]), E.Fr.vector([1, -1]), E.Poly([3, -1])]
    for G in [E.G, E.G2] if hasattr(E, "GT") else [E.G]:
        found += [P := 7 * G.generator, G.identity, G.vector([P, G.identity])]
    found += [E.Point(E.G.generator)] if hasattr(E, "Point") else []
    found += [getattr(E, name)(3, 4) for name in ("Fp2", "Fp4", "Fp12") if hasattr(E, name)]
    if hasattr(E, "GT"):
        found += [E.GT.generator, amcl.bls.SecretKey.from_int(E, 7)]
    found += [E.TwistPoint(P)] if hasattr(E, "TwistPoint") else []
    keys = [amcl.ec.PrivateKey.from_int(E, 7)] if E.form in ("weierstrass", "edwards") else []
    keys += [amcl.eddsa.PrivateKey.from_seed(E, bytes(32))] if E.name == "ed25519" else []
    keys += [amcl.xdh.PrivateKey.from_bytes(E, bytes(32))] if E.name == "curve25519" else []
    return [*found, *keys, *(key.public_key for key in keys)]
