"""Cases for KZG on blobs and cells.

Most blobs are of polynomials with few terms. Their values look random to a library, but the
reference, which works on coefficients, can confirm a failure in seconds.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from ..subjects.kzg import load_setup
from .family import RANDOM, Family, drawn, listed
from .kzg_faults import WRONG_LENGTHS, Change, bad_points, bad_scalars, edge_zs, spoilt, word

_VALUES, _CELL, _CELLS = 4096, 64, 128

Row = list[Any]
Faults = dict[str, list[Change]]


def _with_value(at: int, change: Change) -> Change:
    def changed(rng: Random, data: bytes) -> Any:
        start = 32 * at % len(data)
        return data[:start] + change(rng, data[start : start + 32]) + data[start + 32 :]

    return changed


class BlobCases:
    def __init__(self, E: Any, path: str) -> None:
        self.E, self.setup = E, load_setup(path)

    def families(self, name: str) -> Iterator[Family]:
        found: Iterator[Family] = getattr(self, f"_{name}")()
        return found

    # Valid values

    def _few_terms(self, rng: Random, *powers: int) -> Any:
        powers = powers or (0, 1, 2, 3)
        return self.E.Poly(
            [rng.randrange(1, self.E.r) if i in powers else 0 for i in range(max(powers) + 1)]
        )

    def _blob(self, f: Any) -> bytes:
        from ...kzg.layout import bit_reversal

        return bytes(self.E.Fr.ntt(f.vector, size=_VALUES).take(bit_reversal(_VALUES)).to_bytes())

    def _ordinary(self, rng: Random) -> bytes:
        return self._blob(self._few_terms(rng))

    def _dense(self, rng: Random) -> bytes:
        return b"".join(word(rng.randrange(self.E.r)) for _ in range(_VALUES))

    def _constants(self) -> list[int]:
        return [0, 1, self.E.r - 1]

    def _commitment(self, f: Any) -> bytes:
        return bytes(self.E.G1.msm(self.setup.g1_monomial[: len(f.coeffs)], f.vector))

    def _blob_row(self, f: Any) -> Row:
        from ...kzg.blobs import challenge

        blob, commitment = self._blob(f), self._commitment(f)
        quotient = f // self.E.Poly([-challenge(blob, commitment), 1])
        return [blob, commitment, self._commitment(quotient)]

    def _cell_rows(self, f: Any, indices: Sequence[int]) -> list[Row]:
        from ...kzg.layout import domain

        commitment, cells = self._commitment(f), self.setup.compute_cells(self._blob(f))
        divisors = (self.E.Poly([-domain(_CELLS)[i], *[0] * (_CELL - 1), 1]) for i in indices)
        proofs = (self._commitment(f // divisor) for divisor in divisors)
        return [[commitment, i, cells[i], W] for i, W in zip(indices, proofs, strict=True)]

    # Faults

    def _bad_values(self, count: int) -> Faults:
        [changes] = bad_scalars(self.E, with_lengths=False).values()
        places = [(0, changes[0]), (count // 2, changes[0]), *((-1, each) for each in changes)]
        return {
            "with a value at r and above": [_with_value(*place) for place in places],
            "that is too short": [*WRONG_LENGTHS["that is too short"], lambda r, data: data[:-32]],
            "that is too long": [lambda r, data: data + b"\0", lambda r, data: data + bytes(32)],
        }

    def _blob_faults(self) -> list[tuple[str, Faults]]:
        points = bad_points(self.E, with_lengths=True)
        return [
            ("a blob", self._bad_values(_VALUES)),
            ("a commitment", points),
            ("a proof", points),
        ]

    def _plus_1(self, rng: Random, data: bytes) -> bytes:
        return bytes(self.E.Fr.from_bytes(data) + 1)

    def _moved(self, step: int) -> Change:
        G = self.E.G1
        return lambda rng, data: bytes(G.from_bytes(data) + step * G.generator)

    def _wrong_points(self) -> list[Change]:
        return [self._moved(1), lambda rng, data: bytes(self.E.G1.identity)]

    def _spoilt(
        self,
        valid: Callable[[Random], Row],
        arguments: Sequence[tuple[str, Faults]],
        where: str = "",
        around: Callable[[Random, Row], Row] = lambda rng, row: row,
    ) -> Iterator[Family]:
        """A family for each fault of each argument. `around` makes a batch of the spoilt row."""

        def make(rng: Random, item: tuple[int, Change]) -> Row:
            return around(rng, spoilt(rng, valid, *item))

        for at, (name, faults) in enumerate(arguments):
            for fault, changes in faults.items():
                yield listed(f"{name} {fault}{where}", [(at, each) for each in changes], make)

    def _batches(
        self, valid: Callable[[Random], Row], arguments: Sequence[tuple[str, Faults]]
    ) -> Iterator[Family]:
        """What a batch of blobs and a batch of cells share. The proof is last in a row."""

        def columns(*rows: Row) -> Row:
            return [list(column) for column in zip(*rows, strict=True)]

        def cancelling(rng: Random, at: int) -> Row:
            """The errors cancel in a sum whose weights are equal."""
            rows = [row := valid(rng), list(row)]
            for each, step in zip(rows, (1, -1), strict=True):
                each[at] = self._moved(step)(rng, each[at])
            return columns(*rows)

        def swapped(rng: Random) -> Row:
            *others, proofs = columns(valid(rng), valid(rng))
            return [*others, proofs[::-1]]

        def uneven(rng: Random, item: tuple[int, int]) -> Row:
            lists = columns(*[valid(rng)] * 2)
            lists[item[0]] = lists[item[0]][:1] * item[1]
            return lists

        def wrong_copy(rng: Random) -> Row:
            row = valid(rng)
            return columns(row, [*row[:-1], self._moved(1)(rng, row[-1])])

        shapes = [*product(range(len(arguments)), (0, 1, 3))]
        yield listed("an empty batch", [0], lambda rng, _: [[] for _ in arguments])
        yield listed("sizes", (1, 2, 3), lambda rng, n: columns(*(valid(rng) for _ in range(n))))
        yield drawn("one item twice", 1, lambda rng: columns(*[valid(rng)] * 2))
        yield drawn("one item twice, once with a wrong proof", 1, wrong_copy)
        yield listed("wrong proofs that cancel", [-1], cancelling)
        yield drawn("swapped proofs", 1, swapped)
        yield listed("lists of unequal lengths", shapes, uneven)
        yield from self._spoilt(valid, arguments, ", alone", lambda rng, row: columns(row))
        yield from self._spoilt(valid, arguments, ", first", lambda r, row: columns(row, valid(r)))
        yield from self._spoilt(valid, arguments, ", last", lambda r, row: columns(valid(r), row))
        yield drawn(RANDOM, 2, lambda rng: columns(valid(rng), valid(rng)))

    def _blob_claims(self) -> list[tuple[str, Faults]]:
        """The faults of a blob, a commitment and a proof, with those only a pairing finds."""
        wrong = [[_with_value(at, self._plus_1) for at in (0, -1)], *[self._wrong_points()] * 2]
        return [
            (name, faults | {"that is wrong": changes})
            for (name, faults), changes in zip(self._blob_faults(), wrong, strict=True)
        ]

    # The operations

    def _blobs_alone(self) -> Iterator[Family]:
        def sparse(rng: Random, at: int) -> Row:
            return [_with_value(at, lambda r, _: word(r.randrange(self.E.r)))(rng, bytes(131072))]

        yield listed("constant blobs", self._constants(), lambda rng, c: [word(c) * _VALUES])
        yield listed("one value", (0, 1, 2048, 4095), sparse)
        yield drawn("the highest degree", 1, lambda r: [self._blob(self._few_terms(r, 0, 4095))])
        yield from self._spoilt(lambda rng: [self._ordinary(rng)], self._blob_faults()[:1])

    def _commit(self) -> Iterator[Family]:
        def few_values(rng: Random, count: int) -> Row:
            """Libraries drop zeros, and change their method for a short sum."""
            values = [rng.randrange(self.E.r) for _ in range(count)] + [0] * (_VALUES - count)
            rng.shuffle(values)
            return [b"".join(map(word, values))]

        yield from self._blobs_alone()
        yield listed("few values", (2, 7, 8, 33), few_values)
        yield drawn(RANDOM, 2, lambda rng: [self._ordinary(rng)])

    def _compute_cells(self) -> Iterator[Family]:
        yield from self._blobs_alone()
        yield drawn(RANDOM, 2, lambda rng: [self._dense(rng)])

    def _prove(self) -> Iterator[Family]:
        E = self.E

        def valid(rng: Random) -> Row:
            return [self._ordinary(rng), word(rng.randrange(E.r))]

        def at_a_zero(rng: Random, z: int) -> Row:
            return [self._blob(self._few_terms(rng) * E.Poly([-z, 1])), word(z)]

        constants = [*product(self._constants(), (1, 5))]
        yield listed("edge z", edge_zs(E), lambda rng, z: [self._ordinary(rng), word(z)])
        yield listed(
            "constant blobs", constants, lambda r, cz: [word(cz[0]) * _VALUES, word(cz[1])]
        )
        yield listed("y of 0", (0, 1, 5), at_a_zero)
        yield drawn(
            "the highest degree", 1, lambda r: [self._blob(self._few_terms(r, 1, 4095)), word(0)]
        )
        yield from self._spoilt(valid, [self._blob_faults()[0], ("z", bad_scalars(E, True))])
        yield drawn(RANDOM, 2, valid)

    def _prove_blob(self) -> Iterator[Family]:
        def valid(rng: Random) -> Row:
            return self._blob_row(self._few_terms(rng))[:2]

        def constant(rng: Random, c: int) -> Row:
            return self._blob_row(self.E.Poly([c]))[:2]

        yield listed("constant blobs", self._constants(), constant)
        # The specification does not ask whether the commitment is the blob's.
        yield from self._spoilt(
            valid, [("", {}), ("a commitment", {"that is wrong": [self._moved(1)]})]
        )
        yield from self._spoilt(valid, self._blob_faults()[:2])
        yield drawn(RANDOM, 2, valid)

    def _verify_blob(self) -> Iterator[Family]:
        def constant(rng: Random, c: int = 0) -> Row:
            return self._blob_row(self.E.Poly([c]))

        def dense(rng: Random) -> Row:
            commitment = self.setup.blob_to_kzg_commitment(blob := self._dense(rng))
            return [blob, commitment, self.setup.compute_blob_kzg_proof(blob, commitment)]

        yield listed("constant blobs", self._constants(), constant)
        yield from self._spoilt(lambda r: self._blob_row(self._few_terms(r)), self._blob_claims())
        yield from self._spoilt(constant, self._blob_faults(), ", for the zero blob")
        yield drawn(RANDOM, 2, dense)

    def _verify_blob_batch(self) -> Iterator[Family]:
        def valid(rng: Random) -> Row:
            return self._blob_row(self._few_terms(rng))

        def with_constants(rng: Random, shape: tuple[int | None, ...]) -> Row:
            rows = (valid(rng) if c is None else self._blob_row(self.E.Poly([c])) for c in shape)
            return [*zip(*rows, strict=True)]

        shapes = (0,), (0, 0), (0, None), (None, 0), (None, 1, None)
        yield listed("constant blobs", shapes, with_constants)
        yield from self._batches(valid, self._blob_claims())

    def _verify_cell_batch(self) -> Iterator[Family]:
        def polynomial(rng: Random) -> Any:
            return self._few_terms(rng, 0, 63, 65, 128)

        def valid(rng: Random) -> Row:
            return self._cell_rows(polynomial(rng), [rng.randrange(_CELLS)])[0]

        def of_one_blob(rng: Random, indices: Sequence[int]) -> Row:
            return [*zip(*self._cell_rows(polynomial(rng), indices), strict=True)]

        def interleaved(rng: Random, indices: Sequence[int]) -> Row:
            """Libraries gather the cells of each commitment, and of each index."""
            a, b = (self._cell_rows(polynomial(rng), indices) for _ in range(2))
            return [*zip(a[0], b[0], a[1], b[1], strict=True)]

        def constant(rng: Random, c: int) -> Row:
            return [*zip(*self._cell_rows(self.E.Poly([c]), (0, 127)), strict=True)]

        def plus(n: int) -> Change:
            return lambda rng, index: index + n

        points = bad_points(self.E, True) | {"that is wrong": self._wrong_points()}
        wrong_values = [_with_value(at, self._plus_1) for at in (0, -1)]
        indices: Faults = {
            "of 128 and above": [lambda rng, index: _CELLS, plus(128), plus(256), plus(1 << 32)],
            "that is wrong": [lambda rng, index: index ^ 1, lambda rng, index: index ^ 64],
        }
        cells = self._bad_values(_CELL) | {"that is wrong": wrong_values}
        yield listed("edge indices", [(0,), (127,), (63, 64), (9, 5, 9, 1)], of_one_blob)
        yield listed("interleaved commitments", [(3, 70), (8, 8)], interleaved)
        yield listed("constant blobs", self._constants(), constant)
        yield from self._batches(
            valid,
            [
                ("a commitment", points),
                ("an index", indices),
                ("a cell", cells),
                ("a proof", points),
            ],
        )
