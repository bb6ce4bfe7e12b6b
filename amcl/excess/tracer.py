"""What one thread's field operations did, between two moments."""

from __future__ import annotations

from collections import Counter
from threading import get_ident
from typing import TYPE_CHECKING

from .._arguments import within
from .._native.tracing import Recorder
from ..algebra.curve import Curve
from ..algebra.lookup import resolve
from ..errors import Error
from .steps import Step

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_STEPS = 10_000_000
_running: set[Trace] = set()  # C writes to these, so they must not be collected


class Trace:
    """The record of the field operations that ran inside a `with trace(...)` block.

    The counts and peaks cover every step, however long the run. `steps` keeps only the first.
    """

    def __init__(self, curve: Curve, max_steps: int) -> None:
        options = curve._recipe.build
        if not (
            curve._core.build and options and options.checked and options.backend == "portable"
        ):
            raise Error(
                "only a checked, portable build can be traced; "
                f"use amcl.toolkit.build({curve.name!r}, checked=True)"
            )
        self.title = f"{curve.name} on {options.word_bits}-bit words"
        """The curve and the word size, as the title of the plot gives them."""
        self._recorder = Recorder(curve._core.build, within(max_steps, 0, MOST_STEPS, "max_steps"))

    def __enter__(self) -> Trace:
        if self in _running or not self._recorder.start():
            raise Error("this build is being traced already; traces do not nest")
        _running.add(self)
        self._thread = get_ident()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._thread != get_ident():
            raise Error("a trace must end on the thread that began it")
        self._recorder.stop()
        _running.remove(self)

    @property
    def counts(self) -> Counter[str]:
        """How often each operation ran, in Fp and Fr together."""
        counts: Counter[str] = Counter()
        for _, operation, count in self._recorder.tallies():
            counts[operation] += count
        return counts

    @property
    def steps(self) -> list[Step]:
        """The operations in the order in which they ran, up to `max_steps` of them."""
        return [Step(row[0].title(), *row[1:]) for row in self._recorder.steps()]

    @property
    def multiplications(self) -> int:
        """The number of field multiplications, including squarings."""
        return self.counts["mul"]

    @property
    def normalisations(self) -> int:
        """The number of times that carries were moved along a number's digits."""
        return self.counts["norm"]

    @property
    def forced_reductions(self) -> int:
        """The number of times that a value was reduced because its bound had grown too large."""
        return self.counts["forced_reduction"]

    @property
    def peak_word_excess(self) -> int:
        """The largest `word_excess` of any step."""
        return int(self._recorder.state.peak_word_excess)

    @property
    def peak_field_excess(self) -> int:
        """The largest `field_excess` of any step."""
        return int(self._recorder.state.peak_field_excess)

    def plot(self) -> Figure:
        """Draw both excesses beside their bounds, and return the figure. It needs matplotlib."""
        from .plotting import plot

        steps, total = self.steps, self._recorder.state.count
        cut = f": the first {len(steps):,} of {total:,} steps" if len(steps) < total else ""
        return plot(steps, self.title + cut)

    def __repr__(self) -> str:
        return f"<trace of {self.title}: {self._recorder.state.count:,} steps>"


def trace(curve: Curve, max_steps: int = 500_000) -> Trace:
    """Record this thread's field operations on a curve, inside a `with` block.

    The curve must be a checked, portable build, from `amcl.toolkit.build(name, checked=True)`.
    """
    return Trace(resolve(curve), max_steps)
