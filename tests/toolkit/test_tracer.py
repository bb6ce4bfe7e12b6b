"""Tracing a checked build."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import amcl
from amcl.excess import trace
from support import output_of


def build(word_bits):
    return amcl.toolkit.build("bn254n", word_bits, checked=True)


def traced(E, call, **options):
    with trace(E, **options) as t:
        call()
    return t


@pytest.mark.parametrize("word_bits", [16, 32, 64])
def test_bounds_do_not_depend_on_data_and_hold_it(word_bits):
    E, traces = build(word_bits), []
    for k in (E.Fr(1), E.Fr(3) ** 999):
        P, Q = k * E.G1.generator, k * E.G2.generator
        traces.append(traced(E, lambda P=P, Q=Q, k=k: E.pairing(k * P, Q), max_steps=20_000))
    first, second = traces
    assert first.counts == second.counts
    assert first.multiplications > 10_000
    assert [s[:4] for s in first.steps] == [s[:4] for s in second.steps]
    assert first.steps != second.steps
    assert all(
        s.word_excess <= s.word_bound and s.field_excess < s.field_bound for s in second.steps
    )
    assert second.peak_field_excess >= max(s.field_excess for s in second.steps) > 0


def secret_operations(E, k):
    """The constant-time operations of the algebra, on inputs that all come from k."""
    P, Q, g, x = k * E.G1.generator, k * E.G2.generator, E.GT.generator**k, E.Fp(int(k))
    f, message = E.miller_loop(P, Q), bytes(k)
    return {
        "Fr product": lambda: k * k,
        "Fr inverse": k.inverse,
        "Fp root": (x * x).sqrt,
        "G1 sum": lambda: P + E.G1.generator,
        "G1 multiple": lambda: k * E.G1.generator,
        "G2 multiple": lambda: k * Q,
        "secret msm": lambda: E.G1.msm([P, P], [k, k + 1], secret=True),
        "GT power": lambda: g**k,
        "hash": lambda: E.G2.hash_to_curve(message, b"test"),
        "final_exp": lambda: E.final_exp(f),
    }


@pytest.mark.parametrize("word_bits", [16, 32, 64])
def test_each_constant_time_operation_has_one_count_and_keeps_its_bounds(word_bits):
    E = build(word_bits)
    runs = [secret_operations(E, k) for k in (E.Fr(1), E.Fr(-1), E.Fr(3) ** 999)]
    for name in runs[0]:
        traces = [traced(E, run[name]) for run in runs]
        assert traces[0].multiplications > 0, name
        assert all(t.counts == traces[0].counts for t in traces), name
        assert all(
            s.word_excess <= s.word_bound and s.field_excess < s.field_bound
            for s in traces[-1].steps
        ), name


def test_checked_bn254n_needs_no_compiler(tmp_path):
    program = """
import amcl
for word_bits in (16, 32, 64):
    print(bytes(amcl.toolkit.build("bn254n", word_bits, checked=True).GT.generator).hex())
"""
    output = output_of(program, env={"PATH": "", "CC": "", "AMCL_CACHE": str(tmp_path)})
    assert output.split() == 3 * [bytes(amcl.curve("bn254n").GT.generator).hex()]
    assert not list(tmp_path.iterdir())


def test_karatsubas_three_products_count_at_every_word_size():
    builds = map(build, (16, 32, 64))
    counts = [traced(E, lambda E=E: E.Fp2(1, 2) * E.Fp2(3, 4)).multiplications for E in builds]
    assert counts[0] == counts[1] == counts[2]


def test_a_sum_is_two_loads_an_addition_and_a_carry():
    E = build(32)
    a = E.Fp(-1)
    t = traced(E, lambda: a + a)
    assert [(s.field, s.operation, s.field_bound) for s in t.steps] == [
        ("Fp", "set", 1),
        ("Fp", "set", 1),
        ("Fp", "add", 2),
        ("Fp", "norm", 2),
    ]
    assert (t.normalisations, t.forced_reductions, t.peak_word_excess) == (1, 0, 1)


def test_only_the_first_steps_are_kept_and_nothing_after_the_end():
    E = build(32)
    P, k = E.G1.random(), E.Fr.random()
    short, whole = (traced(E, lambda: k * P, max_steps=n) for n in (10, 100_000))
    assert (k * P).x
    assert short.steps == whole.steps[:10]
    assert short.counts == whole.counts
    assert short.counts.total() == len(whole.steps)


def test_each_thread_has_its_own_trace():
    E = build(32)
    a = E.Fp(5)
    with trace(E) as outer, ThreadPoolExecutor(1) as pool:
        inner = pool.submit(traced, E, lambda: a * a).result()
        with pytest.raises(amcl.Error, match="do not nest"):
            traced(E, lambda: None)
    assert (len(outer.steps), inner.multiplications) == (0, 2)


def test_only_a_checked_build_can_be_traced():
    with pytest.raises(amcl.Error, match=r"build\('bn254n', checked=True\)"):
        trace(amcl.curve("bn254n"))


@pytest.mark.slow
def test_a_plot_labels_its_axes():
    pytest.importorskip("matplotlib").use("agg")
    E = build(32)
    upper, lower = traced(E, lambda: E.Fr(7) * E.G2.generator).plot().axes
    assert (upper.get_ylabel(), lower.get_ylabel()) == ("field excess", "word excess")
    assert lower.get_xlabel().startswith("step")
    bounds, real = (line.get_ydata() for line in upper.lines)
    assert all(real < bounds)
    cut_short = traced(E, lambda: E.Fr(7) * E.G2.generator, max_steps=10).plot()
    assert "the first 10 of" in cut_short.get_suptitle()
