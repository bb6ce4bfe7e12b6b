"""Whether a bundle of certificates loads in linear time."""

from pathlib import Path

from timing import case, duration, interleaved_minima, verdict

from amcl import x509

SAMPLE = Path(__file__).parent.parent / "tests/stored/root_v1.pem"
SMALL, LARGE, SLACK = 200, 2000, 1.5


def report() -> bool:
    cases = {
        n: case("load(data)", load=x509.load, data=SAMPLE.read_bytes() * n) for n in (SMALL, LARGE)
    }
    each = {n: time / n for n, time in interleaved_minima(cases, 5, 5).items()}
    met = each[LARGE] <= SLACK * each[SMALL]
    times = ", ".join(f"{duration(time)} in a bundle of {n}" for n, time in each.items())
    print(f"A certificate loads in {times}; linear: {verdict(met)}")
    return met
