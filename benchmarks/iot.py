"""The operations of the tables in Scott's paper on curves for the Internet of Things."""

import peers
from races import race, seeded
from timing import Cases, case

import amcl

METHOD = """
These are the operations of the tables in Michael Scott's
[On the Deployment of Curve Based Cryptography for the Internet of Things](papers.md). No one
peer has them all, so each is also set beside pymcl's pairing on bls12_381.
"""


def ours() -> Cases:
    cases, rng = {}, seeded()
    for name in ("ed25519", "p256", "c1665", "curve25519"):
        E = amcl.curve(name)
        k = E.Fr.random(rng=rng)
        cases[f"{name} multiplication"] = case("P * k", P=E.G.random(rng=rng), k=k)
        if name in ("ed25519", "p256"):
            cases[f"{name} generator's multiple"] = case("P * k", P=E.G.generator, k=k)
    E = amcl.curve("bn254n")
    P, Q, k = E.G1.random(rng=rng), E.G2.random(rng=rng), E.Fr.random(rng=rng)
    return cases | {
        "bn254n G1 multiplication": case("P * k", P=P, k=k),
        "bn254n G2 multiplication": case("Q * k", Q=Q, k=k),
        "bn254n GT power": case("g ** k", g=E.pairing(P, Q), k=k),
        "bn254n Miller loop": case("E.miller_loop(P, Q)", E=E, P=P, Q=Q),
        "bn254n final exponentiation": case("E.final_exp(f)", E=E, f=E.miller_loop(P, Q)),
    }


def ecdsa() -> Cases:
    from ecdsa import Ed25519, NIST256p

    cases = {}
    for name, curve in (("p256", NIST256p), ("ed25519", Ed25519)):
        G, k = curve.generator, amcl.curve(name).Fr.random(rng=seeded())
        cases[f"{name} multiplication"] = case("P * k", P=G * int(k), k=int(k))
        cases[f"{name} generator's multiple"] = case("G * k", G=G, k=int(k))
    return cases


def yardstick() -> Cases:
    return dict.fromkeys(ours(), peers.pymcl()["Pairing"])


TABLE = race("Other curves", METHOD, ours, {"pymcl's pairing": yardstick, "ecdsa": ecdsa})
