import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from skips import pytest_unconfigure  # noqa: F401

UNHURRIED = {"deadline": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=20, derandomize=True, database=None, **UNHURRIED)
settings.register_profile("brief", settings.get_profile("quick"), max_examples=4)
settings.register_profile("long", max_examples=2000, **UNHURRIED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_addoption(parser):
    parser.addoption(
        "--build",
        help="run the tests that take the fixture E or `kernels` on code compiled on demand: a "
        "word size, then checked, a back end or both, as in 32,checked or 64,plain_8",
    )


def pytest_configure(config):
    # Building ss512 warns, and so does loading a pickle of that build.
    if config.getoption("--build"):
        config.addinivalue_line("filterwarnings", "ignore:ss512 is weak")


@pytest.fixture(scope="session")
def asked_build(request):
    """The word size, whether it is checked, and the back end that --build names; or else None."""
    if not (option := request.config.getoption("--build")):
        return None
    word_bits, *flags = option.split(",")
    backend = next((flag for flag in flags if flag != "checked"), "portable")
    return int(word_bits), "checked" in flags, backend


@pytest.fixture(scope="session")
def load_curve(asked_build):
    """Gives a curve by its name, from the extension or from the build that --build names."""
    import amcl

    if not asked_build:
        built_in = amcl.curve_names()
        return lambda name: (
            amcl.curve(name) if name in built_in else amcl.toolkit.build(name, checked=True)
        )

    def build(name):
        try:
            return amcl.toolkit.build(name, *asked_build)
        except amcl.BackendError as error:
            pytest.skip(str(error))

    return build


@pytest.fixture(scope="module")
def E(request, load_curve):
    """The curve that an indirect parameter names."""
    return load_curve(request.param)


@pytest.fixture(scope="session")
def shared():
    """The folder of published test vectors, which are not part of this repository."""
    if not os.environ.get("AMCL_SHARED"):
        pytest.skip("AMCL_SHARED does not name the folder of test vectors")
    return Path(os.environ["AMCL_SHARED"])
