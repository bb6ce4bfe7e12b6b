"""What each peer is timed on, on bls12_381 unless named: a point and a full-length scalar."""

from collections.abc import Callable
from secrets import randbits, token_bytes

from timing import Case, case

MSG = bytes(range(32))
MESSAGES = [token_bytes(32) for _ in range(64)]
MSM_POINTS = 4096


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

    bls, sk = blst.PopSchemeMPL, blst.PrivateKey.from_bytes(k.to_bytes(32, "big"))
    P, Q = sk.get_g1(), bls.sign(sk, MSG)
    sks = [bls.key_gen(token_bytes(32)) for _ in MESSAGES]
    signature = bls.aggregate([*map(bls.sign, sks, MESSAGES)])
    aggregated = [each.get_g1() for each in sks], MESSAGES, signature
    return {
        "pairing": case("P.pair(Q)", P=P, Q=Q),
        "hash to G2": case("G2.from_message(msg, b'tag')", G2=blst.G2Element, msg=MSG),
        "BLS sign": case("bls.sign(sk, msg)", bls=bls, sk=sk, msg=MSG),
        "BLS verify": case("assert bls.verify(*signed)", bls=bls, signed=(P, MSG, Q)),
        "aggregate verify": case("assert bls.aggregate_verify(*all)", bls=bls, all=aggregated),
        "G1 decode": case("G1.from_bytes(data)", G1=blst.G1Element, data=bytes(P)),
    }


def arkworks(k: int) -> dict[str, Case]:
    import py_arkworks_bls12381 as ark

    s = ark.Scalar(k)
    P, Q = ark.G1Point() * s, ark.G2Point() * s
    points = [P * ark.Scalar(randbits(64)) for _ in range(MSM_POINTS)]
    terms = points, [s * ark.Scalar(randbits(254)) for _ in points]
    return {
        "G1 MSM": case("G1.multiexp_unchecked(*terms)", G1=ark.G1Point, terms=terms),
        "G1 decode": case("f(b)", f=ark.G1Point.from_compressed_bytes, b=P.to_compressed_bytes()),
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
