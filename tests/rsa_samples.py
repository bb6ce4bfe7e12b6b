"""Primes that are quick to write down, for keys of awkward shapes."""

M521, M607, M1279, M2203, M4423 = (2**n - 1 for n in (521, 607, 1279, 2203, 4423))
# By the modulus's length. At 1,025 bits, the encoding of PSS is a byte shorter than the modulus.
PRIMES = {
    1024: (2**512 - 569, 2**512 - 629),
    1025: (2**512 + 75, 2**512 + 145),
    1128: (M521, M607),
    1281: (3, M1279),
    1800: (M1279, M521),
    2048: (2**1024 - 105, 2**1024 - 179),
    6626: (M2203, M4423),
    8192: (2**4096 - 2549, 2**4096 + 1761),
}


class Fixed:
    """An `rng` that gives these bytes."""

    def __init__(self, data):
        self.data = data

    def generate(self, length):
        return self.data[:length]
