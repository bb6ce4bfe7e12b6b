"""A device's program holds only the hashes and the operations of AES that it calls."""

import pytest
from devices import compile_all, run

from support import ROOT

pytestmark = pytest.mark.firmware

PROGRAM = """
#include "amcl.h"
int main(void)
{
    uint8_t key[32];
    amcl_aes aes;
    amcl_digest(&amcl_sha256, key, sizeof key, NULL, 0);
    amcl_aes_init(&aes, key, 16);
    amcl_aes_encrypt(&aes, AMCL_CTR, key, key, key, 16);
    return key[0];
}
"""
UNUSED = {"amcl_sha1", "amcl_sha224", "amcl_sha3_256", "amcl_shake_read", "sha512_absorb"}
UNUSED |= {"amcl_aes_portable_decrypt", "amcl_aes_portable_ghash"}


def test_a_linker_drops_what_is_not_called(tmp_path):
    (main := tmp_path / "main.c").write_text(PROGRAM)
    sources = [main, *ROOT.glob("csrc/symmetric/*.c"), *ROOT.glob("csrc/base/*.c")]
    command = ["gcc", "-Os", "-ffunction-sections", "-fdata-sections", f"-I{ROOT}/csrc/include"]
    objects = compile_all(sources, tmp_path, command, ROOT)
    run("gcc", *objects, "-Wl,--gc-sections", "-o", tmp_path / "program")
    assert set(run("nm", *objects).split()) >= UNUSED
    assert set(run("nm", tmp_path / "program").split()) & UNUSED == set()
