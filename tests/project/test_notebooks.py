"""The saved notebooks. scripts/run_notebooks.py runs them."""

import json

import pytest

from amcl.cli import main
from support import ROOT, output_of

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


@each_notebook
def test_a_notebook_has_a_goal_a_picture_and_solved_exercises(path):
    cells = json.loads(path.read_bytes())["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    solutions = [cell for cell in cells if "solution" in cell["metadata"].get("tags", [])]
    assert "**Goal.**" in "".join(cells[0]["source"])
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert not any(o["output_type"] == "error" or o.get("name") == "stderr" for o in outputs)
    assert len(solutions) >= 2
    assert all(cell["outputs"] for cell in solutions)
    assert path.stat().st_size < 80_000


def is_drawing(cell):
    return "drawing" in cell["metadata"].get("tags", [])


@each_notebook
def test_the_cells_tagged_as_drawing_are_those_with_a_picture_or_a_control(path):
    for cell in json.loads(path.read_bytes())["cells"]:
        has_picture = any("image/png" in each.get("data", {}) for each in cell.get("outputs", []))
        is_control = "".join(cell["source"]).startswith("interact(")
        assert is_drawing(cell) == (has_picture or is_control), cell["id"]


@each_notebook
def test_the_other_cells_run_without_them_and_without_matplotlib(path):
    cells = [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    absent = "import sys; sys.modules.update(matplotlib=None, numpy=None, ipywidgets=None)"
    sources = ["".join(cell["source"]) for cell in cells if not is_drawing(cell)]
    assert "Right" in output_of("\n".join([absent, *sources]))


def test_copying_them_keeps_a_students_work(tmp_path):
    folder = tmp_path / "my lessons"
    assert main(["notebooks", str(folder)]) == 0
    assert len(list(folder.iterdir())) == len(NOTEBOOKS) == 7
    (folder / NOTEBOOKS[0].name).write_text("answers")
    assert main(["notebooks", str(folder)]) == 0
    assert (folder / NOTEBOOKS[0].name).read_text() == "answers"


def test_a_file_in_the_folders_place_is_an_error(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["notebooks", str(tmp_path / "taken")]) == 2
    assert "exists" in capsys.readouterr().err
