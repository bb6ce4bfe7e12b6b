"""`amcl notebooks`: gives a student their own copy of the lessons."""

from pathlib import Path

from .._files import create_file

_PACKAGE = Path(__file__).resolve().parent.parent


def copy_to(folder: Path) -> None:
    """A notebook that is there already may hold the student's answers, so it is kept."""
    installed = _PACKAGE / "notebooks"
    source = installed if installed.is_dir() else _PACKAGE.parent / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in sorted(source.glob("*.ipynb")):
        try:
            create_file(copy := folder / lesson.name, [lesson.read_bytes()])
        except FileExistsError:
            print("kept ", copy)
        else:
            print("wrote", copy)
    print("Open them with `jupyter lab`.")
