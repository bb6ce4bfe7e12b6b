"""`amcl notebooks`: gives a student their own copy of the lessons."""

import shutil
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def copy_to(folder: Path) -> None:
    """A notebook that is there already may hold the student's answers, so it is kept."""
    installed = _PACKAGE / "notebooks"
    source = installed if installed.is_dir() else _PACKAGE.parent / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in sorted(source.glob("*.ipynb")):
        if (copy := folder / lesson.name).exists():
            print("kept ", copy)
        else:
            print("wrote", shutil.copyfile(lesson, copy))
    print("Open them with `jupyter lab`.")
