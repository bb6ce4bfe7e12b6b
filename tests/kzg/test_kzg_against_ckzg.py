"""Each method gives what ckzg gives, and raises where ckzg raises."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kzg_samples import (
    BAD_POINTS,
    BAD_SCALARS,
    BLOBS,
    IDENTITY,
    ZS,
    R,
    blobs,
    cells_and_proofs,
    changed,
    known_setup,
    point,
    root,
    scalar,
    setup_lines,
    spoiled,
)

import amcl
from support import fewer, flipped, residues

ckzg = pytest.importorskip("ckzg")
pytestmark = pytest.mark.slow

BLOB = BLOBS["ordinary"]
SCALARS = st.one_of(residues(R).map(lambda n: n % R), st.integers(0, 4095).map(root)).map(scalar)
SAMPLES = ["ordinary", "top degree", "zero"]


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """Calls each library, and gives their common answer, which is None if they refuse."""
    path = tmp_path_factory.mktemp("kzg") / "setup.txt"
    path.write_text("\n".join(setup_lines()), encoding="utf-8")
    theirs = ckzg.load_trusted_setup(str(path), 0)

    def call(name, *arguments):
        ours = getattr(known_setup(), name)
        try:
            expected = getattr(ckzg, name)(*arguments, theirs)
        except (ValueError, RuntimeError, OverflowError):
            with pytest.raises(amcl.Error):
                ours(*arguments)
            return None
        result = ours(*arguments)
        assert (type(result), result) == (type(expected), expected)
        return result

    return call


def others(item):
    """What may stand in an item's place, whether it is valid or not."""
    if isinstance(item, int):
        return [0, 127, 128, 2**63, 2**64, -1]
    if len(item) == 48:
        return [*BAD_POINTS.values(), IDENTITY, point(1), flipped(item, 0, 0x20)]
    if len(item) == 32:
        return [*BAD_SCALARS.values(), scalar(0), scalar(R - 1)]
    return [*spoiled(item).values(), changed(item, 1, 1)]


