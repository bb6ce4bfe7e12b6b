"""amcl.count, against the operations of each call as a paper would count them."""

from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

import pytest

import amcl
from amcl import counting
from amcl.compat import charm
from support import output_of

E, S = amcl.curve("bls12_381"), amcl.curve("ss512")
P, Q, g, k = 3 * E.G1.generator, 5 * E.G2.generator, E.GT.generator, E.Fr(-7) / 11
Ps, ks = E.G1.vector([P] * 4), E.Fr.vector([k] * 4)
BLS, AUG = amcl.bls.Scheme(), amcl.bls.Scheme(mode="aug", keys="G2")
pk, sig, f = BLS.public_key(7), BLS.sign(7, b"m"), E.miller_loop(P, Q)
BBS, h = amcl.bbs.Suite(), charm.PairingGroup("SS512").random(charm.G1)
bbs_key, bbs_sig = BBS.public_key(bytes(k)), BBS.sign(bytes(k), [b"m"])
pairing, miller_loop, final_exp, msm = E.pairing, E.miller_loop, E.final_exp, E.G1.msm


class AtOnce:
    def submit(self, task, *arguments):
        (future := Future()).set_result(task(*arguments))
        return future


def expand(msg, dst, length):
    return bytes(length)


def pairings(n):
    return {"pairing": n, "final exp": 1}


WORK = {
    "k * k + 1, bytes(P), E.G1.from_bytes(bytes(P)), -P, P == P, g.inverse(), sum([P])": {},
    "pairing(P, Q), pairing(P, E.prepare(Q), 'py_ecc')": {"pairing": 2, "final exp": 2},
    "E.pairing_check([(P, Q)] * 65)": pairings(65),
    "E.multi_pairing((n * P, Q) for n in (2, 3))": pairings(2) | {"G1 mul": 2},
    "final_exp(miller_loop(P, Q) * miller_loop(P, Q))": pairings(2),
    "k * P, P * 2, P / k, k * E.G1.generator, 5 * E.Point(P), E.G1.random()": {"G1 mul": 6},
    "k * Q, 5 * E.TwistPoint(Q), Q + Q - Q": {"G2 mul": 2, "G2 add": 2},
    "g**k * g / g, E.GT.random()": {"GT pow": 2, "GT mul": 2},
    "P.batch_mul(range(70), threads=2), P.batch_mul(scalars=ks)": {"G1 mul": 74},
    "msm(points=Ps, scalars=ks), msm([P], [k], secret=True)": {"G1 mul": 5, "G1 msm": 2},
    "msm(Ps, ks, executor=AtOnce())": {"G1 mul": 4, "G1 msm": 1},
    "amcl.kzg.work.for_each(lambda i: k * P, 6, 3, 'as KZG does')": {"G1 mul": 6},
    "BBS.verify(bbs_key, [b'm'], bbs_sig)": pairings(2) | {"G1 mul": 3, "G1 msm": 1, "G1 add": 2},
    "charm.pair(h**3, h) ** 5 * charm.pair(h, h)": (
        {"pairing": 2, "final exp": 2, "G1 mul": 1, "GT pow": 1, "GT mul": 1}
    ),
    "ks * Ps, Ps * 2, Ps.times(ks, threads=2)": {"G1 mul": 12},
    "Ps + Ps, P + Ps, P - Ps, Ps.sum(), Ps[:0].sum()": {"G1 add": 15},
    "E.G1.ntt(Ps)": {"G1 mul": 1, "G1 add": 8},
    "E.G1.hash_to_curve(b'', b't'), E.G1.encode_to_curve(b'', dst=b't')": {"G1 hash": 2},
    "E.G2.batch_hash_to_curve([b''] * 13, b't', threads=2)": {"G2 hash": 13},
    "E.G2.batch_hash_to_curve([b''] * 3, b't', expander=expand)": {"G2 hash": 3},
    "BLS.sign(7, b'm'), BLS.pop_prove(7)": {"G1 mul": 1, "G2 mul": 2, "G2 hash": 2},
    "AUG.sign(7, b'm')": {"G1 mul": 1, "G1 hash": 1, "G2 mul": 1},
    "BLS.verify(pk, b'm', sig)": pairings(2) | {"G2 hash": 1},
    "BLS.verify(pk, b'm', b'x'), BLS.verify(b'x', b'm', sig), BLS.batch_verify([], [], [])": {},
    "BLS.aggregate_verify([pk] * 9, [b'm'] * 9, sig, threads=2)": pairings(10) | {"G2 hash": 9},
    "BLS.batch_verify([pk] * 2, [b'm'] * 2, [sig] * 2)": (
        pairings(3) | {"G1 mul": 2, "G2 mul": 2, "G2 msm": 1, "G2 hash": 2}
    ),
    "S.pairing(2 * S.G1.generator, 3 * S.G2.generator)": pairings(1) | {"G1 mul": 2},
    "[5 * amcl.curve(name).G.generator for name in ('p256', 'curve25519')]": {"G mul": 2},
}


