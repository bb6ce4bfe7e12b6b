"""What the templates need to know of a curve and its group, derived from its parameters."""

from dataclasses import dataclass, field

from amcl_reference.params import CurveParams

from .lattice import Split

Elements = int | tuple["Elements", ...]
"""An element of Fp, or an array of them, to any depth."""

# Any field can multiply by this without a reduction, since its field excess is at least 4 bits.
LARGEST_SMALL_MULTIPLE = 15


@dataclass(frozen=True)
class Constants:
    flags: dict[str, int]
    elements: dict[str, Elements]
    signed_digits: dict[str, list[int]] = field(default_factory=dict)
    splits: dict[str, Split] = field(default_factory=dict)
    strings: dict[str, bytes] = field(default_factory=dict)

    def __or__(self, other: "Constants") -> "Constants":
        return Constants(*(vars(self)[name] | vars(other)[name] for name in vars(self)))


def small(multiple: int) -> int:
    """The multiple, or 0 if it takes a full product."""
    return multiple if multiple <= LARGEST_SMALL_MULTIPLE else 0


def group_constants(params: CurveParams) -> Constants:
    p = params.p
    a, b = params.a % p, params.b % p
    flags: dict[str, int] = {
        "FORM_IS_EDWARDS": params.form == "edwards",
        "FORM_IS_MONTGOMERY": params.form == "montgomery",
        "FORM_IS_RISTRETTO": params.form == "ristretto",
        "HAS_PAIRING": bool(params.pairing),
        "HAS_ENDOMORPHISM": False,
        # An ate pairing sets this. Affine buckets need a = 0 and Montgomery's reduction.
        "HAS_AFFINE_BUCKETS": False,
        "G1_IS_WHOLE_CURVE": params.cofactor == 1,
        "G1_ORDER_IS_EVEN": params.cofactor % 2 == 0,
    }
    if params.form in ("edwards", "ristretto"):
        sign = {1: 1, p - 1: -1}.get(a, 0)
        return Constants(flags | {"G1_A_SIGN": sign}, {"G1_A": a, "G1_B": b})
    if params.form == "montgomery":
        return Constants(flags, {"G1_A": a, "G1_A24": (a - 2) * pow(4, -1, p) % p})
    flags |= {"G1_A_IS_ZERO": a == 0, "G1_A_IS_MINUS_3": a == p - 3, "G1_SMALL_B3": small(3 * b)}
    return Constants(flags, {"G1_A": a, "G1_B": b, "G1_B3": 3 * b % p})
