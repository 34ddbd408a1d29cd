"""What a system that marks box by box cannot express, and which answers that touches."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal

from grader.errors import listed
from grader.exports.boxes import Box, Boxes, ChoiceBox, EssayBox, NumberBox
from grader.marking.fair_draws import nodes_of
from grader.questions.fields import (
    ChoiceField,
    DecisionField,
    ExpressionField,
    IntervalField,
    NumberField,
    OrderingField,
    TextField,
)
from grader.questions.sheet import Sheet

Limit = Literal[
    "follow-through",
    "interval",
    "typing",
    "mistakes",
    "several",
    "ordering",
    "written",
    "formula",
    "many orders",
]


# True of every such system. An exporter adds its own wording for the rest.
COMMON: Mapping[Limit, str] = {
    "follow-through": "No follow-through: an answer that follows from an earlier wrong one is "
    "marked wrong",
    "interval": "Each limit of an interval has its own box, judged alone for half the points",
    "typing": "Numbers must be typed plainly and to the places asked: no units, fractions, "
    "percentages or bounds such as < 0.001",
    "ordering": "An order of steps is right or wrong, with no part marks",
}


class Limits:
    """Gathers, over all the variants, the answers that each limit touches."""

    def __init__(self) -> None:
        self.touched: dict[Limit, dict[str, None]] = defaultdict(dict)
        self._seen: set[tuple[str, type]] = set()

    def add(self, sheet: Sheet, boxes: Boxes) -> None:
        for id, (box, *_) in boxes.items():
            if (id, type(box)) not in self._seen:
                self._seen.add((id, type(box)))
                for limit in _limits(box, sheet):
                    self.touched[limit][id] = None

    def update(self, other: Limits) -> None:
        for limit, ids in other.touched.items():
            self.touched[limit].update(ids)

    def notes(self, wording: Mapping[Limit, str]) -> tuple[str, ...]:
        return tuple(
            f"{text} ({listed(self.touched[limit])})."
            for limit, text in {**COMMON, **wording}.items()
            if self.touched.get(limit)
        )


def _limits(box: Box, sheet: Sheet) -> Iterator[Limit]:
    field = box.field
    if isinstance(box, EssayBox):
        by_shape: dict[type, Limit] = {TextField: "written", ExpressionField: "formula"}
        yield by_shape.get(type(field), "many orders")
        return
    if _follows_from_others(box, sheet):
        yield "follow-through"
    if isinstance(field, IntervalField):
        yield "interval"
    if isinstance(box, NumberBox):
        yield "typing"
        if nodes_of(field):
            yield "mistakes"
    if isinstance(field, OrderingField):
        yield "ordering"
    if isinstance(box, ChoiceBox) and box.field.multiple:
        yield "several"


def _follows_from_others(box: Box, sheet: Sheet) -> bool:
    field, graph = box.field, sheet.scene.solution.graph
    others = {f.node for _, f in sheet.fields() if isinstance(f, NumberField) and f is not field}
    if isinstance(field, ChoiceField):
        by_numbers = isinstance(field, DecisionField) or any(o.holds for o in field.options)
        return by_numbers and bool(others)
    return any(not others.isdisjoint(graph.upstream(node)) for node in nodes_of(field))
