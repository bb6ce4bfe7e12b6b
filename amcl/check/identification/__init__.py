"""Which curve, format and convention a stray value could belong to."""

from ...algebra.lookup import curve_names
from ...errors import Error
from ..target import Target
from .matches import matches
from .near_misses import near_misses
from .printed import readings

LONGEST_TEXT = 100_000
NEAR_MISS = "near miss: "


def identify(text: str) -> list[str]:
    """List what this hex, JSON or list of numbers could be on the built-in curves.

    A value may be as a library printed it. If nothing fits beyond doubt, lines that start with
    "near miss: " say what it nearly is.
    """
    if len(text) > LONGEST_TEXT:
        raise Error(f"the value is too long: the limit is {LONGEST_TEXT:,} characters")
    values, targets = readings(text), [*map(Target.of, curve_names())]
    found = [match for target in targets for value in values for match in matches(target, value)]
    # Half of all x's are on a curve, so a point outside the subgroup is the weakest of guesses.
    found.sort(key=lambda match: (not match.is_sure, match.is_outside, "a member" in match.what))
    near = [] if found and found[0].is_sure else near_misses(targets, values)
    return [*dict.fromkeys([*(NEAR_MISS + line for line in near), *map(str, found)])]
