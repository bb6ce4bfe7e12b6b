import os
import sys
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
def _kept_answers(request):
    """Only in this folder: the tests of the reference itself must see it compute."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.platform != "emscripten":
            request.getfixturevalue("oracle_cache").install(patch)
        yield
