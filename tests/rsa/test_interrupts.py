"""Python hears a signal, and so Ctrl-C, within a second of any RSA call's work."""

import signal
import time

import pytest

from amcl.rng import Drbg
from amcl.rsa import PrivateKey
from rsa_samples import PRIMES

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs setitimer")

KEY = PrivateKey.from_numbers(*PRIMES[2048])


class Interrupt(Exception):
    pass


def gigabytes():
    """Pages of zeros, which take no memory until they are written."""
    return bytes(2**31 - 2**12)


@pytest.mark.parametrize(
    "call",
    [
        pytest.param(lambda: PrivateKey.generate(8192, rng=Drbg(b"slow")), id="generate"),
        pytest.param(lambda: KEY.sign(gigabytes()), id="sign"),
        pytest.param(lambda: KEY.public_key.verify(gigabytes(), b""), id="verify"),
        pytest.param(lambda: KEY.public_key.encrypt(b"", label=gigabytes()), id="encrypt"),
        pytest.param(lambda: KEY.decrypt(bytes(256), label=gigabytes()), id="decrypt"),
    ],
)
def test_a_long_call_is_interrupted(call):
    """The clock counts only this process's work, so a busy machine does not matter."""

    def interrupt(*_):
        raise Interrupt

    earlier, start = signal.signal(signal.SIGPROF, interrupt), time.thread_time()
    signal.setitimer(signal.ITIMER_PROF, 0.1)
    try:
        with pytest.raises(Interrupt):
            call()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, earlier)
    assert time.thread_time() - start < 1
