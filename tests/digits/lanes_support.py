"""The residue field through ctypes, and operands whose lanes are at their bounds.

An element is a signed integer X, held as one scaled residue in each lane. X is far smaller than the
product of the moduli, so its lanes cannot all be chosen: the Chinese remainder theorem pins as many
as its size allows, and multiples of the moduli push the others as far out as they can go.
"""

import ctypes
import struct
from dataclasses import dataclass
from math import prod
from pathlib import Path

from digits_strategies import field_of

from amcl.toolkit.backends import PLAIN_BACKENDS, VECTOR_BACKENDS
from amcl.toolkit.compiler import compile_library
from amcl.toolkit.residues import choose_residues

SOURCE = Path(__file__).with_name("lanes_probe.c")
TIGHT = 2**49 + 2**24
ALIGNMENT = 64


def flags_of(backend):
    """What compiles its lanes header."""
    flags = [f"-m{feature}" for feature in backend.features]
    flags += [f"-D{name}={value}" for name, value in backend.macros]
    flags += ["-DAMCL_ROLLED"] if backend in PLAIN_BACKENDS else []
    return [*flags, f'-DLANES="vector/{backend.lanes}"']


def aligned(size, contents=b""):
    room = ctypes.create_string_buffer(size + ALIGNMENT)
    buffer = (ctypes.c_char * size).from_buffer(room, -ctypes.addressof(room) % ALIGNMENT)
    buffer.raw = contents.ljust(size, b"\xff")  # what C fails to write reads as NaN
    return buffer


@dataclass(frozen=True)
class Operand:
    X: int
    lanes: list[int]


