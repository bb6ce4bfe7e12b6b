"""What a run finds, and what it leaves in peace."""

from random import Random
from types import SimpleNamespace

import blind_first  # noqa: F401
import blind_second  # noqa: F401
import blind_third  # noqa: F401
import pytest
from correct import ON_ANY_CURVE, Correct
from planted import FAULTS, E, p, ristretto_decoder

from amcl import check
from amcl.check.operations import operations
from amcl.check.target import Target
from amcl.check.wire import from_json, plain, to_json

slow, exhaustive = pytest.mark.slow, pytest.mark.exhaustive
OTHER_CURVES = ["vesta", "grumpkin", "jubjub", "brainpoolp384r1", "brainpoolp512r1", "ss1536"]


def found(name, **options):
    """An operation's cases are the same when it is run alone, so the others need not run."""
    fault = FAULTS[name]
    return check.run(
        fault.adapter(), fault.curve, format=fault.format, **{"ops": [fault.op]} | options
    )


@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.parametrize(
    "seeds",
    [pytest.param([0], marks=slow), pytest.param(range(1, 10), marks=exhaustive)],
    ids=["0", "1-9"],
)
def test_a_fault_is_found_at_the_defaults(name, seeds):
    for seed in seeds:
        report = found(name, seed=seed)
        assert report.status == 1, seed
        assert all(failure.replays for failure in report.failures)
        assert {failure.op for failure in report.failures} == {FAULTS[name].op}
        if family := FAULTS[name].family:
            assert family in report.operations[FAULTS[name].op]["families"]
            assert "random" not in report.operations[FAULTS[name].op]["families"]


def test_running_an_operation_alone_changes_nothing():
    name = "a_carry_lost_at_one_limb_of_64_bits"
    alone, among_all = found(name), found(name, ops=None)
    assert alone.failures == among_all.failures
    assert alone.operations["fp.add"] == among_all.operations["fp.add"]


@slow
def test_uniform_cases_miss_the_carry():
    rng, add = Random(0), FAULTS["a_carry_lost_at_one_limb_of_64_bits"].function
    pairs = ((rng.randrange(p), rng.randrange(p)) for _ in range(10**5))
    assert all(add(a, b) == (a + b) % p for a, b in pairs)


@pytest.mark.parametrize(
    ("name", "family", "args"),
    [
        ("zero_has_an_inverse", "special values", [0]),
        ("no_doubling_in_an_addition", "P + P", [E.G1.generator] * 2),
        ("the_top_bit_of_a_scalar_is_dropped", "largest scalars", [E.G1.generator, 1 << 255]),
        ("a_long_tag_is_cut", "tag lengths", [b"\0", bytes(256)]),
    ],
)
def test_a_failure_is_shrunk_and_named(name, family, args):
    failures = [f for f in found(name).failures if f.family == family]
    assert [failure.args for failure in failures] == [to_json(plain(args))]
    assert FAULTS[name].function(*from_json(failures[0].args)) == from_json(failures[0].got)


def test_an_msm_is_cut_to_the_terms_that_matter():
    class Adapter:
        def g1_msm(self, points, scalars):
            return None if None in points else Correct().g1_msm(points, scalars)

    failure = check.run(Adapter(), ops="g1.msm").failures[0]
    terms = sorted(zip(*from_json(failure.args), strict=True), key=lambda term: bool(term[0]))
    assert terms == [(None, 1), (plain(E.G1.generator), 1)]


@pytest.mark.parametrize("curve", ["bls12_381", "p256", "ed25519", "curve25519"])
@pytest.mark.parametrize(
    ("seeds", "cases"),
    [([0], 40), pytest.param([0], None, marks=slow), pytest.param([1, 2], None, marks=exhaustive)],
    ids=["few", "all", "more seeds"],
)
def test_no_alarm_on_a_correct_adapter(curve, seeds, cases):
    for seed in seeds:
        report = check.run(Correct(curve), curve, seed=seed, cases=cases)
        assert report.ok, report
        assert report.total("unsupported") == report.total("skipped") == 0


@pytest.mark.parametrize(
    "curve",
    [
        "bls12_377",
        "ss512",
        "ristretto255",
        "pallas",
        "baby_jubjub",
        *(pytest.param(name, marks=exhaustive) for name in OTHER_CURVES),
    ],
)
@pytest.mark.parametrize("cases", [16, pytest.param(None, marks=exhaustive)])
def test_no_alarm_on_the_other_kinds_of_curve(curve, cases):
    ops = [op for op in operations(Target.of(curve)) if not op.startswith(ON_ANY_CURVE)]
    report = check.run(Correct(curve), curve, ops=ops, cases=cases)
    assert report.ok, report
    assert report.total("unsupported") == report.total("skipped") == 0


def test_no_alarm_on_a_ristretto255_decoder_with_every_step():
    adapter = SimpleNamespace(g1_decode=ristretto_decoder(lacks=None))
    assert check.run(adapter, "ristretto255", ops="g1.decode").ok


def test_a_fault_of_the_core_is_not_blamed_on_the_adapter(monkeypatch):
    class Adapter:
        def rsa_public(self, n, e, x):
            return pow(x, e, n)

    table = operations(Target.of("bls12_381"))
    monkeypatch.setitem(table, "rsa.public", table["rsa.public"]._replace(compute=lambda *_: 7))
    with pytest.raises(check.OracleError, match="core and its reference disagree"):
        check.run(Adapter(), ops="rsa.public", cases=1)


@pytest.mark.parametrize("error", [KeyError, BaseException])
def test_an_exception_is_a_crash_with_its_traceback(error):
    class Adapter:
        def fp_inv(self, a):
            if a == 1:
                raise error(a)
            return pow(a, -1, p)

    [failure] = check.run(Adapter(), ops="fp.inv").failures
    assert (failure.kind, failure.args) == ("crash", ["0x1"])
    assert f"{error.__name__}: 1" in failure.stderr
