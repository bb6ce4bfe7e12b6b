"""The C core's arithmetic on signed digits, digit for digit, with every overflow made an error.

A BIG is a list of digits, least significant first, and a DBIG is twice as long. Two kinds of spare
room let the core put work off:

- A digit has fewer bits than its word. This *word excess* lets a sum skip its carries.
- A BIG has more bits than the modulus. This *field excess* lets a sum skip its reduction.

This shows both:

    >>> layout = Layout(word_bits=8, base_bits=4, length=3)
    >>> layout.sub(layout.split(0x52), layout.split(0x17))
    [-5, 4, 0]
    >>> layout.normalise([-5, 4, 0])
    [11, 3, 0]
    >>> F = DigitField(101, layout)
    >>> x = F(70) + F(60)
    >>> int(x), x.bound
    (29, 2)
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .display import digit_table

Digits = list[int]
"""The type of a number as a list of digits, the least significant first."""


class DigitVector(Digits):
    """A list of digits that knows its layout, so that a notebook can draw its bits."""

    def __init__(self, layout: Layout, digits: Iterable[int]) -> None:
        super().__init__(map(layout.word, digits))
        self.layout = layout
        """The layout that gives the digits their base and their word size."""

    def _repr_html_(self) -> str:
        return digit_table(self, self.layout.word_bits, self.layout.base_bits)


def _fit(x: int, bits: int, what: str) -> int:
    if not -(2 ** (bits - 1)) <= x < 2 ** (bits - 1):
        raise OverflowError(f"{what} is {x}, which does not fit {bits} signed bits")
    return x


@dataclass(frozen=True)
class Layout:
    """BIGs of `length` digits in base 2^base_bits, each in a signed word of `word_bits` bits.

    A number is *normalised* when all its digits but the top one are in [0, base). The top digit
    holds the sign, and whatever else is left over.
    """

    word_bits: int
    """The size of a machine word in bits, including its sign."""
    base_bits: int
    """The number of bits in a normalised digit."""
    length: int
    """The number of digits in a BIG."""

    def __post_init__(self) -> None:
        if not 0 < self.base_bits < self.word_bits - 1 or self.length < 1:
            raise ValueError("a BIG needs a digit, and a digit needs a sign bit and a spare bit")

    @property
    def base(self) -> int:
        """The base of the digits, which is `2 ** base_bits`."""
        return 1 << self.base_bits

    def word(self, x: int) -> int:
        """Return x if it fits a signed word, and otherwise raise `OverflowError`."""
        return _fit(x, self.word_bits, "a digit")

    def double_word(self, x: int) -> int:
        """Return x if it fits a signed double word, and otherwise raise `OverflowError`."""
        return _fit(x, 2 * self.word_bits, "a column")

    def split(self, x: int, length: int | None = None) -> Digits:
        """The normalised digits of x: a BIG, unless another length is given."""
        digits = []
        for _ in range((length or self.length) - 1):
            x, digit = divmod(x, self.base)
            digits.append(digit)
        return DigitVector(self, [*digits, x])

    def value(self, a: Digits) -> int:
        """Return the integer that the digits stand for, whether or not they are normalised."""
        return sum(digit << (i * self.base_bits) for i, digit in enumerate(a))

    def add(self, a: Digits, b: Digits) -> Digits:
        """Add digit by digit, with no carries. The result may not be normalised."""
        return DigitVector(self, (x + y for x, y in zip(a, b, strict=True)))

    def sub(self, a: Digits, b: Digits) -> Digits:
        """Subtract digit by digit, with no borrows. Digits may become negative."""
        return DigitVector(self, (x - y for x, y in zip(a, b, strict=True)))

    def normalise(self, a: Digits) -> Digits:
        """Move each digit's excess into the next. Division rounds down, so negatives borrow."""
        r = DigitVector(self, a)
        for i in range(len(r) - 1):
            carry, r[i] = divmod(r[i], self.base)
            r[i + 1] = self.word(r[i + 1] + carry)
        return r

    def carry(self, columns: Iterable[int]) -> Digits:
        """Normalise a number whose digits, the columns, are as large as double words."""
        *lower, top = columns
        r, carry = [], 0
        for column in lower:
            carry, digit = divmod(self.double_word(column + carry), self.base)
            r.append(digit)
        return DigitVector(self, [*r, top + carry])

    def scale(self, a: Digits, c: int) -> Digits:
        """Multiply by a number c that fits one word, and normalise the result."""
        return self.carry(self.word(c) * digit for digit in a)

    def _pairs(self, k: int, lowest: int = 0) -> list[tuple[int, int]]:
        """The positions i > j >= lowest whose digits meet in column k."""
        return [(i, k - i) for i in range(k // 2 + 1, self.length) if k - i >= lowest]

    def cross_terms(self, a: Digits, b: Digits, k: int, lowest: int = 0) -> int:
        """Return the part of column k of `a * b` that does not come from the diagonal products.

        Karatsuba's identity finds it with one product for each pair of digits.
        """
        return sum(
            self.word(a[i] - a[j]) * self.word(b[j] - b[i]) for i, j in self._pairs(k, lowest)
        )

    def multiply(self, a: Digits, b: Digits) -> Digits:
        """The normalised DBIG a * b, in n(n + 1)/2 digit products where schoolbook takes n^2.

        Karatsuba's identity, a_i b_j + a_j b_i = a_i b_i + a_j b_j + (a_i - a_j)(b_j - b_i), makes
        a column the sum of its cross terms and a window that slides along the diagonal a_i b_i.
        See Scott, "Missing a trick: Karatsuba variations" (2015).
        """
        n = self.length
        diagonal = [x * y for x, y in zip(a, b, strict=True)]
        columns, window = [], 0
        for k in range(2 * n - 1):
            window += diagonal[k] if k < n else -diagonal[k - n]
            columns.append(window + self.cross_terms(a, b, k))
        return self.carry([*columns, 0])

    def square(self, a: Digits) -> Digits:
        """Return the normalised DBIG a^2.

        By symmetry, each pair of digits needs only one product.
        """
        columns = [
            sum(a[i] * self.word(2 * a[j]) for i, j in self._pairs(k))
            + (a[k // 2] ** 2 if k % 2 == 0 else 0)
            for k in range(2 * self.length - 1)
        ]
        return self.carry([*columns, 0])


class DigitField:
    """The integers mod an odd p, in Montgomery's form: x is held as x R, for R = base^length."""

    def __init__(self, p: int, layout: Layout) -> None:
        self.p = p
        """The odd modulus."""
        self.layout = layout
        """The layout of the digits."""
        self.R = 1 << (layout.base_bits * layout.length)
        """Montgomery's radix, which is `base ** length`. The number x is held as x R mod p."""
        self.field_excess = layout.base_bits * layout.length - p.bit_length()
        """The number of bits by which a BIG is longer than the modulus."""
        # A bound is itself kept in a word, so it cannot use an excess longer than a digit.
        usable_excess = min(self.field_excess, layout.base_bits - 1)
        if p < 3 or p % 2 == 0:
            raise ValueError(f"Montgomery's form needs an odd modulus above 1, not {p}")
        if usable_excess < 2:
            raise ValueError("a product needs 2 bits of field excess; take more or longer digits")
        self.bound_limit = (1 << usable_excess) - 1
        """The limit on bounds. An element is reduced before an operation that would pass it."""
        self.modulus = layout.split(p)
        """The digits of p."""
        self.montgomery_factor = pow(-p, -1, layout.base)
        """The number -1/p mod the base, from which a reduction finds each digit of its quotient."""

    def __call__(self, x: int) -> Element:
        return Element(self, self.layout.split(x * self.R % self.p), bound=1)

    def shifted_modulus(self, shift: int) -> Digits:
        """Return the normalised digits of p times `2 ** shift`."""
        return self.layout.scale(self.modulus, 1 << shift)

    def reduce(self, t: Digits) -> Digits:
        """Montgomery's reduction of a DBIG: (t + q p) / R, for the q in [0, R) that makes it whole.

        The result is normalised and lies in [t/R, t/R + p). Each digit q_k is chosen to clear
        column k, so it is not known until the rest of that column is. For that reason the terms
        with q_0 or p_0 are plain products, and only the others use Karatsuba's identity.
        """
        layout, p, n = self.layout, self.modulus, self.layout.length
        q: Digits = []
        diagonal = [0] * n
        window = carry = 0
        for k in range(n):
            column = carry + t[k] + window
            if k > 0:
                column += q[0] * p[k] + layout.cross_terms(q, p, k, lowest=1)
            q.append(column * self.montgomery_factor % layout.base)
            carry = layout.double_word(column + q[k] * p[0]) // layout.base
            if k > 0:
                diagonal[k] = q[k] * p[k]
                window += diagonal[k]
        upper = []
        for k in range(n, 2 * n):
            window -= diagonal[k - n]
            upper.append(t[k] + window + layout.cross_terms(q, p, k, lowest=1))
        upper[0] += carry
        return layout.carry(upper)


class PseudoMersenneField(DigitField):
    """The integers mod p = 2^n - c, for a small c. Since 2^n = c, high bits fold onto low ones.

    That needs no Montgomery form, so R is 1. A Montgomery-friendly prime needs no model of its own:
    its reduction skips products that are 0, and gives the digits of the general one.
    """

    def __init__(self, p: int, layout: Layout) -> None:
        super().__init__(p, layout)
        self.R = 1
        """The factor by which numbers are scaled, which here is 1."""
        self.c = (1 << p.bit_length()) - p
        """The small number by which p falls short of a power of 2."""

    def reduce(self, t: Digits) -> Digits:
        """Fold the upper half onto the lower, then what the top two columns hold above 2^n."""
        layout, n = self.layout, self.layout.length
        unit = layout.word(self.c << self.field_excess)
        columns = [t[k] + t[n + k] * unit for k in range(n)]
        carry, columns[-2] = divmod(columns[-2], layout.base)
        above, columns[-1] = divmod(columns[-1] + carry, layout.base >> self.field_excess)
        columns[0] += layout.word(above) * self.c
        return layout.carry(columns)


@dataclass(frozen=True)
class Element:
    """Digits whose value lies in [0, bound * p). Two are equal when their digits and bounds are.

    Scott reads the field excess from the top digit, and so branches on a secret. This bound is
    public: it depends on the operations and never on the values (Scott, "Slothful reduction",
    2017). The word excess is not tracked: the caller normalises, always before a product.
    """

    field: DigitField
    """The field that the element belongs to."""
    digits: Digits
    """The digits that hold the element, which may be neither normalised nor reduced."""
    bound: int
    """The value of the digits is below this many times the modulus."""

    def __int__(self) -> int:
        F = self.field
        return F.layout.value(self.digits) * pow(F.R, -1, F.p) % F.p

    def __repr__(self) -> str:
        return f"<{int(self)} mod {self.field.p}, as {self.digits} below {self.bound}p>"

    def _repr_html_(self) -> str:
        F = self.field
        caption = f"<p>{int(self)}, held as a number below {self.bound}p</p>"
        return caption + DigitVector(F.layout, self.digits)._repr_html_()

    @property
    def bound_bits(self) -> int:
        """The least s with 2^s >= bound."""
        return (self.bound - 1).bit_length()

    def normalised(self) -> Element:
        """Return the same value with its carries moved along. Its bound does not change."""
        return Element(self.field, self.field.layout.normalise(self.digits), self.bound)

    def reduced(self) -> Element:
        """The value in [0, p), by one shift and trial subtraction for each bit of the bound."""
        F, layout = self.field, self.field.layout
        digits = layout.normalise(self.digits)
        for shift in reversed(range(self.bound_bits)):
            trial = layout.normalise(layout.sub(digits, F.shifted_modulus(shift)))
            if trial[-1] >= 0:  # the core selects under a mask
                digits = trial
        return Element(F, digits, bound=1)

    def _with_room(self, factor: int = 1) -> Element:
        """Reduce only if `factor` times the bound would pass the field excess."""
        return self.reduced() if self.bound * factor > self.field.bound_limit else self

    def __add__(self, other: Element) -> Element:
        digits = self.field.layout.add(self.digits, other.digits)
        return Element(self.field, digits, self.bound + other.bound)._with_room()

    def __sub__(self, other: Element) -> Element:
        """Add 2^s p - other, where the modulus is shifted just far enough to keep that positive."""
        F, s = self.field, other.bound_bits
        negated = F.layout.sub(F.shifted_modulus(s), other.digits)
        return Element(F, F.layout.add(self.digits, negated), self.bound + (1 << s))._with_room()

    def __neg__(self) -> Element:
        return (self.field(0) - self).normalised()

    def __mul__(self, other: Element) -> Element:
        """The product is kept below p R, so its reduction is below 2 p."""
        F, left = self.field, self._with_room(other.bound)
        return Element(F, F.reduce(F.layout.multiply(left.digits, other.digits)), bound=2)

    def square(self) -> Element:
        """Multiply the element by itself, and reduce the product to below 2 p."""
        F, a = self.field, self._with_room(self.bound)
        return Element(F, F.reduce(F.layout.square(a.digits)), bound=2)


def negate_fp2(a: Element, b: Element) -> tuple[Element, Element]:
    """Return the two parts of -(a + b i), at the cost of only one negation in Fp.

    If m = -(a + b), then -a = m + b and -b = m + a.
    """
    m = -(a + b).normalised()
    return (m + b).normalised(), (m + a).normalised()
