"""The site as a student meets it. .ci/platforms/browser builds it, and runs this."""

import json
import os
import time
from ast import literal_eval
from pathlib import Path

import pytest
from lite import Notebook, chromium, printed, published, serving

SITE = Path(os.environ["AMCL_SITE"], "lite")
LESSONS = sorted((SITE / "files").glob("*.ipynb"))


@pytest.fixture(scope="module")
def site():
    with published(SITE, os.environ["AMCL_PYODIDE"]) as site:
        yield site


@pytest.fixture(scope="module")
def notebook(site):
    url, blocked = site
    with chromium() as browser:
        yield Notebook(browser.new_page(), url, LESSONS[0].name)
    assert blocked == []


def shown(outputs):
    results = [each["data"] for each in outputs if each["output_type"] == "execute_result"]
    return printed(outputs), [{kind: "".join(data[kind]) for kind in data} for data in results]


def test_the_site_has_every_lesson():
    assert len(LESSONS) == 18


def test_importing_a_package_fetches_it_from_the_distribution(notebook):
    """A drawing cell gets matplotlib in this way. It comes before the lessons that fetch sympy."""
    is_there = "from importlib.util import find_spec\nprint(bool(find_spec('sympy')))"
    assert notebook.run(is_there) == "False\n"
    assert notebook.run("import sympy\nprint(sympy.nextprime(13))") == "17\n"


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_each_cell_that_does_not_draw_shows_what_it_did_on_a_desktop(notebook, path):
    notebook.switch_to(path.name)
    for index, cell in enumerate(json.loads(path.read_bytes())["cells"]):
        tags = cell["metadata"].get("tags", [])
        if "compiler" in tags:
            assert "skipped" in printed(notebook.run_cell(index)).lower()
        elif cell["cell_type"] == "code" and "drawing" not in tags:
            assert shown(notebook.run_cell(index)) == shown(cell["outputs"]), cell["id"]


PAIRINGS = """
import sys, amcl._core, amcl_reference

def pairing(library):
    E = library.curve("bls12_381")
    return bytes(E.pairing(5 * E.G1.generator, 7 * E.G2.generator)).hex()

print([sys.platform, amcl._core.__file__, pairing(amcl), pairing(amcl_reference)])
"""
TRACES = """
import amcl, amcl_reference

def traced(word_bits):
    E = amcl.toolkit.build("bn254n", word_bits=word_bits, checked=True)
    with amcl.excess.trace(E) as t:
        value = E.pairing(E.G1.generator, E.G2.generator)
    return len(t.steps), bytes(value).hex()

R = amcl_reference.curve("bn254n")
print([bytes(R.pairing(R.G1.generator, R.G2.generator)).hex(), *map(traced, (16, 32, 64))])
"""
SLIDER = """
import amcl
from ipywidgets import interact

interact(lambda n: print("the cube is", int(amcl.curve("p256").Fp(n) ** 3)), n=(0, 20));
"""
FILES = """
import amcl
from pathlib import Path
from amcl.cli import main

for y in (3, 4):
    amcl.groth16.save_public_values("public.json", [y])
assert main(["notebooks", "copies"]) == 0
print([amcl.groth16.load_public_values("public.json"), len([*Path("copies").iterdir()])])
"""


def test_the_c_cores_pairing_is_the_references(notebook):
    platform, module, core, reference = literal_eval(notebook.run(PAIRINGS))
    assert (platform, Path(module).suffix) == ("emscripten", ".so")
    assert core == reference
    assert len(core) == 2 * 12 * 48


def test_each_checked_build_is_traced(notebook):
    reference, *traces = literal_eval(notebook.run(TRACES))
    assert [value for _, value in traces] == [reference] * 3
    assert all(steps > 10_000 for steps, _ in traces)


def test_moving_a_slider_computes_again(notebook):
    notebook.run(SLIDER)
    notebook.page.get_by_text("the cube is 1000").wait_for()
    notebook.page.get_by_role("slider").press("ArrowRight")
    notebook.page.get_by_text("the cube is 1331").wait_for()


def test_files_are_written_to_the_browsers_storage(notebook):
    assert notebook.run(FILES).endswith("[[4], 18]\n")


def test_a_plot_says_what_it_needs(notebook):
    with pytest.raises(AssertionError, match="a plot needs matplotlib"):
        notebook.run("import amcl.excess.plotting")


def test_nothing_was_asked_of_another_server_and_such_a_request_would_be_seen(notebook, site):
    _, blocked = site
    with serving(SITE) as other:
        url = f"{other.url}/index.html"
        with pytest.raises(AssertionError, match="Failed to fetch"):
            notebook.run(f"import js\nawait js.fetch(js.Request.new({url!r}, mode='no-cors'))")
    deadline = time.monotonic() + 60
    while url not in blocked and time.monotonic() < deadline:
        time.sleep(0.1)
    assert blocked == [url]
    blocked.clear()
