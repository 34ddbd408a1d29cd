"""A few lines of R and of Python that print the key, written from the graph."""

import keyword
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from grader.algebra.tree import Apply, Name, Number, Tree
from grader.documents.languages import PYTHON, Language, R
from grader.documents.layout import part_letter
from grader.questions.fields import IntervalField, NumberField
from grader.questions.sheet import Sheet
from grader.regression.graph import Graph, Node
from grader.regression.solution import Undefined
from grader.rounding import significant

# Longer data are read from the student's file, not typed out.
MOST_ROWS_TYPED = 60
_LINE_WIDTH = 68
_TIGHTNESS = {"+": 1, "-": 1, "*": 2, "/": 2, "neg": 3, "^": 4}
_RESERVED = {
    *keyword.kwlist,
    *("x", "y", "fit", "np", "stats", "print", "len", "data"),
    *("function", "next", "repeat", "TRUE", "FALSE", "NULL", "NA", "NaN", "Inf"),
}
_SLOT = re.compile("\0([^\0]*)\0")

# A part's letter, and the node of a number or the centre and margin of an interval.
Target = tuple[str, tuple[Node, ...]]


class Program(NamedTuple):
    language: str
    text: str


def programs(sheet: Sheet) -> list[Program]:
    """Each prints the value of every one of `targets(sheet)`, in order."""
    solution, asked = sheet.scene.solution, targets(sheet)
    if not asked:
        return []
    graph, data = solution.graph, sheet.data
    tails = tuple((node, int(solution[node])) for node in _tail_settings(graph, asked))
    typed = data and len(data) <= MOST_ROWS_TYPED and [_rows(c.texts) for c in (data.x, data.y)]
    numbers: dict[Node, str] = {}
    written = []
    for language in (R, PYTHON):
        pieces = _pattern(language, graph, asked, tails, data is not None).copy()
        for node in pieces[1::2]:
            if node not in numbers:
                text = significant(solution[node], 15)
                numbers[node] = f"({text})" if text[0] == "-" else text
        pieces[1::2] = [numbers[node] for node in pieces[1::2]]
        lines = [language.preamble]
        if typed:
            vectors = map(language.vector.format, typed)
            lines += map(language.assign.format, "xy", vectors, strict=True)
        elif data:
            lines.append(language.read_file.format(f"{sheet.problem.id}.csv"))
        written.append(Program(language.name, "\n".join((*lines, "".join(pieces)))))
    return written


def targets(sheet: Sheet) -> tuple[Target, ...]:
    """The numbers asked for that take some working out."""
    graph, found = sheet.scene.solution.graph, list[Target]()
    for index, question in enumerate(sheet.questions):
        for field in question.fields:
            if isinstance(field, IntervalField) and not isinstance(field.key, Undefined):
                found.append((part_letter(index), (field.centre, field.margin)))
            elif isinstance(field, NumberField) and not isinstance(field.key, Undefined):
                node = field.node
                if node and (graph.key_route(node) or (sheet.data and graph.quantity(node))):
                    found.append((part_letter(index), (node,)))
    return tuple(found)


