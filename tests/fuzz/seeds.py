"""Valid inputs for the fuzzer to start from: one function for each target, named after it."""

from functools import cache
from itertools import product
from types import SimpleNamespace

import amcl
from amcl import ec, eddsa, rsa, xdh
from amcl._encoding import pem
from amcl._encoding.der import (
    BOOLEAN,
    EXPLICIT,
    GENERALIZED_TIME,
    IMPLICIT,
    OCTET_STRING,
    SET,
    UTC_TIME,
    Element,
    bits,
    integer,
    null,
    oid,
    parse,
    sequence,
)
from amcl.algebra.formats import gt_formats
from amcl.keys import identifiers
from amcl.mpin import Authority, Client, Profile, Server
from amcl.rng import Drbg

# Between them, every form, format and tower, and fields with 0, 1, 2, 3 and 7 spare bits.
CURVES = ("bls12_381", "alt_bn128", "p521", "ed25519", "ed448", "curve25519")
CURVES += ("bls12_377", "ss512", "baby_jubjub", "ristretto255")
# A point of order 2 is its own negative, so it has one sign, and on ss512 the identity's zeros.
OF_ORDER_2 = {"bls12_377": (-1, 0), "ss512": (0, 0), "baby_jubjub": (0, -1)}
RSA_KEYS = [
    rsa.PrivateKey.from_numbers(2**512 - 569, 2**512 - 629),
    rsa.PrivateKey.from_numbers(2**512 + 75, 2**512 + 145),
]
EC_KEYS = [ec.PrivateKey.generate(name, Drbg(b"ec")) for name in identifiers.EC_CURVES]
EDDSA_KEYS = [eddsa.PrivateKey.generate(name, Drbg(b"ed")) for name in identifiers.EDDSA_CURVES]
XDH_KEYS = [xdh.PrivateKey.generate(name, Drbg(b"xdh")) for name in identifiers.XDH_CURVES]


def _codecs():
    """The curve, group and format of each row in points.c, and some members in that format."""
    for E in map(amcl.curve, CURVES):
        groups = {"G1": E.G} | ({"G2": E.G2} if getattr(E, "G2", E.G) is not E.G else {})
        for label, G in groups.items():
            members = [(G.generator * k)._data for k in (0, 1, -1, 2**100)]
            if G is E.G and E.name in OF_ORDER_2:
                members.append(E.Point(*map(E.Fp, OF_ORDER_2[E.name]))._data)
            for layout in dict.fromkeys(format.layout for format in G._codec.formats.values()):
                forms = [form for form in (False, True) if G._group.encoded_length(layout, form)]
                encoded = [G._group.encode(P, layout, form) for P in members for form in forms]
                yield E.name, label, f"AMCL_FORMAT_{layout}", encoded
        if hasattr(E, "GT"):
            g = E.pairing(E.G1.generator, E.G2.generator)
            for layout, name in {v: k for k, v in gt_formats(E._spec).items()}.items():
                yield E.name, "GT", f"AMCL_GT_{layout}", [(g**k).to_bytes(name) for k in (0, 1)]


def codecs_header():
    curves = ", ".join(f"amcl_{name}" for name in CURVES)
    rows = ", ".join(f"{{&amcl_{name}, {group}, {format}}}" for name, group, format, _ in _codecs())
    return f"extern const amcl_curve {curves};\nstatic const codec CODECS[] = {{{rows}}};\n"


def points():
    for row, (*_, members) in enumerate(_codecs()):
        yield from (bytes([row, tested]) + member for member in members for tested in (0, 1))


def der():
    nested = null
    for _ in range(32):
        nested = sequence(nested)
    for data in (bytes(nested), bytes(sequence(nested)), *certificates()):
        yield b"\1\0" + data
    for key in EC_KEYS:
        yield bytes([1, len(bytes(key)) - 1]) + key.sign(b"")
    zeros = SimpleNamespace(generate=bytes)
    for key, (number, size) in product(RSA_KEYS, enumerate((32, 48))):
        hash, start = f"sha{8 * size}", bytes([0, 8 * number + -key.bits % 8])
        for power, data in (
            (key.public_key.public_op, key.sign(bytes(size), "pkcs1v15", hash, prehashed=True)),
            (
                key.public_key.public_op,
                key.sign(bytes(size), "pss", hash, prehashed=True, rng=zeros),
            ),
            (key.private_op, key.public_key.encrypt(bytes(5), hash, rng=zeros)),
        ):
            yield start + power(int.from_bytes(data, "big")).to_bytes(len(data), "big")


