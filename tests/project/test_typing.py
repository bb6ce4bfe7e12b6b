"""What mypy and pyright make of a user's program."""

import json
import os
import re

import pytest

import amcl
from support import ROOT, python

PROGRAM = """
from typing_extensions import assert_type

import amcl

E = amcl.curve("bls12_381")
P, Q = E.G1.generator, E.G2.generator


def prove(k: amcl.Fr, x: amcl.Fr, R: amcl.G1) -> amcl.Fr:
    return k + E.Fr.hash(bytes(R), b"tag") * x


def commit(curve: amcl.Curve, f: amcl.Poly) -> amcl.G1:
    return f(3) * curve.G.hash_to_curve(b"", b"tag") / 2


assert_type(E, amcl.PairingCurve)
assert_type(E.pairing(E.Fr(2) * P, Q + E.G2.identity) ** 3, amcl.GT)
assert_type(P.x, amcl.Fp)
assert_type(E.Point.lift_x(4).clear_cofactor(), amcl.G1)
assert_type(E.G2.msm([Q], [1]), amcl.G2)
assert_type(E.Fr.ntt([1, 2])[0], amcl.Fr)
assert_type(amcl.toolkit.build("bn454"), amcl.PairingCurve)
assert_type(amcl.toolkit.build({"family": "BN", "x": 5}), amcl.PairingCurve)
assert_type(amcl.toolkit.build("p256"), amcl.Curve)

v, F = E.Fr.vector([1, 2]), amcl.field(17)
Ps = P.batch_mul(v)
assert_type(2 * v / v - E.Fr.one, amcl.Vector[amcl.Fr])
assert_type(v[1:].dot(v[:1]) + v[0], amcl.Fr)
assert_type(E.Fr.ntt(v, coset=7), amcl.Vector[amcl.Fr])
assert_type(E.Fr.sparse_matrix([{0: 1}], 2) @ v, amcl.Vector[amcl.Fr])
assert_type(E.Poly(v).evaluate(v), amcl.Vector[amcl.Fr])
assert_type(E.Poly(v).evaluate([1]), list[amcl.Fr])
assert_type(E.G1.ntt(v * Ps + P), amcl.PointVector[amcl.G1])
assert_type(E.G1.msm(Ps, v) + Ps[0], amcl.G1)
assert_type(Ps.coordinates(), amcl.Vector[amcl.Fp])
total: amcl.FieldElement = F.powers(3, 4).sum() / F(2)

_ = v + E.Fp.vector([1, 2])  # refused
_ = Ps + Q  # refused
_ = E.G2.msm(Ps, v)  # refused
E.pairing(Q, P)  # refused
_ = P + Q  # refused
_ = E.Fp(1) + E.Fr(1)  # refused
_ = P.x * P  # refused
"""
REFUSED = {n for n, line in enumerate(PROGRAM.split("\n"), 1) if line.endswith("# refused")}


@pytest.mark.slow
@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_a_type_checker_refuses_the_mistakes_and_nothing_else(checker, tmp_path):
    pytest.importorskip(checker)
    (tmp_path / "program.py").write_text(PROGRAM, encoding="utf-8")
    paths = [str(ROOT), str(ROOT / "reference")]
    (tmp_path / "pyrightconfig.json").write_text(json.dumps({"extraPaths": paths}), "utf-8")
    options = ["--strict", "--follow-imports=silent"] if checker == "mypy" else []
    environment = {
        "MYPYPATH": os.pathsep.join(paths),
        "PYTHONPATH": "",
        "PYRIGHT_PYTHON_IGNORE_WARNINGS": "1",
    }
    output = python("-m", checker, *options, "program.py", cwd=tmp_path, env=environment).stdout
    lines = re.findall(r"program\.py:(\d+):(?:\d+ -)? error", output)
    assert len(REFUSED) == 7
    assert set(map(int, lines)) == REFUSED, output


def test_the_names_for_annotations_are_the_classes_of_the_values():
    E = amcl.curve("alt_bn128")
    values = {name: getattr(E, name)(1) for name in ("Fp", "Fr")}
    values |= {"G1": E.G1.generator, "G2": E.G2.generator, "GT": E.GT.identity, "Poly": E.Poly()}
    values |= {"Vector": E.Fr.vector(), "PointVector": E.G1.vector()}
    values |= {"SparseMatrix": E.Fr.sparse_matrix([], 0)}
    for name, value in values.items():
        assert [other for other in values if isinstance(value, getattr(amcl, other))] == [name]
    assert all(isinstance(F.one, amcl.FieldElement) for F in (E.Fp, E.Fr, amcl.field(17)))
    assert isinstance(E, amcl.PairingCurve)
    assert isinstance(amcl.curve("curve25519").G.generator, amcl.G1)
