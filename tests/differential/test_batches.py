"""Each call on many items, and each threaded call, against its loop."""

import pickle
import threading
from itertools import cycle

import pytest
from hypothesis import strategies as st

import amcl
from amcl._batches import in_chunks
from amcl.algebra.prepared import PreparedPoint
from cases import Inputs, cases, listed
from edges import generators, multipliers
from support import PAIRING_CURVES, curve_fixture, each, flipped, output_of

PAIRED = (*PAIRING_CURVES, "bls12_377", "ss512")
CURVES = (*PAIRED, "p256", "ed25519", "baby_jubjub", "ristretto255", "curve25519")
WITH_SUMS = CURVES[:-1]
pairing_curve = curve_fixture(PAIRED)
asymmetric_curve = curve_fixture(PAIRED[:-1])
# Either side of where a batch fills, and of where a second thread starts.
COUNTS = [0, 1, 2, 5, 6, 7, 11, 12, 13, 25, 37, 70]


def shapes(*named, counts=COUNTS, threads=(1, 2, 3)):
    """Pairs of a count of items and a count of threads. Every list is tried empty, and with one."""
    drawn = st.tuples(st.sampled_from(counts), st.sampled_from(threads))
    return listed(*named, (0, 2), (1, 2), drawn=drawn)


def members(group, rng, count):
    """The first six have the identity, a repeat and an opposite, and z's that are not 1."""
    P, Q = (rng.randrange(1, group.curve.r) * group.generator for _ in range(2))
    pool = [P, group.identity, -P, P, group.generator, 2 * P]
    return pool[:count] + [
        rng.choice([*pool, rng.randrange(1, 1 << 20) * Q]) for _ in range(6, count)
    ]


def factors(E, rng, count, k):
    """k, then as many of the named multipliers as fit, then uniform ones and repeats."""
    pool = [k, E.Fr(3), *multipliers(E.r).named.values()]
    more = (rng.choice([k, *[rng.randrange(E.r)] * 2]) for _ in range(len(pool), count))
    return [*pool[:count], *more]


def first_factors(E):
    return multipliers(E.r, 1).only("ordinary")


def formats(E, name):
    return listed(*getattr(E, name).formats())


@each("G", "G2", "Point", curves=CURVES)
@cases(shape=shapes((4, 1), (12, 1), (25, 2)), format=formats, rng=generators, fewer=4)
def test_decoding(E, name, shape, format, rng):
    group, (count, threads) = getattr(E, name), shape
    points = [*map(group, members(getattr(group, "subgroup", group), rng, count))]
    forms = cycle([True, True, False, True])

    def written(point):
        try:
            return point.to_bytes(format, compressed=next(forms))
        except amcl.Error:
            return point.to_bytes(format)

    items = [written(P) for P in points if E.form != "montgomery" or not P.is_identity()]
    looped = [group.from_bytes(item, format) for item in items]
    assert group.batch_from_bytes(map(bytearray, items), format, threads) == looped


DAMAGE = {
    "a bit of the last byte": lambda item, rng: flipped(item, -1, 1 << rng.randrange(8)),
    "a bit of the first byte": lambda item, rng: flipped(item, 0, 1 << rng.randrange(8)),
    "out of range": lambda item, rng: item[:1] + b"\xff" * (len(item) - 1),
    "empty": lambda item, rng: b"",
}


@each("G", "G2", curves=CURVES)
@cases(
    shape=shapes((4, 1), (25, 2)).filter(lambda shape: shape[0] > 0),
    damage=listed("empty", *DAMAGE),
    place=listed(0.6, 0, 1, drawn=st.floats(0, 1)),
    rng=generators,
    fewer=2,
)
def test_decoding_fails_as_its_loop_does_and_says_where(E, name, shape, damage, place, rng):
    group, (count, threads) = getattr(E, name), shape
    format = next((f for f in ("sec1", "milagro") if f in group.formats()), None)
    items = [(k * group.generator).to_bytes(format, True) for k in range(1, count + 1)]
    first = round(place * (count - 1))
    for at in {first, rng.randrange(first, count), rng.randrange(first, count)}:
        items[at] = DAMAGE[damage](items[at], rng)
    items.append(b"short")
    for index, item in enumerate(items):  # noqa: B007
        try:
            group.from_bytes(item, format)
        except amcl.DecodeError as error:
            cause = str(error)
            break
    with pytest.raises(amcl.DecodeError) as caught:
        group.batch_from_bytes(items, format, threads)
    assert (str(caught.value), caught.value.index) == (f"item {index}: {cause}", index)


