"""The saved notebooks. scripts/run_notebooks.py runs them."""

import json
import re

import pytest

from amcl.cli import main
from support import ROOT, output_of

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def cells_of(path):
    return json.loads(path.read_bytes())["cells"]


def tagged(cell, tag):
    return tag in cell["metadata"].get("tags", [])


@each_notebook
def test_a_notebook_has_a_goal_a_picture_solved_exercises_and_further_reading(path):
    cells = cells_of(path)
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    prose = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    solutions = [cell for cell in cells if tagged(cell, "solution")]
    assert "**Goal.**" in "".join(cells[0]["source"])
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert not any(o["output_type"] == "error" or o.get("name") == "stderr" for o in outputs)
    assert len(solutions) == prose.count("**Exercise ") >= 4
    assert "(real work).**" in prose
    assert all("Right." in str(cell["outputs"]) for cell in solutions)
    assert re.findall(r"^## .*", prose, re.MULTILINE)[-1] == "## Further reading"
    assert path.stat().st_size < 120_000


@each_notebook
def test_the_cells_tagged_as_drawing_are_those_with_a_picture_or_a_control(path):
    for cell in cells_of(path):
        has_picture = any("image/png" in each.get("data", {}) for each in cell.get("outputs", []))
        is_control = "".join(cell["source"]).startswith("interact(")
        assert tagged(cell, "drawing") == (has_picture or is_control), cell["id"]


# Each check must refuse an answer that is merely a function, or merely a number.
TRY_THE_CHECKS = """
refusing = 0
for name, check in [each for each in globals().items() if each[0].startswith("check_")]:
    for wrong in (lambda *arguments, **options: 0, 0):
        try:
            check(wrong)
        except Exception:
            continue
        raise SystemExit(f"{name} accepts {wrong}")
    refusing += 1
print(refusing)
"""


def plain_code(path):
    cells = (cell for cell in cells_of(path) if cell["cell_type"] == "code")
    kept = (cell for cell in cells if not tagged(cell, "drawing") and not tagged(cell, "compiler"))
    absent = "import sys; sys.modules.update(matplotlib=None, numpy=None, ipywidgets=None)"
    return "\n".join([absent, *("".join(cell["source"]) for cell in kept)])


@pytest.mark.slow
@each_notebook
def test_the_solutions_are_right_without_the_pictures_and_without_matplotlib(path):
    solutions = sum(tagged(cell, "solution") for cell in cells_of(path))
    assert output_of(plain_code(path)).count("Right.") == solutions


@pytest.mark.slow
@each_notebook
def test_a_students_copy_runs_and_its_checks_can_fail(path, tmp_path):
    assert main(["notebooks", str(tmp_path), "--student"]) == 0
    output = output_of(plain_code(tmp_path / path.name) + TRY_THE_CHECKS)
    assert "Right." not in output
    assert int(output.split()[-1]) >= sum(tagged(cell, "solution") for cell in cells_of(path))


def test_a_students_copy_lacks_the_solutions_and_nothing_else(tmp_path):
    assert main(["notebooks", str(tmp_path), "--student"]) == 0
    for path in NOTEBOOKS:
        lessons = [cell for cell in cells_of(path) if not tagged(cell, "solution")]
        assert cells_of(tmp_path / path.name) == lessons


def test_only_one_cell_needs_a_compiler():
    assert sum(tagged(cell, "compiler") for path in NOTEBOOKS for cell in cells_of(path)) == 1


def test_the_first_names_are_kept_and_the_course_lists_every_notebook():
    first = "1-digits 2-field-excess 3-a-pairing-traced 4-curves 5-pairings-by-hand"
    first += " 6-what-pairings-are-for 7-rsa-as-a-virtual-machine"
    names = [path.stem for path in NOTEBOOKS]
    assert set(first.split()) <= set(names)
    course = (ROOT / "docs/learning.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"\| \[.*\]\(\.\./notebooks/(.*)\.ipynb", course)) == sorted(names)


def test_asking_for_a_students_copy_says_where_solutions_were_kept(tmp_path, capsys):
    assert main(["notebooks", str(tmp_path)]) == 0
    (tmp_path / NOTEBOOKS[0].name).write_text("answers")
    assert main(["notebooks", str(tmp_path), "--student"]) == 0
    assert capsys.readouterr().out.count("(which has solutions)") == len(NOTEBOOKS) - 1


def test_copying_them_keeps_a_students_work(tmp_path):
    folder = tmp_path / "my lessons"
    assert main(["notebooks", str(folder)]) == 0
    assert len(list(folder.iterdir())) == len(NOTEBOOKS) == 18
    (folder / NOTEBOOKS[0].name).write_text("answers")
    assert main(["notebooks", str(folder)]) == 0
    assert (folder / NOTEBOOKS[0].name).read_text() == "answers"


def test_a_file_in_the_folders_place_is_an_error(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["notebooks", str(tmp_path / "taken")]) == 2
    assert "exists" in capsys.readouterr().err
