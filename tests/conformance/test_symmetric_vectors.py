"""Hashes, key derivation, the generator and AES against published vectors."""

import json

import pytest

import amcl
from amcl import aes, hashes
from instruction_sets import FOR_AES, FOR_SHA, on_each
from rsp import read_cases

SHA2 = ["sha256", "sha384", "sha512"]

each_aes, each_sha = on_each(FOR_AES), on_each(FOR_SHA)


@pytest.fixture(scope="module")
def vectors(shared):
    return shared / "vectors"


def our_name(theirs):
    return theirs.lower().replace("-", "").replace("shake", "shake_")


@pytest.mark.parametrize(("name", "count"), [("sha256", 81), ("sha384", 145), ("sha512", 145)])
def test_sha2_messages(vectors, each_sha, name, count):
    paths = [vectors / f"sha2/{name.upper()}{kind}Msg.rsp" for kind in ("Short", "Long")]
    cases = [case for path in paths for case in read_cases(path, "MD")]
    assert len(cases) == count
    for case in cases:
        message = case.bytes("Msg")[: case.number("Len") // 8]
        assert getattr(hashes, name)(message).digest() == case.bytes("MD")


@pytest.mark.slow
@pytest.mark.parametrize("name", SHA2)
def test_sha2_monte_carlo(vectors, name):
    cases = list(read_cases(vectors / f"sha2/{name.upper()}Monte.rsp", "MD"))
    assert len(cases) == 100
    c = cases[0].bytes("Seed")
    for case in cases:
        a = b = c
        for _ in range(1000):
            a, b, c = b, c, getattr(hashes, name)(a + b + c).digest()
        assert c == case.bytes("MD")


@pytest.mark.parametrize("name", SHA2)
def test_hmac(vectors, each_sha, name):
    cases = list(read_cases(vectors / f"hmac/rfc-4231-{name}.txt", "MD"))
    assert len(cases) == 6
    for case in cases:
        assert hashes.hmac(case.bytes("Key"), case.bytes("Msg"), name) == case.bytes("MD")


@pytest.mark.parametrize(("name", "count"), [("sha1", 4), ("sha256", 3)])
def test_hkdf(vectors, each_sha, name, count):
    cases = list(read_cases(vectors / f"hkdf/rfc-5869-HKDF-{name.upper()}.txt", "OKM"))
    assert len(cases) == count
    for case in cases:
        secret, salt, info, expected = map(case.bytes, ("IKM", "salt", "info", "OKM"))
        assert hashes.hkdf(secret, case.number("L"), salt, info, name) == expected


def test_pbkdf2(vectors, each_sha):
    cases = json.loads((vectors / "pbkdf2/rfc7914.json").read_bytes())
    assert len(cases) == 2
    for case in cases:
        password, salt = case["password"].encode(), case["salt"].encode()
        assert hashes.pbkdf2(password, salt, case["iterations"], 64).hex() == case["dk"]


def test_kdf2(vectors, each_sha):
    cases = list(read_cases(vectors / "kdf2-x963/ansx963_2001.txt", "key_data"))
    assert len(cases) == 60
    for case in cases:
        secret, info, expected = map(case.bytes, ("Z", "SharedInfo", "key_data"))
        assert hashes.kdf2(secret, len(expected), info, our_name(case.headers["title"])) == expected


def test_expand_message(vectors, each_sha):
    paths = (vectors / "hash-to-curve").glob("expand_message_*.json")
    suites = [json.loads(path.read_bytes()) for path in paths]
    assert sum(len(suite["tests"]) for suite in suites) == 60
    for suite in suites:
        for case in suite["tests"]:
            length, name = int(case["len_in_bytes"], 16), our_name(suite["hash"])
            expanded = hashes.expand_message(
                case["msg"].encode(), suite["DST"].encode(), length, name
            )
            assert expanded.hex() == case["uniform_bytes"]


@pytest.mark.parametrize("kind", ["no_reseed", "pr_false", "pr_true"])
def test_hmac_drbg(vectors, each_sha, kind):
    cases = list(read_cases(vectors / f"hmac-drbg/HMAC_DRBG_{kind}.rsp", "ReturnedBits"))
    assert len(cases) == 144
    for case in cases:
        seed = map(case.bytes, ("EntropyInput", "Nonce", "PersonalizationString"))
        drbg = amcl.rng.Drbg(*seed, hash=our_name(case.headers["title"]))
        expected = case.bytes("ReturnedBits")
        if kind == "pr_false":
            drbg.reseed(case.bytes("EntropyInputReseed"), case.bytes("AdditionalInputReseed"))
        for i, additional in enumerate(case.all("AdditionalInput")):
            if kind == "pr_true":
                drbg.reseed(case.all("EntropyInputPR")[i], additional)
            output = drbg.generate(len(expected), b"" if kind == "pr_true" else additional)
        assert output == expected


@pytest.mark.parametrize("name", ["ECB", "CBC", "CFB8", "CFB128", "OFB", "CTR"])
def test_aes(vectors, each_aes, name):
    groups = json.loads((vectors / f"aes/{name}.json").read_bytes()).values()
    cases = [case for group in groups for direction in group.values() for case in direction]
    assert len(cases) == (12 if name == "CTR" else 2138)
    for case in cases:
        values = {key: bytes.fromhex(text) for key, text in case.items()}
        cipher = getattr(aes, name.removesuffix("128"))(values["key"])
        iv = [] if name == "ECB" else [values["iv"]]
        assert cipher.encrypt(*iv, values["plaintext"]) == values["ciphertext"]
        assert cipher.decrypt(*iv, values["ciphertext"]) == values["plaintext"]


def gcm_cases(vectors, kind, *last_names):
    paths = (vectors / "aes-gcm").glob(f"gcm{kind}*.rsp")
    return [case for path in paths for case in read_cases(path, *last_names)]


def test_gcm_encryption(vectors, each_aes):
    cases = gcm_cases(vectors, "Encrypt", "Tag")
    assert len(cases) == 1575
    for case in cases:
        key, nonce, plaintext, aad, ciphertext, tag = map(
            case.bytes, ("Key", "IV", "PT", "AAD", "CT", "Tag")
        )
        assert aes.GCM(key, len(tag)).encrypt(nonce, plaintext, aad) == ciphertext + tag


def test_gcm_decryption(vectors, each_aes):
    cases = gcm_cases(vectors, "Decrypt", "PT", "FAIL")
    assert len(cases) == 3148
    for case in cases:
        key, nonce, aad, ciphertext, tag = map(case.bytes, ("Key", "IV", "AAD", "CT", "Tag"))
        cipher = aes.GCM(key, len(tag))
        if case.all("FAIL"):
            with pytest.raises(amcl.DecryptionError):
                cipher.decrypt(nonce, ciphertext + tag, aad)
        else:
            assert cipher.decrypt(nonce, ciphertext + tag, aad) == case.bytes("PT")
