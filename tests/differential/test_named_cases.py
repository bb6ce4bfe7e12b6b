"""Named cases always run, and the tables hold what their names say."""

import pytest
from hypothesis import strategies as st

from cases import cases, listed
from edges import points

DRAWN = st.integers(100, 10**6)


def calls(**options):
    seen = []

    @cases(a=listed(1, 2, drawn=DRAWN), b=lambda last: listed(3, last, drawn=DRAWN), **options)
    def test(last, a, b):
        seen.append((a, b))
        return a + b

    test(last=4)
    return seen


@pytest.mark.parametrize(
    ("crossed", "named"),
    [(False, [(1, 3), (2, 3), (1, 4)]), (True, [(1, 3), (1, 4), (2, 3), (2, 4)])],
)
def test_named_cases_run_and_then_draws_however_few(crossed, named):
    seen = calls(crossed=crossed, fewer=10**6)
    assert seen[: len(named)] == named
    assert [min(pair) >= 100 for pair in seen[len(named) :]] == [True, True]


def test_a_draw_does_not_count_as_reaching_a_branch():
    assert (100, 100) in calls(reaching={4, 5}, fewer=10**6)
    with pytest.raises(AssertionError, match=r"no named case reaches \{200\}"):
        calls(reaching={4, 200})


def test_a_failure_names_its_case():
    @cases(n=listed(1, 0))
    def test(n):
        assert n

    with pytest.raises(AssertionError, match=r"the named case \{'n': '0'\} failed"):
        test()


def test_a_draw_can_fail_a_test():
    @cases(n=listed(1, drawn=st.just(0)))
    def test(n):
        return 1 / n

    with pytest.raises(ZeroDivisionError):
        test()


SMALL_ORDERS = {
    ("bls12_381", "Point"): [3],
    ("bls12_381", "TwistPoint"): [13],
    ("alt_bn128", "TwistPoint"): [10069],
    ("bn254n", "TwistPoint"): [13],
    ("bls12_377", "Point"): [2, 4, 8, 2**46],
    ("ss512", "Point"): [2, 4, 8],
    ("baby_jubjub", "Point"): [2, 4, 8],
    ("ed25519", "Point"): [2, 4, 8],
    ("ed448", "Point"): [2, 4],
    ("curve25519", "Point"): [2, 4, 8],
    ("curve448", "Point"): [2, 4],
}


@pytest.mark.parametrize(("E", "name"), SMALL_ORDERS, indirect=["E"])
def test_the_named_points_have_outsiders_and_small_orders(E, name):
    named = points(E, name).named
    assert not named["ordinary"].in_subgroup()
    for order in SMALL_ORDERS[E.name, name]:
        T = named[f"of order {order}"]
        assert (order * T).is_identity()
        assert not (order // 2 * T).is_identity()