def _rows(texts: Sequence[str]) -> str:
    across = max(1, _LINE_WIDTH // (max(map(len, texts)) + 2))
    return ",\n    ".join(", ".join(texts[at : at + across]) for at in range(0, len(texts), across))


@lru_cache(1024)
def _tail_settings(graph: Graph, asked: tuple[Target, ...]) -> list[Node]:
    tails = (graph.bindings(node).get("tail") for _, nodes in asked for node in nodes)
    return list(dict.fromkeys(filter(None, tails)))


@lru_cache(1024)
def _pattern(
    language: Language,
    graph: Graph,
    asked: tuple[Target, ...],
    tails: tuple[tuple[Node, int], ...],
    has_data: bool,
) -> list[str]:
    """The program less its data, with the node of a given or a setting at each odd index."""
    writer = _Writer(language, graph, dict(tails), has_data)
    for (letter, size), run in groupby(asked, lambda target: (target[0], len(target[1]))):
        if size == 1:
            writer.show_numbers(letter, [node for _, (node,) in run])
        else:
            for _, (centre, margin) in run:
                writer.show_interval(letter, centre, margin)
    text = "\n".join(writer.lines)
    if has_data and re.search(r"\bfit\b", text):
        text = f"{language.assign.format('fit', language.fit)}\n{text}"
    return _SLOT.split(text)


class _Writer:
    def __init__(
        self, language: Language, graph: Graph, tails: Mapping[Node, int], has_data: bool
    ) -> None:
        self.language, self.graph, self.tails, self.has_data = language, graph, tails, has_data
        self.lines: list[str] = []
        self._names: dict[Node, str] = {}
        self._uses: Counter[str] = Counter()

    def show_numbers(self, letter: str, nodes: Sequence[Node]) -> None:
        names = list(map(self._name, nodes))
        if len(names) == 1 and self.lines and self.lines[-1].startswith(f"{names[0]} <-"):
            line = f"({self.lines.pop()})"  # R prints an assignment that is in brackets
        else:
            line = self.language.show.format(", ".join(names))
        self.lines.append(f"{line}  # ({letter})")

    def show_interval(self, letter: str, centre: Node, margin: Node) -> None:
        language, quantity = self.language, self.graph.quantity(margin)
        if self.has_data and quantity and quantity.name in language.intervals:
            slots = {name: f"\0{node}\0" for name, node in self.graph.bindings(margin).items()}
            line = language.intervals[quantity.name].format(**slots)
        else:
            line = language.show_interval.format(self._name(centre), self._name(margin))
        self.lines.append(f"{line}  # ({letter})")

    def _name(self, node: Node) -> str:
        """What the program calls a value, once it has the lines that work it out."""
        quantity = self.graph.quantity(node)
        if quantity is None and not (node in self.graph.variables and node.isidentifier()):
            return f"\0{node}\0"
        if node not in self._names:
            name, route = quantity.name if quantity else node, self.graph.key_route(node)
            if self.has_data and quantity and name in self.language.from_data:
                value = self.language.from_data[name]
            else:
                value = self._write(route.tree, node) if route else f"\0{node}\0"
            self._uses[name] += 1
            repeat = f"_{self._uses[name]}" * (self._uses[name] > 1)
            self._names[node] = f"{name}{repeat}{'_' * (name in _RESERVED)}"
            self.lines.append(self.language.assign.format(self._names[node], value))
        return self._names[node]

    def _write(self, tree: Tree, node: Node, at_least: int = 0) -> str:
        if isinstance(tree, Number):
            return significant(tree.value, 15)
        if isinstance(tree, Name):
            return self._name(self.graph.link(node, tree.name))
        sign, parts = tree.operator, tree.arguments
        if sign.endswith(("_tail", "_cutoff")) and sign != "f_tail":
            return self._write(_without_tail(tree, self._tail(parts[-1], node)), node, at_least)
        if sign in self.language.functions:
            arguments = [self._write(part, node) for part in parts]
            return self.language.functions[sign].format(", ".join(arguments), *arguments)
        tightness = _TIGHTNESS.get(sign, 0)
        if sign == "neg":
            text = f"-{self._write(parts[0], node, tightness + 1)}"
        else:
            left = self._write(parts[0], node, tightness + (sign == "^" or not tightness))
            joint = self.language.power if sign == "^" else f" {sign} "
            text = f"{left}{joint}{self._write(parts[1], node, tightness + 1)}"
        return f"({text})" if tightness < at_least else text

    def _tail(self, tree: Tree, node: Node) -> Tree | int:
        if isinstance(tree, Name):
            return self.tails.get(self.graph.link(node, tree.name), tree)
        return int(tree.value) if isinstance(tree, Number) else tree


def _without_tail(call: Apply, tail: Tree | int) -> Tree:
    """A p-value or a critical value, by way of the distribution function or its inverse."""

    def apply(operator: str, *parts: Tree | int) -> Tree:
        trees = (Number(Fraction(p), str(p)) if isinstance(p, int) else p for p in parts)
        return Apply(operator, tuple(trees))

    if not isinstance(tail, int):  # an author's own formula for it
        less, both, greater = (_without_tail(call, each) for each in (-1, 0, 1))
        return apply("when", apply("<", tail, 0), less, apply("when", tail, greater, both))
    family, value, df = call.operator[0], call.arguments[0], call.arguments[1:-1]
    if call.operator.endswith("_cutoff"):
        area = value if tail < 0 else apply("-", 1, value if tail else apply("/", value, 2))
        return apply(f"{family}_quantile", area, *df)
    limit = value if tail < 0 else apply("neg", value if tail else apply("abs", value))
    area = apply(f"{family}_cdf", limit, *df)
    return area if tail else apply("*", 2, area)
