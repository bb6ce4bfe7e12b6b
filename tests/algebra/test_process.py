"""How the core lives in a process: imports, threads, stacks and the floating-point state."""

import ctypes
import ctypes.util
import platform
import shutil
import sys

import pytest

import amcl
from rsa_samples import PRIMES
from support import ROOT, output_of, python


def test_importing_loads_no_curve_and_no_extension():
    loaded = output_of("import sys, amcl; print(*sys.modules)").split()
    assert not {"amcl._core", "amcl._native", "amcl_reference", "amcl.toolkit"} & set(loaded)


def test_a_checkout_without_its_extension_says_how_to_build_it(tmp_path):
    shutil.copytree(ROOT / "amcl", tmp_path / "amcl", ignore=shutil.ignore_patterns("*.so"))
    result = python("-S", "-c", "import amcl; amcl.curve('bls12_381')", cwd=tmp_path)
    assert "ImportError" in result.stderr
    assert "make build" in result.stderr


# fenv.h numbers the three directed modes 1, 2 and 3, shifted by so many bits.
MODE_SHIFTS = {"x86_64": 10, "aarch64": 22, "arm64": 22, "AMD64": 8, "ARM64": 8}


@pytest.mark.skipif(platform.machine() not in MODE_SHIFTS, reason="the modes' numbers are unknown")
@pytest.mark.parametrize("direction", [1, 2, 3])
def test_another_rounding_mode_changes_nothing_and_is_kept(direction):
    mode = direction << MODE_SHIFTS[platform.machine()]
    libm = ctypes.CDLL("ucrtbase" if sys.platform == "win32" else ctypes.util.find_library("m"))
    E = amcl.curve("bls12_381")
    P, Q, k = E.G1.random(), E.G2.random(), E.Fr.random()
    key = amcl.rsa.PrivateKey.from_numbers(*PRIMES[2048])

    def results():
        g = E.pairing(P, Q)
        halves = E.final_exp(E.miller_loop(P, Q))
        batches = Q.batch_mul([k] * 12), E.G2.batch_from_bytes([Q.to_bytes()] * 2)
        others = k * E.G1.generator, E.G2.hash_to_curve(b"", b"tag"), E.pairing(P, E.prepare(Q))
        return (
            batches,
            others,
            g,
            halves,
            g**k,
            k * P,
            3 * Q,
            E.G2(Q.x, Q.y),
            E.G1.msm([P] * 20, [k] * 20),
            E.Fr.ntt(E.Fr.powers(k, 64)),
            key.private_op(2),
        )

    def rounded_quotients(one=1.0):
        return one / 10, -one / 10

    expected, nearest = results(), rounded_quotients()
    assert libm.fesetround(mode) == 0
    try:
        before = rounded_quotients()
        got, after = results(), rounded_quotients()
    finally:
        libm.fesetround(0)
    assert got == expected
    assert after == before != nearest


@pytest.mark.parametrize("name", ["bls12_381", "alt_bn128", "bn646"])
def test_everything_fits_a_stack_of_128_kilobytes(name):
    """That is what musl gives a thread."""
    program = f"""
import threading, amcl
def work():
    E = amcl.curve({name!r})
    P, Q = E.G1.random(), E.G2.random()
    g = E.multi_pairing([(P, Q)] * 9, "textbook") ** E.Fr.random()
    hashed = E.G2.batch_hash_to_curve([b""] * 7, b"tag") + Q.batch_mul(range(12))
    items = [H.to_bytes("milagro", True) for H in hashed]
    E.G2.msm(E.G2.batch_from_bytes(items, "milagro"), range(19))
    bls = amcl.bls.Scheme(E)
    bls.batch_verify([P] * 9, [b""] * 9, [E.prepare(Q).point] * 9)
    print(E.GT.from_bytes(g.to_bytes()) == g, E.G2.msm([Q] * 3, [1, 2, 3]) == 6 * Q)
threading.stack_size(128 * 1024)
threading.Thread(target=work).start()
"""
    assert output_of(program) == "True True"


def test_the_widest_vectors_would_fit_that_stack_on_any_back_end():
    """AVX-512's packs are twice those of AVX2, and a longer transform goes a little deeper."""
    program = """
import threading, amcl
def work():
    F = amcl.field(97 * 2**400 + 1)
    v = F.powers(3, 2**16)
    print(F.ntt(v)[0] == v.sum(), (v[:999] / v[:999]).sum() == 999)
threading.stack_size((48 if amcl.backend() == "avx2" else 128) * 1024)
threading.Thread(target=work).start()
"""
    assert output_of(program) == "True True"
