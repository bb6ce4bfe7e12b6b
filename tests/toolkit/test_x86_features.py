"""The Windows build asks the processor itself what it runs, and must agree with the compiler."""

import platform
import subprocess
import sys
from shutil import which

import pytest

from amcl.toolkit.backends import BUILT_IN_BACKENDS
from amcl.toolkit.compiler import CSRC

FEATURES = [
    f for row in BUILT_IN_BACKENDS if row.architecture == "__x86_64__" for f in row.features
]
CHOOSER = """
#include <stdio.h>
#include "amcl.h"
int main(void)
{
    static const uint8_t key[16];
    static uint8_t data[300 + 16];
    const amcl_gcm_options gcm = {key, key, 12, 0, 16};
    for (const amcl_instructions *set = amcl_built_in_instructions(); set->name; set++) {
        amcl_aes aes;
        if (!set->runs_here())
            continue;
        amcl_aes_init_with(&aes, set->aes, key, 16);
        amcl_gcm_encrypt(&aes, &gcm, data, data, 300);
        puts(set->name);
    }
}
"""
REPORT = 'printf("{0} %d %d\\n", cpuid_has("{0}"), __builtin_cpu_supports("{0}") != 0);'
PROGRAM = f"""
#include <stdio.h>
#include "vector/x86_features.h"
int main(void) {{ {" ".join(map(REPORT.format, FEATURES))} }}
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        pytest.skip("this is not Linux on x86-64")
    path = tmp_path_factory.mktemp("cpuid") / "program"
    subprocess.run(["cc", f"-I{CSRC}", "-xc", "-", "-o", path], input=PROGRAM.encode(), check=True)
    return path


def features_found(*command):
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    rows = [line.split() for line in lines]
    assert [(name, ours) for name, ours, _ in rows] == [(name, its) for name, _, its in rows]
    return {name for name, ours, _ in rows if ours == "1"}


def test_on_this_processor(program):
    with open("/proc/cpuinfo") as facts:
        assert features_found(program) == set(FEATURES) & set(facts.read().split())


@pytest.mark.skipif(not which("qemu-x86_64"), reason="there is no qemu-x86_64")
@pytest.mark.parametrize(
    ("processor", "features"),
    [
        ("Nehalem", set()),
        ("SandyBridge", set()),
        ("Opteron_G5", {"fma"}),
        ("Haswell", {"avx2", "fma"}),
        ("Haswell,-xsave", set()),
    ],
)
def test_on_older_processors(program, processor, features):
    assert features_found("qemu-x86_64", "-cpu", processor, program) == features


@pytest.mark.slow
@pytest.mark.skipif(not which("qemu-x86_64"), reason="there is no qemu-x86_64")
def test_aes_runs_only_where_all_that_it_needs_is_there(tmp_path):
    layers = "base", "symmetric", "vector"
    sources = [path for layer in layers for path in CSRC.glob(f"{layer}/*.c")]
    command = ["cc", f"-I{CSRC / 'include'}", *sources, "-xc", "-", "-o", tmp_path / "chooser"]
    subprocess.run(command, input=CHOOSER.encode(), check=True)
    expected = {"Nehalem": [], "Westmere,-aes": [], "Westmere,-pclmulqdq": []}
    expected |= {name: ["aes_ni"] for name in ("Westmere", "Haswell", "Haswell,+vaes,-xsave")}
    expected |= {"Haswell,+vaes": ["aes_ni"]}
    for processor, names in expected.items():
        command = ["qemu-x86_64", "-cpu", processor, tmp_path / "chooser"]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        assert output.split() == names, processor
