"""A whole Groth16 proof, by amcl.groth16 and by gnark."""

import squarings
from gnark_peer import SOURCE, if_go_is_installed, job, version
from kept_keys import kept_key
from lane_targets import for_this_backend
from races import EVERY_BACKEND, race
from timing import Cases

ROW, PEER, DOMAIN = "Groth16 proof, 2¹⁶", "gnark", 1 << 16
METHOD = f"""
[`amcl.groth16`](groth16.md) proves a chain of {squarings.length(DOMAIN):,} squarings on alt_bn128,
which fills a domain of 2¹⁶. The peer is {version(PEER)} on {version("gnark-crypto")}, with
`GOMAXPROCS=1`. Each side has its key in memory. amcl's time includes verifying the proof, and
gnark's includes working out the wires from the first, whose values amcl is given.
"""


def ours() -> Cases:
    return {ROW: squarings.proving(DOMAIN)}


def theirs() -> Cases:
    count, values = squarings.length(DOMAIN), squarings.witness(DOMAIN)
    ends = values.take([squarings.FIRST, squarings.LAST]).to_bytes()
    keys = kept_key(f"{count}.gnark", [SOURCE / "proof.go", SOURCE / "go.mod"])
    inputs = count.to_bytes(8, "big"), ends, bytes(keys)
    return {ROW: job("proof", *inputs, gives=DOMAIN.to_bytes(8, "big"))}


TARGETS = for_this_backend(PEER, {ROW: (0.65, 0.9)})
TABLE = race("Proofs", METHOD, ours, {PEER: if_go_is_installed(theirs)}, TARGETS, EVERY_BACKEND, 3)
