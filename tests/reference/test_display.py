"""What a notebook shows."""

import copy
import re

import pytest

import amcl_reference
from amcl_reference.digits import DigitField, Layout

E = amcl_reference.curve("toy_bn19")


@pytest.mark.parametrize(
    ("value", "latex"),
    [
        (E.Fr(-1), r"12 \in \mathbb{F}_{13}"),
        (E.Fp2(0), r"0 \in \mathbb{F}_{19^{2}}"),
        (E.Fp4(1, E.Fp2(0, 1)), r"1 + it \in \mathbb{F}_{19^{4}}"),
        (E.Fp12(E.Fp4(0, 1), E.Fp2(2, 3)), r"(2 + 3i)w + w^{3} \in \mathbb{F}_{19^{12}}"),
        (E.GT.identity, r"1 \in G_T"),
        (E.G1.identity, r"\mathcal{O}"),
        (E.untwist(E.G2.generator), r"((18 + 7i)w^{2},\ 9iw^{3})"),
        (E.Poly([3, 1, 0, 4]), "3 + x + 4x^{3}"),
        (amcl_reference.curve("curve25519").G.generator, "x = 9"),
        (amcl_reference.curve("ristretto255").G.identity, "s = 0"),
        (amcl_reference.curve("p256").Fr(-1), r"-1 \in \mathbb{F}_{r}"),
        (amcl_reference.curve("p256").Poly([-7, -1, 2]), "-7 - x + 2x^{2}"),
        (
            amcl_reference.curve("p256").Fr(2**200),
            r"\mathtt{0x10000000..0000}_{\text{(201 bits)}} \in \mathbb{F}_{r}",
        ),
    ],
)
def test_algebra_is_shown_as_mathematics(value, latex):
    assert value._repr_latex_() == f"${latex}$"


def test_digits_are_shown_as_bits():
    layout = Layout(word_bits=8, base_bits=4, length=2)
    digits = layout.sub(layout.split(0x52), layout.split(0x17))
    cells = re.findall(r"<td[^>]*>([-\d]+)</td>", digits._repr_html_())
    assert cells == ["0", "000", "0100", "4", "1", "111", "1011", "-5"]
    assert copy.deepcopy(digits) == [-5, 4]
    assert "below 2p" in (DigitField(13, layout)(1) + DigitField(13, layout)(2))._repr_html_()
