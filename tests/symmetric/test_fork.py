"""A child that is forked while another thread uses a state gets a whole state, and can use it."""

import hashlib
import os
import signal
import threading

import pytest

from amcl import hashes
from amcl._native import drbg, symmetric
from amcl.rng import Drbg

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning"),
]


class StalledCore:
    """The core, but one thread stops after its first call of one function, until it is let go."""

    def __init__(self, core, name):
        self.core, self.name, self.thread = core, name, None
        self.stalled, self.let_go = threading.Event(), threading.Event()

    def __getattr__(self, name):
        function = getattr(self.core, name)
        if name != self.name or threading.current_thread() is not self.thread:
            return function

        def stalling(*arguments):
            function(*arguments)
            self.stalled.set()
            self.let_go.wait()

        return stalling


@pytest.fixture
def holds_in_a_child(monkeypatch):
    def fork_during(work, c_function, claim):
        core = StalledCore(symmetric.lib, c_function)
        for module in (symmetric, drbg):
            monkeypatch.setattr(module, "lib", core)
        core.thread = threading.Thread(target=work, daemon=True)
        core.thread.start()
        assert core.stalled.wait(60)
        if (child := os.fork()) == 0:
            try:
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.alarm(20)
                os._exit(0 if claim() else 1)
            finally:
                os._exit(2)
        core.let_go.set()
        core.thread.join()
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 0

    return fork_during


@pytest.mark.parametrize(("method", "argument"), [("generate", 100), ("reseed", b"more")])
def test_a_child_reseeds_a_generator_that_was_in_use(holds_in_a_child, method, argument):
    def reseeded(rng):
        rng.reseed(b"the child's")
        return rng.generate(32)

    rng, twin, expected = Drbg(b"seed"), Drbg(b"seed"), reseeded(Drbg(b"seed"))
    assert holds_in_a_child(
        lambda: getattr(rng, method)(argument),
        f"amcl_drbg_{method}",
        lambda: reseeded(rng) == expected,
    )
    getattr(twin, method)(argument)
    assert rng.generate(32) == twin.generate(32)


def test_a_child_goes_on_with_a_hash_that_was_in_use(holds_in_a_child):
    def goes_on():
        running.update(b" child")
        return running.copy().digest() == hashlib.sha256(b"before child").digest()

    running = hashes.sha256(b"before")
    assert holds_in_a_child(lambda: running.update(b" parent"), "amcl_hash_update", goes_on)
    assert running.digest() == hashlib.sha256(b"before parent").digest()
