"""Whether a bundle of certificates loads in linear time."""

from pathlib import Path

from races import race
from timing import Cases, case

from amcl import x509

METHOD = "The same certificates come in one PEM bundle and in ten, so a ratio of 1 is linear time."
SAMPLE = Path(__file__).parent.parent / "tests/stored/root_v1.pem"
ROW, PEER = "Loading a bundle of 2,000", "ten bundles of 200"


def bundles(count: int) -> Cases:
    each = SAMPLE.read_bytes() * (2000 // count)
    return {ROW: case("[*map(load, bundles)]", load=x509.load, bundles=[each] * count)}


TABLE = race(
    "Certificates", METHOD, lambda: bundles(1), {PEER: lambda: bundles(10)}, {(ROW, PEER): 1.5}
)
