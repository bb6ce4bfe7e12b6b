"""What each peer is timed on, on bls12_381 unless named: a point and a full-length scalar."""

from collections.abc import Callable

from timing import Case, case


def pymcl(k: int) -> dict[str, Case]:
    import pymcl as mcl

    s = mcl.Fr(str(k))
    P, Q = mcl.g1 * mcl.Fr.random(), mcl.g2 * mcl.Fr.random()
    return {
        "pairing": case("pairing(P, Q)", pairing=mcl.pairing, P=P, Q=Q),
        "G1 multiplication": case("P * s", P=P, s=s),
        "G2 multiplication": case("Q * s", Q=Q, s=s),
        "GT power": case("g ** s", g=mcl.pairing(P, Q), s=s),
    }


def blspy(k: int) -> dict[str, Case]:
    import blspy as blst

    key = blst.PrivateKey.from_bytes(k.to_bytes(32, "big"))
    P, Q = key.get_g1(), blst.BasicSchemeMPL.sign(key, b"a point of G2")
    return {"pairing": case("P.pair(Q)", P=P, Q=Q)}


def arkworks(k: int) -> dict[str, Case]:
    import py_arkworks_bls12381 as ark

    s = ark.Scalar(k)
    P, Q = ark.G1Point() * s, ark.G2Point() * s
    return {
        "pairing": case("pairing(P, Q)", pairing=ark.GT.pairing, P=P, Q=Q),
        "G1 multiplication": case("P * s", P=P, s=s),
        "G2 multiplication": case("Q * s", Q=Q, s=s),
    }


def py_ecc(k: int) -> dict[str, Case]:
    from py_ecc import optimized_bls12_381 as ecc

    P, Q = ecc.multiply(ecc.G1, k), ecc.multiply(ecc.G2, k)
    return {
        "pairing": case("pairing(Q, P)", pairing=ecc.pairing, P=P, Q=Q),
        "G1 multiplication": case("multiply(P, k)", multiply=ecc.multiply, P=P, k=k),
        "G2 multiplication": case("multiply(Q, k)", multiply=ecc.multiply, Q=Q, k=k),
        "GT power": case("g ** k", g=ecc.pairing(Q, P), k=k),
    }


def ecdsa(name: str, k: int) -> dict[str, Case]:
    from ecdsa import Ed25519, NIST256p

    if name not in (curves := {"p256": NIST256p, "ed25519": Ed25519}):
        return {}
    G = curves[name].generator
    return {"multiplication": case("P * k", P=G * k, k=k), "generator's": case("G * k", G=G, k=k)}


PEERS: dict[str, Callable[[int], dict[str, Case]]] = {
    "pymcl": pymcl,
    "blspy": blspy,
    "arkworks": arkworks,
    "py_ecc": py_ecc,
}
