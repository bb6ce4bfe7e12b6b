"""RSA's signing with other values of M and other windows. Each is compiled on demand."""

from collections.abc import Iterator

from peers import MSG
from races import PORTABLE
from rsa_keys import SIZES, key_of, theirs
from tables import Cell, Table
from timing import call, interleaved_minima, one_core

from amcl import rsa
from amcl._native import rsa as native
from amcl._native.library import OtherBuild
from amcl.toolkit.rsa_builds import compile_rsa

METHOD = "Each cell is the time to sign, over cryptography's. A window of 1 is the ladder."
BUILDS = (256, 4), (512, 4), (1024, 4), (1024, 5), (1024, 1)


def measure(rounds: int) -> Iterator[Cell]:
    peer, cases = theirs(), {}
    for m, window in BUILDS:
        native.core = OtherBuild(compile_rsa(RSA_BLOCK_BITS=m, RSA_WINDOW_BITS=window))
        for bits in SIZES:
            key = rsa.PrivateKey.from_numbers(key_of(bits).p, key_of(bits).q)
            cases[m, window, bits] = call(key.sign, MSG, "pkcs1v15")
    with one_core():
        times = interleaved_minima([*peer.values(), *cases.values()], rounds, least_turns=30)
    for (m, window, bits), each in cases.items():
        ratio = times[each] / times[peer[f"RSA-{bits} sign"]]
        yield Cell((str(m), str(window)), f"{bits:,} bits", f"{ratio:.2f}")


TABLE = Table("RSA's block and window", METHOD, measure, PORTABLE, headings=("M", "Window"))
