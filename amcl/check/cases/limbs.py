"""Numbers whose limbs provoke carries, at every radix that a library is likely to use."""

from random import Random

_USUAL_WIDTHS = (64, 32, 52, 26, 51, 28, 29, 56, 58, 30, 62, 64, 32, 64)
WIDTHS = (*_USUAL_WIDTHS, *range(26, 65), *_USUAL_WIDTHS)


def patterned(rng: Random, width: int, limit: int) -> int:
    """A number below the limit, some of whose limbs are all ones, all zeros, or nearly so."""
    ones, count = (1 << width) - 1, -(-limit.bit_length() // width)
    half = 1 << width - 1
    anything = [rng.getrandbits(width) for _ in range(3)]
    palette = rng.choice(
        (
            (0, ones),
            (0, 0, ones, ones, 1, ones - 1, half - 1, half, anything[0]),
            (0, ones, ones - 1, half - 1, half, half + 1),
            (0, 0, *anything),
            (ones, ones, *anything),
            (ones, ones, ones, ones - 1),
        )
    )
    number = sum(rng.choice(palette) << width * i for i in range(count))
    if rng.randrange(6) == 0:
        # The upper limbs are the limit's own, so that a comparison with it must look further down.
        low = 1 << width * rng.randrange(1, count + 1)
        number = limit - limit % low + number % low
        return number if number < limit else (number - low) % limit
    number %= 1 << limit.bit_length()
    return number if number < limit else number - (1 << limit.bit_length() - 1)


class Limbs:
    """The k-th of the ways to hold residues mod p: plainly, or times Montgomery's R."""

    def __init__(self, rng: Random, p: int, k: int, montgomery: bool) -> None:
        self.rng, self.p, self.width = rng, p, WIDTHS[k % len(WIDTHS)]
        # A reduced radix often takes one more limb than it must, for room to be lazy.
        spare_bits = rng.choice((0, 1, 4, 23)) if self.width % 32 else 0
        self.count = -(-(p.bit_length() + spare_bits) // self.width)
        self.R = 1 << self.width * self.count if montgomery else 1
        self._inverse = pow((p + 1) // 2, self.R.bit_length() - 1, p)

    def held_as(self, number: int) -> int:
        """The residue whose limbs are this number's."""
        return number * self._inverse % self.p

    def patterned(self) -> int:
        return self.held_as(patterned(self.rng, self.width, self.p))

    def unreduced(self) -> int:
        """A residue that is patterned before p is taken from it."""
        return self.held_as(patterned(self.rng, self.width, 2 * self.p))

    def with_large_limbs(self) -> int:
        """Twice the product of two such limbs is next to a power of 2, as squaring code fears."""
        whole, half = 1 << self.width, 1 << self.width - 1
        palette = whole - 1, whole - 2, half - 1, half, half + 1
        number = sum(self.rng.choice(palette) << self.width * i for i in range(self.count))
        return self.held_as(number % (1 << self.p.bit_length() - 1))

    def near_an_end(self) -> int:
        return self.held_as(
            self.rng.choice((0, 0, 1, -1, 2, -2, 1 << self.width, -1 << self.width))
        )

    def short(self) -> int:
        """A little either side of 0, or of what a power of 2 just above p folds down to."""
        rng, bits = self.rng, self.p.bit_length()
        fold = rng.choice((0, 0, 1 << bits, 1 << self.width * self.count))
        length = rng.choice((4, 6, 12, self.width, rng.randrange(bits), rng.randrange(bits)))
        return self.held_as(fold + rng.choice((1, -1)) * rng.getrandbits(length))

    def with_patterned_quotient(self) -> tuple[int, int]:
        """Two factors for which the multiple of p that Montgomery's reduction adds is patterned."""
        known = self.R if 32 * self.p > self.R else self.R >> self.width
        a = self.rng.randrange(self.p) | 1
        scale = -self.p * pow(a, -1, known)
        candidates = (patterned(self.rng, self.width, known) * scale % known for _ in range(50))
        return self.held_as(a), self.held_as(next((b for b in candidates if b < self.p), 1))
