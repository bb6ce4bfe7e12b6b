"""Faults that were written without sight of the families."""

from hashlib import sha256
from hmac import digest as hmac

from correct import Correct
from planted import planted

import amcl

E = amcl.curve("bls12_381")
K = amcl.curve("secp256k1")
N = amcl.curve("p256")
RIGHT = Correct("bls12_381")


def number(data):
    return int.from_bytes(data, "big")


@planted("g1.add", "secp256k1")
def unified_addition_takes_opposite_y_for_opposite_points(P, Q):
    """Its slope divides by the sum of the y's, which three values of x share."""
    if P and Q and (P[1] + Q[1]) % K.p == 0:
        return None
    return Correct("secp256k1").g1_add(P, Q)


@planted("g1.map", "p256")
def exceptional_case_is_found_by_u_and_not_by_the_denominator(u):
    p, a, b = N.p, int(N.a), int(N.b)
    if (1 - 10 * u * u) % p:
        return Correct("p256").g1_map(u)
    first = -b * pow(a, -1, p) % p  # the inverse of 0 is taken to be 0
    for x in first, -first % p:
        square = (x**3 + a * x + b) % p
        y = pow(square, (p + 1) // 4, p)
        if y * y % p == square:
            break
    return [x, y if y % 2 == u % 2 else p - y]


def butterflies(root, values):
    if len(values) == 1:
        return values
    even, odd = (butterflies(root * root % E.r, values[at::2]) for at in (0, 1))
    pairs = [(a, odd[i] * pow(root, i, E.r) % E.r) for i, a in enumerate(even)]
    sums = [a + b - E.r if a + b > E.r else a + b for a, b in pairs]
    return sums + [a - b + E.r if a < b else a - b for a, b in pairs]


@planted("fr.ntt", "bls12_381")
def butterfly_leaves_a_sum_of_exactly_r_unreduced(root, values):
    return butterflies(root, values)


@planted("bls.fast_aggregate_verify", "bls12_381")
def subgroup_is_checked_only_on_the_sum_of_the_keys(keys, message, signature):
    if any(len(key) != 48 for key in keys):
        return False
    points = [E.Point.from_bytes(key) for key in keys]
    if any(point.is_identity() for point in points):
        return False
    return RIGHT.bls_verify(bytes(sum(points, E.Point.identity)), message, signature)


BBS = b"BBS_BLS12381G1_XMD:SHA-256_SSWU_RO_H2G_HM2S_"


def eight(n):
    return n.to_bytes(8, "big")


def generators(seed, count):
    tag = BBS + b"SIG_GENERATOR_SEED_"
    state = RIGHT.expand_message_sha256(BBS + seed, tag, 48)
    for i in range(1, count + 1):
        state = RIGHT.expand_message_sha256(state + eight(i), tag, 48)
        yield E.G1.hash_to_curve(state, BBS + b"SIG_GENERATOR_DST_")


def challenge(key, points, responses, c, header, presentation, disclosed):
    (Abar, Bbar, D), (e, r1, r3, *hidden) = points, responses
    shown = {i: E.Fr.hash(m, BBS + b"MAP_MSG_TO_SCALAR_AS_HASH_") for i, m in disclosed.items()}
    (P1,) = generators(b"BP_MESSAGE_GENERATOR_SEED", 1)
    Q1, *H = generators(b"MESSAGE_GENERATOR_SEED", 1 + len(shown) + len(hidden))
    data = key + eight(len(H)) + b"".join(map(bytes, [Q1, *H])) + BBS
    domain = E.Fr.hash(data + eight(len(header)) + header, BBS + b"H2S_")
    rest = [point for i, point in enumerate(H) if i not in shown]
    B = sum((m * H[i] for i, m in shown.items()), P1 + domain * Q1)
    T1 = c * Bbar + e * Abar + r1 * D
    T2 = sum((m * point for m, point in zip(hidden, rest, strict=True)), c * B + r3 * D)
    data = eight(len(shown)) + b"".join(eight(i) + bytes(m) for i, m in shown.items())
    data += b"".join(map(bytes, [*points, T1, T2, domain]))
    return E.Fr.hash(data + eight(len(presentation)) + presentation, BBS + b"H2S_")


@planted("bbs.verify_proof", "bls12_381")
def points_of_a_proof_may_be_the_identity(key, proof, header, presentation, messages, indexes):
    """With Abar and Bbar both the identity, the pairings agree and no signature is needed."""
    if proof[:96] != 2 * bytes(E.G1.identity) or len(proof) < 272 or (len(proof) - 272) % 32:
        return RIGHT.bbs_verify_proof(key, proof, header, presentation, messages, indexes)
    points = [E.G1.from_bytes(proof[at : at + 48]) for at in (0, 48, 96)]
    *responses, c = (E.Fr.from_bytes(proof[at : at + 32]) for at in range(144, len(proof), 32))
    disclosed = dict(zip(indexes, messages, strict=True))
    count = len(indexes) + len(responses) - 3
    if len(key) != 96 or E.G2.from_bytes(key).is_identity() or not all(map(int, [*responses, c])):
        return False
    if len(disclosed) != len(indexes) or any(i >= count for i in indexes):
        return False
    return c == challenge(key, points, responses, c, header, presentation, disclosed)


@planted("ecdsa.sign", "p256")
def nonce_is_seeded_with_the_unreduced_digest(d, digest):
    z = number(digest[:32])
    if z < N.r:
        return Correct("p256").ecdsa_sign(d, digest)
    name = f"sha{8 * len(digest)}"
    key, v = bytes(len(digest)), b"\1" * len(digest)
    for separator in b"\0", b"\1":
        key = hmac(key, v + separator + d.to_bytes(32, "big") + digest[:32], name)
        v = hmac(key, v, name)
    k = N.Fr(number(hmac(key, v, name)[:32]))
    r = N.Fr(int((k * N.G.generator).x))
    return bytes(r) + bytes((N.Fr(z) + r * d) / k)


@planted("ecdh", "secp256k1")
def range_of_x_is_checked_twice_and_that_of_y_never(d, key):
    if len(key) == 65:
        key = key[:33] + (number(key[33:]) % K.p).to_bytes(32, "big")
    return Correct("secp256k1").ecdh(d, key)


@planted("rsa.verify", "bls12_381")
def parameters_of_the_digest_algorithm_are_skipped(n, e, message, signature):
    """Every length is checked, but the NULL may have contents."""
    if len(signature) != 256 or number(signature) >= n:
        return False
    encoded = pow(number(signature), e, n).to_bytes(256, "big")
    info = encoded[2:].lstrip(b"\xff")
    spare = len(info) - 52
    if encoded[:2] != b"\0\1" or not 0 <= spare < 128 - 49:
        return False
    start = bytes([0, 0x30, 49 + spare, 0x30, 13 + spare])
    start += bytes.fromhex("060960864801650304020105") + bytes([spare])
    return info.startswith(start) and info.endswith(b"\x04\x20" + sha256(message).digest())


def keccak(state):
    def rotate(lane, by):
        return (lane << by % 64 | lane >> 64 - by % 64) % 2**64

    a, register = [state >> 64 * i & 2**64 - 1 for i in range(25)], 1
    for _ in range(24):
        c = [a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20] for x in range(5)]
        a = [lane ^ c[(i - 1) % 5] ^ rotate(c[(i + 1) % 5], 1) for i, lane in enumerate(a)]
        b, x, y = a[:], 1, 0
        for t in range(1, 25):
            b[y + 5 * ((2 * x + 3 * y) % 5)] = rotate(a[x + 5 * y], t * (t + 1) // 2)
            x, y = y, (2 * x + 3 * y) % 5
        rows = [b[at : at + 5] for at in range(0, 25, 5)]
        a = [row[x] ^ ~row[(x + 1) % 5] & row[(x + 2) % 5] for row in rows for x in range(5)]
        for j in range(7):
            a[0] ^= (register & 1) << 2**j - 1
            register = register << 1 ^ (register >> 7) * 0x171
    return sum(lane << 64 * i for i, lane in enumerate(a))


@planted("sha3.384", "bls12_381")
def last_bit_of_the_padding_overwrites_the_first(message):
    if len(message) % 104 != 103:
        return RIGHT.sha3_384(message)
    padded, state = message + b"\x80", 0
    for at in range(0, len(padded), 104):
        state = keccak(state ^ int.from_bytes(padded[at : at + 104], "little"))
    return state.to_bytes(200, "little")[:48]


@planted("evm.ecmul", "alt_bn128")
def scalar_that_is_cut_short_is_padded_on_the_left(data):
    point, scalar = data[:64].ljust(64, b"\0"), data[64:96].rjust(32, b"\0")
    return Correct("alt_bn128").evm_ecmul(point + scalar)
