"""What each method must give, as computed by the Python package."""

from collections.abc import Iterator
from enum import Enum
from hashlib import sha256
from typing import Any

from amcl_reference.schemes import mpin as mpin_algebra

from ... import bls, ec, eddsa, mpin, xdh
from ...rng import Drbg
from ..api.model import Api

MESSAGE, OTHER, TAG = b"a message", b"another message", b"A-TAG"


class Outcome(Enum):
    """What a call gives when it is not one known value."""

    VARIES = "varies"
    INVALID = "invalid"
    LENGTH = "length"
    NULL = "null"


Answer = tuple[str, tuple[Any, ...], Any]
"""The path of a method, its arguments with any receiver first, and its result."""


def _drawn(E: Any, count: int) -> list[Any]:
    rng = Drbg(MESSAGE)
    return [E.Fr.random(nonzero=True, rng=rng) for _ in range(count)]


def _scalars(E: Any) -> Iterator[Answer]:
    a, b = _drawn(E, 2)
    yield "Scalar.random", (), Outcome.VARIES
    yield "Scalar.reduce", (9 * MESSAGE,), E.Fr(int.from_bytes(9 * MESSAGE, "big"))
    yield "Scalar.add", (a, b), a + b
    yield "Scalar.sub", (a, b), a - b
    yield "Scalar.mul", (a, b), a * b
    yield "Scalar.invert", (a,), 1 / a
    yield "Scalar.invert", (E.Fr(0),), Outcome.INVALID
    yield "Scalar.from_bytes", (E.r.to_bytes(len(bytes(a)), "big"),), Outcome.INVALID