def keys():
    RSA, EC, ED = RSA_KEYS[0], EC_KEYS[0], EDDSA_KEYS[0]
    for key in (RSA, *EC_KEYS, *EDDSA_KEYS, *XDH_KEYS):
        yield from (key.to_der(), key.public_key.to_der())
    for key, format in ((RSA, "pkcs1"), (RSA.public_key, "pkcs1"), (EC, "sec1"), (ED, "pkcs8")):
        yield from (key.to_der(format), key.to_pem(format))
    # What we read but do not write: a compressed point, PKCS #8 with a public key, and a bundle.
    algorithm, _ = parse(EC.public_key.to_der()).items("a key")
    yield bytes(sequence(algorithm, bits(EC.public_key.to_bytes(compressed=True))))
    public = Element(IMPLICIT + 1, b"\0" + bytes(ED.public_key))
    _, *fields = parse(ED.to_der()).items("a key")
    yield bytes(sequence(integer(1), *fields, sequence(tag=EXPLICIT), public))
    yield certificates()[-1] + EC.public_key.to_pem()
    # Also BER, a key that is only for PSS, and a curve that is spelled out.
    yield b"\x30\x80" + parse(ED.to_der()).content + bytes(3)
    _, numbers = parse(RSA.public_key.to_der()).items("a key")
    yield bytes(sequence(parse(certificates()[1]).items("a certificate")[1], numbers))
    E, point = EC.curve, bytes(EC.public_key)
    equation = sequence(*(Element(OCTET_STRING, E.Fp(c).to_bytes()) for c in (E.a, E.b)))
    field = sequence(oid(identifiers.PRIME_FIELD), integer(E.p))
    base = Element(OCTET_STRING, E.G.generator.to_bytes())
    curve = sequence(integer(1), field, equation, base, integer(E.r), integer(1))
    yield bytes(sequence(sequence(oid(identifiers.EC), curve), bits(point)))


def _name():
    def attribute(kind, tag, value):
        return sequence(oid(kind), Element(tag, value))

    common = attribute("2.5.4.3", 12, "# é,\n".encode())
    unit = attribute("2.5.4.11", 30, "unit".encode("utf-16-be"))
    return sequence(
        sequence(attribute("2.5.4.6", 19, b"IE"), tag=SET), sequence(common, unit, tag=SET)
    )


def _extensions():
    true = Element(BOOLEAN, b"\xff")
    names = sequence(Element(IMPLICIT + 1, b"a@example.com"), Element(IMPLICIT + 2, b"example.com"))
    return sequence(
        sequence(oid("2.5.29.17"), Element(OCTET_STRING, bytes(names))),
        sequence(oid("2.5.29.19"), true, Element(OCTET_STRING, bytes(sequence(true, integer(3))))),
    )


def _certificate(key, algorithm, is_version_3=True, **options):
    """One that the key signs for itself."""
    dates = Element(UTC_TIME, b"500102030405Z"), Element(GENERALIZED_TIME, b"20500304050607Z")
    info = parse(key.public_key.to_der())
    fields = [integer(2**70), algorithm, _name(), sequence(*dates), _name(), info]
    if is_version_3:
        ids = Element(IMPLICIT + 1, b"\0a"), Element(IMPLICIT + 2, b"\0b")
        version = sequence(integer(2), tag=EXPLICIT)
        fields = [version, *fields, *ids, sequence(_extensions(), tag=EXPLICIT + 3)]
    signed = sequence(*fields)
    return bytes(sequence(signed, algorithm, bits(key.sign(bytes(signed), **options))))


