"""Vectors of points against the reference, and MSMs on lanes and on executors."""

import multiprocessing
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import cycle, islice

import pytest
from hypothesis import strategies as st

import amcl
import amcl_reference
from amcl.algebra import msm
from cases import Inputs, cases, listed
from edges import ordinary
from support import SIBLINGS, each

CURVES = ("bls12_381", "alt_bn128", "bls12_377", "ss512", "p256")
CURVES += ("ed25519", "baby_jubjub", "ristretto255", *SIBLINGS)


def logs():
    """Small, so that the reference is quick. Each pair is in one place of two vectors."""
    named = {
        "ordinary": [(3, 5), (7, 2), (11, 6)],
        "none": [],
        "one": [(3, 5)],
        "equal, opposite and the identity": [(3, 3), (3, -3), (0, 4), (4, 0), (0, 0)],
    }
    return Inputs(named, st.lists(st.tuples(*[st.integers(-9, 9)] * 2), max_size=5))


def written(result):
    is_many = isinstance(result, list) or hasattr(result, "take")
    return [type(result).__name__, *map(written, result)] if is_many else bytes(result)


def agree(E, name, results):
    ours, theirs = (written(results(getattr(C, name))) for C in (E, amcl_reference.curve(E.name)))
    assert ours == theirs


@each("G", "G2", curves=CURVES)
@cases(pairs=logs(), fewer=8)
def test_arithmetic_on_points(E, name, pairs):
    def results(G):
        P, v = 3 * G.generator, G.curve.Fr.vector(abs(b) for _, b in pairs)
        Ps, Qs = (G.vector(pair[i] * G.generator for pair in pairs) for i in (0, 1))
        found = [Ps + Qs, Ps - Qs, -Ps, Ps + P, P + Ps, Ps - P, P - Ps, sum([Ps, Qs]), Ps.sum()]
        found += [v * Ps, Ps * v, 2 * Ps, G.curve.Fr(3) * Ps, Ps.times([*v], 2), G.msm(Ps, v)]
        found += [Ps[1:], Ps[::-2], Ps.take([-1, 0, 0] if pairs else []), G.concat([Ps, [P], Qs])]
        return [*found, P.batch_mul(v), P.batch_mul([*v]), (Ps - Qs).coordinates()]

    agree(E, name, results)


@each("G", "G2", curves=[*CURVES, "curve25519"])
@cases(pairs=logs(), fewer=10)
def test_bytes_and_coordinates_of_points(E, name, pairs):
    G, R = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    Ps, Rs = (group.vector(a * group.generator for a, _ in pairs) for group in (G, R))
    assert [*map(int, Ps.coordinates())] == [*map(int, Rs.coordinates())]
    for check in (True, False):
        assert G.vector_from_coordinates(Ps.coordinates(), check) == Ps
    for form in [(format, c) for format in G.formats() for c in (None, True, False)]:
        try:
            data = Rs.to_bytes(*form)
        except amcl_reference.Error:
            with pytest.raises(amcl.Error):
                Ps.to_bytes(*form)
            continue
        assert Ps.to_bytes(*form) == data
        assert G.vector_from_bytes(data, *form) == Ps
        assert G.vector_from_bytes(bytearray(data), *form, check=False, threads=2) == Ps


@each("G", "G2", curves=[*CURVES, "curve25519"])
def test_the_reference_reads_the_cores_points(E, name):
    G, R = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    Ps, Rs = (group.vector([group.generator, group.identity]) for group in (G, R))
    assert R.vector_from_coordinates(map(int, Ps.coordinates())) == Rs
    assert R.vector_from_bytes(bytes(Ps[:1])) == Rs[:1]


@each("G", curves=["alt_bn128", "ed25519", "ss512", "ristretto255"])
@pytest.mark.parametrize(("n", "inverse"), [(1, False), (2, True), (4, False)])
def test_a_short_transform_of_points(E, name, n, inverse):
    agree(E, name, lambda G: G.ntt([k * G.generator for k in (2, 0, 2, -5)[:n]], inverse))


@each("Fp", "Fr", curves=[*map(str, CURVES)])
def test_a_vector_of_a_curves_own_field(E, name):
    """Other files try the kernels at each size, up to half that of ss1536."""

    def results(F):
        v = F.vector([-1, 1, *(ordinary(F.modulus, i) for i in range(35))])
        return [[*map(int, w)] for w in (v * v[::-1] - v, 1 / v, v.cumprod(), [v.dot(v)])]

    ours, theirs = (getattr(curve, name) for curve in (E, amcl_reference.curve(E.name)))
    assert results(ours) == results(theirs)
    assert ours.vector_from_bytes(bytes(theirs.vector([-1, 5]))) == ours.vector([-1, 5])