class Lanes:
    def __init__(self, name, backend):
        flags = ["-O2", *flags_of(VECTOR_BACKENDS[backend]), f'-DCONSTANTS="{name}_residues.h"']
        self.library = ctypes.CDLL(str(compile_library({SOURCE.name: SOURCE.read_text()}, flags)))
        self.element_size = ctypes.c_size_t.in_dll(self.library, "probe_element_size").value
        self.wide_size = ctypes.c_size_t.in_dll(self.library, "probe_wide_size").value
        self.portable = field_of(name, 64)
        self.p = self.portable.p
        residues = choose_residues(self.p)
        self.M, self.count = residues.M, len(residues.m)
        self.moduli = residues.m + residues.n
        self.scales = residues.alpha + residues.beta
        self.first_half, self.second_half = range(self.count), range(self.count, 2 * self.count)
        self.reduced_limit = (self.count + 1) * self.p - 1
        self.weight_limit = residues.wide_weight_limit
        self.export_limit = 4096 * self.p
        self.byte_length = (self.p.bit_length() + 7) // 8
        self._bases = {}

    def solve(self, pins, power=1):
        """The X with these lanes, and its period. In a wide, the scales have `power` 2."""
        key = (tuple(pins), power)
        if key not in self._bases:
            period = prod(self.moduli[i] for i in pins)
            cofactors = {i: period // self.moduli[i] for i in pins}
            basis = [
                c * pow(c * self.scales[i] ** power, -1, self.moduli[i])
                for i, c in cofactors.items()
            ]
            self._bases[key] = basis, period
        basis, period = self._bases[key]
        X = sum(lane * term for lane, term in zip(pins.values(), basis, strict=True))
        return (X + period // 2) % period - period // 2, period

    def pinnable(self, limit):
        """How many lanes can be chosen freely in an X within the limit."""
        return min((limit.bit_length() - 1) // 50, 2 * self.count)

    def pinned(self, rng, pins, limit, power=1):
        """An X with these lanes, most often the furthest from 0 that the limit allows."""
        X, period = self.solve(pins, power)
        least, most = -((limit + X) // period), (limit - X) // period
        return X + period * rng.choice([least, most, least, most, 0, rng.randint(least, most)])

    def signs(self, rng):
        size = 2 * self.count
        return rng.choice([[1] * size, [-1] * size, rng.choices([1, -1], k=size)])

    def choose_lanes(self, rng, limit):
        """Lanes to pin: a run that starts either half, or any at all."""
        order = rng.choice([self.first_half, self.second_half, []])
        order = rng.sample(order, len(order))
        order += [i for i in rng.sample(range(2 * self.count), 2 * self.count) if i not in order]
        return sorted(order[: self.pinnable(limit)])

    def edge(self, rng, i, units=1):
        """A lane near its bound, or near a point where a quotient or a product rounds."""
        m = self.moduli[i]
        near = rng.choice([units * TIGHT, units * TIGHT, units * 2**49 + 1, units * m // 2 + 1])
        return near - rng.choice([0, 0, 1, 2, rng.getrandbits(24)])

    def largest_residue(self, i):
        """Far enough below m / 2 that C keeps its sign, and odd, so that a lost bit shows."""
        return self.moduli[i] // 2 - 2**25

    def spread(self, X, units, signs):
        """X with each lane as far towards its sign as the units allow."""
        bound = units * TIGHT
        lanes = [
            sign * (bound - (bound - sign * X * scale) % m)
            for sign, scale, m in zip(signs, self.scales, self.moduli, strict=True)
        ]
        return Operand(X, lanes)

    def operand(self, rng, units, limit, signs=None, chosen=None):
        signs = signs or self.signs(rng)
        chosen = chosen or self.choose_lanes(rng, limit)
        pins = {i: signs[i] * self.edge(rng, i, units) for i in chosen}
        return self.spread(self.pinned(rng, pins, limit), units, signs)

    def element(self, operand=None):
        if operand is None:
            return aligned(self.element_size)
        spare = [0] * (self.element_size // 16 - self.count)
        lanes = [*operand.lanes[: self.count], *spare, *operand.lanes[self.count :], *spare]
        return aligned(self.element_size, struct.pack(f"{len(lanes)}d", *lanes))

    def tight_lanes(self, raw):
        """The lanes in use, which must be integers of one unit. The spare ones must be 0."""
        doubles = struct.unpack(f"{self.element_size // 8}d", raw)
        halves = doubles[: len(doubles) // 2], doubles[len(doubles) // 2 :]
        assert not any(lane for half in halves for lane in half[self.count :])
        lanes = [lane for half in halves for lane in half[: self.count]]
        assert all(lane.is_integer() and abs(lane) <= TIGHT for lane in lanes), lanes
        return [int(lane) for lane in lanes]

    def reduced_value(self, raw):
        """The x that an element stands for. It must be reduced, and its halves must agree."""
        X, _ = self.solve(dict(enumerate(self.tight_lanes(raw))))
        assert abs(X) <= self.reduced_limit
        return self.value(X)

    def value(self, X, power=1):
        return X * pow(self.M, -power, self.p) % self.p

    def stored(self, x):
        digits = self.portable(x).digits
        return struct.pack(f"{len(digits)}q", *digits)

    def call(self, name, *arguments):
        buffers = [self.element(a) if isinstance(a, Operand) else a for a in arguments]
        return self.library[f"probe_{name}"](*buffers)

    def result(self, name, *arguments, size=None):
        output = aligned(size or self.element_size)
        self.call(name, output, *arguments)
        return output.raw

    def reduce(self, wides):
        """The values of a batch of wides, as C reduces them."""
        count, size = len(wides), self.element_size
        batch = aligned(count * self.wide_size, b"".join(wide.buffer.raw for wide in wides))
        raw = self.result("reduce", batch, count, size=count * size)
        return [self.reduced_value(raw[i * size : (i + 1) * size]) for i in range(count)]


class Wide:
    """A wide in C, which is opaque, beside the integer T that it should hold."""

    def __init__(self, field, a, b):
        self.field, self.T, self.buffer = field, a.X * b.X, aligned(field.wide_size)
        field.call("wmul", self.buffer, a, b)

    def add_product(self, a, b, sign=1):
        self.field.call("wmac" if sign > 0 else "wmsub", self.buffer, a, b)
        self.T += sign * a.X * b.X

    def add(self, other, sign=1):
        self.field.call("wadd" if sign > 0 else "wsub", self.buffer, other.buffer)
        self.T += sign * other.T

    def flush(self):
        self.field.call("flush", self.buffer)

    @property
    def value(self):
        return self.field.value(self.T, power=2)
