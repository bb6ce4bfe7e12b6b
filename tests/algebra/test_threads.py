"""What threads share stays right. These tests bite hardest where Python has no GIL."""

import hashlib
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import amcl
import amcl_reference
from amcl.rng import Drbg
from support import output_of

THREADS = 6
pytestmark = pytest.mark.skipif(sys.platform == "emscripten", reason="a browser has no threads")


@pytest.fixture(autouse=True)
def frequent_switches():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


def at_once(work):
    """The results of work(0), work(1) and so on, from threads that start together."""
    start = Barrier(THREADS)

    def run(i):
        start.wait()
        return work(i)

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="it has a GIL")
def test_no_import_turns_the_gil_on():
    program = "import sys, amcl; amcl.curve('p256'); print(sys._is_gil_enabled())"
    assert output_of(program) == "False"


def test_threads_get_the_same_results():
    E = amcl.curve("bls12_381")
    Q, v = E.prepare(E.G2.generator), E.Fr.powers(3, 256)

    def work(i):
        pairings = [E.pairing(E.Fr(k) * E.Fr(i) * E.G1.generator, Q) for k in range(10)]
        return pairings, E.Fr.ntt(v * i)

    assert at_once(work) == [
        ([E.GT.generator ** (k * i) for k in range(10)], E.Fr.ntt(v) * i) for i in range(THREADS)
    ]


def test_a_shared_hash_loses_no_update_and_shows_none_half_done():
    piece, count = b"x" * 100_001, 20
    shared, known = amcl.hashes.sha256(), hashlib.sha256()
    prefixes = []
    for _ in range(THREADS * count):
        known.update(piece)
        prefixes.append(known.digest())

    def work(_):
        return [shared.update(piece) or shared.copy().digest() for _ in range(count)]

    assert {digest for seen in at_once(work) for digest in seen} <= set(prefixes)
    assert shared.digest() == prefixes[-1]


def test_a_shared_generator_gives_each_draw_to_one_thread():
    shared, alone, count = Drbg(b"seed"), Drbg(b"seed"), 300
    drawn = at_once(lambda _: [shared.generate(32) for _ in range(count)])
    expected = [alone.generate(32) for _ in range(THREADS * count)]
    assert sorted(draw for draws in drawn for draw in draws) == sorted(expected)


@pytest.mark.parametrize(
    "make",
    [
        lambda: amcl.field(2**89 - 1),
        lambda: amcl_reference.field(2**89 - 1),
        lambda: amcl_reference.weierstrass(1013, 5, 7),
    ],
    ids=["a field", "the reference's field", "a classroom curve"],
)
def test_threads_that_make_a_type_get_the_same_one(make):
    assert len({*map(id, at_once(lambda _: make()))}) == 1


FIRST_USES = """
import sys, threading, amcl
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-6)
uses = {uses!r}
start = threading.Barrier(len(uses))
def use(expression):
    start.wait()
    return eval(expression)
with ThreadPoolExecutor(len(uses)) as pool:
    raced = list(pool.map(use, uses))
print([each for each, result in zip(uses, raced) if result != eval(each)])
"""


def test_threads_that_load_a_curve_first_get_the_same_one():
    uses = ["amcl.curve('bls12_381').GT.generator", "amcl.curve('p256').G.generator"] * 3
    assert output_of(FIRST_USES.format(uses=uses)) == "[]"


def test_threads_may_each_be_first_to_use_a_part_of_the_package():
    uses = [
        *(f"amcl.{name}" for name in ("G1", "Fr", "GT", "Poly", "Vector", "PointVector")),
        *(f"amcl.{name}" for name in ("bls", "ec", "groth16", "keys", "kzg", "mpin", "x509")),
        "amcl.backend()",
        "amcl.field(97).vector([2]) * 3",
        "amcl.hashes.sha256().digest()",
        "amcl.rng.Drbg(b'seed').generate(1)",
        "amcl.curve('bls12_381').G2.hash_to_curve(b'', b'tag')",
        "amcl.curve('bls12_381').Fr.ntt([1, 2])",
        "amcl.curves.alt_bn128.Fr.Poly([1, 2]) ** 2",
    ]
    for first in range(0, len(uses), 7):
        assert output_of(FIRST_USES.format(uses=uses[first:] + uses[:first])) == "[]"
