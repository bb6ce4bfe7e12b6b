"""How values look in a notebook: as one line of LaTeX.

A value that fits the line looks just as it does in the reference, which this package may not
import. One that does not fit loses digits or terms, and gains a fingerprint of the whole value.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from ..hashes import sha256

# In visible characters. A line that has been shortened leaves room for its fingerprint.
_WIDTH, _SHORTENED_WIDTH = 80, 56
_SMALL = 1 << 64
_OMISSION = re.compile(r"\.\.|\\[cl]dots")
_MARKUP = re.compile(r"\\[a-z]+|[\\{}^_ ]")


def line(latex: str, whole: Callable[[], bytes]) -> str:
    """`whole` gives the value's bytes, and is called only if the LaTeX leaves something out."""
    if _OMISSION.search(latex):
        latex += rf"\quad \text{{(fingerprint {sha256(whole()).hexdigest()[:8]})}}"
    return f"${latex}$"


def residue(n: int, modulus: int, is_alone: bool = False) -> str:
    """A small number of either sign, or else the two ends of its hexadecimal digits."""
    if n < _SMALL:
        return str(n)
    if modulus - n < _SMALL:
        return str(n - modulus)
    if is_alone:
        return rf"\mathtt{{{hex(n)[:10]}..{hex(n)[-4:]}}}_{{\text{{({n.bit_length()} bits)}}}}"
    return rf"\mathtt{{{hex(n)[:6]}..{hex(n)[-4:]}}}"


def power(variable: str, exponent: int) -> str:
    return "" if exponent == 0 else variable if exponent == 1 else f"{variable}^{{{exponent}}}"


def term(coefficient: str, monomial: str) -> str:
    """Their product, with no needless 1 or brackets."""
    if monomial and (" + " in coefficient or " - " in coefficient):
        return f"({coefficient}){monomial}"
    return (coefficient[:-1] if monomial and coefficient in ("1", "-1") else coefficient) + monomial


def _fits(parts: list[str]) -> bool:
    text = "+".join(parts)
    return len(_MARKUP.sub("", text)) <= (_SHORTENED_WIDTH if _OMISSION.search(text) else _WIDTH)


def fitted(first: Iterable[str], last: str, dots: str) -> list[str]:
    """As many of the first parts as fit the line, and then the last part if that fits too."""
    parts = [*islice(first, _WIDTH), last]
    if len(parts) == 1 or _fits(parts):
        return parts
    for count in range(len(parts) - 2, 0, -1):
        if _fits(shown := [*parts[:count], dots, last]):
            return shown
    return [parts[0], dots]


def total(terms: Iterable[str]) -> str:
    return " + ".join(terms).replace("+ -", "- ") or "0"


def element(coeffs: Sequence[int], modulus: int) -> str:
    """A member of Fp, or of the tower as a polynomial over Fp2 in t or w, where t = w^3."""
    if len(coeffs) == 1:
        return residue(coeffs[0], modulus)
    variable, powers = ("w", (0, 3, 1, 4, 2, 5)) if len(coeffs) == 12 else ("t", (0, 1))
    terms = []
    for exponent, a, b in sorted(zip(powers, coeffs[::2], coeffs[1::2], strict=False)):
        if parts := [term(residue(c, modulus), unit) for c, unit in ((a, ""), (b, "i")) if c]:
            terms.append(term(total(parts), power(variable, exponent)))
    return total(fitted(terms[:-1], terms[-1], r"\cdots") if terms else [])


def field(letter: str, modulus: int, degree: int) -> str:
    size = power(str(modulus) if modulus < 1 << 20 else letter, degree)
    return rf"\mathbb{{F}}_{{{size}}}"
