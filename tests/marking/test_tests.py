"""p-values and decisions. On the small data set t = 2.121 on 3 df, and p = 0.1240."""

import pytest

from tests.marking.papers import FALLING, Paper, ask

TEST = {"id": "t", "test": "slope"}
PAPER = Paper(TEST)
TINY = Paper(TEST, rows=None, summary={"n": 20, "slope": 4.28, "slope_se": 0.1})


def test_a_tiny_p_value_is_shown_as_a_bound():
    assert TINY.keys["t.p_value"] == "< 0.0001"


@pytest.mark.parametrize("text", ["< 0.0001", "<0.001", "0.0000", "0.000", "1.5e-19", "< 2.2e-16"])
def test_a_tiny_p_value_as_software_prints_it(text):
    assert TINY.last(t__p_value=text) == "correct"


@pytest.mark.parametrize("text", ["0.01", "< 0.5", "> 0.05", "1"])
def test_a_tiny_p_value_is_not_anything_small(text):
    assert TINY.statuses(t__p_value=text) == ["wrong"]


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("0.1240", "correct"),
        ("0.124", "correct"),
        ("0.1 < p < 0.2", "correct"),
        ("0.05 < p < 0.1", "wrong p-not-doubled"),
        ("0.2 < p < 0.4", "wrong"),
        ("0 < p < 1", "wrong"),
        ("p < 0.9", "wrong"),
        ("0.0620", "wrong p-not-doubled"),
    ],
)
def test_p_values_and_table_bounds(text, outcome):
    assert PAPER.last(t__p_value=text) == outcome


def test_bounds_from_an_f_table():
    paper = Paper(ask("f_p"))
    assert [paper.last(a="p > 0.10"), paper.last(a="p > 0.01")] == ["correct", "wrong"]


def test_a_wide_band_for_the_statistic_does_not_widen_its_p_value():
    # Raw sums can move t a long way here. For t = -0.991 on 6 df, p = 0.3600.
    paper = Paper(TEST | {"equals": -0.8}, rows=[[x + 200.33, y] for x, y in FALLING])
    outcomes = [paper.last(t__statistic="-0.991", t__p_value=p) for p in ("0.3600", "0.3481")]
    assert outcomes == ["correct", "wrong"]


def test_a_p_value_near_one_is_judged_by_its_small_tail():
    paper = Paper(TEST | {"alternative": "greater"}, rows=FALLING)
    outcomes = [paper.last(t__statistic="-3.948", t__p_value=p) for p in ("0.9962", "0.9965")]
    assert outcomes == ["correct", "wrong"]


def test_a_p_value_follows_the_students_statistic():
    assert PAPER.last(t__statistic="5.000", t__p_value="0.0154") == "carried"
    assert PAPER.last(t__statistic="5.000", t__p_value="0.01 < p < 0.02") == "carried"


@pytest.mark.parametrize(
    ("statistic", "p", "decision", "status"),
    [
        ("", "", "fail to reject", "correct"),
        ("", "", "reject", "wrong"),
        ("2.121", "0.124", "reject", "wrong"),
        ("", "0.03", "reject", "carried"),
        ("", "0.01 < p < 0.02", "reject", "carried"),
        ("", "0.03", "fail to reject", "wrong"),
        ("5.0", "", "reject", "carried"),
        ("2.121", "0.03", "fail to reject", "correct"),
        ("", "-3", "reject", "wrong"),
        ("", "0", "reject", "wrong"),
        ("", "0.000", "reject", "carried"),
        ("", "", "maybe", "unreadable"),
    ],
)
def test_a_decision_is_judged_by_the_students_own_numbers(statistic, p, decision, status):
    assert PAPER.last(t__statistic=statistic, t__p_value=p, t__decision=decision) == status


def test_a_decision_follows_the_students_critical_value():
    paper = Paper(ask("critical_value"), TEST)
    assert paper.last(a="±1.96") == "wrong z-for-t"
    assert paper.last(a="1.96", t__statistic="2.121", t__decision="reject") == "carried"
