"""The same statements, run on py_ecc and on the layer that stands for it."""

from collections.abc import Iterator
from hashlib import sha256
from importlib import import_module
from typing import Any

from races import EVERY_BACKEND, race, seeded
from tables import Cell
from timing import Cases, case

import amcl

METHOD = """
`amcl.compat.py_ecc` against py_ecc, on points that are not the generators and full-size scalars.
The layer keeps nothing from one call to the next. The last row is the worst ratio among the other
calls, which `benchmarks/run.py py_ecc_calls` lists. They are many, so they take a fifth of the
rounds.
"""
OURS, PEER = "amcl.compat.py_ecc", "py_ecc"
CURVES = "optimized_bls12_381", "optimized_bn128", "bls12_381", "bn128"
SLOWEST = 1.2

HEADLINES = {
    "pairing(Q, P)": 400,
    "multiply(P, k)": 30,
    "multiply(Q, k)": 30,
}
VERIFY = "Verify(key, message, signature)"
FIELD_CALLS = (
    "FQ(k); FQ(a); FQ.one(); a + c; a + 1; 1 + a; a - c; 1 - a; a * c; a * 3; 3 * a; a / c;"
    "a / 2; 1 / a; -a; a ** 0; a ** 1; a ** 2; a ** k; a == c; a == 0; a == e; a + e; a < 1;"
    "a > c; a / 1; a != c; a < c; a >= c; int(a); repr(a); FQ2([k, k]); FQ2.one(); u + v; u - v;"
    "u * v; u * 3; u / v; u / 2; -u; u ** 0; u ** 2; u ** k; u.inv(); u == v; u != v; FQ12.one();"
    "f + g; f * g; f * 3; f / g; -f; f ** 2; f.inv(); f == g"
)
GROUP_CALLS = (
    "add(P, R); add(P, P); add(P, Z1); add(Q, S); double(P); double(Q); neg(P); neg(Q); eq(P, R);"
    "eq(Q, Q); is_inf(P); is_inf(Q); is_on_curve(P, b); is_on_curve(Q, b2); twist(Q);"
    "multiply(P, 0); multiply(P, 1); multiply(P, 2); multiply(P, 3); multiply(P, 15);"
    "multiply(P, 16); multiply(Q, 16); multiply(Z1, 16); add(G12, T); linefunc(P, R, G1);"
    "cast_point_to_fq12(P); pairing(Z2, P)"
)
PROJECTIVE_CALLS = "normalize(P); normalize(Q); normalize(G1)"
BLS_CALLS = (
    "compress_G1(P); compress_G2(Q); pubkey_to_G1(key); signature_to_G2(signature); get_flags(k);"
    "subgroup_check(P); SkToPk(1); SkToPk(2); SkToPk(k); KeyGen(message); KeyValidate(key);"
    "Sign(k, message); Aggregate([signature]); hash_to_G1(message, b'tag', sha256);"
    "iso_map_G1(*P); iso_map_G2(*Q); hash_to_field_FQ2(message, 2, b'tag', sha256);"
    "optimized_swu_G1(a); optimized_swu_G2(u); expand_message_xmd(message, b'tag', 32, sha256);"
    "hkdf_expand(message, b'', 48); map_to_curve_G1(a); clear_cofactor_G1(P); i2osp(k, 32);"
    "xor(message, message)"
)
SECP256K1_CALLS = (
    "add(G, R); multiply(R, 1); multiply(R, 2); multiply(R, 16); multiply(R, k); inv(k, N);"
    "inv(1, N); inv(2, N); multiply(R, 0); jacobian_add(J, K); jacobian_double(J);"
    "jacobian_multiply(J, k); from_jacobian(J); bytes_to_int(message); privtopub(message);"
    "deterministic_generate_k(message, message); ecdsa_raw_sign(message, message);"
    "ecdsa_raw_recover(message, vrs)"
)


