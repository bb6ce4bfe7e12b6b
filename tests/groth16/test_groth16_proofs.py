"""Circuits, setup, proofs and their verification, without files."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError, replace

import pytest
from groth16_support import CUBIC, CURVES, WITNESS, cubic, each_curve, squarings
from hypothesis import given
from hypothesis import strategies as st

import amcl
from amcl import groth16
from amcl.groth16.domain import odd_root
from support import Injected, fewer, residues


@pytest.fixture(scope="module", params=CURVES)
def key(request):
    return groth16.setup(cubic(request.param))


@pytest.fixture(scope="module")
def proof(key):
    return groth16.prove(key, WITNESS)


def test_a_proof_holds_for_its_statement_alone(key, proof):
    vk, Fr = key.verifying_key, key.curve.Fr
    for right in ([35], [Fr(35)], Fr.vector([35]), iter([35])):
        assert groth16.verify(vk, right, proof) is True
    for wrong in ([36], [], [35, 0], [35 + key.curve.r], [35 - key.curve.r]):
        assert groth16.verify(vk, wrong, proof) is False


@pytest.mark.parametrize("part", "abc")
def test_each_point_of_a_proof_counts(key, proof, part):
    point = getattr(proof, part)
    for other in (point + point.generator, point.identity):
        assert not groth16.verify(key.verifying_key, [35], replace(proof, **{part: other}))


def test_another_key_refuses_the_proof(proof):
    for name in CURVES:
        assert not groth16.verify(groth16.setup(cubic(name)).verifying_key, [35], proof)


def test_a_proof_is_blinded_by_two_draws(key, proof):
    assert groth16.prove(key, WITNESS) != proof
    bare, blinded = (groth16.prove(key, WITNESS, Injected(*rs)) for rs in ((0, 0), (2, 3)))
    assert blinded.a == bare.a + 2 * key.delta_1
    assert blinded.b == bare.b + 3 * key.verifying_key.delta


def test_setup_draws_its_trapdoor_from_rng():
    first, second = (groth16.setup(cubic(), Injected(2, 3, 5, 7, 11), n) for n in (1, 2))
    vk, P, Q = first.verifying_key, first.curve.G1.generator, first.curve.G2.generator
    assert first == second
    assert (vk.alpha, vk.beta, vk.gamma, vk.delta) == (3 * P, 5 * Q, 7 * Q, 11 * Q)


def test_threads_and_an_executor_give_the_same_proof():
    system, witness = squarings("alt_bn128", 300)
    key, tasks = groth16.setup(system, threads=2), []

    class Counting(ThreadPoolExecutor):
        def submit(self, *task):
            tasks.append(task)
            return super().submit(*task)

    alone = groth16.prove(key, witness, Injected(2, 3))
    assert groth16.prove(key, key.curve.Fr.vector(witness), Injected(2, 3), threads=3) == alone
    with Counting(2) as executor:
        assert groth16.prove(key, iter(witness), Injected(2, 3), executor=executor) == alone
    assert len(tasks) == 5


@each_curve
@pytest.mark.parametrize(
    ("count", "public", "rows"),
    [(0, 0, 1), (0, 1, 2), (1, 0, 2), (6, 1, 8), (7, 1, 16), (7, 0, 8), (3, 4, 8)],
)
def test_sizes_at_the_edges(name, count, public, rows):
    system, witness = squarings(name, count, public)
    key = groth16.setup(system)
    assert len(key.h_points) == rows
    assert groth16.verify(key.verifying_key, witness[1 : 1 + public], groth16.prove(key, witness))


@pytest.mark.parametrize(("name", "bits"), [*zip(CURVES, (27, 31, 46), strict=True)])
def test_the_largest_domain_has_a_root_of_twice_its_order(name, bits):
    E = amcl.curve(name)
    assert odd_root(E, 2**bits) ** 2**bits == E.Fr(-1)
    with pytest.raises(amcl.Error, match="power of 2 rows, up to"):
        odd_root(E, 2 ** (bits + 1))


def test_a_public_value_that_no_constraint_uses_is_still_bound():
    key = groth16.setup(groth16.R1CS("alt_bn128", [({2: 1}, {2: 1}, {2: 1})], 3, 1))
    proof = groth16.prove(key, [1, 7, 1])
    assert [groth16.verify(key.verifying_key, [x], proof) for x in (7, 8)] == [True, False]


@each_curve
@fewer(2)
@given(data=st.data())
def test_any_satisfied_circuit_is_proved(name, data):
    r = amcl.curve(name).r
    witness, constraints = [1, *data.draw(st.lists(residues(r), max_size=3))], []
    for _ in range(data.draw(st.integers(0, 9))):
        sums = st.dictionaries(st.integers(0, len(witness) - 1), residues(r), max_size=3)
        a, b = data.draw(sums), data.draw(sums)
        x, y = (sum(k * witness[wire] for wire, k in side.items()) for side in (a, b))
        constraints.append((a, b, {len(witness): -1}))
        witness.append(-x * y % r)
    public = data.draw(st.integers(0, len(witness) - 1))
    key = groth16.setup(groth16.R1CS(name, constraints, len(witness), public))
    assert groth16.verify(key.verifying_key, witness[1 : 1 + public], groth16.prove(key, witness))


@pytest.mark.parametrize(("wire", "first"), [(3, 0), (4, 1), (1, 2)])
@pytest.mark.parametrize("change", [1, -1, 2**250])
def test_a_wrong_witness_gets_the_number_of_its_first_failure(key, wire, first, change):
    witness = [x + change * (at == wire) for at, x in enumerate(WITNESS)]
    for check in (cubic(key.curve).check, lambda w: groth16.prove(key, w)):
        with pytest.raises(amcl.Error, match=f"fails constraint {first},") as caught:
            check(witness)
        assert caught.value.index == first


@pytest.mark.parametrize(
    ("witness", "cause"),
    [
        (WITNESS[:-1], "5 wires, but the witness has 4 values"),
        ([], "has 0 values"),
        ([0] * 5, "must start with 1"),
        (amcl.curve("bn254n").Fr.vector(WITNESS), "another field"),
    ],
)
def test_a_witness_of_the_wrong_shape(key, witness, cause):
    with pytest.raises(amcl.Error, match=cause):
        groth16.prove(key, witness)


def test_a_damaged_key_gives_no_proof(key):
    with pytest.raises(amcl.Error, match="satisfies the circuit, but the key is damaged"):
        groth16.prove(replace(key, h_points=key.h_points[::-1]), WITNESS)


@pytest.mark.parametrize(
    ("constraint", "kind", "cause"),
    [
        (({5: 1}, {}, {}), amcl.Error, "names wire 5, but the last is 4"),
        (({}, {1: 1, -1: 1}, {}), amcl.Error, "names wire -1"),
        (({}, {}, {2**40: 1}), amcl.Error, "names wire 1,099"),
        (({}, {}), amcl.Error, "three parts"),
        (({}, [1], {}), TypeError, "dict from wire to coefficient, not list"),
        (({"x": 1}, {}, {}), TypeError, "str"),
        (({}, {}, {1: 1, 2: 0.5}), TypeError, "float"),
        (None, TypeError, "NoneType"),
    ],
)
def test_a_bad_constraint_is_named(constraint, kind, cause):
    with pytest.raises(kind, match=f"^constraint 3: .*{cause}") as caught:
        groth16.R1CS("alt_bn128", [*CUBIC, constraint, *CUBIC], 5, 1)
    assert caught.value.index == 3


@pytest.mark.parametrize(
    ("curve", "wires", "public", "cause"),
    [
        ("bn254n", 5, 1, "not on bn254n"),
        ("ss512", 5, 1, "not on ss512"),
        ("bn128", 0, 0, "of wires"),
        ("bn128", 5, 5, "public"),
    ],
)
def test_a_bad_system(curve, wires, public, cause):
    with pytest.raises(amcl.Error, match=cause):
        groth16.R1CS(curve, CUBIC, wires, public)


def test_a_long_iterator_may_refill_one_dict():
    def constraints():
        terms = {}
        for row in range(40_000):
            terms[0] = row
            yield terms, {0: 1}, terms

    system = groth16.R1CS("alt_bn128", constraints(), 1, 0)
    assert system.a @ [1] == system.curve.Fr.vector(range(40_000))


def test_arguments_of_the_wrong_type(key, proof):
    with pytest.raises(TypeError, match="key must be of type VerifyingKey, not ProvingKey"):
        groth16.verify(key, [35], proof)
    with pytest.raises(TypeError, match="key must be of type ProvingKey"):
        groth16.prove(key.verifying_key, WITNESS)
    for public in (["35"], [35.0], b"#", {35: 0}):
        with pytest.raises(TypeError, match="public value"):
            groth16.verify(key.verifying_key, public, proof)


def test_values_are_immutable_and_pickle(key, proof):
    for value in (cubic(key.curve), key, key.verifying_key, proof):
        copy = pickle.loads(pickle.dumps(value))
        assert (copy, hash(copy)) == (value, hash(value))
        with pytest.raises(FrozenInstanceError):
            value.a = None
    with pytest.raises(amcl.DecodeError, match="version 2"):
        object.__new__(groth16.Proof).__setstate__((2,))
