"""What one curve, or RSA, adds to an export: constants, known answers and an API."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from amcl_reference.params import CURVES, CurveParams

from .. import bls, curve, curve_names, ec, eddsa, hashes, mpin, rsa, toolkit, xdh
from ..errors import Error
from ..rng import Drbg
from ..toolkit.c_syntax import NOTICE, array, hexadecimal
from ..toolkit.catalogue import WITH_TABLES
from ..toolkit.emit import curve_files
from . import api as describe
from .api.algebra import compressed_size
from .api.model import Api
from .templates import WRITTEN_BY

MESSAGE = b"a known message"
_EDDSA_HASHES = {"ed25519": "sha512", "ed448": "shake256"}
_NAME_IN_C = re.compile(r"[a-z][a-z0-9_]{0,23}")


class Part(NamedTuple):
    name: str
    files: dict[str, str]
    api: Api
    subject: Any
    """The package's own curve, or a key of RSA, from which answers come."""


def _text(macros: Mapping[str, object], strings: Mapping[str, Any], template: str) -> str:
    lines = [f"#define {name} {value}" for name, value in macros.items()]
    lines += [array("uint8_t", name, hexadecimal(bytes(each))) for name, each in strings.items()]
    return "\n".join(["", *lines, f'#include "../firmware/{template}"\n'])


def _group(G: Any, prefix: str) -> dict[str, object]:
    format = G._codec.formats[G.formats()[0]]
    return {
        f"{prefix}_ENCODED_BYTES": len(bytes(G.generator)),
        f"{prefix}_CAN_COMPRESS": int(compressed_size(G) > 0),
        f"{prefix}_FORMAT": f"AMCL_FORMAT_{format.layout}",
        f"{prefix}_IS_COMPRESSED": int(format.compressed),
        f"{prefix}_HASH": "amcl_" + G._hasher._hash.replace("_", ""),
        f"{prefix}_SECURITY_BITS": G._hasher.security_bits,
    }


def _pairing_strings(E: Any, k: Any) -> Iterator[tuple[str, Any]]:
    for keys in ("G1",) if E.G2 is E.G1 else ("G1", "G2"):
        schemes = [bls.Scheme(E, mode, keys) for mode in ("basic", "aug", "pop")]
        yield f"{keys}_BLS_TAGS", b"".join(each.dst for each in schemes) + schemes[-1].pop_dst
    yield "KNOWN_BLS", (signature := bls.Scheme(E).sign(k, MESSAGE))
    yield "KNOWN_GT", (g := E.pairing(k * E.G1.generator, signature))
    yield "KNOWN_GT_POWER", g**k


def _mpin_strings(E: Any, k: Any) -> Iterator[tuple[str, Any]]:
    profile = mpin.Profile(E)
    for ending in ("", "_PERMIT", "_ONE_PASS"):
        yield f"MPIN{ending}_TAG", profile.dst + ending.encode()
    yield "KNOWN_MPIN_SHARE", (share := mpin.Authority(k, profile).client_share(MESSAGE))
    yield "KNOWN_MPIN_TOKEN", mpin.Client.register(MESSAGE, 1234, share, profile).token


def _ec_strings(E: Any, k: Any) -> Iterator[tuple[str, Any]]:
    key = ec.PrivateKey.from_int(E, k)
    yield "KNOWN_ECDH", key.exchange(key.public_key)
    yield "KNOWN_DIGEST", ec._hash(E, None).digest(MESSAGE)
    yield "KNOWN_ECDSA", key.sign(MESSAGE, format="raw")
    yield "KNOWN_ECIES", key.public_key.encrypt(MESSAGE, rng=Drbg(MESSAGE))