def names_in(package: str, *modules: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for module in modules:
        found |= vars(import_module(f"{package}.{module}"))
    k = int(amcl.curve("alt_bn128").Fr.random(rng=seeded()))
    return found | {"k": k, "message": seeded().generate(32), "sha256": sha256}


def curve_names(package: str, curve: str) -> dict[str, Any]:
    prefix = "optimized" if curve.startswith("optimized") else curve
    names = names_in(package, f"{curve}.{prefix}_pairing", curve)
    m, k = import_module(f"{package}.{curve}"), names["k"]
    # The sum gives a z that is not 1, and the same raw coordinates on both sides.
    P, Q = (m.add(m.multiply(m.multiply(G, 15), 15), G) for G in (m.G1, m.G2))
    R, S = m.double(P), m.double(Q)
    f, g = (m.FQ12([n**i for i in range(2, 14)]) for n in (k, k + 1))
    points = {"P": P, "Q": Q, "R": R, "S": S, "T": m.twist(Q)}
    points["e"] = type("Subclass", (m.FQ,), {})(k)
    return names | points | {"a": P[0], "c": R[0], "u": Q[0], "v": S[0], "f": f, "g": g}


def bls_names(package: str) -> dict[str, Any]:
    modules = "hash", "point_compression", "g2_primitives", "hash_to_curve"
    names = curve_names(package, CURVES[0]) | names_in(package, *(f"bls.{m}" for m in modules))
    suite, k = import_module(f"{package}.bls").G2ProofOfPossession, names["k"]
    names |= {name: getattr(suite, name) for name in dir(suite)}
    return names | {"key": suite.SkToPk(k), "signature": suite.Sign(k, names["message"])}


def secp256k1_names(package: str) -> dict[str, Any]:
    names = names_in(package, "secp256k1.secp256k1")
    R = names["multiply"](names["G"], names["k"])
    J = names["jacobian_double"]((*R, 1))
    vrs = names["ecdsa_raw_sign"](names["message"], names["message"])
    return names | {"R": R, "J": J, "K": names["jacobian_double"](J), "vrs": vrs}


def cases(module: str, statements: str, names: dict[str, Any]) -> Cases:
    return {f"{module}: {s}": case(s, **names) for s in map(str.strip, statements.split(";"))}


def headlines(package: str) -> Cases:
    rows = cases("bls", VERIFY, bls_names(package))
    for curve in CURVES[:2]:
        rows |= cases(curve, ";".join(HEADLINES), curve_names(package, curve))
    return rows


def small_calls(package: str) -> Cases:
    rows = cases("bls", BLS_CALLS, bls_names(package))
    rows |= cases("secp256k1", SECP256K1_CALLS, secp256k1_names(package))
    for curve in CURVES:
        more = [PROJECTIVE_CALLS] if curve.startswith("optimized") else []
        statements = ";".join([FIELD_CALLS, GROUP_CALLS, *more])
        rows |= cases(curve, statements, curve_names(package, curve))
    return rows


def every_small_call(rounds: int) -> Iterator[Cell]:
    targets = {(row, PEER): SLOWEST for row in small_calls(OURS)}
    peers = {PEER: lambda: small_calls(PEER)}
    table = race("", "", lambda: small_calls(OURS), peers, targets)
    yield from table.measure(max(5, rounds // 5))


def measure(rounds: int) -> Iterator[Cell]:
    targets = {(f"{c}: {call}", PEER): 1 / n for c in CURVES[:2] for call, n in HEADLINES.items()}
    targets[f"bls: {VERIFY}", PEER] = 1 / 300
    if amcl.backend() == "portable":
        targets = {}
    peers = {PEER: lambda: headlines(PEER)}
    yield from race("", "", lambda: headlines(OURS), peers, targets, least_turns=3).measure(rounds)
    if amcl.backend() == EVERY_BACKEND[0]:
        judged = [cell for cell in every_small_call(rounds) if cell.target]
        worst = max(judged, key=lambda cell: float(cell.text.replace("not run", "inf").split()[-1]))
        yield worst._replace(row=(f"The worst of {len(judged)} other calls", PEER))


TABLE = race("Programs written for py_ecc", METHOD, lambda: headlines(OURS), {})._replace(
    measure=measure, backends=EVERY_BACKEND
)
