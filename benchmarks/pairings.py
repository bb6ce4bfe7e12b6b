"""The operations of the pairing curves beside their peers, on one core."""

import sys
from contextlib import suppress

from peers import MESSAGES, MSG, MSM_POINTS, PEERS
from timing import Case, case, duration, interleaved_minima, one_core, verdict

import amcl

ALT_PAIRING, FR_PRODUCT, INTS = "alt_bn128 pairing", "Fr product", "a * b % r"
COLUMNS = "avx512", "avx2", "portable"

# The peer, and the most that each back end may take as a multiple of its time.
TARGETS = {
    "pairing": ("pymcl", 0.3, 0.42, 1.5),
    "G1 multiplication": ("pymcl", 0.6, 0.7, 1.8),
    "G2 multiplication": ("pymcl", 0.55, 0.65, 2.2),
    "GT power": ("pymcl", 0.45, 0.55, 2.0),
    "hash to G2": ("blspy", 0.7, 0.75, 1.6),
    "BLS sign": ("blspy", 0.6, 0.65, 1.6),
    "BLS verify": ("blspy", 0.45, 0.5, 1.6),
    "aggregate verify": ("blspy", 0.5, 0.55, 1.6),
    "G1 decode": ("blspy", 0.9, 0.95, 1.8),
    "G1 MSM": ("arkworks", 0.35, 0.45, 0.9),
    ALT_PAIRING: ("pymcl", 0.3, 0.42, 1.1),
    FR_PRODUCT: (INTS, 2.0, 2.0, 2.0),
}


def our_cases(k: int) -> dict[str, Case]:
    E, alt, bls = amcl.curve("bls12_381"), amcl.curve("alt_bn128"), amcl.bls.Scheme()
    P, Q, s, sk = E.G1.random(), E.G2.random(), E.Fr(k), bls.keygen()
    signed = bls.public_key(sk), MSG, bls.sign(sk, MSG)
    sks = [bls.keygen() for _ in MESSAGES]
    aggregated = [*map(bls.public_key, sks)], MESSAGES, bls.aggregate(map(bls.sign, sks, MESSAGES))
    terms = [[kind.random() for _ in range(MSM_POINTS)] for kind in (E.G1, E.Fr)]
    return {
        "pairing": case("pairing(P, Q)", pairing=E.pairing, P=P, Q=Q),
        "G1 multiplication": case("P * s", P=P, s=s),
        "G2 multiplication": case("Q * s", Q=Q, s=s),
        "GT power": case("g ** s", g=E.GT.random(), s=s),
        "hash to G2": case("G2.hash_to_curve(msg, b'tag')", G2=E.G2, msg=MSG),
        "BLS sign": case("bls.sign(sk, msg)", bls=bls, sk=sk, msg=MSG),
        "BLS verify": case("assert bls.verify(*signed)", bls=bls, signed=signed),
        "aggregate verify": case("assert bls.aggregate_verify(*all)", bls=bls, all=aggregated),
        "G1 decode": case("G1.from_bytes(data)", G1=E.G1, data=bytes(P)),
        "G1 MSM": case("G1.msm(*terms)", G1=E.G1, terms=terms),
        ALT_PAIRING: case("E.pairing(P, Q)", E=alt, P=alt.G1.random(), Q=alt.G2.random()),
        FR_PRODUCT: case("a * b", a=s, b=E.Fr.random()),
    }


def all_cases() -> dict[tuple[str, str], Case]:
    Fr = amcl.curve("bls12_381").Fr
    k = int(Fr.random())
    cases = {(row, "amcl"): each for row, each in our_cases(k).items()}
    cases[FR_PRODUCT, INTS] = case("a * b % r", a=k, b=int(Fr.random()), r=Fr.modulus)
    for peer, prepare in PEERS.items():
        with suppress(ModuleNotFoundError):
            cases |= {(row, peer): each for row, each in prepare(k).items()}
    return dict(sorted(cases.items()))


def report(rounds: int) -> bool:
    with one_core():
        times = interleaved_minima(all_cases(), rounds, slow_rounds=20)
    if ("pairing", "pymcl") in times:
        times[ALT_PAIRING, "pymcl"] = times["pairing", "pymcl"]
    all_met = True
    for row, (yardstick, *targets) in TARGETS.items():
        ours, target = times[row, "amcl"], targets[COLUMNS.index(amcl.backend())]
        print(f"{row:<20}{duration(ours):>9}")
        for peer in (*PEERS, INTS):
            if (row, peer) in times:
                ratio = ours / times[row, peer]
                note = f"target {target}: {verdict(ratio <= target)}" if peer == yardstick else ""
                line = f"  {peer:<18}{duration(times[row, peer]):>9}   ratio {ratio:<10.3g}{note}"
                print(line.rstrip())
        if (row, yardstick) not in times:
            print(f"  {yardstick} is not installed, so the target is unchecked")
        all_met &= ours <= target * times.get((row, yardstick), 0)
    return all_met


if __name__ == "__main__":
    sys.exit(not report(rounds=100))
