"""What many tests need: curves to run on, values that provoke carries, and a new interpreter."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st

import amcl
import amcl_reference
from amcl.toolkit.layout import WORD_SIZES, choose_layout

ROOT = Path(__file__).resolve().parent.parent
PAIRING_CURVES = ("bls12_381", "alt_bn128", "bn254n")
LIBRARIES = {"core": amcl, "reference": amcl_reference}


def curve_fixture(names):
    """A fixture that gives each of these curves of the core."""

    @pytest.fixture(scope="module", params=names)
    def fixture(request, load_curve):
        return load_curve(request.param)

    return fixture


def fewer(divisor):
    """Settings for a test whose oracle is slow."""
    return settings(max_examples=max(2, settings.default.max_examples // divisor))


def residues(modulus):
    """Numbers below the modulus, many with long runs of ones or zeros, or at either end."""
    bits = modulus.bit_length()
    powers = st.integers(0, bits).map(lambda n: 1 << n)
    runs = st.builds(lambda a, b: a - b, powers, powers)
    # These are the elements whose Montgomery digits have such runs, for each radix in use.
    radixes = st.sampled_from([choose_layout(bits, n).montgomery_radix for n in WORD_SIZES])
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
    command = [sys.executable, *map(str, arguments)]
    environment = os.environ | (env or {})
    return subprocess.run(command, env=environment, capture_output=True, text=True, **options)


def output_of(program, **options):
    result = python("-c", program, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()
