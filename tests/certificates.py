"""Certificates made by cryptography, and a comparison with how it reads them."""

from datetime import datetime, timezone

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.x509.oid import NameOID

import amcl
from amcl._encoding import der

DER = serialization.Encoding.DER


def theirs(key):
    return serialization.load_der_private_key(key.to_der(), None)


def issue(key, hash="SHA256", name="example", dns=("example.com", "*.example.com"), **options):
    """A certificate that `key` signs for itself."""
    key = theirs(key)
    if isinstance(name, str):
        name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])
    dates = (
        datetime(1950, 1, 2, tzinfo=timezone.utc),
        datetime(2050, 3, 4, 5, 6, 7, tzinfo=timezone.utc),
    )
    alternatives = [x509.RFC822Name("a@example.com"), *map(x509.DNSName, dns)]
    builder = x509.CertificateBuilder(name, name, key.public_key(), 2**150, *dates)
    builder = builder.add_extension(x509.SubjectAlternativeName(alternatives), critical=False)
    builder = builder.add_extension(x509.BasicConstraints(True, 3), critical=True)
    return builder.sign(key, hash and getattr(hashes, hash)(), **options).public_bytes(DER)


def replaced(element, path, change):
    """`change` takes the list of fields that the indexes in `path` lead to, and gives a new one."""
    items = element.items("a part", element.tag)
    if path:
        items[path[0]] = replaced(items[path[0]], path[1:], change)
    return der.sequence(*(items if path else change(items)), tag=element.tag)


def extension(certificate, kind):
    return next(
        (each.value for each in certificate.extensions if isinstance(each.value, kind)), None
    )


def assert_same_fields(ours):
    other = x509.load_der_x509_certificate(ours.to_der())
    assert ours.serial_number == other.serial_number
    assert ours.version == other.version.value + 1
    assert (ours.subject, ours.issuer) == (
        other.subject.rfc4514_string(),
        other.issuer.rfc4514_string(),
    )
    assert (ours.not_before, ours.not_after) == (
        other.not_valid_before_utc,
        other.not_valid_after_utc,
    )
    info = other.public_key().public_bytes(DER, serialization.PublicFormat.SubjectPublicKeyInfo)
    assert ours.public_key.to_der() == info
    names, constraints = (
        extension(other, kind) for kind in (x509.SubjectAlternativeName, x509.BasicConstraints)
    )
    assert ours.dns_names == (names.get_values_for_type(x509.DNSName) if names else [])
    assert ours.basic_constraints == (constraints and (constraints.ca, constraints.path_length))
    assert ours.to_pem() == other.public_bytes(serialization.Encoding.PEM)


def verdict(certificate, issuer):
    try:
        return certificate.is_signed_by(issuer)
    except amcl.UnsupportedAlgorithmError:
        return certificate.signature_algorithm
