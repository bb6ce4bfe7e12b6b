"""Attribute-based encryption, after Bethencourt, Sahai and Waters: a policy is the public key.

    python examples/attribute_encryption.py

A policy is an attribute, or (k, [policies]) of which any k must hold. The sender shares a secret s
down that tree. A key whose attributes satisfy it can gather e(P, Q)^(t s), and with that
e(P, Q)^(alpha s), which keys AES-GCM. Each key has its own t, so users cannot pool their keys.
"""

from typing import Any

import amcl
from amcl.curves import bls12_381 as E

P, Q = E.G1.generator, E.G2.generator
DST = b"AMCL-EXAMPLE-ABE-V1"
NONCE = bytes(12)  # each key encrypts one message


def H(attribute: str) -> Any:
    return E.G1.hash_to_curve(attribute.encode(), DST)


def setup() -> tuple[Any, Any]:
    """The public parameters, and the authority's secret."""
    alpha, beta = E.Fr.random(nonzero=True), E.Fr.random(nonzero=True)
    return (beta * P, E.GT.generator**alpha), (alpha, beta)


def keygen(master: Any, attributes: list[str]) -> Any:
    (alpha, beta), t = master, E.Fr.random()
    tP, parts = t * P, {}
    for attribute in attributes:
        u = E.Fr.random()
        parts[attribute] = tP + u * H(attribute), u * Q
    return (alpha + t) / beta * Q, parts


def _share(policy: Any, s: Any) -> Any:
    """The policy's tree, with Shamir's shares of s hidden in its leaves."""
    if isinstance(policy, str):
        return {"attribute": policy, "share": (s * Q, s * H(policy))}
    k, children = policy
    f = E.Poly([s, *E.Fr.random_vector(k - 1)])
    return {"k": k, "children": [_share(child, f(i)) for i, child in enumerate(children, 1)]}


def _gather(node: Any, parts: Any) -> list[tuple[Any, Any]]:
    """Leaves that the key can open, with weights that sum their shares to the node's. Or none."""
    if "attribute" in node:
        return [(node, E.Fr.one)] if node["attribute"] in parts else []
    gathered = enumerate((_gather(child, parts) for child in node["children"]), 1)
    chosen = dict([(i, leaves) for i, leaves in gathered if leaves][: node["k"]])
    if len(chosen) < node["k"]:
        return []
    weighted = zip(E.Fr.lagrange(list(chosen)), chosen.values(), strict=True)
    return [(leaf, outer * inner) for outer, leaves in weighted for leaf, inner in leaves]


def _cipher(shared: Any, header: object) -> amcl.aes.GCM:
    return amcl.aes.GCM(amcl.hashes.hkdf(bytes(shared), 32, salt=amcl.dumps(header), info=DST))


def encrypt(public: Any, policy: Any, message: bytes) -> bytes:
    (betaP, g_alpha), s = public, E.Fr.random(nonzero=True)
    header = s * betaP, _share(policy, s)
    return amcl.dumps((header, _cipher(g_alpha**s, header).encrypt(NONCE, message)))


def decrypt(key: Any, ciphertext: bytes) -> bytes:
    (D, parts), (header, body) = key, amcl.loads(ciphertext)
    C, tree = header
    pairs = [(C, D)]
    for leaf, weight in _gather(tree, parts):
        (sQ, sH), (masked, uQ) = leaf["share"], parts[leaf["attribute"]]
        pairs += [(-weight * masked, sQ), (weight * sH, uQ)]
    return _cipher(E.multi_pairing(pairs), header).decrypt(NONCE, body)


if __name__ == "__main__":
    public, master = setup()
    policy = (2, ["cardiology", (1, ["doctor", "nurse"])])
    with amcl.count() as work:
        ciphertext = encrypt(public, policy, b"the patient's chart")
    print(f"Encrypting to {policy} gives {len(ciphertext):,} bytes, and takes:\n{work}")
    for attributes in (["cardiology", "nurse"], ["doctor", "nurse"]):
        key = keygen(master, attributes)
        try:
            with amcl.count() as work:
                message = decrypt(key, ciphertext)
            print(f"A key for {attributes} reads: {message.decode()}. That takes:\n{work}")
        except amcl.DecryptionError:
            print(f"A key for {attributes} cannot read it")
