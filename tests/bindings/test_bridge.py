"""The bridge under the sanitizers, with every method's answers, whole and damaged."""

from pathlib import Path

import pytest
from devices import STRICT, compile_all, run

from amcl import export
from amcl.export.bindings import bridge
from amcl.export.bindings.answers import Outcome
from amcl.export.bindings.checks import checks
from amcl.export.parts import curve_part
from amcl.toolkit import parameters

pytestmark = pytest.mark.firmware

CURVES = ["bn254n", "p256"]


def number(n):
    return n.to_bytes(8, "little", signed=True)


def packed(api, argument, value):
    return {
        "data": lambda: number(len(value)) + value,
        "values": lambda: number(len(value)) + b"".join(value),
        "messages": lambda: number(len(value)) + b"".join(number(len(m)) + m for m in value),
        "number": lambda: number(value),
        "choice": lambda: number(api.choices[argument.type].options.index(value)),
    }.get(argument.kind, lambda: value)()


@pytest.fixture(scope="module")
def good_calls():
    """For each method: its number, its packed arguments, its room, and what it must give."""
    parts = [curve_part(parameters(name), 64) for name in CURVES]
    methods, calls = bridge.numbered([part.api for part in parts]), []
    for part in parts:
        for method, [check, *_] in checks(part.api, part.subject, ()):
            pieces = [packed(part.api, *each) for each in check.arguments]
            pieces += [bytes(each.size) for each in method.arguments if each.kind == "random"]
            room = method.result.room + method.result.growth * sum(map(len, pieces))
            calls.append((methods.index((part.api, method)), pieces, room, check.expected))
    return calls


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    export.write(folder := tmp_path_factory.mktemp("bridge"), CURVES, language="rust")
    core, program, file = folder / "c", folder / "build/calls", folder / "build/input"
    compiler = [
        "gcc",
        "-O1",
        "-DAMCL_ROLLED",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
    ]
    objects = compile_all(sorted(core.glob("src/*/*.c")), program.parent, compiler + STRICT, core)
    run(*compiler, f"-I{core}", Path(__file__).with_name("bridge_calls.c"), *objects, "-o", program)

    def of(calls):
        file.write_bytes(b"".join(b"%d %d %d\n%s" % (f, len(a), room, a) for f, a, room in calls))
        lines = run(program, file).splitlines()
        assert len(lines) == len(calls)
        return lines

    return of


def test_every_method_works_in_the_room_that_it_asks_for(good_calls, results):
    lines = results([(f, b"".join(pieces), room) for f, pieces, room, _ in good_calls])
    for (function, _, _, expected), line in zip(good_calls, lines, strict=True):
        if expected is Outcome.VARIES:
            assert len(line) >= 64, function
        elif isinstance(expected, bytes):
            assert line == expected.hex(), function
        else:
            assert line == ("" if expected is True else number(expected).hex()), function


def test_arguments_that_are_cut_or_too_long_are_refused(good_calls, results):
    calls = [(len(good_calls), b"", 100)]
    for function, pieces, room, _ in good_calls:
        whole = b"".join(pieces)
        calls += [(function, whole[:length], room) for length in range(len(whole))]
        calls += [(function, whole + b"\0", room)] + [(function, whole, 0)] * bool(room)
    assert set(results(calls)) == {"-"}


def test_no_length_or_count_leads_outside_the_buffer(good_calls, results):
    calls = [
        (function, b"".join([*pieces[:i], number(n) + piece[8:], *pieces[i + 1 :]]), room)
        for function, pieces, room, _ in good_calls
        for i, piece in enumerate(pieces)
        for n in (-1, 2**63 - 1, 2**61, len(piece))
    ]
    assert results(calls).count("-") > len(calls) / 2
