"""A report for a terminal, as Markdown and as JUnit's XML. An adapter's text stays text."""

from __future__ import annotations

import json
import re
import shlex
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

from .shards import MOST_DISTINCT

if TYPE_CHECKING:
    from .failures import Failure
    from .report import Report

WIDTH = 80
_LABEL, _MOST_SHOWN, _STDERR_LINES = 12, 30, 8
_LONGEST_REQUEST, _LONGEST_VALUE = 4000, 1300


def escaped(text: str) -> str:
    """An adapter's text, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def _wrapped(text: str, first: str = "", rest: str = "  ") -> list[str]:
    return textwrap.wrap(
        escaped(text), WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def _field(label: str, text: str) -> list[str]:
    return _wrapped(text, f"  {label}".ljust(_LABEL), " " * _LABEL)


def _compact(value: Any, longest: int) -> str:
    text = json.dumps(value, separators=(",", ":"))
    cut = f"{text[:200]}... ({len(text):,} characters, which --json keeps whole)"
    return text if len(text) <= longest else cut


def _value(value: Any) -> str:
    is_words = isinstance(value, str) and (value == "rejected" or ": " in value)
    return value if is_words else _compact(value, _LONGEST_VALUE)


def _quoted(families: Iterable[str]) -> str:
    return ", ".join(f"'{family}'" for family in families)


def _title(failure: Failure) -> str:
    return f"{failure.op}: {failure.kind}, in the family '{failure.family}'"


def _details(failure: Failure, wraps_request: bool = True) -> Iterator[str]:
    yield from _field("also in", _quoted(failure.also))
    yield from _field("why", failure.why)
    yield from _field("see", failure.clause)
    request = _compact(failure.request, _LONGEST_REQUEST)
    yield from _field("request", request) if wraps_request else [f"  request   {request}"]
    yield from _field("expected", _value(failure.expected))
    yield from _field("got", _value(failure.got))
    if failure.replays is False:
        yield "  It does not fail alone, so an earlier request or chance plays a part."
    for line in (failure.stderr or "").splitlines()[-_STDERR_LINES:]:
        yield from _field("stderr", line[-200:])


def _not_shown(report: Report, shown: Sequence[Failure]) -> Iterator[str]:
    named = {(each.op, family) for each in shown for family in (each.family, *each.also)}
    for op, row in report.operations.items() if report.answered else ():
        if rest := [family for family in row["families"] if (op, family) not in named]:
            yield f"{op} also fails in {_quoted(rest)}."


def _has_counts(row: dict[str, Any]) -> bool:
    return any(row.get(column) for column in ("passed", "failed", "allowed", "skipped"))


def _is_unsupported(row: dict[str, Any]) -> bool:
    """After Ctrl-C, an operation may have had no case at all."""
    return bool(row["unsupported"]) and not _has_counts(row)


def _unsupported(report: Report) -> Iterator[str]:
    """A first part stands for all of its operations."""
    for part, group in groupby(sorted(report.operations), lambda op: op.partition(".")[0]):
        ops = list(group)
        lacking = [op for op in ops if _is_unsupported(report.operations[op])]
        yield from [part] if len(lacking) == len(ops) > 1 else lacking


def _table(report: Report) -> list[list[str]]:
    """The last column is the convention."""
    shown = {"passed": 1, "failed": 1, "distinct": report.total("failed")}
    shown |= {"allowed": report.total("allowed"), "unsupported": 1}
    columns = [name for name, n in (shown | {"skipped": report.total("skipped")}).items() if n]

    def cell(column: str, n: int) -> str:
        return f"{n:,}" + "+" * (column == "distinct" and n == MOST_DISTINCT)

    rows = [
        [op, *(cell(name, row.get(name, 0)) for name in columns), ", ".join(row["convention"])]
        for op, row in report.operations.items()
        if _has_counts(row)
    ]
    return [["operation", *columns, ""], *rows] if rows and report.answered else []


def _aligned(table: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for op, *cells, note in table:
        line = op.ljust(widths[0])
        line += "".join(f"  {cell:>{n}}" for cell, n in zip(cells, widths[1:], strict=False))
        fits = len(whole := f"{line}  {note}".rstrip()) <= WIDTH
        yield from [whole] if fits else [line, *_wrapped(note, "  ")]


def _accepted(report: Report) -> Iterator[str]:
    for failure in report.allowed:
        families = _quoted([failure.family, *failure.also])
        yield f"Allowed: {failure.op}, {failure.kind}, in {families}. {failure.why}"
    for text in report.no_longer_occur:
        yield f"No longer occurs: {text}."


def _problems(report: Report) -> Iterator[str]:
    """Those that are no single case's."""
    if report.interrupted:
        yield "Interrupted: this is the report so far."
    elif not report.answered:
        yield (
            "The adapter never answered. It must write one line of JSON to stdout for each "
            "request, and flush it."
        )
    elif report.status == 2:
        yield "The adapter supports none of these operations."


def _verdict(report: Report) -> str:
    passed, failed, allowed = map(report.total, ("passed", "failed", "allowed"))
    verdict = f"{passed:,} passed, {failed:,} failed"
    if distinct := report.total("distinct"):
        is_cut = any(row["distinct"] == MOST_DISTINCT for row in report.operations.values())
        verdict += f" ({'at least ' * is_cut}{distinct:,} distinct input{'s' * (distinct > 1)})"
    verdict += f", {allowed:,} allowed" if allowed else ""
    ran = report.answered and (passed or failed or allowed)
    start = f"amcl {report.amcl_version}, {report.curve}, seed {report.seed}"
    return f"{start}: {verdict if ran else 'no case ran'}."


