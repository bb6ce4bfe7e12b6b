"""The targets that parse in Python: `parsers.py TARGET`, then libFuzzer's arguments.

An input may be refused, with an amcl.Error. Any other exception is a finding, and so is any
exception in reading back what we wrote.
"""

import random
import re
import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["amcl"], enable_loader_override=False):
    import seeds

    import amcl
    import amcl.serial
    from amcl import ec, keys, rsa, x509
    from amcl._encoding import ber, der, kinds, pem
    from amcl.mpin import Client, Server
    from amcl.mpin.request import Request
    from amcl.rng import Drbg


def attempt(function, *arguments, **options):
    """None if the input is refused."""
    with suppress(amcl.Error):
        return function(*arguments, **options)


def is_der(data):
    """Of a file that has loaded."""
    return not pem.read(data)[1]


def numbers_in(data):
    return [item.unsigned("a number") for item in ber.parse(data, "a key").items("a key")]


def check_public_key_info(element, key):
    """The file may be spelled in several ways, but it holds this key's numbers or bytes."""
    data = element.items("a key")[1].bits("a key")
    if isinstance(key, rsa.PublicKey):
        assert numbers_in(data) == [key.n, key.e]
    elif isinstance(key, ec.PublicKey):
        long, short = (key.to_bytes("sec1", compressed=form) for form in (False, True))
        assert data in (long, short, bytes([short[0] + 4]) + long[1:])
    else:
        assert data == bytes(key)


def check_key(data):
    if (key := attempt(keys.load, data)) is None:
        return
    if text := attempt(key.to_pem):  # a curve that was spelled out may have no identifier
        assert keys.load(text).to_der() == key.to_der()
    if is_der(data):
        element = ber.parse(data, "a key")
        assert attempt(der.parse, data) in (None, ber.split(data, "a key")[0])
        assert der.parse(bytes(element)) == element
        if (kind := kinds.of_element(element)).startswith("pkcs1"):
            pairs = zip(numbers_in(data), numbers_in(key.to_der("pkcs1")), strict=True)
            assert all(given in (0, written) for given, written in pairs)
        elif kind == "spki":
            check_public_key_info(element, key)


def check_certificate(certificate):
    parts = certificate._parts
    assert x509.load(certificate.to_pem()) == [certificate]
    whole = der.sequence(parts["signed_part"], parts["algorithm"], parts["signature"])
    assert whole == ber.parse(certificate.to_der(), "a certificate")
    assert der.integer(certificate.serial_number) == parts["serial_number"]
    algorithm = parts["algorithm"].items("an algorithm")[0]
    assert der.oid(algorithm.oid("an algorithm")) == algorithm
    for name, element in zip(("not_before", "not_after"), certificate._validity, strict=True):
        time, skipped = attempt(getattr, certificate, name), 2 * (element.tag == der.UTC_TIME)
        if time and re.fullmatch(rb"\d+Z", element.content):
            text = f"{time.year:04}{time:%m%d%H%M%S}".encode()[skipped:]
            assert text in (element.content[:-1], element.content[:-1] + b"00")
    attempt(getattr, certificate, "basic_constraints")
    dns_names = attempt(getattr, certificate, "dns_names") or []
    for name in (certificate.subject, certificate.issuer, *dns_names):
        assert name.splitlines() in ([], [name])
    if key := attempt(lambda: certificate.public_key):
        check_public_key_info(parts["public_key"], key)
    if attempt(certificate.is_signed_by, certificate):
        assert certificate.to_der() in seeds.certificates()


def check_certificates(data):
    for certificate in attempt(x509.load, data) or []:
        assert not attempt(der.parse, data) or certificate.to_der() == data
        check_certificate(certificate)


def check_request(parties, data, valid):
    if (request := attempt(Request.from_bytes, parties.profile, data)) is None:
        return
    assert request.to_bytes() == data
    if request.V is None:
        parties.server().start(data, Drbg(b"server")).finish(parties.response)
    elif parties.server().one_pass(data, rng=Drbg(b"server")):
        # The hash of 2020 covers only the time and UT.
        assert data in valid or parties.profile.variant == "milagro2020"


def check_mpin(data):
    if not data:
        return
    rows = seeds.mpin_rows()
    (parties, kind, valid), data = rows[data[0] % len(rows)], data[1:]
    profile = parties.profile
    match kind:
        case "request":
            check_request(parties, data, valid)
        case "challenge":
            if attempt((session := parties.session()).respond, data):
                assert session._y.to_bytes() == data
        case "response":
            assert bool(attempt(parties.judge().finish, data)) == (data in valid)
        case "reply":
            (session := parties.session()).respond(parties.challenge)
            if attempt(session.key, data):
                assert profile.encode(profile._decode(profile.curve.G1, data, "a reply")) == data
        case "client_share":
            if client := attempt(Client.register, parties.IDENTITY, 0, data, profile):
                assert client.token == data
        case "server_share":
            if server := attempt(Server, data, profile):
                assert profile.encode(server._secret) == data
        case "permit":
            if session := attempt(parties.client.start, parties.PIN, data, rng=Drbg(b"client")):
                point = session._with_permit - session._secret
                assert session._request.day.to_bytes(4, "big") + profile.encode(point) == data
        case "token_file":
            if client := attempt(Client.from_bytes, data):
                assert Client.from_bytes(client.to_bytes()) == client


def check_dumps(data):
    try:
        loaded = amcl.loads(data)
    except amcl.DecodeError as error:
        if len(str(error)) > 1000 or not str(error).isprintable():
            raise
    else:
        assert amcl.dumps(loaded) == data


def mutate(data, most):
    return atheris.Mutate(data or b"\0", max(most, len(data), 1))


def mutate_element(element, rng):
    """Changes one part and mends the lengths around it, which a change of bytes seldom does."""
    tag, content = element
    if rng.random() < 0.03:
        return der.Element(rng.randrange(256), content)
    # A string may hold DER too, after a bit string's first byte.
    start = int(tag == der.BIT_STRING)
    inner = attempt(der.parse, bytes(der.Element(der.SEQUENCE, content[start:])))
    items = inner.items("a part") if inner else []
    if not items or rng.random() < 0.03:
        return der.Element(tag, mutate(content, len(content) + 16))
    at = rng.randrange(len(items))
    if rng.random() < 0.1:
        items[at : at + 1] = rng.choices(items, k=rng.randrange(3))
    else:
        items[at] = mutate_element(items[at], rng)
    return der.Element(tag, content[:start] + b"".join(map(bytes, items)))


def mutate_der(data, most, seed):
    rng = random.Random(seed)
    if rng.random() < 0.7 and (element := attempt(der.parse, data)):
        return bytes(mutate_element(element, rng))[:most]
    return mutate(data, most)


if __name__ == "__main__":
    check, options = {
        "keys": (check_key, {"custom_mutator": mutate_der}),
        "certificates": (check_certificates, {"custom_mutator": mutate_der}),
        "mpin": (check_mpin, {}),
        "dumps": (check_dumps, {}),
    }[sys.argv.pop(1)]
    atheris.Setup(sys.argv, check, **options)
    atheris.Fuzz()
