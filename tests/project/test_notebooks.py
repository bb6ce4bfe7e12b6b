"""The saved notebooks. scripts/run_notebooks.py runs them."""

import json

import pytest

from amcl.cli import main
from support import ROOT

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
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
