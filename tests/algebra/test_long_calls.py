"""Work on many items is cut into calls of bounded length, between which Ctrl-C is heard."""

import contextlib
import gc
import sys
import weakref

import pytest

import amcl
from amcl._native import algebra, arrays
from support import output_of

# The signal comes early in work that is worth thousands of multiplications in G2 of the largest
# curve. What follows it is measured in those, by processor time, so neither the machine's speed nor
# its load matters. 600 of them take about a second.
INTERRUPTED = """
import signal, threading, time
import amcl

E = amcl.curve("bn646")
P, Q, k, count = E.G1.generator, E.G2.generator, E.Fr(-1) / 7, {count}
start = time.process_time()
for _ in range(20):
    k * Q
unit = (time.process_time() - start) / 20

signal.signal(signal.SIGPROF, signal.default_int_handler)
start = time.process_time()
try:
    signal.setitimer(signal.ITIMER_PROF, 150 * unit)
    {call}
except KeyboardInterrupt:
    for thread in threading.enumerate():
        if thread.name == "amcl":
            thread.join()
    print((time.process_time() - start) / unit - 150)
"""
MSM = "E.G2.msm([Q] * count, [k] * count, {})"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer of processor time")
@pytest.mark.parametrize(
    ("call", "count", "threads"),
    [
        (MSM.format(""), 100_000, 1),
        (MSM.format("threads=2"), 100_000, 2),
        (MSM.format("threads=5"), 100_000, 5),
        (MSM.format("secret=True"), 4_000, 1),
        (MSM.format("secret=True, threads=2"), 4_000, 2),
        ("E.multi_pairing([(P, Q)] * count)", 5_000, 1),
        ("E.pairing_check([(P, E.prepare(Q))] * count)", 5_000, 1),
    ],
    ids=["msm", "in threads", "in parts", "secret", "secret in threads", "pairs", "prepared pairs"],
)
def test_ctrl_c_soon_stops_every_thread(call, count, threads):
    assert float(output_of(INTERRUPTED.format(call=call, count=count))) < 600 * threads


@pytest.fixture
def G(monkeypatch):
    """A group whose calls take only a few items each."""
    G = amcl.curve("bls12_381").G1
    monkeypatch.setattr(G._group, "_muls_in_a_call", 1)
    monkeypatch.setattr(G._group, "_additions_in_a_call", 3)
    return G


def counting(monkeypatch, owner, name):
    calls, function = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or function(*given))
    return calls


def test_multiples_and_sums_are_right_across_calls(G, monkeypatch):
    calls = counting(monkeypatch, G._group, "_multiples_at_once")
    points = G.generator.batch_mul(range(45))
    assert [len(scalars) for _, scalars in calls] == [16, 16, 13]
    assert points == [k * G.generator for k in range(45)]
    assert G.msm(points, range(45), secret=True) == sum(k * k for k in range(45)) * G.generator


@pytest.mark.parametrize("bad", [0, 11, 12, 29])
def test_decoding_across_calls_stops_at_the_bad_item(G, monkeypatch, bad):
    points = G.generator.batch_mul(range(30))
    calls = counting(monkeypatch, G._group, "_decode_at_once")
    items = [*map(bytes, points)]
    assert G.batch_from_bytes(items) == points
    assert [len(piece) for piece, _ in calls] == [12, 12, 6]
    items[bad] = b"\xc0"
    with pytest.raises(amcl.DecodeError) as caught:
        G.batch_from_bytes(items)
    assert caught.value.index == bad


@pytest.mark.parametrize("count", [64, 65, 128, 131])
@pytest.mark.parametrize("convention", ["milagro", "py_ecc"])
def test_a_product_of_pairings_is_right_across_calls(count, convention):
    E = amcl.curve("bls12_381")
    P, Q, prepared = E.G1.generator, E.G2.generator, E.prepare(2 * E.G2.generator)
    pairs = [(k * P, prepared if k % 3 else 2 * Q) for k in range(count)]
    whole = E.pairing(P, Q, convention) ** (count * (count - 1))
    assert E.multi_pairing(pairs, convention) == whole


@pytest.mark.parametrize("name", ["alt_bn128", "ed25519"])
@pytest.mark.parametrize("threads", [1, 3])
def test_an_msm_that_pauses_is_right(name, threads):
    """It has a second block of points, and pauses both as it fills and as it folds."""
    E, count = amcl.curve(name), 16384 + 700
    ks = [E.Fr(3) ** (200 + k) for k in range(97)]
    points = E.G.generator.batch_mul(range(101))
    terms = [(k % 101, ks[k % 97]) for k in range(count)]
    total = E.G.msm([points[i] for i, _ in terms], [k for _, k in terms], threads=threads)
    assert total == sum(i * k for i, k in terms) * E.G.generator


def test_the_threads_of_an_interrupted_msm_keep_what_they_read(monkeypatch):
    """They finish a step after the caller has left, and may have dropped its vectors."""
    G, shares = amcl.curve("bls12_381").G1, []

    def interrupted(function, arguments):
        shares.append(function)
        raise KeyboardInterrupt

    def watched(size, data):
        memories.append(weakref.ref((array := of(size, data)).memory))
        return array

    memories, of = [], arrays.Array.of
    monkeypatch.setattr(arrays.Array, "of", watched)
    monkeypatch.setattr(algebra, "in_threads", interrupted)
    with contextlib.suppress(KeyboardInterrupt):
        G.msm([G.generator] * 200, range(200), threads=2)
    gc.collect()
    assert len(shares) == 1
    assert [memory() is not None for memory in memories] == [True, True]
