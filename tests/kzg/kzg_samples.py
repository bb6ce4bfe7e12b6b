"""A KZG setup from a secret that we know, and blobs and bad bytes to try on it."""

import random
from functools import cache

from hypothesis import strategies as st

import amcl
from support import residues

E = amcl.curve("bls12_381")
R, SECRET = E.r, 1927409816240961209460912649124


def scalar(n):
    return int(n).to_bytes(32, "big")


def point(n):
    return bytes(n * E.G1.generator)


def root(i, n=4096):
    """Place i among the n-th roots of unity, in Ethereum's order."""
    return pow(7, (R - 1) // n * int(f"{i:0{n.bit_length() - 1}b}"[::-1], 2), R)


def blob_of(values):
    return b"".join(map(scalar, values))


def changed(data, at, value):
    return data[: 32 * at] + scalar(value) + data[32 * at + 32 :]


@cache
def known_setup():
    """The tests share it, so that its tables are built once."""
    return amcl.kzg.Setup.insecure(SECRET)


@cache
def setup_lines():
    powers = [pow(SECRET, i, R) for i in range(4096)]
    P, Q = E.G1.generator, E.G2.generator
    lists = P.batch_mul(E.Fr.ntt(powers, inverse=True)), Q.batch_mul(powers[:65])
    points = [*lists[0], *lists[1], *P.batch_mul(powers)]
    return ("4096", "65", *(bytes(p).hex() for p in points))


@cache
def cells_and_proofs(name):
    return known_setup().compute_cells_and_kzg_proofs(BLOBS[name])


BLOBS = {
    "zero": bytes(131072),
    "constant": scalar(2) * 4096,
    "largest": scalar(R - 1) * 4096,
    "one value": changed(bytes(131072), 3211, 1),
    "top degree": blob_of(pow(root(i), -1, R) for i in range(4096)),
    "ordinary": blob_of(pow(3, i * i + 200, R) for i in range(4096)),
}
ZS = {"0": 0, "1": 1, "-1": R - 1, "a root": root(3211), "an 8192nd root": root(4097, 8192), "5": 5}

IDENTITY = b"\xc0" + bytes(47)
BAD_POINTS = {
    "empty": b"",
    "short": point(1)[:-1],
    "long": point(1) + b"\0",
    "uncompressed": E.G1.generator.to_bytes(compressed=False),
    "no flags": bytes(48),
    "off the curve": b"\x80" + (1).to_bytes(47, "big"),
    "outside the subgroup": bytes(E.Point.lift_x(4)),
    "of order 3": b"\x80" + bytes(47),
    "x of p": (E.p | 1 << 383).to_bytes(48, "big"),
    "the identity with a sign": b"\xe0" + bytes(47),
    "the identity with an x": IDENTITY[:-1] + b"\1",
}
BAD_SCALARS = {
    "empty": b"",
    "short": bytes(31),
    "long": bytes(33),
    "r": scalar(R),
    "all ones": b"\xff" * 32,
}


def spoiled(data):
    """Bad versions of a blob or a cell."""
    return {
        "empty": b"",
        "a byte short": data[:-1],
        "a value short": data[:-32],
        "a value long": data + bytes(32),
        "r first": changed(data, 0, R),
        "all ones last": data[:-32] + b"\xff" * 32,
    }


@st.composite
def blobs(draw):
    """A named or a random blob, with a few values changed."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    uniform = blob_of(rng.randrange(R) for _ in range(4096))
    blob = draw(st.sampled_from([None, None, None, *BLOBS]).map(lambda n: BLOBS.get(n, uniform)))
    for at, value in draw(st.lists(st.tuples(st.integers(0, 4095), residues(R)), max_size=3)):
        blob = changed(blob, at, value % R)
    return blob
