"""The object identifiers of keys, from RFC 8017, RFC 5480, RFC 5639 and RFC 8410."""

RSA = "1.2.840.113549.1.1.1"
RSA_PSS = "1.2.840.113549.1.1.10"
MGF1 = "1.2.840.113549.1.1.8"
X500_RSA = "2.5.8.1.1"
EC = "1.2.840.10045.2.1"
PRIME_FIELD = "1.2.840.10045.1.1"

LACKING = {
    "DSA": "1.2.840.10040.4.1",
    "DH": "1.2.840.113549.1.3.1",
    "X9.42 DH": "1.2.840.10046.2.1",
}
"""Kinds of key that an error can name."""

EC_CURVES = {
    "p256": "1.2.840.10045.3.1.7",
    "p384": "1.3.132.0.34",
    "p521": "1.3.132.0.35",
    "secp256k1": "1.3.132.0.10",
    "brainpoolp256r1": "1.3.36.3.3.2.8.1.1.7",
    "brainpoolp256t1": "1.3.36.3.3.2.8.1.1.8",
    "brainpoolp384r1": "1.3.36.3.3.2.8.1.1.11",
    "brainpoolp512r1": "1.3.36.3.3.2.8.1.1.13",
    "frp256v1": "1.2.250.1.223.101.256.1",
}
XDH_CURVES = {"curve25519": "1.3.101.110", "curve448": "1.3.101.111"}
EDDSA_CURVES = {"ed25519": "1.3.101.112", "ed448": "1.3.101.113"}


def name_of(oid: str, curves: dict[str, str]) -> str | None:
    return next((name for name, known in curves.items() if known == oid), None)
