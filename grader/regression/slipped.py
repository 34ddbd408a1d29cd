"""The exact result of every slip at once."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.regression.arithmetic import BULK
from grader.regression.formula import Formula
from grader.regression.graph import Graph, Node
from grader.regression.mistakes import SLIPS, slips_affecting
from grader.regression.solution import Solution


class Slipped:
    """`slipped[node]` has a value for each of `SLIPS`, and `start[node]` the value without any."""

    def __init__(self, exact: Solution) -> None:
        self.exact = self.start = exact
        self.answers: Mapping[Node, float] = {}
        self._values: dict[Node, Any] = {}

    def carrying(self, answers: Mapping[Node, float]) -> Slipped:
        """The same, but from a student's own answers. What they do not touch is kept."""
        if answers == self.answers:
            return self
        graph, other = self.exact.graph, Slipped(self.exact)
        differing = {node for node, _ in answers.items() ^ self.answers.items()}
        own = {node: np.float64(value) for node, value in answers.items()}
        other.answers, other.start = answers, Solution(graph, {**self.exact.known, **own}, BULK)
        other._values = {
            node: value
            for node, value in self._values.items()
            if differing.isdisjoint(graph.upstream(node))
        }
        return other

    def __getitem__(self, node: Node) -> Any:
        if node not in self._values:
            self._values[node] = self._work_out(node)
        return self._values[node]

    def _work_out(self, node: Node) -> Any:
        graph, start = self.start.graph, self.start
        plan, route = _plan(graph, node), graph.key_route(node)
        if plan is None:
            return start[node]
        values = np.full(len(SLIPS), start[node], float)
        if route:
            results = route.evaluate(lambda name: self[graph.link(node, name)], BULK)
            np.copyto(values, results, where=plan.affected)
        for index, change in plan.replaced:
            values[index] = change.evaluate(lambda name: start[graph.link(node, name)], BULK)
        return values


class _Plan(NamedTuple):
    affected: NDArray[np.bool_]
    replaced: list[tuple[int, Formula]]


@lru_cache(4096)
def _plan(graph: Graph, node: Node) -> _Plan | None:
    quantity, slips = graph.quantity(node), slips_affecting(graph, node)
    if quantity is None or not slips:
        return None
    replaced = [
        (index, slip.changes[quantity.name])
        for index, slip in enumerate(SLIPS)
        if slip in slips and quantity.name in slip.changes
    ]
    return _Plan(np.array([slip in slips for slip in SLIPS]), replaced)
