"""The C templates against the digit model, digit for digit and bound for bound."""

import ctypes
import sys
from pathlib import Path

import pytest
from digits_strategies import BUILDS, elements, factors, field_of, reducible, unnormalised
from hypothesis import given, settings
from hypothesis import strategies as st

from amcl.toolkit.compiler import compile_library
from amcl_reference.digits import negate_fp2

SOURCE = Path(__file__).with_name("digits_probe.c")
WORDS = {16: ctypes.c_int16, 32: ctypes.c_int32, 64: ctypes.c_int64}

# Each test runs on many builds, so each build takes a part of the profile's examples.
per_build = settings(deadline=None, max_examples=settings().max_examples // 3 + 1)


class Probe:
    def __init__(self, name, word_bits):
        flags = ["-O2", "-DAMCL_EAGER", f"-DAMCL_WORD_BITS={word_bits}", f'-DCONSTANTS="{name}.h"']
        self.library = ctypes.CDLL(str(compile_library({SOURCE.name: SOURCE.read_text()}, flags)))
        self.word = WORDS[word_bits]
        self.field = field_of(name, word_bits)
        self.layout = self.field.layout

    def array(self, values):
        return (self.word * len(values))(*values)

    def call(self, name, length, *operands):
        result = self.array([-1] * length)
        self.library[f"probe_{name}"](result, *map(self.array, operands))
        return list(result)

    def assert_gives(self, expected, name, *operands):
        assert self.call(name, len(expected), *operands) == expected

    def assert_gives_in_place(self, expected, name, *operands):
        """The result is the same apart from the operands, and on top of each in turn."""
        self.assert_gives(expected, name, *operands)
        for target in range(len(operands)):
            arrays = [self.array(operand) for operand in operands]
            self.library[f"probe_{name}"](arrays[target], *arrays)
            assert list(arrays[target]) == expected


def words(*values):
    """Elements as C lays them out: the digits of each, then its bound."""
    return [word for value in values for word in (*value.digits, value.bound)]


@pytest.fixture(scope="module", params=BUILDS, ids=lambda build: f"{build[0]}-{build[1]}")
def core(request):
    name, word_bits = request.param
    if word_bits == 64 and sys.maxsize < 2**32:
        pytest.skip("64-bit words need a 128-bit integer type")
    return Probe(name, word_bits)


def summands(field):
    """Pairs that together have the 4 units which the field interface allows."""
    return st.one_of(st.tuples(elements(field, u), elements(field, 4 - u)) for u in (1, 2, 3))


def test_the_generated_constants_are_the_models(core):
    F, L = core.field, core.layout
    expected = [L.base_bits, L.length, F.montgomery_factor, *F.modulus]
    # The buffer is long enough for any layout, in case the two disagree.
    assert core.call("constants", 256)[: len(expected)] == expected


@per_build
@given(st.data())
def test_normalisation_matches(core, data):
    a = data.draw(unnormalised(core.layout))
    core.assert_gives(core.layout.normalise(a), "big_norm", a)


@per_build
@given(st.data())
def test_multiplication_matches(core, data):
    a, b = data.draw(factors(core.layout)), data.draw(factors(core.layout))
    core.assert_gives(core.layout.multiply(a, b), "big_mul", a, b)


@per_build
@given(st.data())
def test_squaring_matches(core, data):
    a = data.draw(factors(core.layout))
    core.assert_gives(core.layout.square(a), "big_sqr", a)


@per_build
@given(st.data())
def test_reduction_matches(core, data):
    t = data.draw(reducible(core.field))
    core.assert_gives(core.field.reduce(t), "big_reduce", t)


def test_reduction_matches_when_every_digit_of_the_quotient_is_full(core):
    # t = p makes q = R - 1, which fills the columns of q p.
    t = core.layout.split(core.field.p, 2 * core.layout.length)
    core.assert_gives(core.field.reduce(t), "big_reduce", t)


@per_build
@given(st.data())
def test_full_reduction_matches(core, data):
    a = data.draw(elements(core.field, 4))
    core.assert_gives(a.reduced().digits, "canonical", words(a))


@per_build
@given(st.data())
def test_field_addition_matches(core, data):
    a, b = data.draw(summands(core.field))
    core.assert_gives_in_place(words(a + b), "add", words(a), words(b))


@per_build
@given(st.data())
def test_field_subtraction_matches(core, data):
    a, b = data.draw(summands(core.field))
    core.assert_gives_in_place(words(a - b), "sub", words(a), words(b))


@per_build
@given(st.data())
def test_field_negation_matches(core, data):
    a = data.draw(elements(core.field, 3))
    core.assert_gives_in_place(words(-a), "neg", words(a))


@per_build
@given(st.data())
def test_field_multiplication_matches(core, data):
    a, b = data.draw(elements(core.field)), data.draw(elements(core.field))
    core.assert_gives_in_place(words(a * b), "mul", words(a), words(b))


@per_build
@given(st.data())
def test_field_squaring_matches(core, data):
    a = data.draw(elements(core.field))
    core.assert_gives_in_place(words(a.square()), "sqr", words(a))


@per_build
@given(st.data())
def test_fp2_negation_matches(core, data):
    a, b = data.draw(elements(core.field)), data.draw(elements(core.field))
    core.assert_gives_in_place(words(*negate_fp2(a, b)), "fp2_neg", words(a, b))
