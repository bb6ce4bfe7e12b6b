import os
from contextlib import closing
from pathlib import Path

import pytest
from oracle_cache import OracleCache

from support import ROOT


@pytest.fixture(scope="session")
def oracle_cache():
    folder = Path(os.environ.get("AMCL_ORACLE_CACHE") or ROOT / ".oracle_cache")
    with closing(OracleCache(folder)) as cache:
        yield cache


@pytest.fixture(scope="module", autouse=True)
def _kept_answers(oracle_cache):
    """Only in this folder: the tests of the reference itself must see it compute."""
    with pytest.MonkeyPatch.context() as patch:
        oracle_cache.install(patch)
        yield
