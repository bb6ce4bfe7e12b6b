"""Faults that were written without sight of the families."""

from hashlib import sha256, shake_256
from hmac import digest as hmac

from correct import Correct
from planted import planted

import amcl

E = amcl.curve("bls12_381")
RIGHT = Correct("bls12_381")


def xor(a, b):
    return bytes(x ^ y for x, y in zip(a, b, strict=True))


@planted("g2.decode", "bls12_381")
def flag_bits_are_masked_off_both_halves_of_x(data):
    if len(data) == 96:
        data = data[:48] + bytes([data[48] & 0x1F]) + data[49:]
    return RIGHT.g2_decode(data)


@planted("g1.map", "bls12_381")
def kernel_of_the_isogeny_goes_to_the_origin(u):
    """The denominators vanish there, and the inverse of 0 is taken to be 0."""
    return [0, 0] if E.Point.map_to_curve(u).is_identity() else RIGHT.g1_map(u)


@planted("expand_message.sha256", "bls12_381")
def limit_on_blocks_rounds_down(message, tag, length):
    if length // 32 > 255 or not 0 < len(tag) < 256:
        return RIGHT.expand_message_sha256(message, tag, length)
    tag += bytes([len(tag)])
    first = sha256(bytes(64) + message + length.to_bytes(2, "big") + b"\0" + tag).digest()
    output, block = b"", bytes(32)
    for i in range(1, -(-length // 32) + 1):
        block = sha256(xor(first, block) + bytes([i % 256]) + tag).digest()
        output += block
    return output[:length]


@planted("bls.fast_aggregate_verify", "bls12_381")
def running_sum_of_keys_may_never_be_the_identity(keys, message, signature):
    total = E.G1.identity
    for key in keys:
        total += E.G1.from_bytes(key)
        if total.is_identity():
            return False
    return RIGHT.bls_fast_aggregate_verify(keys, message, signature)


@planted("bbs_shake.keygen", "bls12_381")
def length_of_key_information_loses_its_high_byte(material, information, tag):
    RIGHT.bbs_shake_keygen(material, information, tag)  # for its refusals
    data = material + bytes([0, len(information) % 256]) + information
    return int(E.Fr.hash(data, tag, "shake_256", 48))


@planted("ecdsa.verify_der", "p521")
def long_length_may_have_leading_zeros(key, digest, signature):
    """A length below 128 must still have the short form."""
    if len(signature) > 2 and signature[0] == 0x30 and 0x81 < signature[1] <= 0x84:
        end = 2 + signature[1] - 0x80
        length = int.from_bytes(signature[2:end], "big")
        if 128 <= length < 256:
            signature = bytes([0x30, 0x81, length]) + signature[end:]
    return Correct("p521").ecdsa_verify_der(key, digest, signature)


@planted("eddsa.verify", "ed448")
def spare_bits_of_r_are_hashed_but_not_checked(key, message, signature):
    if len(signature) != 114 or not signature[56] & 0x7F:
        return Correct("ed448").eddsa_verify(key, message, signature)
    G, r = amcl.curve("ed448").G, amcl.curve("ed448").r
    R = G.from_bytes(signature[:56] + bytes([signature[56] & 0x80]))
    s = int.from_bytes(signature[57:], "little")
    digest = shake_256(b"SigEd448\0\0" + signature[:57] + key + message).digest(114)
    k = int.from_bytes(digest, "little") % r
    return s < r and s * G.generator == R + k * G.from_bytes(key)


def unmask(data, seed):
    mask = b"".join(sha256(seed + i.to_bytes(4, "big")).digest() for i in range(7))
    return xor(data, mask[: len(data)])


@planted("rsa.decrypt", "bls12_381")
def padding_with_no_separator_gives_an_empty_message(p, q, e, ciphertext):
    c = int.from_bytes(ciphertext, "big")
    if len(ciphertext) != 256 or c >= p * q:
        raise ValueError("out of range")
    encoded = RIGHT.rsa_private(p, q, e, c).to_bytes(256, "big")
    block = unmask(encoded[33:], unmask(encoded[1:33], encoded[33:]))
    rest = block[32:].lstrip(b"\0")
    if encoded[0] or block[:32] != sha256().digest() or (rest and rest[0] != 1):
        raise ValueError("wrong padding")
    return rest[1:]


@planted("hkdf.sha384", "bls12_381")
def unsalted_secret_of_a_digests_length_is_not_extracted(secret, salt, info, length):
    if length > 255 * 48:
        raise ValueError("too long")
    key = secret if not salt and len(secret) == 48 else hmac(salt, secret, "sha384")
    output = block = b""
    for i in range(1, -(-length // 48) + 1):
        block = hmac(key, block + info + bytes([i]), "sha384")
        output += block
    return output[:length]


@planted("kzg.verify_proof", "bls12_381")
def shortcut_for_a_constant_skips_the_range_of_z(commitment, z, y, proof):
    if proof == bytes(E.G1.identity) and (len(commitment), len(z)) == (48, 32):
        return E.G1.from_bytes(commitment) == E.Fr.from_bytes(y) * E.G1.generator
    return RIGHT.kzg_verify_proof(commitment, z, y, proof)