@each("G", "G2", curves=["bls12_381"])
@cases(n=listed(8, 1, 2, 32), inverse=listed(False, True), threads=listed(1, 3), fewer=10)
def test_a_transform_of_points_is_that_of_their_logarithms(E, name, n, inverse, threads):
    G, R = getattr(E, name), amcl_reference.curve(E.name)
    ks = [5, 5, 0, -5, *(ordinary(E.r, i) for i in range(n))][:n]
    for root in (None, int(R.Fr.root_of_unity(n) ** 3)):
        expected = G.generator.batch_mul(E.Fr.vector(map(int, R.Fr.ntt(ks, inverse, root))))
        assert G.ntt(G.generator.batch_mul(E.Fr.vector(ks)), inverse, root, threads) == expected


# A pack holds up to 32 pairs of points, and a batch 512.
COUNTS = (67, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 511, 513, 1023, 1024, 1025, 1027)
MIXED = (1, 1, 2, -2, 0, 3, 5, 0, 0, 7, -7, 7, 4, 4, 4, 4, 6)
LOGS = {
    "doubles, opposites and the identity among others": MIXED,
    "all equal": (3,),
    "all cancel": (3, -3),
    "sums that cancel": (1, 2, -1, -2),
    "sums that double": (1, 4, 2, 3),
    "all the identity": (0,),
    "one point among identities": (0,) * 40 + (1,),
}


@each("G", "G2", curves=["bls12_381", "alt_bn128", "bls12_377", "ss512", "ristretto255"])
@cases(
    count=listed(*COUNTS, drawn=st.integers(8, 200)),
    pattern=Inputs(LOGS, st.lists(st.integers(-7, 7), min_size=1, max_size=40)),
    scalars=listed(1, 2, 3, 41),
    fewer=5,
)
def test_an_msm_whose_lanes_meet_every_kind_of_sum(E, name, count, pattern, scalars):
    """With few distinct scalars the points meet in a few buckets, in the order of the pattern."""
    G, k = getattr(E, name), ordinary(E.r)
    table = G.generator.batch_mul(E.Fr.vector([*range(8), *range(-7, 0)]))
    multiples = [*islice(cycle(pattern), count)]
    ks = [*islice(cycle([k, -k, *(ordinary(E.r, i) for i in range(1, 40))][:scalars]), count)]
    total = sum(map(int.__mul__, multiples, ks))
    assert G.msm(table.take(multiples), E.Fr.vector(ks)) == total * G.generator


def terms(G, count):
    Fr = G.curve.Fr
    logs, ks = Fr.vector(i % 7 - 2 for i in range(count)), Fr.powers(ordinary(Fr.modulus), count)
    return G.generator.batch_mul(logs), ks, logs.dot(ks) * G.generator


@pytest.fixture
def small_tasks(monkeypatch):
    monkeypatch.setattr(msm, "_FEWEST_IN_A_TASK", 10)
    monkeypatch.setattr(msm, "_MOST_TASKS_WAITING", 2)


@pytest.mark.parametrize("E", ["bls12_381", "ed25519"], indirect=True)
@pytest.mark.parametrize(("count", "tasks"), [(0, 0), (1, 1), (10, 1), (11, 2), (47, 5)])
@pytest.mark.parametrize("secret", [False, True])
def test_an_msm_on_a_pool_of_threads(E, small_tasks, count, tasks, secret):
    Ps, ks, total = terms(E.G, count)
    submitted = []

    class Pool(ThreadPoolExecutor):
        def submit(self, *task):
            submitted.append(task[-2:])
            return super().submit(*task)

    with Pool(2) as pool:
        assert E.G.msm(Ps, ks, secret, threads=2, executor=pool) == total
    assert submitted == [(secret, 2)] * tasks


def test_an_msm_on_a_pool_of_processes(small_tasks):
    E = amcl.curve("bls12_381")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for G in (E.G1, E.G2):
            Ps, ks, total = terms(G, 25)
            assert G.msm([*Ps], [*ks], executor=pool) == total


@pytest.mark.slow
def test_an_msm_on_a_dask_cluster():
    distributed = pytest.importorskip("distributed")
    G = amcl.curve("alt_bn128").G1
    Ps, ks, total = terms(G, 2 * msm._FEWEST_IN_A_TASK + 5)
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert G.msm(Ps, ks, executor=client.get_executor()) == total
        assert G.msm(Ps, ks, executor=client) == total


def test_a_failed_task_is_raised_and_cancels_those_that_wait(small_tasks):
    G, futures = amcl.curve("alt_bn128").G1, []

    class Failing:
        def submit(self, *task):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_exception(OSError("the worker is gone"))
            return futures[-1]

    with pytest.raises(OSError, match="the worker is gone"):
        G.msm(*terms(G, 90)[:2], executor=Failing())
    assert [future.cancelled() for future in futures] == [False, True, True]