def with_a_fault(data, items):
    at = data.draw(st.integers(0, len(items) - 1))
    item = items[at]
    if isinstance(item, list):
        if not item or data.draw(st.integers(0, 4)) == 4:
            fault = data.draw(st.sampled_from([item[1:], item[::-1], item[:1] + item[:-1]]))
        else:
            fault = with_a_fault(data, item)
    elif isinstance(item, bytes) and data.draw(st.booleans()):
        bit = data.draw(st.integers(0, 8 * len(item) - 1))
        fault = flipped(item, bit // 8, 1 << bit % 8)
    else:
        fault = others(item)[data.draw(st.integers(0, len(others(item)) - 1))]
    return [*items[:at], fault, *items[at + 1 :]]


def test_every_function_is_a_method():
    names = {name for name in dir(ckzg) if not name.startswith("_")}
    assert len(names) >= 11
    assert names <= set(dir(amcl.kzg.Setup))


@pytest.mark.parametrize("blob", BLOBS.values(), ids=BLOBS)
def test_a_named_blob(both, blob):
    commitment = both("blob_to_kzg_commitment", blob)
    proof = both("compute_blob_kzg_proof", blob, commitment)
    assert both("verify_blob_kzg_proof", blob, commitment, proof)
    cells, proofs = both("compute_cells_and_kzg_proofs", blob)
    assert both("verify_cell_kzg_proof_batch", [commitment] * 128, [*range(128)], cells, proofs)
    for z in map(scalar, ZS.values()):
        proof, y = both("compute_kzg_proof", blob, z)
        assert both("verify_kzg_proof", commitment, z, y, proof)


def test_each_named_fault_in_each_argument(both):
    commitment, z = both("blob_to_kzg_commitment", BLOB), scalar(5)
    proof, (opening, y) = (
        both("compute_blob_kzg_proof", BLOB, commitment),
        both("compute_kzg_proof", BLOB, z),
    )
    (cell, *_), (cell_proof, *_) = cells_and_proofs("ordinary")
    calls = {
        "blob_to_kzg_commitment": [BLOB],
        "compute_kzg_proof": [BLOB, z],
        "compute_blob_kzg_proof": [BLOB, commitment],
        "verify_kzg_proof": [commitment, z, y, opening],
        "verify_blob_kzg_proof": [BLOB, commitment, proof],
        "verify_blob_kzg_proof_batch": [BLOB, commitment, proof],
        "compute_cells": [BLOB],
        "compute_cells_and_kzg_proofs": [BLOB],
        "verify_cell_kzg_proof_batch": [commitment, 0, cell, cell_proof],
    }
    for name, good in calls.items():
        for at, item in enumerate(good):
            faulty = [[*good[:at], other, *good[at + 1 :]] for other in others(item)]
            if name == "verify_cell_kzg_proof_batch":
                faulty = [[[item] for item in items] for items in faulty]
            assert None in [both(name, *arguments) for arguments in faulty]


def test_empty_batches(both):
    assert both("verify_blob_kzg_proof_batch", b"", b"", b"") is True
    assert both("verify_cell_kzg_proof_batch", [], [], [], []) is True


@pytest.mark.parametrize(
    "indices",
    [[], range(63), [0, *range(63)], [*range(64), 63], range(64)[::-1], [*range(128), 0]],
    ids=["none", "too few", "too few distinct", "repeated", "unsorted", "too many"],
)
def test_indices_that_recover_nothing(both, indices):
    cells, _ = cells_and_proofs("ordinary")
    assert not both("recover_cells_and_kzg_proofs", [*indices], [cells[i] for i in indices])


@pytest.mark.parametrize("count", [64, 65, 128])
def test_recovery_from_a_false_cell(both, count):
    cells, _ = cells_and_proofs("ordinary")
    given = [changed(cells[0], 0, 0), *cells[1:count]]
    assert both("recover_cells_and_kzg_proofs", [*range(count)], given)[0] != cells


@given(blobs(), SCALARS, st.data())
def test_a_proof_at_a_point(both, blob, z, data):
    proof, y = both("compute_kzg_proof", blob, z)
    arguments = [both("blob_to_kzg_commitment", blob), z, y, proof]
    assert both("verify_kzg_proof", *arguments)
    both("verify_kzg_proof", *with_a_fault(data, arguments))
    both("compute_kzg_proof", *with_a_fault(data, [blob, z]))


@given(st.lists(blobs(), min_size=1, max_size=3), st.data())
def test_proofs_of_blobs(both, some, data):
    commitments = [*map(known_setup().blob_to_kzg_commitment, some)]
    proofs = [both("compute_blob_kzg_proof", *pair) for pair in zip(some, commitments, strict=True)]
    lists = [some, commitments, proofs]
    assert both("verify_blob_kzg_proof_batch", *map(b"".join, lists))
    both("verify_blob_kzg_proof_batch", *map(b"".join, with_a_fault(data, lists)))
    both("verify_blob_kzg_proof", *with_a_fault(data, [items[0] for items in lists]))


@fewer(4)
@given(blobs(), st.permutations(range(128)), st.integers(64, 128), st.data())
def test_cells_and_their_recovery(both, blob, order, count, data):
    cells, proofs = both("compute_cells_and_kzg_proofs", blob)
    assert both("compute_cells", blob) == cells
    lists = [indices := sorted(order[:count]), [cells[i] for i in indices]]
    assert both("recover_cells_and_kzg_proofs", *lists) == (cells, proofs)
    both("recover_cells_and_kzg_proofs", *with_a_fault(data, lists))


@pytest.fixture(scope="module")
def commitments():
    return {name: known_setup().blob_to_kzg_commitment(BLOBS[name]) for name in SAMPLES}


@given(st.lists(st.tuples(st.sampled_from(SAMPLES), st.integers(0, 127)), max_size=60), st.data())
def test_batches_of_cells(both, commitments, pairs, data):
    cells, proofs = ([cells_and_proofs(name)[k][i] for name, i in pairs] for k in (0, 1))
    lists = [[commitments[name] for name, _ in pairs], [i for _, i in pairs], cells, proofs]
    assert both("verify_cell_kzg_proof_batch", *lists)
    both("verify_cell_kzg_proof_batch", *with_a_fault(data, lists))
