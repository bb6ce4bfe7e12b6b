"""What a benchmark declares, the cells that it gives, and how they are laid out."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import NamedTuple

from timing import Cases, verdict

ON_THE_PAGE = (
    *("pairings", "batches", "threads", "large_msm", "schemes", "rsa_keys", "iot"),
    *("polynomials", "vectors", "proofs", "proof_threads", "commitments"),
    *("bundles", "checking", "symmetric", "py_ecc_layer", "charm_layer"),
)
"""Modules of this folder, in the page's order. Each has a `TABLE`."""
ON_REQUEST = ("check_memory", "rsa_blocks", "large_proof", "free_threads", "py_ecc_calls")
"""These take minutes or another Python, and run only when they are named."""


class Cell(NamedTuple):
    row: tuple[str, ...]
    column: str
    text: str
    target: str = ""
    is_met: bool = True


class Table(NamedTuple):
    title: str
    method: str
    """What is measured, in Markdown, for the page."""
    measure: Callable[[int], Iterable[Cell]]
    """Takes the number of rounds. It is called in a new process for each back end."""
    backends: Sequence[str]
    ours: Callable[[], Cases] = dict
    """amcl's side of each row, on inputs that are the same in every process, for compare.py."""
    least_turns: int = 5
    headings: tuple[str, ...] = ("Operation", "Peer")
    """Of the parts of a row's name."""


def load(name: str) -> Table:
    table: Table = import_module(name).TABLE
    return table


def _grid(table: Table, cells: Iterable[Cell], show: Callable[[Cell], str]) -> list[list[str]]:
    """Where several back ends fill one place, as with a peer's time, the first keeps it."""
    texts: dict[tuple[tuple[str, ...], str], str] = {}
    for cell in cells:
        texts.setdefault((cell.row, cell.column), show(cell))
    rows = dict.fromkeys(row for row, _ in texts)
    columns = dict.fromkeys(column for _, column in texts)
    body = ([*row, *(texts.get((row, column), "") for column in columns)] for row in rows)
    return [[*table.headings, *columns], *body]


def _with_its_target(cell: Cell) -> str:
    return f"{cell.text} [{cell.target}: {verdict(cell.is_met)}]" if cell.target else cell.text


def for_the_terminal(table: Table, cells: Iterable[Cell]) -> str:
    grid = _grid(table, cells, _with_its_target)
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in grid)
    return "\n".join([f"== {table.title}", *lines, ""])


def for_the_page(table: Table, cells: Iterable[Cell]) -> str:
    header, *body = (f"| {' | '.join(row)} |" for row in _grid(table, cells, lambda c: c.text))
    rule = "|---" * (header.count("|") - 1) + "|"
    return "\n".join([f"## {table.title}", "", table.method.strip(), "", header, rule, *body, ""])
