"""The operations of the pairing curves beside their peers, on one core."""

import peers
from peers import MESSAGES, MSG, MSM_POINTS, OTHER_CURVES, K
from races import EVERY_BACKEND, race, seeded
from timing import Case, Cases, case

import amcl
from amcl.algebra.lookup import resolve_pairing

METHOD = """
The curve is bls12_381 unless another is named, and scalars have the full length. pymcl is mcl,
blspy is blst, and arkworks is py_arkworks_bls12381. A pairing on another curve is set beside
pymcl's on bls12_381. Decoding includes the subgroup test. The aggregate has 64 messages, and
the MSM has 4,096 points.
"""
INTS = "Python's ints"
# The most that each back end may take, as a multiple of the peer's time. A Zen 4 runs a 512-bit
# instruction as two halves, so there AVX-512 gains little over AVX2.
TARGETS = {
    ("Pairing", "pymcl"): {"avx512": 0.3, "avx2": 0.42, "portable": 1.5},
    ("G1 multiplication", "pymcl"): {"avx512": 0.6, "avx2": 0.7, "portable": 1.8},
    ("G2 multiplication", "pymcl"): {"avx512": 0.55, "avx2": 0.65, "portable": 2.2},
    ("GT power", "pymcl"): {"avx512": 0.45, "avx2": 0.55, "portable": 2.0},
    ("Hash to G2", "blspy"): {"avx512": 0.7, "avx2": 0.75, "portable": 1.6},
    ("BLS sign", "blspy"): {"avx512": 0.6, "avx2": 0.65, "portable": 1.6},
    ("BLS verify", "blspy"): {"avx512": 0.45, "avx2": 0.5, "portable": 1.6},
    ("Aggregate verify", "blspy"): {"avx512": 0.5, "avx2": 0.55, "portable": 1.6},
    ("G1 decode", "blspy"): {"avx512": 0.9, "avx2": 0.95, "portable": 1.8},
    ("G1 MSM", "arkworks"): {"avx512": 0.35, "avx2": 0.45, "portable": 0.9},
    ("alt_bn128 pairing", "pymcl"): {"avx512": 0.3, "avx2": 0.42, "portable": 1.1},
    ("bls12_377 pairing", "pymcl"): {"avx512": 0.65, "avx2": 0.65},
    ("ss512 pairing", "pymcl"): {"avx512": 1.5, "avx2": 1.5, "portable": 1.5},
    ("Fr product", INTS): {"avx512": 2.0, "avx2": 2.0, "portable": 2.0},
}


def pairing_on(name: str) -> Case:
    E = resolve_pairing(name, "this table")
    return case("E.pairing(P, Q)", E=E, P=K * E.G1.generator, Q=K * E.G2.generator)


def ours() -> Cases:
    E, bls = amcl.curve("bls12_381"), amcl.bls.Scheme()
    rng, s = seeded(), E.Fr(K)
    P, Q = s * E.G1.generator, s * E.G2.generator
    signed = bls.public_key(s), MSG, bls.sign(s, MSG)
    sks = [*map(bls.keygen, MESSAGES)]
    aggregated = [*map(bls.public_key, sks)], MESSAGES, bls.aggregate(map(bls.sign, sks, MESSAGES))
    terms = [[kind.random(rng=rng) for _ in range(MSM_POINTS)] for kind in (E.G1, E.Fr)]
    return {
        "Pairing": case("pairing(P, Q)", pairing=E.pairing, P=P, Q=Q),
        "Miller loop": case("E.miller_loop(P, Q)", E=E, P=P, Q=Q),
        "Final exponentiation": case("E.final_exp(f)", E=E, f=E.miller_loop(P, Q)),
        "G1 multiplication": case("P * s", P=P, s=s),
        "G2 multiplication": case("Q * s", Q=Q, s=s),
        "GT power": case("g ** s", g=E.pairing(P, Q), s=s),
        "Hash to G2": case("G2.hash_to_curve(msg, b'tag')", G2=E.G2, msg=MSG),
        "BLS sign": case("bls.sign(sk, msg)", bls=bls, sk=s, msg=MSG),
        "BLS verify": case("assert bls.verify(*signed)", bls=bls, signed=signed),
        "Aggregate verify": case("assert bls.aggregate_verify(*all)", bls=bls, all=aggregated),
        "G1 decode": case("G1.from_bytes(data)", G1=E.G1, data=bytes(P)),
        "G1 MSM": case("G1.msm(*terms)", G1=E.G1, terms=terms),
        # compare.py runs this in older checkouts too.
        **{
            f"{name} pairing": pairing_on(name)
            for name in OTHER_CURVES
            if name in amcl.curve_names()
        },
        "Fr product": case("a * b", a=s, b=s * s),
    }


def ints() -> Cases:
    r = amcl.curve("bls12_381").r
    return {"Fr product": case("a * b % r", a=K, b=K * K % r, r=r)}


TABLE = race(
    "Pairing curves",
    METHOD,
    ours,
    {
        "pymcl": peers.pymcl,
        "blspy": peers.blspy,
        "arkworks": peers.arkworks,
        "py_ecc": peers.py_ecc,
        INTS: ints,
    },
    {place: most[amcl.backend()] for place, most in TARGETS.items() if amcl.backend() in most},
    EVERY_BACKEND,
)
