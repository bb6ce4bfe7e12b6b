"""A collection must survive views that were lent to C. Python 3.10 to 3.12.6 can crash on one."""

import pytest

from support import output_of

INTERRUPTED = """
import gc, signal
import amcl

def interrupted(call):
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.01)
    try:
        while True:
            call()
    except KeyboardInterrupt as error:
        kept = error  # its traceback leads back to this frame

data, key = {data}, bytes(16)
def call():
    {call}

call()
for _ in range(3):
    interrupted(call)
    gc.collect()
print("survived")
"""

IN_A_CYCLE = """
import gc
import amcl

{value}
# What the collector clears first depends on when it last ran, so let it run at every step.
for allocations in range(1, 40):
    gc.set_threshold(allocations)
    cycle = [{value}]
    cycle.append(cycle)
    del cycle
    gc.collect()
print("survived")
"""


@pytest.mark.parametrize("data", ["bytes(1 << 20)", "memoryview(bytearray(1 << 20))"])
@pytest.mark.parametrize(
    "call",
    [
        "amcl.hashes.pbkdf2(data, b'salt', 20_000, 32)",
        "amcl.aes.GCM(key).encrypt(bytes(12), memoryview(data))",
    ],
)
def test_an_interrupted_call_leaves_nothing_that_crashes_the_collector(call, data):
    assert output_of(INTERRUPTED.format(call=call, data=data)) == "survived"


@pytest.mark.parametrize("value", ["amcl.bls.Scheme('bn254n')", "amcl.mpin.Profile('bn254n')"])
def test_a_value_that_lends_its_tag_to_c_may_be_in_a_cycle(value):
    assert output_of(IN_A_CYCLE.format(value=value)) == "survived"
