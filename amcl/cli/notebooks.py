"""`amcl notebooks`: gives a student their own copy of the lessons."""

import json
from pathlib import Path

from .._files import create_file

_PACKAGE = Path(__file__).resolve().parent.parent


def _without_solutions(lesson: bytes) -> bytes:
    notebook = json.loads(lesson)
    cells = notebook["cells"]
    cells[:] = [cell for cell in cells if "solution" not in cell["metadata"].get("tags", [])]
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"


def copy_to(folder: Path, for_student: bool = False) -> None:
    """A notebook that is there already may hold the student's answers, so it is kept."""
    installed = _PACKAGE / "notebooks"
    source = installed if installed.is_dir() else _PACKAGE.parent / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in sorted(source.glob("*.ipynb")):
        content = _without_solutions(lesson.read_bytes()) if for_student else lesson.read_bytes()
        try:
            create_file(copy := folder / lesson.name, [content])
        except FileExistsError:
            has_solutions = for_student and b'"solution"' in copy.read_bytes()
            print("kept ", copy, *["(which has solutions)"] * has_solutions)
        else:
            print("wrote", copy)
    print("Open them with `jupyter lab`.")
