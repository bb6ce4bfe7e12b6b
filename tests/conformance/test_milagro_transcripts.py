"""ECIES and M-Pin as MIRACL Core ran them, with its random values injected."""

import json

import pytest

from amcl import ec, mpin
from amcl.mpin.request import Request
from support import Injected


def unhex(value):
    if isinstance(value, dict):
        return {key: unhex(part) for key, part in value.items()}
    if isinstance(value, list):
        return [unhex(part) for part in value]
    try:
        return bytes.fromhex(value)
    except (TypeError, ValueError):
        return value


def number(data):
    return int.from_bytes(data, "big")


def injected(*strings):
    return Injected(*map(number, strings))


@pytest.fixture(scope="module")
def transcripts(shared):
    return unhex(json.loads((shared / "milagro_interop.json").read_bytes()))


def test_ecies(transcripts):
    t = transcripts["ecies"]
    key = ec.PrivateKey.from_bytes(t["curve"], t["recipient_private"])
    options = {"p1": t["p1"], "p2": t["p2"], "tag_length": t["tag_bytes"]}
    ciphertext = key.public_key.encrypt(
        t["message"], rng=injected(t["ephemeral_private"]), **options
    )
    assert key.public_key.to_bytes() == t["recipient_public"]
    assert key.exchange(ec.PublicKey.from_bytes(t["curve"], t["V"])) == t["Z"]
    assert ciphertext == t["V"] + t["C"] + t["T"]
    assert key.decrypt(ciphertext, **options) == t["message"]


def test_the_current_mpin(transcripts):
    t = transcripts["mpin_current"]
    profile = mpin.Profile(t["curve"], dst=t["dst"])
    assert len(t["hash_to_point"]) == 10
    for case in (t, *t["hash_to_point"]):
        assert profile.encode(profile.identity_point(case["id"])) == case["A"]
    authority = mpin.Authority(number(t["s"]), profile)
    assert authority.client_share(t["id"]) == t["client_secret"]
    assert authority.server_share() == t["server_secret"]
    client = mpin.Client.register(t["id"], t["pin"], [t["client_secret"]], profile)
    assert client.token == t["token"]
    server = mpin.Server([t["server_secret"]], profile)
    for run in (t, t["wrong_pin"]):
        ours = client.start(run["pin"], rng=injected(t["x"]))
        assert ours.request.endswith(t["U"])
        theirs = server.start(ours.request, rng=injected(t["y"]))
        assert theirs.challenge == t["y"]
        assert ours.respond(t["y"]) == run["V"]
        assert theirs.finish(run["V"]).accepted == run["accepted"]


class Run2020:
    def __init__(self, t):
        self.profile = profile = mpin.Profile(t["curve"], "milagro2020")
        self.client = mpin.Client.register(t["id"], t["pin"], shares(t, "client"), profile)
        self.server = mpin.Server(
            shares(t, "server"), profile, permits=True, clock=lambda: t["one_pass"]["time"]
        )


def shares(t, kind):
    return [t[f"{kind}_share1"], t[f"{kind}_share2"]]


def dated(t, *permits):
    return [t["date"].to_bytes(4, "big") + permit for permit in permits]


@pytest.fixture
def t(transcripts):
    return transcripts["mpin_2020"]


def test_issuing_in_2020(t):
    run = Run2020(t)
    A, D = run.profile.identity_point(t["id"]), run.profile.day_point(t["id"], t["date"])
    assert [run.profile.encode(P) for P in (A, A + D)] == [t["A"], t["B"]]
    first, second = number(t["s1"]), number(t["s2"])
    for secret, names in [
        (first, ["client_share1", "server_share1", "permit_share1"]),
        (second, ["client_share2", "server_share2", "permit_share2"]),
        ((first + second) % A.curve.r, ["client_secret", "server_secret", "permit"]),
    ]:
        a = mpin.Authority(secret, run.profile)
        issued = [a.client_share(t["id"]), a.server_share(), a.permit_share(t["id"], t["date"])[4:]]
        assert issued == [t[name] for name in names]
    assert run.client.token == t["token"]


def test_three_passes_and_the_key_in_2020(t):
    run, three, full = Run2020(t), t["three_pass"], t["full"]
    rng = injected(t["x"], t["rho"])
    ours = run.client.start(t["pin"], dated(t, *shares(t, "permit")), full=True, rng=rng)
    assert ours.request.endswith(three["UT"] + three["U"] + full["R"])
    theirs = run.server.start(ours.request, rng=injected(t["y"], t["omega"]))
    assert ours.respond(theirs.challenge) == three["V"]
    login = theirs.finish(three["V"])
    assert (login.accepted, login.reply, login.key) == (True, full["W"], full["server_key"])
    assert ours.key(login.reply) == full["client_key"]

    E = run.profile.curve
    stored = [E.pairing(E.G1.from_bytes(t[name]), E.G2.generator) for name in ("token", "A")]
    assert [run.profile.encode(g) for g in stored] == [full["g1"], full["g2"]]


def test_the_pin_error_in_2020(t):
    run, wrong = Run2020(t), t["wrong_pin"]
    ours = run.client.start(wrong["pin"], dated(t, t["permit"]), rng=injected(t["x"]))
    theirs = run.server.start(ours.request, rng=injected(t["y"]))
    assert ours.respond(theirs.challenge) == wrong["V"]
    login = theirs.finish(wrong["V"])
    assert (login.accepted, login.pin_error) == (False, wrong["pin_error"])

    E, given = run.profile.curve, t | t["three_pass"] | wrong
    A, B, U, UT, V = (E.G1.from_bytes(given[name]) for name in ("A", "B", "U", "UT", "V"))
    _, e = run.profile._native.check(run.server._secret._data, B._data, UT._data, t["y"], V._data)
    assert run.profile.encode(E.GT._wrap(e)) == wrong["E"]
    assert run.profile.encode(E.pairing(U + number(t["y"]) * A, E.G2.generator)) == wrong["F"]


def test_one_pass_in_2020(t):
    run, one = Run2020(t), t["one_pass"]
    options = {"msg": one["message"], "time": one["time"], "rng": injected(t["x"])}
    request = run.client.one_pass(t["pin"], dated(t, t["permit"]), **options).request
    assert request.endswith(t["three_pass"]["UT"] + t["three_pass"]["U"] + one["V"])
    assert bytes(Request.from_bytes(run.profile, request).challenge(one["message"])) == one["y"]
    assert run.server.one_pass(request, one["message"])
