"""Whether a bundle of certificates loads in linear time."""

from pathlib import Path

from races import race
from timing import Cases, call, scaled

from amcl import x509

METHOD = "Each time is for one certificate of a PEM bundle, so a ratio of 1 is linear time."
SAMPLE = Path(__file__).parent.parent / "tests/stored/root_v1.pem"
ROW, PEER = "Loading a bundle of 2,000", "a bundle of 200"


def bundle(count: int) -> Cases:
    return {ROW: scaled(call(x509.load, SAMPLE.read_bytes() * count), 1 / count)}


TABLE = race(
    "Certificates", METHOD, lambda: bundle(2000), {PEER: lambda: bundle(200)}, {(ROW, PEER): 1.5}
)
