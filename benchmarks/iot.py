"""The operations of the tables in Scott's paper on curves for the Internet of Things.

No one peer has them all, so each is also given as a share of pymcl's bls12_381 pairing.
"""

from contextlib import suppress

import peers
from timing import Case, case, duration, interleaved_minima

import amcl

YARDSTICK = ("pairing", "pymcl")


def _plain_cases() -> dict[tuple[str, str], Case]:
    cases = {}
    for name in ("ed25519", "p256", "c1665", "curve25519"):
        E = amcl.curve(name)
        k = E.Fr.random()
        cases[f"{name} multiplication", "amcl"] = case("P * k", P=E.G.random(), k=k)
        if E.G._group.has_table:
            cases[f"{name} generator's", "amcl"] = case("P * k", P=E.G.generator, k=k)
        with suppress(ModuleNotFoundError):
            cases |= {(f"{name} {row}", "ecdsa"): c for row, c in peers.ecdsa(name, int(k)).items()}
    return cases


def _pairing_cases() -> dict[tuple[str, str], Case]:
    cases: dict[tuple[str, str], Case] = {}
    for E in (amcl.curve("bn254n"), amcl.curve("bls12_381")):
        P, Q, k = E.G1.random(), E.G2.random(), E.Fr.random()
        rows = {
            "G1 multiplication": case("P * k", P=P, k=k),
            "G2 multiplication": case("Q * k", Q=Q, k=k),
            "GT power": case("g ** k", g=E.GT.random(), k=k),
            "Miller loop": case("E.miller_loop(P, Q)", E=E, P=P, Q=Q),
            "final exponentiation": case("E.final_exp(f)", E=E, f=E.miller_loop(P, Q)),
        }
        cases |= {(f"{E.name} {row}", "amcl"): each for row, each in rows.items()}
    return cases


def report(rounds: int) -> None:
    cases = _plain_cases() | _pairing_cases()
    with suppress(ModuleNotFoundError):
        cases[YARDSTICK] = peers.pymcl(1)["pairing"]
    times = interleaved_minima(cases, rounds, slow_rounds=3)
    for (row, library), ours in times.items():
        if library == "amcl":
            rivals = {"pymcl's pairing": YARDSTICK, "ecdsa": (row, "ecdsa")}
            ratios = (
                f"{ours / times[key]:.3f} of {name}" for name, key in rivals.items() if key in times
            )
            print(f"{row:<32}{duration(ours):>9}   {', '.join(ratios)}")
