"""How values look in a notebook: algebra as LaTeX, and digits as a table of bits."""

from collections.abc import Iterable, Sequence

from .values import number


def residue(n: int, modulus: int) -> str:
    digits, _, size = number(n, modulus, short=True).partition(" ")
    if size:
        return rf"\mathtt{{{digits}}}_{{\text{{{size}}}}}"
    return digits


def power(variable: str, exponent: int) -> str:
    return "" if exponent == 0 else variable if exponent == 1 else f"{variable}^{{{exponent}}}"


def polynomial(terms: Iterable[tuple[str, str]]) -> str:
    """The sum of each coefficient times its monomial, with no needless 0 or 1."""
    parts = []
    for coefficient, monomial in terms:
        if coefficient == "0":
            continue
        if monomial and (" + " in coefficient or " - " in coefficient):
            coefficient = f"({coefficient})"
        parts.append(
            (coefficient[:-1] if monomial and coefficient in ("1", "-1") else coefficient)
            + monomial
        )
    return " + ".join(parts).replace("+ -", "- ") or "0"


def field(letter: str, modulus: int, degree: int) -> str:
    size = power(str(modulus) if modulus < 1 << 20 else letter, degree)
    return rf"\mathbb{{F}}_{{{size}}}"


def digit_table(digits: Sequence[int], word_bits: int, base_bits: int) -> str:
    """A row for each word: its sign, its word excess and its base bits, in two's complement."""
    rows = ["<tr><th>place</th><th>sign</th><th>excess</th><th>base bits</th><th>digit</th></tr>"]
    for place, digit in reversed(list(enumerate(digits))):
        bits = f"{digit % (1 << word_bits):0{word_bits}b}"
        sign, excess, base = bits[0], bits[1:-base_bits], bits[-base_bits:]
        shade = ' style="background:#fdb863;color:black"' if "1" in excess else ""
        rows.append(
            f"<tr><td>2<sup>{place * base_bits}</sup></td><td>{sign}</td><td{shade}>{excess}</td>"
            f"<td>{base}</td><td>{digit}</td></tr>"
        )
    return f'<table style="font-family:monospace">{"".join(rows)}</table>'