@each("G", "G2", curves=CURVES)
@cases(
    shape=shapes((12, 1), (11, 1), (65, 2)),
    base=listed(0, 1, 4),
    k=first_factors,
    rng=generators,
    fewer=4,
)
def test_one_base_and_many_scalars(E, name, shape, base, k, rng):
    """The base is an ordinary point, the identity or the generator."""
    count, threads = shape
    P, ks = members(getattr(E, name), rng, 5)[base], factors(E, rng, count, k)
    assert P.batch_mul(iter(ks), threads) == [k * P for k in ks]


EXPANDERS = {
    "the suite's": None,
    "by name": "shake_256",
    "a function": lambda msg, dst, n: (dst + msg).ljust(n, b"x")[:n],
}


@each("G", "G2", curves=CURVES)
@cases(shape=shapes((3, 1), (7, 1), (13, 2)), kind=listed(*EXPANDERS), rng=generators, fewer=4)
def test_hashing(E, name, shape, kind, rng):
    group, expander, (count, threads) = getattr(E, name), EXPANDERS[kind], shape
    msgs = [b"again", b"", b"again", *(rng.randbytes(rng.randrange(200)) for _ in range(count))]
    del msgs[count:]
    looped = [group.hash_to_curve(msg, b"tag", expander) for msg in msgs]
    assert group.batch_hash_to_curve(iter(msgs), b"tag", expander, threads) == looped


@each("G", "G2", curves=WITH_SUMS)
@cases(
    shape=shapes((8, 1), (7, 1), (129, 2), counts=[0, 1, 7, 8, 9, 130, 330], threads=[1, 2, 3, 5]),
    k=first_factors,
    rng=generators,
    fewer=4,
)
def test_msm(E, name, shape, k, rng):
    group, (count, threads) = getattr(E, name), shape
    points, ks = members(group, rng, count), factors(E, rng, count, k)
    looped = sum(map(group.__mul__, points, ks), group.identity)
    assert group.msm(points, ks, threads=threads) == looped
    assert group.msm(points, ks, secret=True, threads=threads) == looped


@each("G", "G2", curves=["bls12_381", "p256"])
@pytest.mark.parametrize("signs", [(1, 1), (1, -1), (1, 1, -1)])
def test_an_msm_whose_every_sum_doubles_or_cancels(E, name, signs):
    group, k = getattr(E, name), E.r // 7
    points = [sign * group.generator for sign in signs] * 300
    assert group.msm(points, [k] * len(points)) == 300 * sum(signs) * k * group.generator


@pytest.mark.slow
@each("G", curves=["bls12_381", "ed25519"])
@pytest.mark.parametrize("threads", [1, 2])
def test_lists_longer_than_a_block(E, name, threads):
    logs, ks = ([pow(base, i, E.r) for i in range(2**15 + 77)] for base in (3, 5))
    points = E.G.generator.batch_mul(logs, threads)
    assert E.G.msm(points, ks, threads=threads) == sum(map(int.__mul__, logs, ks)) * E.G.generator
    items = [*map(bytes, points[:2500])]
    assert E.G.batch_from_bytes(items, threads=threads) == points[:2500]
    with pytest.raises(amcl.DecodeError, match="item 2400: "):
        E.G.batch_from_bytes([*items[:2400], b"", *items], threads=threads)


@cases(count=listed(9, 0, 1, 2), rng=generators, fewer=4)
def test_a_prepared_point_pairs_as_its_point_does(pairing_curve, count, rng):
    E = pairing_curve
    # Reversed, so that each identity meets a point that is not one.
    pairs = [*zip(members(E.G1, rng, count), members(E.G2, rng, count)[::-1], strict=True)]
    mixed = [(P, Q if i % 4 == 2 else E.prepare(Q)) for i, (P, Q) in enumerate(pairs)]
    assert E.multi_pairing(mixed, "textbook") == E.multi_pairing(pairs, "textbook")
    assert E.pairing_check([*mixed, *((-P, Q) for P, Q in pairs)])
    for (P, Q), (_, prepared) in zip(pairs[:1], mixed, strict=False):
        assert E.pairing(P, prepared) == E.final_exp(E.miller_loop(P, prepared)) == E.pairing(P, Q)


