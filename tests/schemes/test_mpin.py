"""M-Pin's logins, and what its server must refuse."""

import copy
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import amcl
import amcl_reference
from amcl.mpin import Authority, Client, Profile, Server
from amcl.mpin.request import Request
from amcl_reference.schemes import mpin as plain
from permissions import is_private
from support import ROOT, flipped, python

ME, NOW = b"client@example.com", 1_800_000_000
TODAY = NOW // 86400


class World:
    def __init__(self, profile="bn254n", pin=1234, **options):
        self.authorities, self.now = [Authority.generate(profile) for _ in range(3)], NOW
        self.profile = self.authorities[0].profile
        self.client = Client.register(ME, pin, self.shares("client", ME), profile)
        self.server = Server(self.shares("server"), profile, clock=lambda: self.now, **options)
        self.permit = self.shares("permit", ME, TODAY)

    def shares(self, kind, *arguments):
        return [getattr(a, f"{kind}_share")(*arguments) for a in self.authorities]

    def log_in(self, pin, permit=None, **options):
        self.ours = self.client.start(pin, permit, **options)
        self.theirs = self.server.start(self.ours.request)
        self.response = self.ours.respond(self.theirs.challenge)
        return self.theirs.finish(self.response)

    def one_pass(self, pin=1234, time=NOW, **options):
        return self.client.one_pass(pin, time=time, **options).request


NAMES = [name for name in amcl.curve_names() if hasattr(amcl.curve(name), "Fp12")]


@pytest.mark.parametrize("profile", [*NAMES, Profile("bn254n", "milagro2020")], ids=str)
def test_the_right_pin_is_accepted_and_agrees_a_key(profile):
    world = World(profile, permits=True)
    login = world.log_in(1234, world.permit, full=True)
    assert (bool(login), login.identity) == (True, ME)
    assert login.key == world.ours.key(login.reply)
    session = world.client.one_pass(1234, world.permit, time=NOW, full=True)
    second = world.server.one_pass(session.request)
    assert login.key != second.key == session.key(second.reply)


@pytest.mark.parametrize("with_permit", [False, True])
@pytest.mark.parametrize(
    ("right", "entered"), [(1234, 1235), (1234, 1233), (0, 9999), (9999, 0), (5000, 5142), (141, 0)]
)
def test_a_wrong_pin_is_refused_and_its_error_found(right, entered, with_permit):
    world = World(pin=right)
    login = world.log_in(entered, world.permit if with_permit else None, full=True)
    assert (bool(login), login.reason, login.pin_error) == (False, "wrong", entered - right)
    assert login.key is login.reply is None
    assert repr(login) == f"Login(identity={ME}, reason='wrong')"


def test_no_error_is_found_unless_only_the_pin_is_wrong():
    world = World(max_failures=9)
    assert world.log_in(1235, world.permit, pin_error=False).pin_error is None
    assert world.log_in(1235, world.permit[:1]).pin_error is None
    world.client = world.client.change_pin(0, 9999).change_pin(0, 1)
    assert world.log_in(1234).pin_error is None  # off by 10,000


def test_a_permit_must_be_todays_and_whole():
    world = World(permits=True)
    yesterdays = world.shares("permit", ME, TODAY - 1)
    assert world.log_in(1234).reason == "permit"
    assert all(world.log_in(1234, yesterdays).reason == "permit" for _ in range(4))
    assert world.log_in(1234, [world.permit[0][:4] + s[4:] for s in yesterdays]).reason == "wrong"
    with pytest.raises(amcl.Error, match="different days"):
        world.log_in(1234, [yesterdays[0], *world.permit[1:]])
    assert world.log_in(1234, world.permit[:2]).reason == "wrong"
    assert world.log_in(1234, world.permit)


def test_a_session_serves_once():
    world = World()
    assert world.log_in(1234)
    with pytest.raises(amcl.Error, match="serves once"):
        world.theirs.finish(world.response)
    with pytest.raises(amcl.Error, match="serves once"):
        world.ours.respond(world.theirs.challenge)
    for stateful in (world.ours, world.theirs, world.server):
        with pytest.raises(TypeError, match="cannot be pickled or copied"):
            copy.copy(stateful)


def test_a_replayed_three_pass_login_is_refused():
    world = World()
    assert world.log_in(1234)
    assert world.server.start(world.ours.request).finish(world.response).reason == "wrong"


