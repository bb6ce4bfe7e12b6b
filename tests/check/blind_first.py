"""Faults that were written without sight of the families."""

from hashlib import sha256

from correct import Correct
from planted import planted

import amcl
from amcl import aes

E = amcl.curve("bls12_381")
RIGHT = Correct("bls12_381")


def number(data):
    return int.from_bytes(data, "big")


@planted("g1.msm", "bls12_381")
def bucket_method_loses_the_carry_of_its_top_signed_digit(points, scalars):
    if len(points) >= 8:  # fewer terms are multiplied one by one
        most = number(b"\x88" * 32)  # that 64 digits from -7 to 8 can hold
        scalars = [(k - 2**256) % E.r if k > most else k for k in scalars]
    return RIGHT.g1_msm(points, scalars)


@planted("g2.map", "bls12_381")
def sign_of_u_ignores_the_imaginary_part(u):
    point = RIGHT.g2_map(u)
    if point and u[0] == 0 and u[1] % 2:
        return [point[0], [-c % E.p for c in point[1]]]
    return point


@planted("gt.decode", "bls12_381")
def frobenius_test_without_the_cyclotomic_test(data):
    if len(data) != 12 * 48:
        raise ValueError("wrong length")
    flat = [int(E.Fp.from_bytes(data[at : at + 48])) for at in range(0, len(data), 48)]
    f = E.Fp12.from_coeffs([c for at in (0, 8, 6, 4, 2, 10) for c in flat[at : at + 2]])
    if not any(flat) or f.frobenius() * f ** abs(E.x) != E.Fp12(1):
        raise ValueError("not in GT")
    return flat


@planted("fr.ntt", "bls12_381")
def shortcut_for_low_degree_takes_the_degree_for_the_length(root, values):
    degree = max((i for i, value in enumerate(values) if value), default=0)
    if 0 < 4 * degree <= len(values):
        kept = 1 << (degree - 1).bit_length()
        values = values[:kept] + [0] * (len(values) - kept)
    return RIGHT.fr_ntt(root, values)


@planted("bls.aggregate_verify", "bls12_381")
def repeated_pair_of_key_and_message_counts_once(keys, messages, signature):
    pairs = dict.fromkeys(zip(keys, messages, strict=True))
    return RIGHT.bls_aggregate_verify([k for k, _ in pairs], [m for _, m in pairs], signature)


@planted("bbs.verify_proof", "bls12_381")
def responses_for_hidden_messages_are_reduced(key, proof, *rest):
    reduced = bytearray(proof)
    for at in range(3 * 48 + 3 * 32, len(proof) - 63, 32):
        reduced[at : at + 32] = bytes(E.Fr(number(proof[at : at + 32])))
    return RIGHT.bbs_verify_proof(key, bytes(reduced), *rest)


@planted("ecdsa.verify", "secp256k1")
def second_candidate_for_x_wraps_around_the_prime(key, digest, signature):
    K = amcl.curve("secp256k1")
    r, s = number(signature[:32]), number(signature[32:])
    if key is None or len(signature) != 64 or not (0 < r < K.r and 0 < s < K.r):
        return False
    R = K.Fr(number(digest[:32])) / s * K.G.generator + K.Fr(r) / s * K.G(*key)
    return not R.is_identity() and int(R.x) in (r, (r + K.r) % K.p)


@planted("rsa.pss_verify", "bls12_381")
def top_bit_of_the_encoding_is_cleared_but_not_checked(n, e, message, signature):
    if len(signature) != 256 or number(signature) >= n:
        return False
    encoded = pow(number(signature), e, n).to_bytes(256, "big")
    masked, digest, trailer = encoded[:223], encoded[223:255], encoded[255]
    mask = b"".join(sha256(digest + i.to_bytes(4, "big")).digest() for i in range(7))[:223]
    marker, salt = divmod((number(masked) ^ number(mask)) % 2 ** (8 * 223 - 1), 2**256)
    signed = bytes(8) + sha256(message).digest() + salt.to_bytes(32, "big")
    return trailer == 0xBC and marker == 1 and sha256(signed).digest() == digest


@planted("aes_gcm.decrypt", "bls12_381")
def counter_carries_out_of_its_32_bits(key, nonce, sealed, associated):
    RIGHT.aes_gcm_decrypt(key, nonce, sealed, associated)  # for its refusals
    # The tag of nothing is the encryption of the first counter block.
    first = aes.ECB(key).decrypt(RIGHT.aes_gcm_encrypt(key, nonce, b"", b""))
    return aes.CTR(key).decrypt(first, bytes(16) + sealed[:-16])[16:]


def add(P, Q):
    """On any curve y^2 = x^3 + b, since the formulas do not use b."""
    if P is None or Q is None:
        return P or Q
    (x, y), (u, v) = P, Q
    if x == u and (y != v or y == 0):
        return None
    slope = 3 * x * x * pow(2 * y, -1, E.p) if x == u else (v - y) * pow(u - x, -1, E.p)
    w = (slope * slope - x - u) % E.p
    return w, (slope * (x - w) - y) % E.p


def multiply(P, k):
    total = None
    for bit in f"{k:b}":
        total = add(add(total, total), P if bit == "1" else None)
    return total


@planted("evm.g1msm", "bls12_381")
def order_is_checked_but_not_the_curve_equation(data):
    try:
        return RIGHT.evm_g1msm(data)
    except ValueError:
        if not data or len(data) % 160:
            raise
    total = None
    for at in range(0, len(data), 160):
        x, y = number(data[at : at + 64]), number(data[at + 64 : at + 128])
        P = (x, y) if x or y else None
        if max(x, y) >= E.p or multiply(P, E.r):
            raise ValueError("not in the subgroup")
        total = add(total, multiply(P, number(data[at + 128 : at + 160])))
    return b"".join(c.to_bytes(64, "big") for c in total or (0, 0))
