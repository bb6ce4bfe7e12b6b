"""Keys and certificates that other software wrote."""

from collections import Counter
from pathlib import Path

import pytest

from amcl import keys, x509, xdh
from certificates import assert_same_fields, verdict

pytestmark = pytest.mark.filterwarnings("ignore:Parsed a serial number")

TRUST_STORE = Path("/etc/ssl/certs/ca-certificates.crt")


def test_key_files(shared):
    paths = sorted(shared.glob("vectors/keys/*/*.pem"))
    assert len(paths) == 23
    loaded = {}
    for path in paths:
        pem, der, format = (
            path.read_bytes(),
            path.with_suffix(".der").read_bytes(),
            path.parent.name,
        )
        key = loaded[f"{format}/{path.stem}"] = keys.load(pem)
        assert keys.load(der) == keys.load(key.to_pem(format)) == key
        assert type(key).__name__ == ("PublicKey" if "pub" in path.stem else "PrivateKey")
        # This one has an attribute and its public key, which are not written.
        if path.stem != "ed25519-priv-pkcs8v2":
            assert key.to_der(format) == der, path
    assert loaded["pkcs1/rsa4096-priv"].public_key == loaded["pkcs1/rsa4096-pub"]


def test_roots(shared):
    verdicts = Counter()
    for path in shared.glob("vectors/x509/roots/*.pem"):
        [root] = x509.load(path.read_bytes())
        assert [root] == x509.load(path.with_suffix(".der").read_bytes())
        assert_same_fields(root)
        verdicts[verdict(root, root)] += 1
    assert verdicts == {True: 24}


def test_chains(shared):
    verdicts = Counter()
    for path in shared.glob("vectors/x509/chains/*/chain.pem"):
        leaf, intermediate, root = chain = x509.load(path.read_bytes())
        for certificate, name in zip(chain, ("leaf", "intermediate", "root"), strict=True):
            assert [certificate] == x509.load(path.with_name(f"{name}.der").read_bytes())
            assert_same_fields(certificate)
        assert [each.is_ca for each in chain] == [False, True, True]
        assert leaf.is_signed_by(intermediate)
        assert intermediate.is_signed_by(root.public_key)
        assert not leaf.is_signed_by(root)
        verdicts[verdict(root, root)] += 1
    assert verdicts == {True: 5}


def test_eddsa_certificates(shared):
    paths = shared.glob("vectors/x509/eddsa/*.pem")
    found = {path.stem: x509.load(path.read_bytes())[0] for path in paths}
    signer = keys.load((shared / "vectors/keys/pkcs8/ed25519-priv-pkcs8v2.der").read_bytes())
    loose = found.pop("ed25519-rfc8410")
    assert loose.is_signed_by(signer.public_key)
    assert isinstance(loose.public_key, xdh.PublicKey)
    assert (loose.subject, loose.basic_constraints) == ("CN=IETF Test Demo", (False, None))
    assert len(found) == 4
    for name, certificate in found.items():
        assert_same_fields(certificate)
        signers = [other for other in found if certificate.is_signed_by(found[other])]
        assert signers == [name.replace("leaf", "ca")]


@pytest.mark.skipif(not TRUST_STORE.exists(), reason="this system has no such trust store")
def test_the_systems_trust_store():
    data = TRUST_STORE.read_bytes()
    roots = x509.load(data)
    assert len(roots) == data.count(b"BEGIN CERTIFICATE") > 0
    for root in roots:
        assert_same_fields(root)
    roots = [root for root in roots if root.subject == root.issuer]
    print(Counter(root.signature_algorithm for root in roots))
    assert Counter(verdict(root, root) for root in roots) == {True: len(roots)}
    assert roots