def test_a_one_pass_request_serves_once_and_briefly():
    world = World(window=30)
    request = world.one_pass()
    assert world.server.one_pass(request)
    assert world.server.one_pass(request).reason == "replay"
    verdicts = [world.server.one_pass(world.one_pass(time=NOW + n)) for n in (-31, -30, 30, 31)]
    assert [login.reason for login in verdicts] == ["stale", None, None, "stale"]
    for world.now in (NOW + 100, NOW):
        assert world.server.one_pass(request).reason == "stale"


def test_one_pass_signs_the_whole_message_and_request():
    world, msg = World(max_failures=9), bytes(1000)
    request = world.one_pass(msg=msg, full=True)
    parsed = Request.from_bytes(world.profile, request)
    assert not world.server.one_pass(request, flipped(msg))
    for change in ({"R": None}, {"R": parsed.UT}, {"time": NOW + 1}):
        assert not world.server.one_pass(parsed._replace(**change).to_bytes(), msg)
    assert parsed.challenge(msg) != parsed._replace(identity=b"other").challenge(msg)
    assert world.server.one_pass(request, msg)


def test_failed_tries_lock_an_identity():
    failures = {}
    world = World(max_failures=2, failures=failures)
    reasons = [world.log_in(pin).reason for pin in (1, 1234, 1, 2, 1234)]
    assert reasons == ["wrong", None, "wrong", "wrong", "locked"]
    assert failures == {ME: 2}
    request = world.one_pass()
    assert world.server.one_pass(request).reason == "locked"
    assert world.log_in(1235).pin_error is None
    world.server.unlock(ME)
    assert world.server.one_pass(request).reason == "replay"
    assert world.log_in(1234)


def test_a_store_that_cannot_be_written_lets_nobody_in():
    class Full(dict):
        def __setitem__(self, identity, count):
            raise OSError("no space")

    for pin in (1, 1234):
        with pytest.raises(OSError, match="no space"):
            World(failures=Full()).log_in(pin)


def test_sessions_side_by_side_get_no_extra_tries():
    world = World()
    clients = [world.client.start(pin) for pin in range(10)]
    servers = [world.server.start(session.request) for session in clients]
    with ThreadPoolExecutor(10) as pool:
        logins = pool.map(lambda c, s: s.finish(c.respond(s.challenge)), clients, servers)
    assert sorted(login.reason for login in logins) == ["locked"] * 7 + ["wrong"] * 3


@pytest.mark.parametrize("profile", ["bls12_381", Profile("bn254n", "milagro2020")], ids=str)
def test_a_malformed_message_is_an_error(profile):
    world = World(profile)
    E, good = world.profile.curve, world.client.start(1234).request
    identity = world.profile.encode(E.G1.generator)[:1].ljust(1 + 2 * E.Fp.byte_length(), b"\0")
    bad = [good[:n] for n in range(len(good))] + [good + b"\0", flipped(good), flipped(good, 0)]
    bad += [
        flipped(good, 1, 0x10),
        good[: -len(identity)] + identity,
        bytes(10**6),
        world.one_pass(),
    ]
    for request in bad:
        with pytest.raises(amcl.DecodeError):
            world.server.start(request)
    with pytest.raises(amcl.DecodeError, match="cannot be the identity"):
        world.server.start(good).finish(identity)


def test_a_point_outside_the_subgroup_is_refused():
    world = World("bls12_381")
    outside = world.profile.curve.Point.lift_x(4).to_bytes("milagro")
    with pytest.raises(amcl.DecodeError, match="not in the subgroup"):
        world.server.start(world.client.start(1234).request[: -len(outside)] + outside)


@pytest.mark.parametrize("name", ["ss512", "ss1536"])
def test_a_symmetric_curve_is_refused(name):
    stored = World().client.to_bytes().replace(b"bn254n", name.encode())
    for call in (Profile, Authority.generate, lambda _: Client.from_bytes(stored)):
        with pytest.raises(amcl.Error, match=f"unsafe on {name}: its pairing is symmetric"):
            call(name)
    with pytest.raises(amcl_reference.Error, match=f"unsafe on {name}"):
        plain.identity_point(amcl_reference.curve(name), ME)


