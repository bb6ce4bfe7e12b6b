"""BLS signatures."""

from .algebra import Group, add_key_pair, add_point_type
from .model import Api, Choice, Function, Type
from .parameters import COUNT, MESSAGES, choice, data, given, out, value, values

WRONG_SIGNATURE = "the signature is wrong"
MODE = Choice("BlsMode", ("basic", "aug", "pop"), "How BLS signatures resist rogue keys.")
_DEFAULTS = {"mode": given("AMCL_BLS_POP"), "tag": given("NULL, 0")}


def bls(api: Api, draw: Function, g1: Group, g2: Group) -> None:
    api.section(
        "BLS signatures, in the mode pop. Keys are in G1, and signatures and proofs in G2. "
        "Aggregate them with g1_add and g2_add, but only keys whose proofs have been verified."
    )
    secret, key, signature = types = _types(api, draw, "Bls", g1, g2)
    doc = "Derives a key from at least 32 secret bytes."
    keygen = api.declare("bls_keygen", doc, secret=out(secret), ikm=data())
    _declare(api, "bls", secret, key, signature, is_chosen=False)
    api.section(
        "The same, with a choice of mode and tag. The mode is AMCL_BLS_BASIC, AMCL_BLS_AUG or "
        "AMCL_BLS_POP, and a tag of length 0 stands for the standard one. Proofs and signatures "
        "need different tags."
    )
    _bind(keygen, _declare(api, "bls_g1_keys", *types, is_chosen=True), *types)
    if g2 is not g1:
        api.section("The same, with keys in G2, and the shorter signatures and proofs in G1.")
        types = _types(api, draw, "BlsMinSig", g2, g1)
        _bind(keygen, _declare(api, "bls_g2_keys", *types, is_chosen=True), *types)


def _types(
    api: Api, draw: Function, prefix: str, keys: Group, signatures: Group
) -> tuple[Type, Type, Type]:
    purpose = "BLS" if keys.prefix == "g1" else "BLS with short signatures"
    secret, key = add_key_pair(api, draw, keys, prefix, purpose)
    doc = "A BLS signature, or a proof of possession."
    signature = add_point_type(api, signatures, f"{prefix}Signature", doc, is_key=False)
    keys.functions["add"].bind(
        f"{key.name}.aggregate",
        "Joins two keys, in the mode pop. Verify the proof of possession of each one first.",
        refusal="the keys cancel each other",
        out=out(key, checked_by=api),
        a=value(key),
        b=value(key),
    )
    signatures.functions["add"].bind(
        f"{signature.name}.aggregate",
        "Joins two signatures.",
        out=out(signature),
        a=value(signature),
        b=value(signature),
    )
    return secret, key, signature


def _declare(
    api: Api, prefix: str, secret: Type, key: Type, signature: Type, is_chosen: bool
) -> list[Function]:
    tag = {"tag": data("tag_length")} if is_chosen else {}
    both = {"mode": choice(api, MODE), **tag} if is_chosen else {}
    signed = value(signature)
    doc = "Whether each of an array of keys signed its message."
    doc += " In the basic mode, the messages must all differ." if is_chosen else ""
    parameters = {
        "sign": {"signature": out(signature), "secret": value(secret), "message": data(), **both},
        "verify": {"key": value(key), "message": data(), "signature": signed, **both},
        "aggregate_verify": {"keys": values(key), "messages": MESSAGES, "count": COUNT}
        | {"signature": signed, **both},
        "pop_prove": {"proof": out(signature), "secret": value(secret), **tag},
        "pop_verify": {"key": value(key), "proof": signed, **tag},
    }
    return [
        api.declare(f"{prefix}_{name}", doc if "keys" in each else "", "int", **each)
        for name, each in parameters.items()
    ]


def _bind(
    keygen: Function, functions: list[Function], secret: Type, key: Type, signature: Type
) -> None:
    keygen.bind(f"{secret.name}.derive", refusal="ikm has fewer than 32 bytes", secret=out(secret))
    methods = [
        (f"{secret.name}.sign", "Signs a message", ""),
        (f"{key.name}.verify", "Checks the signature of a message", WRONG_SIGNATURE),
        (
            f"{signature.name}.verify_all",
            "Checks that each key signed its message",
            f"{WRONG_SIGNATURE}, there is no key, or a message is repeated in the mode basic",
        ),
        (f"{secret.name}.prove_possession", "Proves that the public key is yours", ""),
        (f"{key.name}.verify_possession", "Checks a proof of possession", "the proof is wrong"),
    ]
    for function, (path, doc, refusal) in zip(functions, methods, strict=True):
        defaults = {name: _DEFAULTS[name] for name in function.parameters if name in _DEFAULTS}
        function.bind(path, f"{doc}, in the mode pop.", refusal, **defaults)
        doc += (
            f", with a chosen {' and '.join(defaults)}. An empty tag stands for the standard one."
        )
        doc += " In the mode basic, the messages must all differ." * path.endswith("all")
        function.bind(f"{path}_with", doc, refusal)
