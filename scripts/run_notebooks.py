"""Runs notebooks from a clean kernel. With --write, it saves their outputs, made small."""

import argparse
import base64
import io
import sys
import time
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.output_widget import OutputWidget
from PIL import Image

WIDGET = "application/vnd.jupyter.widget-view+json"

# A widget swallows the errors of its function, so each is called here at both ends of each control.
TRY_THE_CONTROLS = """
import gc, ipywidgets

def try_the_controls():
    for panel in [each for each in gc.get_objects() if type(each) is ipywidgets.interactive]:
        chosen = {control._kwarg: control.value for control in panel.kwargs_widgets}
        for control in panel.kwargs_widgets:
            for value in getattr(control, "options", None) or (control.min, control.max):
                panel.f(**chosen | {control._kwarg: value})

try_the_controls()
"""


class SilentOutput(OutputWidget):  # type: ignore[misc, unused-ignore]
    """To send while a reply is awaited on the same socket can stall nbclient until its timeout."""

    def sync_state(self) -> None:
        pass


def run(path: Path) -> Any:
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(TRY_THE_CONTROLS))
    client = NotebookClient(notebook, timeout=300, record_timing=False, coalesce_streams=True)
    client.widget_registry["@jupyter-widgets/output"]["OutputModel"] = SilentOutput
    client.execute()
    notebook.cells.pop()
    return notebook


def with_few_colours(png: str) -> str:
    picture, packed = Image.open(io.BytesIO(base64.b64decode(png))), io.BytesIO()
    picture.convert("RGB").quantize(64, Image.Quantize.FASTOCTREE).save(
        packed, "png", optimize=True
    )
    return base64.b64encode(packed.getvalue()).decode()


def shrink(notebook: Any) -> None:
    """A saved widget is dead, so it goes. The static picture before it stays."""
    notebook.metadata.language_info = {"name": "python"}
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [each for each in cell.outputs if WIDGET not in each.get("data", {})]
            for output in cell.outputs:
                if "image/png" in output.get("data", {}):
                    output.data["image/png"] = with_few_colours(output.data["image/png"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", type=Path, nargs="+")
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--within", type=float, default=float("inf"), metavar="SECONDS")
    arguments = parser.parse_args()
    for path in arguments.notebooks:
        start = time.perf_counter()
        notebook = run(path)
        seconds = time.perf_counter() - start
        print(f"{path.name}: {seconds:.1f} s", flush=True)
        if seconds > arguments.within:
            sys.exit(f"That is longer than {arguments.within:g} s.")
        if arguments.write:
            shrink(notebook)
            nbformat.write(notebook, path)


if __name__ == "__main__":
    main()
