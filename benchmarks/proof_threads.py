"""What a second thread gains in a Groth16 proof."""

from proofs import DOMAIN
from races import DEFAULT_BACKEND, race
from squarings import proving

METHOD = "The same proof is made with `threads=2` on two cores, so the best ratio is 0.5."
ROW, PEER, LEAST_SPEED_UP = "Groth16 proof, 2¹⁶, in two threads", "one thread", 1.6

TABLE = race(
    "A proof in two threads",
    METHOD,
    lambda: {ROW: proving(DOMAIN, threads=2)},
    {PEER: lambda: {ROW: proving(DOMAIN)}},
    {(ROW, PEER): 1 / LEAST_SPEED_UP},
    DEFAULT_BACKEND,
    on_one_core=False,
)
