"""Times the core's pairing beside the reference's, in Chromium. Exits 1 if the target is missed.

Its arguments are the site and a Pyodide distribution. `make test-browser` builds both and runs it.
"""

import sys
from ast import literal_eval
from pathlib import Path

import timing
from lite import Notebook, chromium, published  # type: ignore[import-not-found]

LEAST_RATIO = 100
RACE = """
import amcl, amcl_reference

curves = amcl.curve("bls12_381"), amcl_reference.curve("bls12_381")
pairs = [(E.pairing, 5 * E.G1.generator, 7 * E.G2.generator) for E in curves]
assert len({bytes(pairing(P, Q)) for pairing, P, Q in pairs}) == 1
cases = [call(*each) for each in pairs]
print([*interleaved_minima(cases, rounds=500, least_turns=10).values()])
"""


def main(site: Path, pyodide: Path) -> int:
    with published(site, pyodide) as (url, _), chromium() as browser:
        notebook = Notebook(browser.new_page(), url, "1-digits.ipynb")
        notebook.run(Path(timing.__file__).read_text(encoding="utf-8"))
        core, reference = literal_eval(notebook.run(RACE))
        print(f"A bls12_381 pairing in Chromium {browser.version}, on {timing.processor()}")
    ratio = reference / core
    print(f"The core takes {timing.duration(core)} and the reference {timing.duration(reference)}.")
    print(f"That is 1/{ratio:.0f}; under 1/{LEAST_RATIO}: {timing.verdict(ratio > LEAST_RATIO)}")
    return int(ratio <= LEAST_RATIO)


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