@cache
def certificates():
    sha256 = sequence(oid("2.16.840.1.101.3.4.2.1"), null)
    options = sha256, sequence(oid("1.2.840.113549.1.1.8"), sha256), integer(32), integer(1)
    pss = sequence(*(sequence(option, tag=EXPLICIT + i) for i, option in enumerate(options)))
    made = [
        _certificate(RSA_KEYS[0], sequence(oid("1.2.840.113549.1.1.11"), null), padding="pkcs1v15"),
        _certificate(RSA_KEYS[1], sequence(oid(identifiers.RSA_PSS), pss), rng=Drbg(b"salt")),
        _certificate(EC_KEYS[0], sequence(oid("1.2.840.10045.4.3.2"))),
        _certificate(EDDSA_KEYS[0], sequence(oid("1.3.101.112"))),
        _certificate(EDDSA_KEYS[1], sequence(oid("1.3.101.113")), is_version_3=False),
    ]
    return [*made, b"".join(pem.write("CERTIFICATE", data) for data in made[-2:])]


class Parties:
    """The two sides of M-Pin. They always draw the same numbers, so their messages stay valid."""

    IDENTITY, PIN, DAY, TIME = b"alice", 1234, 20_000, 20_000 * 86_400

    def __init__(self, profile):
        self.profile, authority = profile, Authority.generate(profile, Drbg(b"authority"))
        self.client_share = authority.client_share(self.IDENTITY)
        self.server_share = authority.server_share()
        self.permit = authority.permit_share(self.IDENTITY, self.DAY)
        self.client = Client.register(self.IDENTITY, self.PIN, self.client_share, profile)
        session = self.session()
        self.request = session.request
        judge = self.judge()
        self.challenge = judge.challenge
        self.response = session.respond(self.challenge)
        self.reply = judge.finish(self.response).reply

    def server(self):
        return Server(self.server_share, self.profile, clock=lambda: self.TIME)

    def session(self):
        return self.client.start(self.PIN, self.permit, full=True, rng=Drbg(b"client"))

    def judge(self):
        return self.server().start(self.request, Drbg(b"server"))

    def messages(self):
        """By kind."""
        one_pass = [
            self.client.one_pass(
                self.PIN, permit, time=self.TIME, full=full, rng=Drbg(b"1")
            ).request
            for permit, full in ((None, False), (self.permit, True))
        ]
        return {
            "request": [self.request, *one_pass],
            "challenge": [self.challenge],
            "response": [self.response],
            "reply": [self.reply],
            "client_share": [self.client_share],
            "server_share": [self.server_share],
            "permit": [self.permit],
            "token_file": [self.client.to_bytes()],
        }


@cache
def mpin_rows():
    """The parties, a kind of message, and the valid ones. An input's first byte picks a row."""
    both = map(Parties, (Profile("bls12_381"), Profile("bn254n", "milagro2020")))
    return [(parties, *row) for parties in both for row in parties.messages().items()]


def mpin():
    for row, (*_, messages) in enumerate(mpin_rows()):
        yield from (bytes([row]) + message for message in messages)


def dumps():
    F = amcl.field(251)
    data = [{"a": [None, True, -129], (1, b"x"): ("é", {})}, F(3), F.vector([3]), F.Poly([1, 2])]
    for E in map(amcl.curve, ("bls12_377", "ss512", "ed25519", "curve25519", "ristretto255")):
        data += [
            E,
            E.G.generator,
            {E.G.identity: E.Fr(1)},
            E.G.vector([E.G.generator]),
            E.Poly([1]),
        ]
    E = amcl.curve("bn254n")
    data += [E.G2.generator, E.GT.generator, E.Fp4(1), E.TwistPoint(E.G2.generator)]
    keys = ec.PrivateKey.from_int("p256", 7), eddsa.PrivateKey.from_seed("ed25519", bytes(32))
    keys += (xdh.PrivateKey.from_bytes("x25519", bytes(32)),)
    data += [*keys, *(key.public_key for key in keys), amcl.bls.SecretKey.from_int(E, 7)]
    return [*map(amcl.dumps, data)]
