"""Keeps the reference's slow answers on disk, so that tests of many builds compute each once.

Four methods take nearly all of its time: a point's multiple, an element's power, its square root
and Miller's loop. Pairings, powers in GT, subgroup tests and hashes to curves are made of those.
"""

import hashlib
import json
from pathlib import Path

import amcl_reference
from amcl_reference.bilinear import BilinearCurve
from amcl_reference.fields import FieldElement
from amcl_reference.points import AffinePoint

REFERENCE = Path(amcl_reference.__file__).parent
# A shorter multiplier or exponent takes less time than storing its answer would.
LONG = 1 << 32


def source_digest(folder):
    """Of the reference, and of this file, which says how its answers are written."""
    paths = [*sorted(folder.rglob("*.py")), Path(__file__)]
    return hashlib.sha256(repr([path.read_bytes() for path in paths]).encode()).hexdigest()


def _element(x):
    return x.modulus, getattr(x, "i_squared", None), getattr(x, "xi", None), x.coeffs


def _xy(P):
    """With the y that a Montgomery point hides."""
    return P._xy and [c.coeffs for c in P._xy]


def _point(P):
    return P.curve.form, _element(P.a), P.b.coeffs, _xy(P)


class OracleCache:
    """One database for each version of the reference. SQLite lets processes share it."""

    def __init__(self, folder, reference=REFERENCE):
        import sqlite3  # Pyodide has none, and does without this class

        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{source_digest(reference)[:32]}.sqlite"
        self._database = sqlite3.connect(path, timeout=600, isolation_level=None)
        self._database.execute("PRAGMA synchronous = OFF")
        self._database.execute("CREATE TABLE IF NOT EXISTS answers (question PRIMARY KEY, answer)")

    def close(self):
        self._database.close()

    def answer(self, question, compute):
        """The question and the answer are anything that JSON can hold."""
        key = hashlib.sha256(json.dumps(question).encode()).digest()
        rows = self._database.execute("SELECT answer FROM answers WHERE question = ?", [key])
        if found := rows.fetchall():
            return json.loads(found[0][0])
        text = json.dumps(compute())
        self._database.execute("INSERT OR IGNORE INTO answers VALUES (?, ?)", [key, text])
        return json.loads(text)

    def install(self, patch):
        """Puts the cache before the four methods, until the MonkeyPatch is undone."""
        times, power = AffinePoint._times, FieldElement.__pow__
        sqrt, miller_loop = FieldElement.sqrt, BilinearCurve.miller_loop

        def kept_element(field, question, compute):
            return field.from_coeffs(self.answer(question, lambda: compute().coeffs))

        def kept_times(P, n):
            if n < LONG:
                return times(P, n)
            xy = self.answer(["times", _point(P), n], lambda: _xy(times(P, n)))
            return P._unchecked(xy and tuple(map(P.field.from_coeffs, xy)))

        def kept_power(x, n):
            if not isinstance(n, int) or abs(n) < LONG:
                return power(x, n)
            return kept_element(x, ["power", _element(x), hex(n)], lambda: power(x, n))

        def kept_sqrt(x):
            return kept_element(x, ["sqrt", _element(x)], lambda: sqrt(x))

        def kept_miller_loop(E, P, Q):
            question = ["miller", repr(E.params), P.label(), _xy(P), Q.label(), _xy(Q)]
            return kept_element(E.GT.field, question, lambda: miller_loop(E, P, Q))

        patch.setattr(AffinePoint, "_times", kept_times)
        patch.setattr(FieldElement, "__pow__", kept_power)
        patch.setattr(FieldElement, "sqrt", kept_sqrt)
        patch.setattr(BilinearCurve, "miller_loop", kept_miller_loop)