def test_changing_the_pin():
    world = World()
    world.client = world.client.change_pin(1234, 42)
    assert world.log_in(42)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda w: w.client.start(10_000), "from 0 to 9,999"),
        (lambda w: Client.register(ME, -1, w.shares("client", ME), "bn254n"), "from 0 to 9,999"),
        (lambda w: Client.register(ME, 1, [], "bn254n"), "missing"),
        (lambda w: Client.register(ME, 1, w.shares("client", ME) * 2, "bn254n"), "given twice"),
        (lambda w: Client(ME, w.client.token), "97 bytes, not 65"),
        (lambda w: w.authorities[0].client_share(bytes(1025)), "from 1 to 1,024"),
        (lambda w: w.client.start(1).respond(b"y"), "32 bytes, not 1"),
        (lambda w: w.client.start(1).key(b""), "full=True"),
        (lambda w: w.client.start(1, full=True).key(b""), "after respond"),
        (lambda w: Profile("p256"), "pairing curve"),
        (lambda w: Profile("bls12_381", "milagro2020"), "defined on bn254n"),
    ],
)
def test_wrong_use_is_an_error(call, cause):
    with pytest.raises(amcl.Error, match=cause):
        call(World())


def test_a_token_is_saved_once_and_privately(tmp_path):
    client, path = World().client, tmp_path / "token.json"
    client.save(path)
    assert is_private(path)
    with pytest.raises(FileExistsError):
        World().client.save(path)
    assert Client.load(path) == client


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_token_that_an_editor_saved(encoding):
    client = World().client
    text = client.to_bytes().decode().replace("\n", "\r\n").rstrip()
    assert Client.from_bytes(text.encode(encoding)) == client


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"{", b"[" * 60_000, "is JSON"),
        (b"{", b" " * 70_000 + b"{", "at most 65,536 bytes"),
        (b"amcl M-Pin", b"other", "not a token file"),
        (b'"version": 1', b'"version": 2', "not of version 1"),
        (b'"identity"', b'"name"', 'lacks the string "identity"'),
        (b'"token": "04', b'"token": "zz', "are hex"),
        (b'"token": "04', b'"token": "', "65 bytes, not 64"),
        (b'"bn254n"', b'"nothing"', "no curve is named"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_token_names_its_fault(old, new, cause):
    with pytest.raises(amcl.Error, match=cause):
        Client.from_bytes(World().client.to_bytes().replace(old, new))


def test_the_example_of_two_processes():
    result = python(ROOT / "examples/mpin_login.py")
    assert result.returncode == 0
    assert "PIN error -34" in result.stdout
    assert result.stdout.endswith("1234 was accepted, and the server says welcome\n")


@pytest.mark.parametrize("variant", ["amcl", "milagro2020"])
def test_a_profile_encodes_only_its_own_groups(variant):
    profile, other = Profile("bn254n", variant), amcl.curve("alt_bn128")
    E = profile.curve
    own = E.G1.generator, E.G2.generator, E.GT.identity
    assert [len(profile.encode(value)) for value in own] == [65, 129, 384]
    foreign = other.G1.generator, other.G2.generator, other.GT.identity
    for value in (*foreign, amcl.curve("p256").G.generator, E.Point(own[0]), E.Fr(1), b"\4"):
        with pytest.raises(TypeError, match="member of bn254n G1, G2 or GT, not"):
            profile.encode(value)


def test_shares_may_come_through_one_buffer():
    def refilled(shares):
        buffer = bytearray(len(shares[0]))
        for share in shares:
            buffer[:] = share
            yield buffer

    world = World()
    shares = refilled(world.shares("client", ME))
    assert Client.register(ME, 1234, shares, world.profile) == world.client
    assert world.log_in(1234, refilled(world.permit))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_child_forked_during_a_login_can_use_the_server():
    class Stalling(dict):
        def __setitem__(self, identity, count):
            super().__setitem__(identity, count)
            if not stalled.is_set():
                stalled.set()
                let_go.wait()

    stalled, let_go, world = threading.Event(), threading.Event(), World(failures=Stalling())
    thread = threading.Thread(target=world.log_in, args=[1234], daemon=True)
    thread.start()
    assert stalled.wait(60)
    if (child := os.fork()) == 0:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(20)
            world.server.unlock(b"another")
            os._exit(0 if world.log_in(1234) else 1)
        finally:
            os._exit(2)
    let_go.set()
    thread.join()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 0
