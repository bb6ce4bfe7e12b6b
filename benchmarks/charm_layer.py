"""Charm's pairing and powers, against the calls of amcl that they make."""

from races import DEFAULT_BACKEND, race
from timing import Cases, case

from amcl.compat.charm import G1, G2, GT, ZR, PairingGroup, pair

METHOD = "amcl's side is `amcl.compat.charm`. The peer is the same work on amcl's own values."
CURVES = ("SS512", "bn254n", "BLS12-381")
STATEMENTS = {
    "pairing": ("pair(g, h)", "E.pairing(g, h)"),
    "power in G1": ("g ** x", "g * x"),
    "power in G2": ("h ** x", "h * x"),
    "power in GT": ("t ** x", "t ** x"),
}
NATIVE, MOST = "the native call", 1.2


def cases(native: bool) -> Cases:
    found = {}
    for name in CURVES:
        group = PairingGroup(name)
        kinds = {"x": ZR, "g": G1, "h": G2, "t": GT}
        values = {letter: group.random(kind, seed=1) for letter, kind in kinds.items()}
        if native:
            values = {letter: element.value for letter, element in values.items()}
        for row, statements in STATEMENTS.items():
            names = {"pair": pair, "E": group.Pairing.curve, **values}
            found[f"{name} {row}"] = case(statements[native], **names)
    return found


TABLE = race(
    "Charm's interface",
    METHOD,
    lambda: cases(native=False),
    {NATIVE: lambda: cases(native=True)},
    {(f"{name} {row}", NATIVE): MOST for name in CURVES for row in STATEMENTS},
    DEFAULT_BACKEND,
)
