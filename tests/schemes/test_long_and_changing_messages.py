"""Messages that another thread changes during a call, and those long enough to need Ctrl-C."""

import signal
import threading
from contextlib import contextmanager
from itertools import count

import pytest

import amcl
from amcl import bls, ec, eddsa
from support import output_of

EC_KEY = ec.PrivateKey.from_int("p256", 5)


@contextmanager
def changing(buffer, index, values):
    """Another thread writes each value in turn to one byte."""

    def change():
        for turn in count():
            if stop.is_set():
                return
            buffer[index] = values[turn % len(values)]

    stop = threading.Event()
    (thread := threading.Thread(target=change)).start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def outcomes(call, error, enough=10):
    """Results and refusals, until there are enough of both."""
    results, refusals = [], 0
    for _ in range(5000):
        try:
            results.append(call())
        except error:
            refusals += 1
        if min(len(results), refusals) >= enough:
            return set(results)
    pytest.fail(f"{len(results)} results and {refusals} refusals")


def test_ecies_gives_the_true_plaintext_of_a_changing_ciphertext_or_none():
    message = bytes(200_000)
    buffer = bytearray(EC_KEY.public_key.encrypt(message))
    with changing(buffer, -100, [buffer[-100], buffer[-100] ^ 1]):
        assert outcomes(lambda: EC_KEY.decrypt(buffer) == message, amcl.DecryptionError) == {True}


@pytest.mark.parametrize("name", ["ed25519", "ed448"])
def test_eddsa_never_signs_with_the_nonce_of_another_message(name):
    """That signature and the other message's would give the key away."""
    key, buffer = eddsa.PrivateKey.generate(name), bytearray(500_000)
    true_ones = {key.sign(bytes(buffer[1:]) + bytes([last])) for last in (0, 1)}
    view = memoryview(buffer).toreadonly()
    with changing(buffer, -1, [0, 1]):
        assert outcomes(lambda: key.sign(view), amcl.Error) <= true_ones


@pytest.mark.parametrize("name", ["ed25519", "ed448"])
@pytest.mark.parametrize("options", [{}, {"context": b"c"}, {"prehash": True}], ids=str)
def test_eddsa_signs_a_buffer_as_it_does_bytes(name, options):
    key = eddsa.PrivateKey.generate(name)
    for length in (0, 1, 1023, 1024, 1025, 2048, 3000):
        message = bytes(i % 251 for i in range(length))
        assert key.sign(bytearray(message), **options) == key.sign(message, **options)


def test_a_long_call_gives_what_a_short_one_would_and_lets_its_buffer_go(monkeypatch):
    def results():
        buffer, pk = bytearray(b"message"), scheme.public_key(5)
        signatures = EC_KEY.sign(buffer), ed.sign(buffer), scheme.sign(5, buffer)
        assert ed.public_key.verify(buffer, signatures[1])
        assert scheme.verify(pk, buffer, signatures[2])
        assert scheme.batch_verify([pk], [buffer], [signatures[2]])
        assert EC_KEY.decrypt(EC_KEY.public_key.encrypt(buffer, buffer), buffer) == buffer
        buffer.clear()
        return signatures

    ed, scheme = eddsa.PrivateKey.generate("ed25519"), bls.Scheme()
    expected = results()
    monkeypatch.setattr("amcl._native.long_calls._LONG_MESSAGE", 0)
    assert results() == expected


INTERRUPTED = """
import mmap, signal, time
from amcl import bls, ec, eddsa, mpin
key, ed = ec.PrivateKey.generate("p256"), eddsa.PrivateKey.generate("ed25519")
client = mpin.Client.register(b"me", 0, mpin.Authority(5).client_share(b"me"))
scheme = bls.Scheme()
pk, sig = scheme.public_key(5), scheme.sign(5, b"")
msg = mmap.mmap(-1, (1 << 30) + 1, mmap.MAP_PRIVATE)
msg[:65] = bytes(key.public_key)
signal.signal(signal.SIGPROF, signal.default_int_handler)
signal.setitimer(signal.ITIMER_PROF, 0.05)
start = time.process_time()
try:
    {}
except KeyboardInterrupt:
    print(time.process_time() - start)
"""


@pytest.mark.skipif(not hasattr(signal, "SIGPROF"), reason="needs a timer of processor time")
@pytest.mark.parametrize(
    "call",
    [
        "key.public_key.encrypt(memoryview(msg)[: 1 << 27])",
        "key.decrypt(msg)",
        "key.sign(msg)",
        "ed.sign(msg)",
        "ed.public_key.verify(msg, bytes(64))",
        "scheme.sign(5, msg)",
        "scheme.verify(pk, msg, sig)",
        "scheme.aggregate_verify([pk] * 10_000, [b''] * 10_000, sig)",
        "scheme.curve.G1.batch_hash_to_curve([bytes(1 << 28)] * 4, b'tag')",
        "client.one_pass(0, msg=msg)",
    ],
)
def test_ctrl_c_is_heard_within_a_second_of_work(call):
    assert float(output_of(INTERRUPTED.format(call))) < 1
