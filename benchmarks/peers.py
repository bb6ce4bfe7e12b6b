"""What each peer is timed on, on bls12_381: a point and a full-length scalar."""

from random import Random

from timing import Cases, case

MSG = bytes(range(32))
MESSAGES = [bytes([n]) * 32 for n in range(64)]
MSM_POINTS = 4096
OTHER_CURVES = ("alt_bn128", "bls12_377", "ss512", "ss1536")
K = 1 << 254 | Random(0).getrandbits(253)


def pymcl() -> Cases:
    import pymcl as mcl

    s = mcl.Fr(str(K))
    P, Q = mcl.g1 * mcl.Fr.random(), mcl.g2 * mcl.Fr.random()
    pairing = case("pairing(P, Q)", pairing=mcl.pairing, P=P, Q=Q)
    return {
        "Pairing": pairing,
        **{f"{name} pairing": pairing for name in OTHER_CURVES},
        "G1 multiplication": case("P * s", P=P, s=s),
        "G2 multiplication": case("Q * s", Q=Q, s=s),
        "GT power": case("g ** s", g=mcl.pairing(P, Q), s=s),
    }


def blspy() -> Cases:
    import blspy as blst

    bls, sk = blst.PopSchemeMPL, blst.PrivateKey.from_bytes(K.to_bytes(32, "big"))
    P, Q = sk.get_g1(), bls.sign(sk, MSG)
    sks = [*map(bls.key_gen, MESSAGES)]
    signature = bls.aggregate([*map(bls.sign, sks, MESSAGES)])
    aggregated = [each.get_g1() for each in sks], MESSAGES, signature
    return {
        "Pairing": case("P.pair(Q)", P=P, Q=Q),
        "Hash to G2": case("G2.from_message(msg, b'tag')", G2=blst.G2Element, msg=MSG),
        "BLS sign": case("bls.sign(sk, msg)", bls=bls, sk=sk, msg=MSG),
        "BLS verify": case("assert bls.verify(*signed)", bls=bls, signed=(P, MSG, Q)),
        "Aggregate verify": case("assert bls.aggregate_verify(*all)", bls=bls, all=aggregated),
        "G1 decode": case("G1.from_bytes(data)", G1=blst.G1Element, data=bytes(P)),
    }


def arkworks() -> Cases:
    import py_arkworks_bls12381 as ark

    s, randbits = ark.Scalar(K), Random(0).getrandbits
    P, Q = ark.G1Point() * s, ark.G2Point() * s
    points = [P * ark.Scalar(randbits(64)) for _ in range(MSM_POINTS)]
    terms = points, [s * ark.Scalar(randbits(254)) for _ in points]
    return {
        "G1 MSM": case("G1.multiexp_unchecked(*terms)", G1=ark.G1Point, terms=terms),
        "G1 decode": case("f(b)", f=ark.G1Point.from_compressed_bytes, b=P.to_compressed_bytes()),
        "Pairing": case("pairing(P, Q)", pairing=ark.GT.pairing, P=P, Q=Q),
        "G1 multiplication": case("P * s", P=P, s=s),
        "G2 multiplication": case("Q * s", Q=Q, s=s),
    }


def py_ecc() -> Cases:
    from py_ecc import optimized_bls12_381 as ecc

    P, Q = ecc.multiply(ecc.G1, K), ecc.multiply(ecc.G2, K)
    return {
        "Pairing": case("pairing(Q, P)", pairing=ecc.pairing, P=P, Q=Q),
        "G1 multiplication": case("multiply(P, k)", multiply=ecc.multiply, P=P, k=K),
        "G2 multiplication": case("multiply(Q, k)", multiply=ecc.multiply, Q=Q, k=K),
        "GT power": case("g ** k", g=ecc.pairing(Q, P), k=K),
    }
