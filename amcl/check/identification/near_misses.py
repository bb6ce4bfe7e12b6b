"""What a value would be but for one common mistake.

Each mistake is undone in turn. The result counts only if chance could not explain it.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ...errors import Error
from ..cases.groups import whole_curve
from ..target import Target
from ..towers import orders, restore
from ..wire import load
from .matches import (
    about_point,
    bare_numbers,
    decoded,
    from_numbers,
    groups,
    is_alias,
    printed_numbers,
    samples,
)
from .printed import Value
from .repairs import repairs_of_bytes, repairs_of_numbers


def _in_a_format(E: Any, data: bytes) -> Iterator[str]:
    for G in groups(E):
        for format in G.formats():
            for length, (sample, *_) in samples(G, format).items():
                if is_alias(G, format, length):
                    continue
                for repair in repairs_of_bytes(G, format, sample, data):
                    match = decoded(G, format, repair.data)
                    if match and (match.is_sure or repair.is_telling):
                        yield f"{match}, except that {repair.mistake}"
                        break


def _with_a_wrong_y(target: Target, numbers: list[int], how: str) -> Iterator[str]:
    E = target.core
    for G in filter(whole_curve, groups(E)):
        degree = G.field.degree
        if len(numbers) == 2 * degree and 0 <= min(numbers) <= max(numbers) < E.p:
            with suppress(Error):
                P = whole_curve(G).lift_x(G.field.from_coeffs(numbers[:degree]))
                match = about_point(G, P, f"{how}coordinates", is_compressed=True)
                # A tiny x, such as that of alt_bn128's generator, may start any list.
                if match.is_sure and max(numbers[:degree]).bit_length() > 64:
                    what = match._replace(what=match.what.removeprefix("-1 times ").lstrip("-"))
                    yield f"{what}, by its x, except that y is not on the curve"


def _towers(target: Target, numbers: list[int]) -> dict[str, Any]:
    """The element of Fp12 in each order."""
    E = target.core
    if not hasattr(E, "Fp12") or len(numbers) != 12 or not all(0 <= n < E.p for n in numbers):
        return {}
    params = target.params
    return {order: load(E, "fp12", restore(params, order, numbers)) for order in orders(params)}


def _short_of_gt(target: Target, numbers: list[int], how: str) -> Iterator[str]:
    E = target.core
    if target.is_symmetric and len(numbers) == 2 and all(1 < n < E.p for n in numbers):
        f = E.Fp2.from_coeffs(numbers)
        if f * f.conjugate() == 1:
            yield f"{E.name} Fp2, {how}coefficients: of norm 1, but outside GT"
    for order, f in _towers(target, numbers).items() if any(numbers[1:]) else ():
        where = f"{E.name} Fp12, {how}coefficients in the tower order {order}"
        if f * f.frobenius(6) == 1:
            is_cyclotomic = f * f.frobenius(4) == f.frobenius(2)
            kind = "in the cyclotomic subgroup" if is_cyclotomic else "of norm 1 over Fp6"
            yield f"{where}: {kind}, but outside GT, as after part of a final exponentiation"
            return
        if E.final_exp(f) in (E.GT.generator, E.GT.generator**-1):
            yield f"{where}: outside GT; it is a Miller value of the generators"
            return


def _any_element_of_fp12(target: Target, numbers: list[int], how: str) -> Iterator[str]:
    E = target.core
    if _towers(target, numbers) and max(numbers) > E.p >> 3:
        yield (
            f"{E.name} Fp12, {how}coefficients: outside GT in every tower order, "
            "as a value is before the final exponentiation"
        )


def _repaired(target: Target, numbers: list[int], how: str) -> Iterator[str]:
    repairs = repairs_of_numbers(target.core, numbers, is_printed="bare" not in how)
    found = [(match, why) for mended, why in repairs for match in from_numbers(target, mended, how)]
    if found:
        # Two swaps can make a third, so the plainest reading is the one to tell.
        match, mistake = min(found, key=lambda each: len(each[0].how))
        yield f"{match}, except that {mistake}"


def near_misses(targets: Sequence[Target], values: Sequence[Value]) -> list[str]:
    """Only those of the most telling kind that has any."""
    encodings = [value for value in values if isinstance(value, bytes)]
    found = [line for t in targets for data in encodings for line in _in_a_format(t.core, data)]
    lists = [
        (target, numbers, how)
        for target in targets
        for value in values
        for numbers, how in (
            bare_numbers(target.core, value)
            if isinstance(value, bytes)
            else printed_numbers(target.core, value)
        )
        if len(numbers) <= 12
    ]
    for explain in (_repaired, _short_of_gt, _with_a_wrong_y, _any_element_of_fp12):
        found = found or [line for each in lists for line in explain(*each)]
    return found