def test_a_prepared_point_is_a_value(pairing_curve):
    E, Q = pairing_curve, 5 * pairing_curve.G2.generator
    prepared = E.prepare(Q)
    loaded = pickle.loads(pickle.dumps(prepared))
    assert {prepared} == {loaded, E.prepare(prepared)} != {E.prepare(-Q)}
    assert E.pairing(E.G1.generator, loaded) == E.GT.generator**5
    assert prepared.point == Q != prepared
    assert repr(prepared) == f"<prepared {Q!r}>"


def test_only_g2_is_prepared(asymmetric_curve):
    E = asymmetric_curve
    prepared = E.prepare(E.G2.generator)
    with pytest.raises(TypeError, match=r"prepare takes a point of .* G2, not .* G1"):
        E.prepare(E.G1.generator)
    with pytest.raises(TypeError, match="G1 comes first"):
        E.pairing(prepared, E.G1.generator)
    with pytest.raises(TypeError, match="bn462 G2"):
        E.pairing(E.G1.generator, amcl.curve("bn462").prepare(amcl.curve("bn462").G2.generator))


@pytest.mark.parametrize(("mode", "keys"), [("pop", "G1"), ("aug", "G2")])
@cases(
    shape=shapes((2, 1), (8, 2), counts=[0, 1, 7, 8, 13]),
    form=Inputs({"points": lambda P: P, "bytes": bytes}, st.sampled_from([lambda P: P, bytes])),
    rng=generators,
    fewer=4,
)
def test_verifying(pairing_curve, mode, keys, shape, form, rng):
    bls, (count, threads) = amcl.bls.Scheme(pairing_curve, mode, keys), shape
    sks = [1, 2, 1, *(rng.randrange(1, bls.curve.r) for _ in range(count))][:count]
    msgs = [b"" if i % 2 == 0 else rng.randbytes(9) for i in range(count)]
    pks, sigs = [*map(bls.public_key, sks)], [*map(bls.sign, sks, msgs)]
    total = sum(sigs, 0 * bls.sign(1, b""))

    def check(pks, sigs, total):
        looped = count > 0 and all(map(bls.verify, pks, msgs, sigs))
        assert bls.batch_verify(map(form, pks), msgs, map(form, sigs), threads=threads) == looped
        assert bls.aggregate_verify(map(form, pks), msgs, total, threads=threads) == looped
        return looped

    assert check(pks, sigs, total) == (count > 0)
    for at in {0, rng.randrange(count), count - 1} if count else ():
        before, after = slice(at), slice(at + 1, None)
        assert not check([*pks[before], 3 * pks[at], *pks[after]], sigs, total)
        vacuous = [*pks[before], 0 * pks[at], *pks[after]], [*sigs[before], 0 * total, *sigs[after]]
        assert not check(*vacuous, total - sigs[at])


def test_an_item_of_the_wrong_type_is_named_by_its_index():
    E, bls = amcl.curve("bls12_381"), amcl.bls.Scheme()
    P, Q = E.G1.generator, E.G2.generator
    for noun, call in [
        ("item", lambda: E.G1.batch_from_bytes([bytes(P), bytes(P), "c0"])),
        ("scalar", lambda: P.batch_mul([1, E.Fr(2), 0.5])),
        ("message", lambda: E.G1.batch_hash_to_curve([b"", b"", "text"], b"tag")),
        ("point", lambda: E.G1.msm([P, P, Q], [1, 2, 3], threads=2)),
        ("scalar", lambda: E.G1.msm([P, P, P], [1, 2, E.Fp(3)])),
        ("pair", lambda: E.multi_pairing([(P, Q), (P, E.prepare(Q)), (Q, P)])),
        ("pair", lambda: E.pairing_check([(P, Q), (P, Q), (P, Q, Q)])),
        ("key", lambda: bls.batch_verify([P, bytes(P), Q], [b""] * 3, [Q] * 3)),
        ("message", lambda: bls.aggregate_verify([P] * 3, [b"", b"", 7], Q)),
        ("signature", lambda: bls.batch_verify([P] * 3, [b""] * 3, [Q, Q, P])),
    ]:
        with pytest.raises(TypeError, match=f"^{noun} 2: ") as caught:
            call()
        assert caught.value.index == 2
    with pytest.raises(amcl.DecodeError, match=r"^signature 1: .* not 48"):
        bls.aggregate([bytes(Q), bytes(P)])


