"""The value of each node by its key route, worked out on demand."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from grader.algebra.evaluate import Arithmetic
from grader.regression.arithmetic import EXACT
from grader.regression.formula import Formula
from grader.regression.graph import Graph, Node


@dataclass(frozen=True)
class Undefined:
    reason: str


class Solution:
    """`solution[node]` is a value in the given arithmetic, or `Undefined` with the reason."""

    def __init__(
        self, graph: Graph, known: Mapping[Node, Any], arithmetic: Arithmetic = EXACT
    ) -> None:
        self.graph = graph
        self.known = known
        self.arithmetic = arithmetic
        self._values = dict(known)

    def __getitem__(self, node: Node) -> Any:
        value = self._values.get(node)
        if value is None:
            value = self._values[node] = self._work_out(node)
        return value

    def _work_out(self, node: Node) -> Any:
        route = self.graph.key_route(node)
        if route is None:
            raise KeyError(node)
        return self.by_route(node, route)

    def by_route(self, node: Node, route: Formula) -> Any:
        link, inputs = self.graph.link, {}
        for name in route.names:
            value = inputs[name] = self[link(node, name)]
            if type(value) is Undefined:
                return value
        try:
            return route.evaluate(inputs.__getitem__, self.arithmetic)
        except ArithmeticError, ValueError:
            quantity = self.graph.quantity(node)
            return Undefined(quantity.undefined if quantity else "it has no value")

    def changed(self, changes: Mapping[str, Formula]) -> Solution:
        """The same graph with some quantities' formulas replaced."""
        return _Changed(self, changes)


class _Changed(Solution):
    def __init__(self, original: Solution, changes: Mapping[str, Formula]) -> None:
        super().__init__(original.graph, {}, original.arithmetic)
        self.original = original
        self.changes = changes

    def _work_out(self, node: Node) -> Any:
        # A replacement is written in the true values, so that it can say "half of p".
        quantity = self.graph.quantity(node)
        if quantity and quantity.name in self.changes:
            return self.original.by_route(node, self.changes[quantity.name])
        if self.graph.upstream_names(node).isdisjoint(self.changes):
            return self.original[node]
        return super()._work_out(node)