@pytest.mark.parametrize("expression", WORK)
def test_each_call_counts_for_its_work(expression):
    with amcl.count() as counts:
        eval(expression)
    assert dict(counts) == WORK[expression]


def test_a_groth16_verification():
    system = amcl.groth16.R1CS("alt_bn128", [({2: 1}, {2: 1}, {1: 1})], wires=3, public=1)
    key = amcl.groth16.setup(system)
    proof = amcl.groth16.prove(key, [1, 9, 3])
    assert amcl.groth16.verify(key.verifying_key, [9], proof)
    with amcl.count() as counts:
        amcl.groth16.verify(key.verifying_key, [9], proof)
    assert (counts["pairing"], counts["final exp"], counts["G1 msm"]) == (4, 1, 1)


def test_the_generator_of_gt_is_a_constant_even_at_first():
    program = "import amcl\nwith amcl.count() as c: amcl.curve('bn254n').GT.generator\nprint(c)"
    assert output_of(program) == "no operations"


def test_the_table():
    with amcl.count() as counts:
        E.pairing(Ps.sum(), Q), P.batch_mul(range(1000))
    lines = ["pairing          1", "final exp        1", "G1 mul       1,000", "G1 add           3"]
    assert str(counts).splitlines() == lines
    assert (counts["G2 mul"], "G2 mul" in counts, "pairing" in counts) == (0, False, True)
    with pytest.raises(KeyError, match="'G1 exp' is not counted; choose from: pairing, "):
        counts["G1 exp"]


def test_counts_nest_and_end_with_their_blocks():
    with amcl.count() as outer:
        with amcl.count() as inner:
            k * P
        k * P
    k * P
    assert (outer["G1 mul"], inner["G1 mul"]) == (2, 1)


def test_a_call_that_fails_is_not_counted_and_nothing_is_left_in_place():
    def in_place():
        return {(owner, name): vars(owner)[name] for owner, name in counting._ORIGINALS}

    before = in_place()
    with amcl.count():
        assert all(method is not before[place] for place, method in in_place().items())
    with pytest.raises(TypeError, match="asymmetric"), amcl.count() as counts:
        E.pairing(Q, P)
    assert not counts
    assert in_place() == before
    assert not any(hasattr(method, "__wrapped__") for method in before.values())


def test_each_thread_has_its_own_count():
    opened, closed = Event(), Event()

    def outlasting():
        with amcl.count() as counts:
            k * Q
            opened.set()
            closed.wait()
            k * Q
        return counts

    with ThreadPoolExecutor(1) as pool:
        with amcl.count() as mine:
            theirs = pool.submit(outlasting)
            opened.wait()
            k * P
        closed.set()
    assert (dict(mine), dict(theirs.result())) == ({"G1 mul": 1}, {"G2 mul": 2})