@pytest.mark.parametrize(
    ("threads", "error"), [(0, amcl.Error), (10**6, amcl.Error), (None, TypeError)]
)
def test_a_count_of_threads_is_checked_even_with_nothing_to_do(threads, error):
    G, bls = amcl.curve("bls12_381").G1, amcl.bls.Scheme()
    for call in [
        lambda: G.msm([], [], threads=threads),
        lambda: G.batch_from_bytes([], threads=threads),
        lambda: G.generator.batch_mul([], threads=threads),
        lambda: G.batch_hash_to_curve([], b"tag", threads=threads),
        lambda: G.batch_hash_to_curve([], b"tag", amcl.hashes.expand_message, threads=threads),
        lambda: bls.batch_verify([], [b""], [], threads=threads),
        lambda: bls.aggregate_verify([], [], b"", threads=threads),
    ]:
        with pytest.raises(error, match="threads"):
            call()


@pytest.mark.parametrize("mode", ["basic", "aug", "pop"])
@pytest.mark.parametrize("other", [1, 15], ids=["in one part", "across parts"])
def test_errors_that_cancel_are_found_in_threads(mode, other):
    bls, sks = amcl.bls.Scheme(mode=mode), range(1, 17)
    pks, msgs = [*map(bls.public_key, sks)], [bytes(k) for k in sks]
    sigs = [*map(bls.sign, sks, msgs)]
    assert bls.batch_verify(pks, msgs, sigs, threads=2)
    sigs[0], sigs[other] = sigs[0] + sigs[2], sigs[other] - sigs[2]
    assert bls.aggregate_verify(pks, msgs, sum(sigs), threads=2)
    assert not bls.batch_verify(pks, msgs, sigs, threads=2)


def test_an_iterator_may_refill_one_buffer():
    def refilling(values):
        buffer = bytearray()
        for value in values:
            buffer[:] = bytes(value)
            yield buffer

    bls, sks, msgs = amcl.bls.Scheme(), [1, 2, 3], [b"a", b"b", b"c"]
    pks, sigs, G = [*map(bls.public_key, sks)], [*map(bls.sign, sks, msgs)], bls.curve.G1
    assert bls.aggregate(refilling(sigs)) == sum(sigs)
    assert bls.batch_verify(refilling(pks), refilling(msgs), refilling(sigs))
    assert bls.aggregate_verify(refilling(pks), refilling(msgs), sum(sigs))
    assert not bls.fast_aggregate_verify(refilling(pks), b"c", 3 * sigs[2])
    assert G.batch_from_bytes(refilling(pks)) == pks
    assert G.batch_hash_to_curve(refilling(msgs), b"t") == G.batch_hash_to_curve(msgs, b"t")


def test_one_string_is_no_list():
    G = amcl.curve("bls12_381").G1
    for call in (G.generator.batch_mul, G.batch_from_bytes, amcl.bls.Scheme().aggregate):
        with pytest.raises(TypeError, match="an iterable of"):
            call(bytes(G.generator))


def test_a_pairing_reads_the_prepared_lines(pairing_curve):
    E, Q = pairing_curve, pairing_curve.G2.generator
    swapped = PreparedPoint(Q, E.prepare(2 * Q)._lines)
    assert E.pairing(E.G1.generator, swapped) == E.GT.generator**2


def test_parts_run_at_once():
    meeting = threading.Barrier(3, timeout=60)
    assert sorted(in_chunks(lambda part: [meeting.wait() for _ in part], range(3), 3, 1)) == [
        0,
        1,
        2,
    ]


@pytest.mark.parametrize("error", [KeyboardInterrupt, None])
def test_a_failure_stops_the_other_threads_after_their_chunk(error):
    chunks, started, failed = [], threading.Event(), threading.Event()

    def work(chunk):
        if chunk[0] > 0:
            chunks.append(threading.current_thread())
            started.set()
            assert failed.wait(60 if error else 1) or not error
            return list(chunk)
        assert started.wait(60)
        if error:
            raise error
        return [0]

    if error:
        with pytest.raises(error):
            in_chunks(work, range(10**5), 2, 1)
    else:
        assert in_chunks(work, range(10**5), 2, 1) == [0]
    failed.set()
    chunks[0].join()
    assert len(chunks) == 1


def test_threads_start_after_the_main_thread_has_ended():
    program = """
import threading, amcl
def work():
    threading.main_thread().join()
    print(len(amcl.curve("p256").G.generator.batch_mul(range(99), threads=2)))
threading.Thread(target=work).start()
"""
    assert output_of(program) == "99"