def _off_the_curve(G: Any, P: Any) -> bytes:
    """The point's bytes, with a change in the middle that the package refuses."""
    data = bytearray(bytes(P))
    for _ in range(255):
        data[len(data) // 2] = (data[len(data) // 2] + 1) % 256
        try:
            G.from_bytes(data)
        except ValueError:
            break
    return bytes(data)


def _point_type(api: Api, name: str, G: Any, P: Any) -> Iterator[Answer]:
    yield f"{name}.from_bytes", (_off_the_curve(G, P),), Outcome.INVALID
    if name.endswith("Key"):
        identity = bytes(G.identity).ljust(api.types[name].size, b"\0")
        yield f"{name}.from_bytes", (identity,), Outcome.INVALID
    if f"{name}.to_compressed" in api.methods:
        compressed = P.to_bytes(compressed=True)
        yield f"{name}.to_compressed", (P,), compressed
        yield f"{name}.from_compressed", (compressed,), P
        yield f"{name}.from_compressed", (b"\7" + compressed[1:],), Outcome.INVALID


def _group(api: Api, E: Any, name: str, G: Any) -> Iterator[Answer]:
    a, b = _drawn(E, 2)
    P, Q = a * G.generator, b * G.generator
    yield from _point_type(api, name, G, P)
    yield f"{name}.generator", (), G.generator
    yield f"{name}.mul_generator", (a,), P
    yield f"{name}.mul", (P, b), b * P
    if E.form != "montgomery":
        yield f"{name}.identity", (), G.identity
        yield f"{name}.add", (P, Q), P + Q
        yield f"{name}.add", (P, -P), G.identity
        yield f"{name}.add", (G.identity, P), P
        yield f"{name}.neg", (P,), -P
    if E.form != "ristretto":
        coordinates = bytes(P.x) + (b"" if E.form == "montgomery" else bytes(P.y))
        yield f"{name}.coordinates", (P,), coordinates
        yield f"{name}.from_coordinates", (coordinates,), P
        yield f"{name}.from_coordinates", (b"\xff" * len(coordinates),), Outcome.INVALID
    if f"{name}.hash" in api.methods:
        yield f"{name}.hash", (MESSAGE, TAG), G.hash_to_curve(MESSAGE, TAG)
        yield f"{name}.hash", (b"", TAG), G.hash_to_curve(b"", TAG)
        yield f"{name}.hash", (MESSAGE, b""), Outcome.INVALID


def _pairing(E: Any) -> Iterator[Answer]:
    (a, b), P, Q = _drawn(E, 2), E.G1.generator, E.G2.generator
    g = E.pairing(a * P, Q)
    yield "pairing", (a * P, Q), g
    yield "multi_pairing", ([a * P, P, P], [Q, b * Q, Q]), E.pairing(P, Q) ** (a + b + 1)
    yield "multi_pairing", ([], []), E.GT.identity
    yield "multi_pairing", ([P, P], [Q]), Outcome.LENGTH
    yield "pairing_check", ([a * P, -P], [Q, a * Q]), True
    yield "pairing_check", ([a * P], [Q]), False
    yield "GT.identity", (), E.GT.identity
    yield "GT.mul", (g, g**b), g ** (b + 1)
    yield "GT.pow", (g, b), g**b
    yield "GT.from_bytes", (bytes(len(bytes(g))),), Outcome.INVALID


def _key_pair(api: Api, prefix: str, G: Any, k: Any) -> Iterator[Answer]:
    yield f"{prefix}SecretKey.generate", (), Outcome.VARIES
    yield f"{prefix}SecretKey.public_key", (k,), k * G.generator
    yield f"{prefix}SecretKey.from_bytes", (k - k,), Outcome.INVALID
    yield from _point_type(api, f"{prefix}PublicKey", G, k * G.generator)


def _bls(api: Api, E: Any, prefix: str, keys: str) -> Iterator[Answer]:
    secret, key, signature = (prefix + each for each in ("SecretKey", "PublicKey", "Signature"))
    (a, b), default = _drawn(E, 2), bls.Scheme(E, keys=keys)
    A, B, S, T = (*map(default.public_key, (a, b)), *(default.sign(k, MESSAGE) for k in (a, b)))
    yield from _key_pair(api, prefix, getattr(E, keys), a)
    yield from _point_type(api, signature, E.G2 if keys == "G1" else E.G1, S)
    yield f"{secret}.derive", (4 * MESSAGE,), default.keygen(4 * MESSAGE)
    yield f"{secret}.derive", (MESSAGE,), Outcome.INVALID
    yield f"{key}.aggregate", (A, A), 2 * A
    yield f"{key}.aggregate", (A, -A), Outcome.INVALID
    yield f"{signature}.aggregate", (S, S), 2 * S
    yield f"{signature}.verify_all", (S + T, [A, B], [MESSAGE, MESSAGE]), True
    yield f"{signature}.verify_all", (S, [A, B], [MESSAGE]), Outcome.LENGTH
    schemes = {
        (): default,
        ("aug", b""): bls.Scheme(E, "aug", keys),
        ("basic", TAG): bls.Scheme(E, "basic", keys, dst=TAG),
    }
    for chosen, scheme in schemes.items():
        end, S, T = "_with" if chosen else "", scheme.sign(a, MESSAGE), scheme.sign(b, OTHER)
        yield f"{secret}.sign{end}", (a, MESSAGE, *chosen), S
        yield f"{key}.verify{end}", (A, MESSAGE, S, *chosen), True
        yield f"{key}.verify{end}", (A, OTHER, S, *chosen), False
        yield f"{signature}.verify_all{end}", (S + T, [A, B], [MESSAGE, OTHER], *chosen), True
        yield f"{signature}.verify_all{end}", (S + T, [A, B], [OTHER, b""], *chosen), False
    for tag, scheme in {(): default, (TAG,): bls.Scheme(E, keys=keys, pop_dst=TAG)}.items():
        end, proof = "_with" if tag else "", scheme.pop_prove(a)
        yield f"{secret}.prove_possession{end}", (a, *tag), proof
        yield f"{key}.verify_possession{end}", (A, proof, *tag), True
        yield f"{key}.verify_possession{end}", (A, -proof, *tag), False


def _mpin(E: Any) -> Iterator[Answer]:
    s, x, y, rho, omega = _drawn(E, 5)
    profile = mpin.Profile(E)
    A, D, sQ = profile.identity_point(MESSAGE), profile.day_point(MESSAGE, 7), s * E.G2.generator
    V, mistyped = (mpin_algebra.response(s * A, A, s * D, error, x, y) for error in (0, -12))
    UT, R, W = x * (A + D), rho * A, omega * (A + D)
    key = mpin_algebra.server_key(
        sQ, A, UT, omega, mpin_algebra.transcript(MESSAGE, UT, V, y, R, W), R
    )
    answers: list[Answer] = [
        ("MpinPoint.of_identity", (MESSAGE,), A),
        ("MpinPoint.of_day", (MESSAGE, 7), D),
        ("MpinPoint.of_day", (MESSAGE, -1), Outcome.INVALID),
        ("MpinPoint.mul", (A, s), s * A),
        ("MpinPoint.add", (A, D), A + D),
        ("MpinPoint.add_pin", (D, A, -1234), D - 1234 * A),
        ("MpinPoint.add_pin", (D, A, 2**32 + 1), Outcome.INVALID),
        ("MpinPoint.respond", (s * (A + D), x, y), V),
        ("MpinServerSecret.share", (s,), sQ),
        ("MpinServerSecret.add", (sQ, sQ), 2 * sQ),
        ("MpinServerSecret.check", (sQ, A + D, UT, y, V), True),
        ("MpinServerSecret.check", (sQ, A + D, UT, y, mistyped), False),
        ("mpin_challenge", (OTHER, TAG), E.Fr(mpin_algebra.one_pass_challenge(E, OTHER, TAG))),
        ("mpin_client_key", (MESSAGE, UT, y, V, R, W, s * A, x, rho), key),
        ("mpin_server_key", (MESSAGE, UT, y, V, R, W, A, sQ, omega), key),
    ]
    # On a toy curve, several PINs would explain one login.
    if E.r > 20_000:
        answers.append(("MpinServerSecret.pin_error", (sQ, A, A + D, UT, x * A, y, mistyped), -12))
    answers.append(("MpinServerSecret.pin_error", (sQ, A, A, UT, -y * A, y, V), Outcome.INVALID))

    def encoded(value: Any) -> Any:
        return profile.encode(value) if isinstance(value, (type(A), type(sQ))) else value

    for path, arguments, result in answers:
        yield path, tuple(map(encoded, arguments)), encoded(result)
    for name, P in (("MpinPoint", A), ("MpinServerSecret", sQ)):
        yield (
            f"{name}.from_bytes",
            (encoded(P)[:-1] + bytes([encoded(P)[-1] ^ 1]),),
            Outcome.INVALID,
        )


def _ec(api: Api, E: Any) -> Iterator[Answer]:
    a, b = _drawn(E, 2)
    secret, other = (ec.PrivateKey.from_int(E, k) for k in (a, b))
    key, raw, der = secret.public_key, secret.sign(MESSAGE, format="raw"), secret.sign(MESSAGE)
    digest, sealed = ec._hash(E, None).digest(MESSAGE), key.encrypt(MESSAGE, rng=Drbg(TAG))
    yield from _key_pair(api, "", E.G, a)
    yield "SecretKey.exchange", (a, other.public_key), secret.exchange(other.public_key)
    for end, signed in (("", MESSAGE), ("_digest", digest)):
        yield f"SecretKey.sign{end}", (a, signed), raw
        yield f"PublicKey.verify{end}", (key, signed, raw), True
        yield f"PublicKey.verify{end}", (key, signed[::-1], raw), False
    yield "Signature.to_der", (raw,), der
    yield "Signature.from_der", (der,), raw
    yield "Signature.from_der", (der + b"\0",), Outcome.INVALID
    yield "PublicKey.encrypt", (key, MESSAGE), Outcome.VARIES
    yield "SecretKey.decrypt", (a, sealed), MESSAGE
    yield "SecretKey.decrypt", (a, sealed[:-1]), Outcome.INVALID
    yield "SecretKey.decrypt", (a, b""), Outcome.INVALID


def _eddsa(api: Api, E: Any) -> Iterator[Answer]:
    secret = eddsa.PrivateKey.generate(E, Drbg(TAG))
    key, signature = secret.public_key, secret.sign(MESSAGE)
    yield from _point_type(api, "EddsaPublicKey", E.G, E.G.generator)
    yield "EddsaSecretKey.generate", (), Outcome.VARIES
    yield "EddsaSecretKey.public_key", (secret,), key
    yield "EddsaSecretKey.sign", (secret, MESSAGE), signature
    yield "EddsaPublicKey.verify", (key, MESSAGE, signature), True
    yield "EddsaPublicKey.verify", (key, OTHER, signature), False


def _xdh(E: Any) -> Iterator[Answer]:
    secret, other = (xdh.PrivateKey.generate(E, Drbg(seed)) for seed in (TAG, OTHER))
    yield "XdhSecretKey.generate", (), Outcome.VARIES
    yield "XdhSecretKey.public_key", (secret,), secret.public_key
    yield "XdhSecretKey.exchange", (secret, other.public_key), secret.exchange(other.public_key)
    yield "XdhSecretKey.exchange", (secret, bytes(len(bytes(secret)))), Outcome.INVALID


def _rsa(key: Any, size: int) -> Iterator[Answer]:
    secret = b"".join(prime.to_bytes(size // 2, "big") for prime in (key.p, key.q))
    n, digest = key.n.to_bytes(size, "big"), sha256(MESSAGE).digest()
    pss, old = (key.sign(MESSAGE, padding=each, rng=Drbg(TAG)) for each in ("pss", "pkcs1v15"))
    yield "SecretKey.generate", (), Outcome.VARIES
    yield "SecretKey.from_bytes", (bytes(size),), Outcome.INVALID
    yield "SecretKey.public_key", (secret,), n
    yield "PublicKey.encrypt", (n, MESSAGE), Outcome.VARIES
    yield "PublicKey.encrypt", (n, bytes(size - 65)), Outcome.INVALID
    yield "SecretKey.decrypt", (secret, key.public_key.encrypt(MESSAGE, rng=Drbg(TAG))), MESSAGE
    yield "SecretKey.decrypt", (secret, pss), Outcome.INVALID
    yield "SecretKey.sign", (secret, MESSAGE), Outcome.VARIES
    yield "PublicKey.verify", (n, MESSAGE, pss), True
    yield "PublicKey.verify", (n, MESSAGE, old), False
    for end, signed in (("with", MESSAGE), ("digest", digest)):
        yield f"SecretKey.sign_{end}", (secret, signed, "pkcs1v15"), old
        yield f"PublicKey.verify_{end}", (n, signed, pss, "pss"), True
        yield f"PublicKey.verify_{end}", (n, signed, pss, "pkcs1v15"), False


def answers(api: Api, subject: Any) -> Iterator[Answer]:
    """The subject is a curve, or a secret key of RSA."""
    if "Scalar" not in api.types:
        yield from _rsa(subject, api.types["PublicKey"].size)
        return
    E = subject
    by_type = {
        "Scalar": lambda: _scalars(E),
        "G1": lambda: _group(api, E, "G1", E.G),
        "G2": lambda: _group(api, E, "G2", E.G2),
        "GT": lambda: _pairing(E),
        "BlsSignature": lambda: _bls(api, E, "Bls", "G1"),
        "BlsMinSigSignature": lambda: _bls(api, E, "BlsMinSig", "G2"),
        "MpinPoint": lambda: _mpin(E),
        "Signature": lambda: _ec(api, E),
        "EddsaSignature": lambda: _eddsa(api, E),
        "XdhSecretKey": lambda: _xdh(E),
    }
    for name in api.types:
        yield from by_type[name]() if name in by_type else ()
