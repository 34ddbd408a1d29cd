"""How well an answer fits the results of a crowd of workings. docs/marking.md gives the rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from grader.regression.graph import Node
from grader.regression.habits import ALL_DIGITS, TWO_DECIMALS, Habits
from grader.regression.replay import Replay
from grader.regression.shortcuts import is_plain

RULE = "Keep at least four significant digits in every step, and round only your answer as asked."

CAREFUL = Habits(
    2560, digits=(4, 4, 4, 4, 4, 5, 5, 6, ALL_DIGITS), shortcuts=0.45, lines=0.4, other_rows=0.24
)
THOROUGH = replace(CAREFUL, count=20_480)
HASTY = Habits(512, digits=(3, 3, TWO_DECIMALS), shortcuts=0.15, lines=0.3, other_rows=0.12)
UNROUNDED = Habits(64, digits=(ALL_DIGITS,), tables=0.0)

LAST_DIGIT = 1.5e-4  # of a value: what one rounding to four digits typically moves it by
_FLOAT_SLACK = 1e-11
# Workings that are not in the crowd land close to ones that are.
_RELATIVE_PAD = 3e-4
_SPREAD_PAD = 0.3
# Where subtraction wipes out digits the spread is huge, and padding by it would accept anything.
_RELATIVE_CAP = 3e-3
_ABSOLUTE_CAP = {"statistic": 0.004, "p_value": 0.001}
_BEYOND_THE_CROWD = 0.25  # of the range of its results
_UNSEEN_SHARE = 0.3  # what a working near an answer counts for, beside one that gives it
_OTHER_ROW = 0.2  # the weight of another row of the t table, beside the student's own
_AFRESH = 0.15  # how often a student changes their way of working between answers
_TOO_FEW = 3  # so few agreeing workings say little of how the student works


@dataclass(frozen=True)
class Claim:
    """What an answer asserts: one value, or an interval's centre and half-width."""

    nodes: tuple[Node, ...]
    values: tuple[float, ...]
    slack: float  # half a unit in the last place asked for

    def miss(self, results: Sequence[Any]) -> Any:
        # Both limits are within the slack exactly when the two misses add up to no more.
        misses = [abs(result - value) for result, value in zip(results, self.values, strict=True)]
        return sum(misses[1:], misses[0])

    @property
    def reach(self) -> float:
        return self.slack + _FLOAT_SLACK * sum(map(abs, self.values))

    def is_given_by(self, results: Sequence[Any]) -> Any:
        """Whether these results, rounded for the answer box, are the answer."""
        return self.miss(results) <= self.reach

    def is_within(self, results: Sequence[Any], share: float) -> Any:
        """Whether each result is the answer, give or take this share of it."""
        found = True
        for result, value in zip(results, self.values, strict=True):
            found = found & (abs(result - value) <= self.reach + share * abs(value))
        return found


def pad_around(plain: Replay, node: Node, value: Any) -> Any:
    """How far from a working's result its unseen neighbours may land."""
    quantity = plain.graph.quantity(node)
    if quantity is None or quantity.style in ("count", "sum", "tabled"):
        return 0.0
    habits, results = plain.habits, plain[node]
    own_row = results[0] if np.ndim(results) > len(habits.shape) else results
    counted = is_plain(habits) & ~habits.does("table", habits.other_rows)

    def mean(values: Any) -> Any:
        return np.where(counted, values, 0).sum(axis=0) / np.count_nonzero(counted)

    pad = _SPREAD_PAD * np.fmin(mean(abs(own_row - mean(own_row))), 1e100)
    if quantity.possible[0] == 0 or quantity.style in _ABSOLUTE_CAP:
        pad = np.minimum(pad, _RELATIVE_CAP * abs(value) + _ABSOLUTE_CAP.get(quantity.style, 0))
    # A p-value near 1 is 1 less a small area, and only that area is ever rounded.
    size = np.minimum(abs(value), abs(1 - value)) if quantity.style == "p_value" else abs(value)
    return np.maximum(pad, _RELATIVE_PAD * size)


def could_reach(replay: Replay, claim: Claim) -> bool:
    """Whether the answer is near enough to this crowd's results for a larger crowd to give it."""
    for node, value in zip(claim.nodes, claim.values, strict=True):
        rows = np.atleast_2d(replay[node])  # of the t table
        low, high = np.fmin.reduce(rows, axis=1), np.fmax.reduce(rows, axis=1)
        beyond = np.fmax(low - value, value - high)
        if not np.any(beyond <= claim.reach + _BEYOND_THE_CROWD * (high - low)):
            return False
    return True


def likeness(replay: Replay) -> Any:
    """Each working's weight, out of 1: more if it also gives the student's right answers so far."""
    count = replay.habits.count
    agrees = np.ones(count, bool)
    for node, (value, right, blur) in replay.answers.items():
        if right and blur:
            near = abs(replay[node] - value) <= blur + LAST_DIGIT * abs(value)
            agrees &= near.any(axis=0) if np.ndim(near) > 1 else near
    alike = (1 - _AFRESH) * agrees / (np.count_nonzero(agrees) + _TOO_FEW)
    return alike + (1 - alike.sum()) / count


def fit(
    replay: Replay,
    weights: Any,
    claim: Claim,
    pad: Callable[[int], float],
    enough: float = 1.0,
    least: float = 0.0,
) -> float:
    """Zero outside the band; inside it, about how often such work gives this answer.

    `pad` gives the pad for the claim's nth value. Counting stops once the share is `enough`.
    An answer that no working gives must have neighbours worth more than `least`.
    """

    def share(hits: Any) -> float:
        own, *others = np.atleast_1d((hits * weights).sum(axis=-1)).tolist()
        return float(max(own, _OTHER_ROW * max(others, default=0)))

    last_digit = 5 * 10.0 ** -min(replay.habits.digits)
    misses = []
    for at, (node, value) in enumerate(zip(claim.nodes, claim.values, strict=True)):
        misses.append(abs(replay[node] - value))
        beyond = np.fmin.reduce(misses[-1], None) - claim.reach - last_digit * abs(value)
        if node not in replay.answers and not (beyond <= 0 or beyond <= pad(at)):
            return 0.0
    hits = sum(misses[1:], misses[0]) <= claim.reach
    if (seen := share(hits)) > enough:
        return seen
    misses = [abs(replay.as_used(n) - v) for n, v in zip(claim.nodes, claim.values, strict=True)]
    unseen = _UNSEEN_SHARE
    for at, miss in enumerate(misses):
        reach = claim.reach + pad(at)
        unseen *= share(miss <= reach) * claim.reach / reach
    seen = share(hits | (sum(misses[1:], misses[0]) <= claim.reach))
    return seen + unseen if seen or unseen > least else 0.0