def curve_part(params: CurveParams, word_bits: int) -> Part:
    """The known answers come from this package's own 64-bit build of the curve."""
    name = params.name.lower().replace("-", "_")
    if not _NAME_IN_C.fullmatch(name) or name.startswith("rsa"):
        rule = "a letter, then up to 23 letters, digits or _, and no start of rsa"
        raise Error(f"{params.name!r} cannot name functions in C, which takes {rule}")
    published = params.name if CURVES.get(params.name) == params else ""
    E: Any = curve(published) if published in curve_names() else toolkit.build(params)
    k = E.Fr.random(nonzero=True, rng=Drbg(name.encode()))
    P, field_bytes = k * E.G.generator, E.Fp.byte_length()

    api, macros = Api(name), _group(E.G, "G1")
    draw, g1 = describe.scalars(api, E), describe.group(api, E, E.G, "G1")
    macros["HAS_TWIST"] = int(bool(params.pairing) and E.G2 is not E.G1)
    macros["HAS_EC"] = int(not params.pairing and E.form in ("weierstrass", "edwards"))
    macros["HAS_EDDSA"] = int(published in _EDDSA_HASHES)
    macros["HAS_XDH"] = int(published in ("curve25519", "curve448"))
    strings = {"KNOWN_MESSAGE": MESSAGE, "KNOWN_K": k, "KNOWN_INVERSE": 1 / k}
    strings |= {"KNOWN_G1": P, "KNOWN_G1_MULTIPLE": k * P}
    if E.G._group.whole_curve.has_map:
        strings["KNOWN_G1_HASH"] = E.G.hash_to_curve(MESSAGE, MESSAGE)
    elif E.form == "montgomery":
        del strings["KNOWN_MESSAGE"]  # nothing would read it
    if params.pairing:
        macros |= _group(E.G2, "G2")
        # For keys in each group, the rest of the amcl_suite that hashes to the other.
        macros["G1_BLS_SUITE"] = "HAS_TWIST, &G2_HASH, G2_SECURITY_BITS"
        macros["G2_BLS_SUITE"] = "0, &G1_HASH, G1_SECURITY_BITS"
        strings |= _pairing_strings(E, k)
        g2 = describe.group(api, E, E.G2, "G2") if macros["HAS_TWIST"] else describe.alias(api, g1)
        describe.pairing(api, E, g1.type, g2.type)
        describe.bls(api, draw, g1, g2)
    if macros["HAS_TWIST"]:
        strings |= _mpin_strings(E, k)
        describe.mpin(api, field_bytes, E.G1._hasher.suite().hash.digest_bytes // 2)
    if macros["HAS_EC"]:
        digest_bytes = ec._hash(E, None).digest_bytes
        macros["EC_HASH"] = f"amcl_sha{8 * digest_bytes}"
        strings |= _ec_strings(E, k)
        describe.ec(api, draw, g1, field_bytes, digest_bytes)
    if macros["HAS_EDDSA"]:
        macros["EDDSA_HASH"] = f"amcl_{_EDDSA_HASHES[published]}"
        seed = strings["KNOWN_SEED"] = bytes(range(len(bytes(P))))
        strings["KNOWN_EDDSA"] = eddsa.PrivateKey.from_seed(E, seed).sign(MESSAGE)
        describe.eddsa(api, g1)
    if macros["HAS_XDH"]:
        seed = strings["KNOWN_SEED"] = bytes(range(field_bytes))
        strings["KNOWN_XDH"] = xdh.PrivateKey.from_bytes(E, seed).public_key
        describe.xdh(api, field_bytes)

    table = published in WITH_TABLES
    files = curve_files(params, name, vectors=(), table=table, word_sizes=[word_bits])
    files[f"{name}.c"] += _text(macros, strings, "curve.h")
    files = {file: text.replace(NOTICE, WRITTEN_BY) for file, text in files.items()}
    return Part(name, files, api, E)


def rsa_part(bits: int) -> Part:
    name, key = f"rsa{bits}", rsa.PrivateKey.generate(bits, rng=Drbg(MESSAGE))
    strings = {
        "KNOWN_MESSAGE": MESSAGE,
        "KNOWN_DIGEST": hashes.sha256(MESSAGE).digest(),
        "KNOWN_SECRET": b"".join(prime.to_bytes(bits // 16, "big") for prime in (key.p, key.q)),
        "KNOWN_N": key.n.to_bytes(bits // 8, "big"),
        "KNOWN_OAEP": key.public_key.encrypt(MESSAGE, hash="sha256", rng=Drbg(MESSAGE)),
        "KNOWN_PSS": key.sign(MESSAGE, padding="pss", hash="sha256", rng=Drbg(MESSAGE)),
    }
    head = f"/* RSA, and its known answers. {WRITTEN_BY} */\n#include <stdint.h>\n"
    files = {f"{name}.c": head + _text({"RSA_NAME": name}, strings, "rsa.h")}
    describe.rsa(api := Api(name), bits // 8)
    return Part(name, files, api, key)
