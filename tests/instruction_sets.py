"""Running the package on instructions that this processor has, but might not choose."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from amcl import hashes
from amcl._native import instructions
from amcl._native.symmetric import Hash

AVAILABLE = instructions.available_instructions()
FOR_AES = [name for name, row in AVAILABLE.items() if row.aes]
FOR_SHA = [name for name, row in AVAILABLE.items() if row.sha256]


@contextmanager
def running_on(name):
    """For the keys and hashes that are made inside."""
    chosen = {} if name == "portable" else {name: AVAILABLE[name]}
    unchosen = {name: Hash(name) for name in ("sha224", "sha256")}
    instructions.quicker.cache_clear()
    try:
        with (
            patch.object(instructions, "chosen_instructions", lambda: chosen),
            patch.dict(hashes._ALL, unchosen),
            patch.dict(hashes._FIXED_LENGTH, unchosen),
        ):
            yield
    finally:
        instructions.quicker.cache_clear()


def on_each(names):
    """A fixture that repeats a test on the portable code and on each of these."""

    @pytest.fixture(params=["portable", *names])
    def fixture(request):
        with running_on(request.param):
            yield

    return fixture