def _remarks(report: Report) -> Iterator[str]:
    yield from _accepted(report)
    if report.answered and (unsupported := ", ".join(_unsupported(report))):
        yield f"Unsupported: {unsupported}."
    if report.conventions:
        yield f"Convention: {', '.join(report.conventions)}."
    if report.answered and report.total("skipped"):
        yield "Cases were skipped where the adapter kept crashing or did not answer."
    if report.missing:
        yield f"Required, but unsupported: {', '.join(report.missing)}."
    yield from _problems(report)


def _command(report: Report) -> list[str]:
    """For a POSIX shell. It breaks only between words, so that it can be pasted."""
    lines = ["$"]
    for word in (escaped(shlex.quote(word)) for word in report.command):
        if len(lines[-1]) + len(word) + 3 > WIDTH:
            lines[-1:] = lines[-1] + " \\", " "
        lines[-1] += f" {word}"
    return lines if report.command else []


def as_text(report: Report) -> str:
    shown = report.failures[:_MOST_SHOWN]
    blocks = [[*_wrapped(_title(failure)), *_details(failure)] for failure in shown]
    blocks += [[line for text in _not_shown(report, shown) for line in _wrapped(text)]]
    blocks += [list(_aligned(_table(report)))]
    remarks = [line for text in _remarks(report) for line in _wrapped(text)]
    blocks += [[*remarks, *_command(report), *_wrapped(_verdict(report))]]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def several_as_text(reports: Sequence[Report]) -> str:
    sections = [f"== {escaped(report.curve)}\n\n{as_text(report)}" for report in reports]
    bad = ", ".join(report.curve for report in reports if not report.ok)
    verdict = _wrapped(f"Did not pass: {bad}." if bad else "Every curve passed.")
    return "\n\n".join([*sections, "\n".join(verdict)])


def _inline(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|~&#$!@]|\b_|_\b", r"\\\g<0>", escaped(text))


def _fenced(lines: Iterable[str]) -> str:
    text = "\n".join(lines)
    fence = max(["``", *re.findall("`+", text)], key=len) + "`"
    return f"{fence}text\n{text}\n{fence}"


def _markdown_blocks(report: Report) -> Iterator[str]:
    yield f"## amcl check on {_inline(report.curve)}"
    yield _inline(_verdict(report))
    if report.command:
        yield _fenced(_command(report))
    for failure in (shown := report.failures[:_MOST_SHOWN]):
        yield f"### {_inline(_title(failure))}"
        yield _fenced(line[2:] for line in _details(failure, wraps_request=False))
    yield "### Summary"
    yield from map(_inline, _not_shown(report, shown))
    if table := _table(report):
        head, *rows = ([*map(_inline, row)] for row in table)
        rule = ["---", *["--:"] * (len(head) - 2), "---"]
        table = [[*head[:-1], "convention"], rule, *rows]
        yield "\n".join(f"| {' | '.join(row)} |" for row in table)
    yield from map(_inline, _remarks(report))


def as_markdown(reports: Iterable[Report]) -> str:
    return "\n\n".join(block for report in reports for block in _markdown_blocks(report)) + "\n"


def _test_case(suite: ElementTree.Element, report: Report, op: str) -> None:
    row = report.operations[op]
    case = ElementTree.SubElement(suite, "testcase", classname=suite.attrib["name"], name=op)
    if row["failed"]:
        failures = [failure for failure in report.failures if failure.op == op]
        message = escaped(f"{row['failed']:,} failed, in {_quoted(row['families'])}")
        lines = (
            line for each in failures for line in (escaped(_title(each)), *_details(each, False))
        )
        ElementTree.SubElement(case, "failure", message=message).text = "\n".join(lines)
    elif op in report.missing:
        ElementTree.SubElement(case, "failure", message="required, but unsupported")
    elif not row["passed"] and not row.get("allowed"):
        message = "unsupported" if row["unsupported"] else "no case ran"
        ElementTree.SubElement(case, "skipped", message=message)


def as_junit(reports: Iterable[Report]) -> str:
    """A suite for each curve, with a test for each operation."""
    suites = ElementTree.Element("testsuites", name="amcl check")
    for report in reports:
        suite = ElementTree.SubElement(suites, "testsuite", name=escaped(report.curve))
        for op in report.operations:
            _test_case(suite, report, op)
        for problem in _problems(report):
            case = ElementTree.SubElement(
                suite, "testcase", classname=suite.attrib["name"], name="run"
            )
            ElementTree.SubElement(case, "error", message=problem)
        lines = [*map(escaped, _remarks(report)), *_command(report), escaped(_verdict(report))]
        ElementTree.SubElement(suite, "system-out").text = "\n".join(lines)
        tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
        suite.attrib |= {name: str(len(suite.findall(f".//{tag}"))) for name, tag in tags.items()}
    ElementTree.indent(suites)
    return ElementTree.tostring(suites, "utf-8", xml_declaration=True).decode() + "\n"  # type: ignore[no-any-return]
