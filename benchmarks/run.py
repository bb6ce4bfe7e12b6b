"""Prints amcl's time beside each peer's, and the ratio. Exits 1 if a target is missed.

Each back end runs in a process of its own, with the peers. Run it on an idle machine.
"""

import argparse
import os
import platform
import subprocess
import sys

import bundles
import checking
import commitments
import iot
import pairings
import polynomials
import rsa_keys
import scaling
from timing import processor

import amcl
import schemes
import symmetric
from amcl._native import available_backends


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300, help="turns for each case (300)")
    rounds = parser.parse_args().rounds
    if not os.environ.get("AMCL_BACKEND"):
        command = [sys.executable, *sys.argv]
        runs = [
            subprocess.run(command, env=os.environ | {"AMCL_BACKEND": name})
            for name in available_backends()
        ]
        return int(any(run.returncode for run in runs))
    print(f"{amcl.backend()} back end, {processor()}, Python {platform.python_version()}")
    met = pairings.report(rounds) & scaling.report()
    if amcl.backend() == "portable":
        met &= schemes.report(rounds) & rsa_keys.report(rounds)
        met &= bundles.report() & polynomials.report()
    if amcl.backend() == available_backends()[0]:
        met &= checking.report()
    commitments.report()
    iot.report(rounds)
    symmetric.report()
    print()
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
