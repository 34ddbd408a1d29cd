"""Working a problem many times over, as careful people with a calculator would.

Each working picks a route for every quantity, decides which results to write down and to how many
digits, and reads t* from software or from a table. The results are what honest work can reach.
Workings run side by side along one axis of NumPy arrays. With many variants, those run along a
second. With one, each row of the t table that a student might read gets a row of the array.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from grader.regression import shortcuts
from grader.regression.arithmetic import BULK
from grader.regression.formula import Formula
from grader.regression.graph import Graph, Node
from grader.regression.habits import Habits
from grader.regression.long_hand import by_long_hand
from grader.regression.quantities import Quantity
from grader.regression.solution import Solution
from grader.regression.t_table import Table

__all__ = ["Answer", "Habits", "Replay", "Table"]

_WITH_MORE_DIGITS = 0.3  # of workings, carry a wrong answer with more digits than were typed


class Answer(NamedTuple):
    """One of the student's own numbers."""

    value: float
    right: bool
    blur: float = 0.0  # how far from it the number in their calculator may be


@dataclass(frozen=True, eq=False)
class Replay:
    """`replay[node]` is each working's result, before it is rounded for the answer box."""

    exact: Solution  # in BULK arithmetic
    habits: Habits
    table: Table = field(default_factory=Table)
    answers: Mapping[Node, Answer] = field(default_factory=dict)
    changes: Mapping[str, Formula] = field(default_factory=dict)
    unchanged: Replay | None = None
    _results: dict[Node, Any] = field(default_factory=dict)
    _written: dict[Node, Any] = field(default_factory=dict)
    _used: dict[Node, Any] = field(default_factory=dict)

    @property
    def graph(self) -> Graph:
        return self.exact.graph

    @cached_property
    def _answered(self) -> frozenset[Node]:
        return frozenset(self.answers)

    def reusing(self, answers: Mapping[Node, Answer]) -> Replay:
        """The same crowd with these answers in hand. What they do not touch is not worked again."""
        if answers == self.answers:
            return self
        differing = {node for node, _ in answers.items() ^ self.answers.items()}
        answered = frozenset({*answers, *self.answers})
        stands = [
            n for n in self._results if differing.isdisjoint(_plan(self.graph, n, answered).sources)
        ]
        results = {node: self._results[node] for node in stands}
        written = {node: self._written[node] for node in stands if node in self._written}
        return Replay(
            self.exact, self.habits, self.table, dict(answers), {}, None, results, written
        )

    def changed(self, changes: Mapping[str, Formula]) -> Replay:
        return Replay(self.exact, self.habits, self.table, self.answers, changes, self)

    def draws_on(self, node: Node) -> frozenset[Node]:
        """All that some route to this node passes through."""
        return _plan(self.graph, node, self._answered).sources

    def passes_through(self, node: Node, changes: Mapping[str, Formula]) -> bool:
        return not _plan(self.graph, node, self._answered).names.isdisjoint(changes)

    def __getitem__(self, node: Node) -> Any:
        if node not in self._results:
            self._results[node] = self._work_out(node)
        return self._results[node]

    def written(self, node: Node) -> Any:
        """The result as each working writes it down for later steps."""
        if node not in self._written:
            result, quantity = self[node], self.graph.quantity(node)
            if quantity and quantity.style not in ("count", "sum", "truth"):
                result = self.habits.keep(result, self.habits.kept(quantity.name))
            self._written[node] = result
        return self._written[node]

    def as_used(self, node: Node) -> Any:
        """What each working carries forward: often the student's own answer, if they gave one."""
        if node not in self._used:
            if self.unchanged and not self.passes_through(node, self.changes):
                self._used[node] = self.unchanged.as_used(node)
            else:
                self._used[node] = self._own(node, self.written(node))
        return self._used[node]

    def _own(self, node: Node, otherwise: Any) -> Any:
        if node not in self.answers:
            return otherwise
        quantity = self.graph.quantity(node)
        if quantity is None:  # a setting, such as the tail that they chose
            return self._answer(node)
        topic, (value, right, blur) = node.partition("@")[0], self.answers[node]
        if quantity.style == "statistic" and right and not self.changes:
            # Nobody works a statistic out a second time, by another route, to look up its p-value.
            theirs = _blurred(self.habits, topic, value, blur, 1.0)
            otherwise = np.where(abs(otherwise - value) <= blur, otherwise, theirs)
        # Under a slip the workings have a wrong value of their own, so they need not copy it.
        copies = right or bool(self.changes)
        return np.where(self.habits.reuses(topic, copies), self._answer(node), otherwise)

    def _answer(self, node: Node) -> Any:
        value, right, blur = self.answers[node]
        if right or not blur:
            return np.float64(value)
        return _blurred(self.habits, node.partition("@")[0], value, blur, _WITH_MORE_DIGITS)

    def _input(self, node: Node, name: str) -> Any:
        source = self.graph.link(node, name)
        if source in self.answers and not _comes_before(self.graph, name, node):
            return self._answer(source)
        return self.as_used(source)

    def _by_route(self, node: Node, route: Formula) -> Any:
        return by_long_hand(route, self.habits, lambda name: self._input(node, name))

    def _work_out(self, node: Node) -> Any:
        quantity = self.graph.quantity(node)
        change = self.changes.get(quantity.name) if quantity else None
        if change and self.unchanged and self.graph.can_use(node, change):
            tabled = quantity and quantity.style == "tabled"
            return (self.unchanged._from_table if tabled else self.unchanged._by_route)(
                node, change
            )
        plan = _plan(self.graph, node, self._answered)
        if quantity is None or not plan.routes:
            return self.exact[node]
        if quantity.style == "tabled":
            return self._from_table(node, plan.routes[0])
        if plan.from_data and node != "sse":
            if not self.habits.shortcuts:
                return self.exact[node]
            result = shortcuts.centred_sum(node, self.exact, self.habits, self._own)
        else:
            result = self._by_route(node, plan.routes[0])
        takers = self.habits.takes(quantity.name, plan.usual, len(plan.routes) - plan.usual)
        for route, takes in zip(plan.routes[1:], takers, strict=True):
            result = np.where(takes, self._by_route(node, route), result)
        if plan.from_data and node == "sse" and self.habits.shortcuts:
            line = self.as_used("slope"), self.as_used("intercept")
            return shortcuts.error_sum(result, *line, self.exact, self.habits)
        return result

    def _from_table(self, node: Node, route: Formula) -> Any:
        habits, df = self.habits, self._input(node, "df")

        def on_row(row: Any) -> Any:
            return route.evaluate(lambda n: row if n == "df" else self._input(node, n), BULK)

        if not habits.other_rows:
            result = on_row(df)
        elif len(habits.shape) == 1:
            result = self._on_every_row(on_row, df)
        else:
            df = df if np.ndim(df) else np.full(1, df)
            result, *others = np.atleast_2d(self.table.readings(on_row, df))
            dice = habits.dice("table")
            for index, other in enumerate(others):
                result = np.where(dice * len(others) // habits.other_rows == index, other, result)
        return np.where(habits.does("table", habits.tables), np.round(result, 3), result)

    def _on_every_row(self, on_row: Any, df: Any) -> Any:
        if np.min(df) < np.max(df):  # only after a wrong answer for df
            return on_row(df)
        rows = np.atleast_1d(self.table.readings(on_row, np.max(df)))
        return rows if len(rows) > 1 else rows[0]


@lru_cache(64)
def _blurred(habits: Habits, topic: str, value: float, blur: float, share: float) -> Any:
    """An answer as it is carried: as typed, with fewer digits, or by this share with more."""
    return habits.keep(value + blur * habits.wobble(topic, share), habits.kept(topic))


class _Plan(NamedTuple):
    routes: list[Formula]
    usual: int  # the rest run sideways
    from_data: bool
    sources: frozenset[Node]
    names: frozenset[str]  # of the quantities worked out on the way, this one included


def _comes_before(graph: Graph, name: str, node: Node) -> bool:
    quantity = graph.quantity(node)
    return quantity is not None and graph.rank[name] < graph.rank[quantity.name]


def _is_from_data(graph: Graph, quantity: Quantity) -> bool:
    has_sums = graph.givens.issuperset(("n", "sum_x", "sum_y", "sum_xx", "sum_xy", "sum_yy"))
    return has_sums and quantity.name in shortcuts.INPUTS and quantity.name not in graph.givens


@lru_cache(50_000)
def _plan(graph: Graph, node: Node, answered: frozenset[Node]) -> _Plan:
    quantity = graph.quantity(node)
    if quantity is None:
        return _Plan([], 0, False, frozenset(), frozenset())
    usual, sideways = graph.routes(node, answered)
    inputs = {name for route in (*usual, *sideways) for name in route.names}
    if from_data := _is_from_data(graph, quantity):
        inputs.update(shortcuts.INPUTS[quantity.name])
    sources, names = {graph.link(node, name) for name in inputs}, {quantity.name}
    for name in inputs:
        if _comes_before(graph, name, node):
            above = _plan(graph, graph.link(node, name), answered)
            sources |= above.sources
            names |= above.names
    return _Plan([*usual, *sideways], len(usual), from_data, frozenset(sources), frozenset(names))
