"""Commitments and proofs. With the secret in hand, each is one multiple of the generator."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from hashlib import sha256

import pytest
from kzg_samples import (
    BAD_POINTS,
    BAD_SCALARS,
    BLOBS,
    IDENTITY,
    SECRET,
    ZS,
    E,
    R,
    cells_and_proofs,
    changed,
    known_setup,
    point,
    root,
    scalar,
    spoiled,
)

import amcl
from amcl.kzg import cells as cells_module
from amcl.kzg.work import for_each
from support import ROOT, python, vectors

BLOB = BLOBS["ordinary"]


@pytest.fixture(scope="module")
def setup():
    return known_setup()


@cache
def polynomial(name):
    at = {root(i): BLOBS[name][32 * i : 32 * i + 32] for i in range(4096)}
    in_order = (at[int(w)] for w in E.Fr.powers(root(2048), 4096))
    return E.Poly(E.Fr.ntt(E.Fr.vector_from_bytes(b"".join(in_order)), inverse=True))


def commitment_to(name):
    return point(polynomial(name)(SECRET))


@cache
def proof_of(name):
    return known_setup().compute_blob_kzg_proof(BLOBS[name], commitment_to(name))


def shifted(data, n):
    return bytes(E.G1.from_bytes(data) + n * E.G1.generator)


def test_known_answers_from_ckzg(setup):
    commitment = setup.blob_to_kzg_commitment(BLOB)
    assert commitment.hex() == (
        "a655bd745dc71392820754b31483de6ac257120c3d31ab54"
        "46cbf8be4d808c8d2af500f4738bbe91e6268ab0d1158248"
    )
    assert setup.compute_blob_kzg_proof(BLOB, commitment).hex() == (
        "825c40c58dcfa37e145b0a4b159f2b47d22a0be63a6e9a28"
        "64f71e7f446676e8fea08cb4707f41b8cd88e70ce3175972"
    )
    assert [part.hex() for part in setup.compute_kzg_proof(BLOB, scalar(5))] == [
        "ad71b393c64f1b125d8aa9259fb6dfa1209fbeeba5dcbeb6"
        "bb0c0c41ad1d5e95ee4a2ebe9c1280e3266476a4cfbbd655",
        "6760a89f748ab8bf9e12c864717251fe8b296aef56ee56646432b2ef4b254651",
    ]
    assert [sha256(b"".join(part)).hexdigest() for part in cells_and_proofs("ordinary")] == [
        "50f95f3a2a9649f1caf1f873af8080e54530b6e40db7fa2ef79b72000fa26cc2",
        "92544e756430bd72fdd1b1072bd5370ca93b7b90ccb0295a5d6762b27799b6b0",
    ]


# Blobs


@pytest.mark.parametrize("name", BLOBS)
def test_a_commitment_hides_the_value_at_the_secret(setup, name):
    assert setup.blob_to_kzg_commitment(BLOBS[name]) == commitment_to(name)


@pytest.mark.parametrize("z", ZS.values(), ids=ZS)
@pytest.mark.parametrize("name", ["zero", "constant", "one value", "ordinary"])
def test_a_proof_hides_the_quotient(setup, name, z):
    f, commitment = polynomial(name), commitment_to(name)
    proof, y = setup.compute_kzg_proof(BLOBS[name], scalar(z))
    assert (proof, y) == (point((f(SECRET) - f(z)) / (SECRET - z)), scalar(f(z)))
    assert setup.verify_kzg_proof(commitment, scalar(z), y, proof) is True
    assert setup.verify_kzg_proof(commitment, scalar(z), scalar(f(z) + 1), proof) is False
    assert setup.verify_kzg_proof(commitment, scalar(z), y, shifted(proof, 1)) is False


@pytest.mark.parametrize("name", BLOBS)
def test_a_blobs_proof_binds_the_blob_and_the_commitment(setup, name):
    blob, commitment, proof = BLOBS[name], commitment_to(name), proof_of(name)
    assert setup.verify_blob_kzg_proof(blob, commitment, proof) is True
    assert setup.verify_blob_kzg_proof(changed(blob, 4095, 9), commitment, proof) is False
    assert setup.verify_blob_kzg_proof(blob, shifted(commitment, 1), proof) is False
    assert setup.verify_blob_kzg_proof(blob, commitment, shifted(proof, 1)) is False


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize("form", [list, iter, b"".join])
def test_one_wrong_item_fails_a_batch_of_blobs(setup, form, threads):
    def verify(*lists):
        return setup.verify_blob_kzg_proof_batch(*map(form, lists), threads=threads)

    blobs, commitments = [*BLOBS.values()], [*map(commitment_to, BLOBS)]
    proofs = [*map(proof_of, BLOBS)]
    assert verify([], [], []) is True
    assert verify(blobs, commitments, proofs) is True
    assert verify([*blobs[:-1], changed(BLOB, 0, 0)], commitments, proofs) is False
    assert verify(blobs, [shifted(commitments[0], 1), *commitments[1:]], proofs) is False


def test_errors_that_cancel_in_a_plain_sum_fail_a_batch(setup):
    commitment, proof = commitment_to("ordinary"), proof_of("ordinary")
    proofs = [shifted(proof, 1), shifted(proof, -1)]
    assert not setup.verify_blob_kzg_proof_batch([BLOB] * 2, [commitment] * 2, proofs)
    (cell, *_), (proof, *_) = cells_and_proofs("ordinary")
    proofs = [shifted(proof, 1), shifted(proof, -1)]
    assert not setup.verify_cell_kzg_proof_batch([commitment] * 2, [0, 0], [cell] * 2, proofs)


# Cells


@pytest.mark.parametrize("name", ["zero", "constant", "top degree", "ordinary"])
def test_cells_hold_values_and_their_proofs_hide_quotients(setup, name):
    f, (cells, proofs) = polynomial(name), cells_and_proofs(name)
    assert setup.compute_cells(BLOBS[name]) == cells
    assert b"".join(cells[:64]) == BLOBS[name]
    for i in (0, 1, 63, 64, 101, 127):
        xs = [root(64 * i + j, 8192) for j in range(64)]
        assert cells[i] == b"".join(map(scalar, f.evaluate(xs)))
        assert proofs[i] == point((f // E.Poly.from_roots(xs))(SECRET))


ORDINARY = [("ordinary", i) for i in range(128)]
CELL_BATCHES = {
    "one": ORDINARY[127:],
    "repeated and unsorted": [ORDINARY[i] for i in (9, 3, 9, 100, 3)],
    "one column": [(name, 70) for name in ("ordinary", "zero", "top degree", "ordinary")],
    "the most that go one by one": ORDINARY[:24],
    "the fewest that go together": [*ORDINARY[50:75], ("top degree", 50)],
    "all": ORDINARY,
}


def batch_of(pairs):
    cells, proofs = ([cells_and_proofs(name)[k][i] for name, i in pairs] for k in (0, 1))
    commitments = {name: commitment_to(name) for name in dict(pairs)}
    return [commitments[name] for name, _ in pairs], [i for _, i in pairs], cells, proofs


@pytest.mark.parametrize("pairs", CELL_BATCHES.values(), ids=CELL_BATCHES)
def test_one_wrong_item_fails_a_batch_of_cells(setup, pairs):
    lists = batch_of(pairs)
    assert setup.verify_cell_kzg_proof_batch(*lists) is True
    for at, wrong in enumerate([point(1), 2, changed(lists[2][-1], 63, 1), IDENTITY]):
        faulty = [*lists[:at], [*lists[at][:-1], wrong], *lists[at + 1 :]]
        assert setup.verify_cell_kzg_proof_batch(*faulty) is False


def test_an_empty_batch_of_cells_is_valid(setup):
    assert setup.verify_cell_kzg_proof_batch([], [], [], []) is True


@pytest.mark.parametrize(
    ("name", "indices"),
    [
        ("ordinary", range(64)),
        ("ordinary", range(64, 128)),
        ("ordinary", [i for i in range(128) if i % 3]),
        ("ordinary", range(128)),
        ("zero", range(1, 128, 2)),
    ],
)
def test_half_of_the_cells_recover_all(setup, name, indices):
    cells, proofs = cells_and_proofs(name)
    given = [cells[i] for i in indices]
    assert setup.recover_cells_and_kzg_proofs(indices, given) == (cells, proofs)


# Threads


def test_threads_change_no_result(setup):
    commitment = setup.blob_to_kzg_commitment(BLOB, threads=3)
    assert commitment == commitment_to("ordinary")
    assert setup.compute_blob_kzg_proof(BLOB, commitment, threads=3) == proof_of("ordinary")
    assert setup.compute_cells_and_kzg_proofs(BLOB, threads=3) == cells_and_proofs("ordinary")
    assert setup.verify_cell_kzg_proof_batch(*batch_of(ORDINARY), threads=3)


@pytest.mark.slow
def test_the_tables_are_built_once_and_only_for_cell_proofs(monkeypatch):
    builds, build = [], cells_module.proof_tables
    monkeypatch.setattr(cells_module, "proof_tables", lambda *a: builds.append(a) or build(*a))
    setup = amcl.kzg.Setup.insecure(SECRET)
    setup.compute_cells(BLOB)
    assert not builds
    with ThreadPoolExecutor(3) as pool:
        calls = [pool.submit(setup.compute_cells_and_kzg_proofs, BLOB, threads=2) for _ in range(3)]
    assert len(builds) == 1
    assert [call.result() for call in calls] == [cells_and_proofs("ordinary")] * 3


def test_ctrl_c_stops_the_other_threads():
    started, interrupted, steps, others = threading.Event(), threading.Event(), [], []

    def step(at):
        if at == 0:
            assert started.wait(10)
            raise KeyboardInterrupt
        steps.append(at)
        others.append(threading.current_thread())
        started.set()
        interrupted.wait(10)

    with pytest.raises(KeyboardInterrupt):
        for_each(step, 100, 2, "working")
    interrupted.set()
    others[0].join(10)
    assert steps == [50]


def test_a_terminal_shows_progress(setup, monkeypatch, capsys):
    monkeypatch.setattr("amcl._progress._QUIET_SECONDS", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    setup.compute_cells_and_kzg_proofs(BLOBS["zero"])
    assert "proving cells: " in capsys.readouterr().err


# Bad input

CELL, NUMBER = bytes(2048), scalar(1)
BAD = {"blob": spoiled(BLOB), "cell": spoiled(CELL), "z": BAD_SCALARS, "y": BAD_SCALARS}
GOOD = {"blob": BLOB, "cell": CELL, "z": NUMBER, "y": NUMBER, "cell index": 5}
BAD["cell index"] = {"past the end": 128, "negative": -1, "huge": 2**64}
SINGLE = {
    "blob_to_kzg_commitment": ["blob"],
    "compute_kzg_proof": ["blob", "z"],
    "compute_blob_kzg_proof": ["blob", "commitment"],
    "verify_kzg_proof": ["commitment", "z", "y", "proof"],
    "verify_blob_kzg_proof": ["blob", "commitment", "proof"],
    "compute_cells": ["blob"],
    "compute_cells_and_kzg_proofs": ["blob"],
}
BATCHED = {
    "verify_blob_kzg_proof_batch": ["blob", "commitment", "proof"],
    "verify_cell_kzg_proof_batch": ["commitment", "cell index", "cell", "proof"],
}


def arguments_of(methods):
    return [(method, noun) for method, nouns in methods.items() for noun in nouns]


@pytest.mark.parametrize(("method", "noun"), arguments_of(SINGLE))
def test_a_bad_argument_is_named(setup, method, noun):
    def call(bad):
        getattr(setup, method)(
            *(bad if n == noun else GOOD.get(n, IDENTITY) for n in SINGLE[method])
        )

    for bad in BAD.get(noun, BAD_POINTS).values():
        with pytest.raises(amcl.DecodeError, match=f"^(the )?{noun} (must have|is invalid: )"):
            call(bad)
    with pytest.raises(TypeError, match=f"{noun} must be bytes-like"):
        call("00")


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(("method", "noun"), arguments_of(BATCHED))
def test_a_bad_item_of_a_batch_is_named(setup, method, noun, threads):
    lists = {n: [GOOD.get(n, IDENTITY)] * 3 for n in BATCHED[method]}
    for bad in BAD.get(noun, BAD_POINTS).values():
        lists[noun][1] = bad
        with pytest.raises(amcl.Error, match=f"^{noun} 1: it (must|is invalid)") as caught:
            getattr(setup, method)(*lists.values(), threads=threads)
        assert caught.value.index == 1
    del lists[noun][1]
    with pytest.raises(amcl.Error, match=f"same number of items.* 2 in {noun[:4]}"):
        getattr(setup, method)(*lists.values())


def test_two_wrong_lengths_do_not_make_a_right_one(setup):
    with pytest.raises(amcl.DecodeError, match="proof 0: it must have 48 bytes, not 47"):
        setup.verify_blob_kzg_proof_batch(BLOB * 2, IDENTITY * 2, [IDENTITY[:-1], b"\0" + IDENTITY])


def test_a_value_out_of_range_is_named(setup):
    with pytest.raises(amcl.DecodeError, match=r"the blob is invalid: value 2111: .*not below"):
        setup.blob_to_kzg_commitment(changed(BLOB, 2111, R))


@pytest.mark.parametrize(
    ("indices", "cells", "message"),
    [
        ([], [], "from 64 to 128 cells, not 0"),
        (range(63), [CELL] * 63, "from 64 to 128 cells, not 63"),
        ([*range(128), 127], [CELL] * 129, "from 64 to 128 cells, not 129"),
        ([*range(63), 62], [CELL] * 64, "cell index 63: 62 is repeated"),
        ([1, 0, *range(2, 64)], [CELL] * 64, "cell index 1: 0 follows 1"),
        ([*range(63), 128], [CELL] * 64, "cell index 63: it must be from 0 to 127"),
        (range(64), [CELL] * 65, "64 in cell_indices, 65 in cells"),
        (range(64), [CELL] * 63 + [CELL[1:]], "cell 63: it must have 2,048 bytes, not 2,047"),
        (range(64), [changed(CELL, 7, R)] * 64, "cell 0: it is invalid: value 7"),
    ],
)
def test_recovery_refuses(setup, indices, cells, message):
    with pytest.raises(amcl.Error, match=message):
        setup.recover_cells_and_kzg_proofs(indices, cells)


def test_any_buffer_serves_as_bytes(setup):
    commitment, proof = bytearray(commitment_to("ordinary")), memoryview(proof_of("ordinary"))
    wide = memoryview(BLOB).cast("Q")
    assert setup.verify_blob_kzg_proof(wide, commitment, proof)
    assert setup.verify_blob_kzg_proof_batch(wide, [commitment], proof)


# Ethereum's setup


def test_ethereums_vectors(shared):
    setup = amcl.kzg.Setup.load(shared / "vectors/kzg/trusted_setup.txt")

    def answer(method, given):
        try:
            result = getattr(setup, method)(**{k: bytes.fromhex(v[2:]) for k, v in given.items()})
        except amcl.DecodeError:
            return None
        return result if isinstance(result, bool) else "0x" + result.hex()

    for method, count in {"verify_kzg_proof": 39, "blob_to_kzg_commitment": 2}.items():
        cases = vectors(shared, f"kzg/{method}")
        assert len(cases) == count
        assert [answer(method, c["input"]) for c in cases] == [c["output"] for c in cases]


@pytest.mark.slow
def test_the_example_proves_a_blob(shared):
    result = python(ROOT / "examples/kzg.py", shared / "vectors/kzg/trusted_setup.txt")
    assert result.stdout.splitlines()[2:] == [
        "the blob's proof: True",
        "recovered from 64 cells: True",
    ]
