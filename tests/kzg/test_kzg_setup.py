"""Setup files, good and bad, and a setup's pickle."""

import base64
import lzma
import pickle
import re

import pytest
from kzg_samples import BAD_POINTS, BLOBS, E, known_setup, point, setup_lines

import amcl
from amcl.kzg import Setup
from support import ROOT

FIRST_G2, FIRST_POWER, LAST = 4099, 4164, 8259
IN_G2 = bytes(2 * E.G2.generator).hex()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "trusted setup.txt"


def points_of(setup):
    return setup.g1_lagrange, setup.g2_monomial, setup.g1_monomial


def refuses(path, lines, line, cause):
    path.write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(amcl.DecodeError, match=f"^{re.escape(str(path))}, line {line}: .*{cause}"):
        Setup.load(path)


def replaced(line, text):
    lines = list(setup_lines())
    lines[line - 1] = text
    return lines


@pytest.mark.parametrize(
    ("separator", "encoding", "case"),
    [
        ("\n", "ascii", str.lower),
        (" \r\n\t\r\n", "utf-8-sig", str.upper),
        ("\r\n", "utf-16", str.lower),
        pytest.param("\r", "ascii", str.lower, marks=pytest.mark.slow),
        pytest.param(" ", "ascii", str.lower, marks=pytest.mark.slow),
    ],
)
def test_a_file_loads_however_it_was_saved(path, separator, encoding, case):
    path.write_bytes(case(separator.join(setup_lines()) + separator).encode(encoding))
    assert points_of(Setup.load(path, threads=2)) == points_of(known_setup())


@pytest.mark.parametrize(
    ("kept", "cause"),
    [
        (0, "ends after 0 of"),
        (1, "ends after 0 of"),
        (FIRST_POWER - 1, "ends after 4,161 of .*before EIP-7594"),
        (LAST - 1, "ends after 8,256 of its 8,257 points$"),
    ],
)
def test_a_cut_file(path, kept, cause):
    refuses(path, setup_lines()[:kept], max(1, kept), cause)


def test_a_file_that_goes_on(path):
    refuses(path, [*setup_lines(), "", *setup_lines()], LAST + 2, "goes on after")


def test_an_oversized_file(path):
    refuses(path, ["4096", "65", "a" * (4 << 20)], 3, "limit of 4,194,304 bytes")


def test_a_file_that_is_not_text(path):
    path.write_bytes(b"\x89PNG\xff\0" * 100)
    with pytest.raises(amcl.DecodeError, match="line 1: expected 4096"):
        Setup.load(path)


def test_a_missing_file(path):
    with pytest.raises(FileNotFoundError, match="trusted setup"):
        Setup.load_trusted_setup(path)


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        (1, "4", "expected 4096, the number of G1 points, not '4'"),
        (1, "9" * 5000, "not '9{20}'$"),
        (2, "64", "expected 65, the number of G2 points"),
        (3, "0x" + point(1).hex(), "expected 96 hex digits, not 98"),
        (4, "g" * 96, "not written in hex"),
        (5, BAD_POINTS["off the curve"].hex(), "not on the curve"),
        (6, BAD_POINTS["outside the subgroup"].hex(), "subgroup"),
        (FIRST_G2, point(1).hex(), "expected 192 hex digits, not 96"),
        (LAST, point(1).hex()[:50], "expected 96 hex digits, not 50"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line(path, line, text, cause):
    refuses(path, replaced(line, text), line, cause)


def test_blank_lines_are_counted(path):
    refuses(path, ["", " ", *replaced(FIRST_G2, IN_G2)], FIRST_G2 + 2, r"g2_monomial\[0\]")


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (3, "g1_lagrange[0]"),
        slow(1237, "g1_lagrange[1234]"),
        slow(FIRST_G2 - 1, "g1_lagrange[4095]"),
        slow(FIRST_G2 + 1, "g2_monomial[1]"),
        slow(FIRST_G2 + 2, "g2_monomial[2]"),
        (FIRST_POWER - 1, "g2_monomial[64]"),
        slow(FIRST_POWER, "g1_monomial[0]"),
        (FIRST_POWER + 1, "g1_monomial[1]"),
        slow(LAST, "g1_monomial[4095]"),
    ],
)
def test_a_point_of_another_secret_is_found(path, line, name):
    text = IN_G2 if name.startswith("g2") else point(2).hex()
    refuses(path, replaced(line, text), line, "inconsistent: " + re.escape(name))


def test_a_setup_has_ethereums_sizes():
    lagrange, in_g2, in_g1 = points_of(known_setup())
    with pytest.raises(amcl.Error, match=r"\(4096, 65, 4096\) points, not \(4096, 2, 4096\)"):
        Setup(lagrange, in_g2[:2], in_g1)


def test_a_setup_pickles():
    copy, blob = pickle.loads(pickle.dumps(setup := known_setup())), BLOBS["ordinary"]
    assert (copy, hash(copy), repr(copy)) == (setup, hash(setup), repr(setup))
    assert copy.blob_to_kzg_commitment(blob) == setup.blob_to_kzg_commitment(blob)


def test_version_1_of_the_pickle():
    """Its secret has order 4, so that its points repeat and the file is small."""
    data = base64.b64decode((ROOT / "tests/stored/kzg_setup_v1.xz.b64").read_bytes())
    setup = pickle.loads(lzma.decompress(data))
    assert setup.g1_monomial[1] == E.Fr.root_of_unity(4) * E.G1.generator
    assert setup.g1_lagrange[1024] == E.G1.generator
    assert setup != known_setup()
