"""Drawing a trace."""

from .steps import Step

try:
    from matplotlib import pyplot
    from matplotlib.figure import Figure
except ModuleNotFoundError:
    raise ImportError(
        "a plot needs matplotlib: pip install matplotlib, or in a notebook, %pip install matplotlib"
    ) from None

_MOST_POINTS = 400


def plot(steps: list[Step], title: str) -> Figure:
    """A long trace is cut into runs, and each run shows its largest value."""
    # A lazy product is double-length. It has a bound, but no excess until it is reduced.
    has_wides = any(step.operation == "reduce" for step in steps)
    shown = [(i, s) for i, s in enumerate(steps) if not (has_wides and s.operation == "mul")]
    width = -(-len(shown) // _MOST_POINTS) or 1
    runs = [shown[at : at + width] for at in range(0, len(shown), width)]
    figure, panels = pyplot.subplots(2, sharex=True, figsize=(8, 5), layout="constrained")
    for panel, kind in zip(panels, ("field", "word"), strict=True):
        for name, label in ((f"{kind}_bound", "tracked bound"), (f"{kind}_excess", "real excess")):
            peaks = [max(getattr(step, name) for _, step in run) for run in runs]
            panel.step([run[0][0] for run in runs], peaks, where="post", label=label)
        panel.set_yscale("symlog", base=2, linthresh=1)
        panel.set_ylim(bottom=0)
        panel.set_ylabel(f"{kind} excess")
    panels[1].set_xlabel("step" if width == 1 else f"step (each point is the largest of {width})")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    figure.suptitle(title)
    # A notebook shows what is returned, and would otherwise show it twice.
    pyplot.close(figure)
    return figure
