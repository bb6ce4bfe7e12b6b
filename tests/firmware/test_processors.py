"""An export's self-test, on six emulated processors; and as WebAssembly, through amcl check."""

import re

import pytest
from devices import DEVICES, Library, newest_clang, run

import amcl
from amcl import check, export
from amcl.toolkit.c_syntax import array, hexadecimal
from support import ROOT

pytestmark = pytest.mark.firmware

EVERY_KIND = ["p256", "ed25519", "curve25519", "bn254n", "bls12_381"]
RUNS = [(name, EVERY_KIND, 2048) for name in DEVICES if name != "AVR"]
# An AVR keeps its constants in its 16 KB of RAM too, so it takes a few parts at a time.
RUNS += [("AVR", ["c1665"], None)]
RUNS += [
    pytest.param("AVR", *parts, marks=pytest.mark.exhaustive)
    for parts in ((["ed25519"], None), (["p256", "curve25519"], None), ([], 2048))
]


def self_test(folder, device):
    output = Library(folder, device, "-Os").emulate(folder / "self_test.c")
    return dict(re.findall(r"(?:^|\[32m)(\w+): (passed|FAILED)", output, re.MULTILINE))


@pytest.mark.parametrize(("name", "curves", "rsa_bits"), RUNS)
def test_the_self_test_passes(tmp_path, name, curves, rsa_bits):
    export.write(tmp_path, curves, rsa_bits, DEVICES[name].word_bits)
    parts = [*curves, *(["rsa2048"] if rsa_bits else [])]
    assert self_test(tmp_path, DEVICES[name]) == dict.fromkeys(parts, "passed")


@pytest.mark.exhaustive
def test_an_avr_computes_a_pairing(tmp_path):
    """A pairing curve's whole self-test does not fit its RAM."""
    E = amcl.curve("bn254n")
    P, Q = 3 * E.G1.generator, 5 * E.G2.generator
    strings = {"P": P, "Q": Q, "G": E.pairing(P, Q)}
    export.write(tmp_path, "bn254n", word_bits=16)
    (source := tmp_path / "pair.c").write_text(
        '#include <stdio.h>\n#include <string.h>\n#include "amcl.h"\n'
        + "".join(array("uint8_t", name, hexadecimal(bytes(s))) for name, s in strings.items())
        + """int main(void)
        {
            uint8_t g[sizeof G];
            puts(amcl_bn254n_pair(g, P, Q, 1) && !memcmp(g, G, sizeof g) ? "right" : "wrong");
        }"""
    )
    assert "right" in Library(tmp_path, DEVICES["AVR"], "-Os").emulate(source)


@pytest.fixture(scope="module")
def adapter(tmp_path_factory):
    export.write(folder := tmp_path_factory.mktemp("wasm"), EVERY_KIND, 2048)
    assert "warning" not in run("make", "-C", folder, "wasm", f"WASM_CC={newest_clang()}")
    return ["node", ROOT / "examples/adapters/webassembly/adapter.mjs", folder]


@pytest.mark.parametrize(
    ("curve", "required"),
    [
        ("bls12_381", "fp.mul,fp2.sqrt,g1.mul,g2.hash,g2.decode,pairing,gt.pow,bls.verify"),
        ("bn254n", "g1.decode,g2.mul,pairing_check"),
        ("p256", "ecdsa.verify,ecdh,rsa.sign,rsa.pss_verify,rsa.decrypt"),
        ("ed25519", "g1.lincomb,eddsa.sign,eddsa.verify"),
        ("curve25519", "g1.mul,ecdh"),
    ],
)
def test_webassembly_passes_amcl_check(adapter, curve, required):
    report = check.run(adapter, curve, cases=20, require=required)
    assert report.ok, report
