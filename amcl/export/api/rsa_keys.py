"""RSA."""

from .algebra import self_test
from .bls_signatures import WRONG_SIGNATURE
from .model import Api, Choice, Type
from .parameters import RANDOM, bytes_out, choice, data, fixed, given, hashed, out, sized_out, value

PADDING = Choice("Padding", ("pkcs1v15", "pss"), "How an RSA signature is padded.")


def rsa(api: Api, size: int) -> None:
    self_test(api, "rsa.h")
    api.section(
        "e is 65537, and the hash is SHA-256. A public key is n, and a secret key is p then q, "
        "each half as long. Both keys, ciphertexts and signatures have BYTES."
    )
    api.define("BYTES", size)
    api.define("LONGEST_MESSAGE", "(@BYTES - 66)")
    secret_type = Type("SecretKey", size, "A secret key for RSA: p, then q.", is_secret=True)
    api.add_type(secret_type, "public_key(call->out, $)", "the two factors of a key")
    key = api.add_type(Type("PublicKey", size, "A public key for RSA: n. Its e is 65537."))
    signature = api.add_type(Type("Signature", size, "An RSA signature, with SHA-256."))
    secret, n, faulty = value(secret_type), value(key), "the key's factors are not prime"

    generate = api.declare("generate", "", "void", secret=out(secret_type), drbg=RANDOM)
    generate.bind("SecretKey.generate", "Draws a new key.")
    api.declare("public_key", n=out(key), secret=secret).bind(
        "SecretKey.public_key", "Gives the public key."
    )
    doc = "Encrypts by OAEP, with no label."
    api.declare("encrypt", doc, out=bytes_out(size), n=n, message=data(), drbg=RANDOM).bind(
        "PublicKey.encrypt",
        refusal=f"the message has more than {size - 66} bytes, or n is not a modulus of full size",
    )
    doc = "`out` needs room for BYTES. The generator blinds the operation."
    opened = sized_out("length", size)
    api.declare(
        "decrypt", doc, out=opened, secret=secret, ciphertext=fixed(size), drbg=RANDOM
    ).bind("SecretKey.decrypt", "Decrypts by OAEP.", "the ciphertext does not decrypt")
    padded = {"digest": fixed(32), "is_pss": choice(api, PADDING, "padding")}
    doc = "Of a digest: by PSS with a salt of 32 bytes, or else by PKCS #1 v1.5."
    sign = api.declare(
        "sign", doc, "int", signature=out(signature), secret=secret, **padded, drbg=RANDOM
    )
    verify = api.declare(
        "verify", n=n, digest=padded["digest"], signature=value(signature), is_pss=padded["is_pss"]
    )
    for function, path, doc, refusal in (
        (sign, "SecretKey.sign", "Signs", faulty),
        (verify, "PublicKey.verify", "Checks the signature of", WRONG_SIGNATURE),
    ):
        message = hashed(256)
        function.bind(path, f"{doc} a message, by PSS.", refusal, digest=message, is_pss=given("1"))
        function.bind(f"{path}_with", f"{doc} a message.", refusal, digest=message)
        function.bind(f"{path}_digest", f"{doc} a digest of SHA-256.", refusal)
