"""The core's pairing beside the reference's, in a notebook in Chromium.

`.ci/platforms/browser --benchmark` builds the site and runs this.
"""

import sys
from ast import literal_eval
from pathlib import Path

import timing
from lite import Notebook, chromium, serving  # type: ignore[import-not-found]

LEAST_RATIO = 100
RACE = """
import amcl, amcl_reference

curves = amcl.curve("bls12_381"), amcl_reference.curve("bls12_381")
pairs = [(E.pairing, 5 * E.G1.generator, 7 * E.G2.generator) for E in curves]
assert len({bytes(pairing(P, Q)) for pairing, P, Q in pairs}) == 1
cases = [call(*each) for each in pairs]
print([*interleaved_minima(cases, rounds=500, least_turns=10).values()])
"""


def main(site: Path) -> None:
    with serving(site) as server, chromium() as browser:
        notebook = Notebook(browser.new_page(), server.url, "1-digits.ipynb")
        notebook.run(Path(timing.__file__).read_text(encoding="utf-8"))
        core, reference = literal_eval(notebook.run(RACE))
        print(f"A bls12_381 pairing in Chromium {browser.version}, on {timing.processor()}")
    ratio = reference / core
    print(f"The core takes {timing.duration(core)} and the reference {timing.duration(reference)}.")
    print(f"That is 1/{ratio:.0f}; under 1/{LEAST_RATIO}: {timing.verdict(ratio > LEAST_RATIO)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
