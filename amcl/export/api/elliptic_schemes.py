"""ECDH, ECDSA and ECIES; EdDSA; and X25519 and X448."""

from .algebra import Group, add_key_pair, add_point_type
from .bls_signatures import WRONG_SIGNATURE
from .model import Api, Function, Type
from .parameters import RANDOM, bytes_out, data, fixed, given, hashed, out, sized_out, value

_EXCHANGE = "Gives the secret that is shared with the key's owner. Derive keys from it."


def ec(api: Api, draw: Function, g1: Group, field_bytes: int, digest_bytes: int) -> None:
    bits, size = 8 * digest_bytes, 2 * api.types["Scalar"].size
    api.section(
        f"ECDH, ECDSA and ECIES, with SHA-{bits}. A public key is a point of G1 other than the "
        "identity."
    )
    api.define("DIGEST_BYTES", digest_bytes)
    api.define("ECDSA_BYTES", "(2 * @SCALAR_BYTES)")
    api.define("ECDSA_DER_BYTES", "(@ECDSA_BYTES + 12)")
    padded = "((length) > 0 ? (length) / 16 * 16 + 16 : 0)"
    api.define("ECIES_BYTES(length)", f"\\\n    (17 + 2 * @FIELD_BYTES + {padded})")
    secret, key = map(value, add_key_pair(api, draw, g1, "", "ECDH, ECDSA and ECIES"))
    signature = api.add_type(Type("Signature", size, "An ECDSA signature: r, then s."))

    doc = "Writes the shared x, of FIELD_BYTES. Derive keys from it; it is not one."
    ecdh = api.declare("ecdh", doc, shared=bytes_out(field_bytes), secret=secret, key=key)
    ecdh.bind("SecretKey.exchange", _EXCHANGE)

    doc = "Writes r, then s, with the nonce of RFC 6979. The digest has DIGEST_BYTES."
    sign = api.declare(
        "ecdsa_sign", doc, signature=out(signature), secret=secret, digest=fixed(digest_bytes)
    )
    no_nonce = "no nonce gives a signature on this curve"
    doc = f"Signs a message by ECDSA, with SHA-{bits} and the nonce of RFC 6979."
    sign.bind("SecretKey.sign", doc, no_nonce, digest=hashed(bits))
    sign.bind("SecretKey.sign_digest", f"Signs a digest of {digest_bytes} bytes.", no_nonce)

    doc = "The digest may be of any hash."
    verify = api.declare("ecdsa_verify", doc, key=key, digest=data(), signature=value(signature))
    doc = f"Checks the ECDSA signature of a message, with SHA-{bits}."
    verify.bind("PublicKey.verify", doc, WRONG_SIGNATURE, digest=hashed(bits, with_length=True))
    doc = "Checks the ECDSA signature of a digest, which may be of any hash."
    verify.bind("PublicKey.verify_digest", doc, WRONG_SIGNATURE)

    doc = "`der` needs room for ECDSA_DER_BYTES. Both refuse an r or s that is 0, or no scalar."
    api.declare(
        "ecdsa_to_der", doc, der=sized_out("length", size + 12), signature=value(signature)
    ).bind("Signature.to_der", "Gives the signature in DER.", "r or s is out of range")
    api.declare("ecdsa_from_der", signature=out(signature), der=data()).bind(
        "Signature.from_der", "Reads strict DER.", "the bytes are not a signature in strict DER"
    )

    length = f"AMCL_{api.name.upper()}_ECIES_BYTES(message.length)"
    sealed = bytes_out(33 + 2 * field_bytes, 1, length)
    doc = "Writes ECIES_BYTES(length)."
    encrypt = api.declare("ecies_encrypt", doc, out=sealed, key=key, message=data(), drbg=RANDOM)
    encrypt.bind("PublicKey.encrypt", "Encrypts a message by ECIES.")
    doc = "`out` needs room for `length` bytes."
    opened = sized_out("out_length", 0, 1, "ciphertext.length")
    api.declare("ecies_decrypt", doc, out=opened, secret=secret, ciphertext=data()).bind(
        "SecretKey.decrypt", "Decrypts a message by ECIES.", "the ciphertext does not decrypt"
    )


def _add_seed(api: Api, name: str, size: int, doc: str) -> Type:
    """A secret key that may be any bytes."""
    seed = api.add_type(Type(name, size, doc, is_secret=True))
    parameters = {"drbg": RANDOM, "out": out(seed), "rest": given(f"{size}, NULL, 0")}
    draw = Function(api, "amcl_drbg_generate", "Draws a new key.", "void", parameters)
    draw.bind(f"{name}.generate")
    return seed


def eddsa(api: Api, g1: Group) -> None:
    api.section("Pure EdDSA, of RFC 8032. A seed and a public key each have G1_BYTES.")
    api.define("EDDSA_BYTES", "(2 * @G1_BYTES)")
    seed = value(_add_seed(api, "EddsaSecretKey", g1.type.size, "The seed of a key for EdDSA."))
    key = add_point_type(api, g1, "EddsaPublicKey", "A public key for EdDSA.", is_key=True)
    signature = api.add_type(Type("EddsaSignature", 2 * key.size, "An EdDSA signature."))
    api.declare("eddsa_public_key", "", "void", key=out(key), seed=seed).bind(
        "EddsaSecretKey.public_key", "Gives the public key."
    )
    doc = "The message is read twice, and a change between the two would reveal the key."
    sign = api.declare(
        "eddsa_sign", doc, "void", signature=out(signature), seed=seed, message=data()
    )
    sign.bind("EddsaSecretKey.sign", "Signs a message.")
    api.declare("eddsa_verify", key=value(key), message=data(), signature=value(signature)).bind(
        "EddsaPublicKey.verify", "Checks the signature of a message.", WRONG_SIGNATURE
    )


def xdh(api: Api, size: int) -> None:
    api.section(
        "The key agreement of RFC 7748, on any strings of FIELD_BYTES. It refuses a result of "
        "zeros."
    )
    secret = value(_add_seed(api, "XdhSecretKey", size, "A secret key, as in RFC 7748."))
    key = api.add_type(Type("XdhPublicKey", size, "A public key, as in RFC 7748."))
    api.declare("xdh_public_key", "", "void", key=out(key), secret=secret).bind(
        "XdhSecretKey.public_key", "Gives the public key."
    )
    api.declare("xdh", shared=bytes_out(size), secret=secret, key=value(key)).bind(
        "XdhSecretKey.exchange", _EXCHANGE, "the key has a small order"
    )
