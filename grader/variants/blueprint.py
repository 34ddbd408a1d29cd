"""A problem made ready for drawing: its graphs, its settings, and what each name stands for."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

import numpy as np

from grader.algebra.tree import FormulaError
from grader.errors import did_you_mean
from grader.regression.arithmetic import BULK, FUNCTIONS, TAILS
from grader.regression.data import RAW_GIVENS
from grader.regression.formula import Formula
from grader.regression.graph import Graph, Node
from grader.regression.quantities import PARAMETERS, QUANTITIES, Quantity
from grader.regression.solution import Solution
from grader.spec.base import SpecFault
from grader.spec.course import Course
from grader.spec.loading import LoadedProblem
from grader.spec.parts.base import DEFAULTS, PARAMETER_KEYS, Part
from grader.spec.parts.table import Table
from grader.spec.setting import Draw, Setting
from grader.spec.subjects import subject_of, tested
from grader.strict_yaml import Place
from grader.variants import givens
from grader.variants.own_formulas import own_formula
from grader.variants.table_rows import rows_of
from grader.variants.units import unit_factor
from grader.variants.variant import Variant

MAX_CHAIN = 20  # definitions, each of which uses the one before
_LONGEST_FLOAT = 400  # letters, written out in full

Bindings = Mapping[str, Node]

# Shorter names for the test of whichever coefficient the part is about.
_ALIASES = {"t": "{}_t", "statistic": "{}_t", "p": "{}_p", "p_value": "{}_p"}


@dataclass(frozen=True)
class Drawn:
    """A setting that differs between variants, and so is stored with each."""

    setting: Setting
    place: Place


@lru_cache(4096)
def setting_value(text: str) -> Fraction | None:
    """The number that a setting stands for in formulas; None for other words."""
    if text in TAILS:
        return Fraction(TAILS[text])
    try:
        return Fraction(text) if len(text) < _LONGEST_FLOAT and "e" not in text.lower() else None
    except ValueError, ZeroDivisionError:
        return None


def _may_be_a_word(setting: Setting | None) -> bool:
    options = setting.choice or () if isinstance(setting, Draw) else ()
    return any(isinstance(each, str) and setting_value(each) is None for each in options)


class Blueprint:
    def __init__(self, loaded: LoadedProblem, course: Course) -> None:
        self.problem = problem = loaded.spec
        self.rows = loaded.rows
        self.course = course
        self.gives_raw_data = givens.gives_raw_data(problem)
        self.printed = givens.printed(problem) if problem.data else ()
        self.fixed: dict[Node, str] = {}
        self.drawn: dict[Node, Drawn] = {}
        self.aliases: dict[str, Node] = {}
        self._nodes: dict[tuple[object, ...], Node] = {}
        self.table_rows: dict[str, tuple[Setting, ...]] = {}
        self._check_own_names()
        for name, setting in problem.variables.items():
            self.drawn[name] = Drawn(setting, ("variables", name))
        self.bindings = {part.id: self._bind(part, at) for at, part in enumerate(problem.parts)}
        self._add_table_rows(loaded)
        for at, part in enumerate(problem.parts):
            with self.at("parts", at):
                self.bindings[part.id] = self.bindings[subject_of(part, problem.parts).id]
        self._add_settings_for_mistakes()

        variables = [*problem.variables, "x_factor", "y_factor", *self.aliases]
        defined = [self._define(name) for name in problem.define]
        # `truth` knows the raw data; `graph` knows only what the student is shown.
        self.truth = Graph(RAW_GIVENS if problem.data else problem.summary, variables, defined)
        summarised = problem.data and not self.gives_raw_data
        for name in self.printed:
            with self.at("show"):
                self._check_printable(name)
        self.graph = Graph(self.printed, variables, defined) if summarised else self.truth
        self._check_definitions()

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Report a fault found inside the block at this place in the problem's file."""
        try:
            yield
        except SpecFault as fault:
            raise self.problem.error(str(fault), *place, *fault.place) from None
        except FormulaError as fault:
            raise self.problem.error(str(fault), *place) from None

    def _check_own_names(self) -> None:
        problem = self.problem
        taken = {*PARAMETERS, *FUNCTIONS, "x_factor", "y_factor", "tested_slope", "and", "or"}
        # With no data there is nothing for a name such as `n` or `r` to clash with.
        taken |= {*QUANTITIES, *_ALIASES} if problem.data or problem.summary else set()
        for key, names in (("variables", problem.variables), ("define", problem.define)):
            for name in names:
                if not (name.isascii() and name.isidentifier() and name[0].isalpha()):
                    raise problem.error("a name holds only letters, digits and '_'", key, name)
                if name in taken:
                    raise problem.error(f"the name '{name}' is taken; choose another", key, name)
                taken.add(name)
        for name in problem.summary:
            if name not in QUANTITIES:
                fix = did_you_mean(name, QUANTITIES)
                raise problem.error(f"unknown quantity '{name}'{fix}", "summary", name)

    def _bind(self, part: Part, index: int) -> Bindings:
        """Parts with the same number or variable share a node, so follow-through links them."""
        bindings = {}
        for parameter, key in PARAMETER_KEYS.items():
            setting = getattr(part, key, None)
            setting = DEFAULTS.get(parameter) if setting is None else setting
            if setting is not None:
                bindings[parameter] = self._setting(setting, f"{part.id}.{key}", index, key)
        if (row := getattr(part, "row", None)) is not None:
            self.drawn[f"{part.id}.row"] = Drawn(row, ("parts", index, "row"))
            bindings |= {"x0": f"{part.id}.row.x", "y0": f"{part.id}.row.y"}
        return bindings

    def _setting(self, setting: Setting, own_name: str, index: int, key: str) -> Node:
        if isinstance(setting, Decimal) or (isinstance(setting, str) and setting in TAILS):
            text = setting if isinstance(setting, str) else format(setting.normalize(), "f")
            self.fixed[text] = text
            return text
        if not isinstance(setting, Draw) and setting in self.problem.variables:
            return setting
        if key == "alternative" and isinstance(setting, str) and "(" not in setting:
            fix = did_you_mean(setting, TAILS) or "; use two-sided, less or greater"
            raise self.problem.error(f"unknown alternative '{setting}'{fix}", "parts", index, key)
        self.drawn[own_name] = Drawn(setting, ("parts", index, key))
        return own_name

    def _add_table_rows(self, loaded: LoadedProblem) -> None:
        for index, part in enumerate(self.problem.parts):
            if isinstance(part, Table):
                with self.at("parts", index):
                    rows = self.table_rows[part.id] = rows_of(part, loaded)
                for place, row in enumerate(rows):
                    self.drawn[f"{part.id}.{place}.row"] = Drawn(row, ("parts", index, "rows"))

    def _add_settings_for_mistakes(self) -> None:
        for name, variable in (("x_factor", self.problem.x), ("y_factor", self.problem.y)):
            factor = unit_factor(variable.unit)
            self.fixed[name] = str(1000 if factor == 1 else factor)
        for part in self.problem.parts:
            if tested(part) == "slope":
                self.aliases.setdefault("tested_slope", self.bindings[part.id]["null_value"])

    def _define(self, name: str) -> Quantity:
        definition = self.problem.define[name]
        words = name.replace("_", " ")
        with self.at("define", name):
            route = own_formula(definition.formula)
        symbol = definition.symbol or rf"\text{{{words}}}"
        return Quantity(name, symbol, definition.label or words, (route,))

    def _check_definitions(self) -> None:
        for name, definition in self.problem.define.items():
            with self.at("define", name):
                for used in own_formula(definition.formula).names:
                    self._check_known(used, self.truth)
                    if _may_be_a_word(self.problem.variables.get(used)):
                        raise SpecFault(f"'{used}' is a word, which a formula cannot use")
        depths: dict[str, int] = {}
        for name in sorted(self.problem.define, key=self.truth.rank.__getitem__):
            used_names = self.truth.key_routes[name].names
            depths[name] = 1 + max((depths.get(used, 0) for used in used_names), default=0)
            if depths[name] > MAX_CHAIN:
                message = f"this ends a chain of definitions that is over the limit of {MAX_CHAIN}"
                raise self.problem.error(message, "define", name)

    def _check_printable(self, name: str) -> None:
        self._check_known(name, self.truth)
        if name not in self.truth.quantities or self.truth.parameters[name]:
            raise SpecFault(f"'{name}' does not come from the data alone; print it in the story")

    def _check_known(self, name: str, graph: Graph) -> None:
        if name in graph.rank:
            return
        if name in graph.quantities:
            raise SpecFault(f"'{name}' cannot be worked out from what the problem gives")
        known = [*graph.quantities, *graph.variables, *_ALIASES]
        raise SpecFault(f"unknown quantity '{name}'{did_you_mean(name, known)}")

    def node(self, name: str, part: Part | None = None, graph: Graph | None = None) -> Node:
        """The node that a name means in a part or, outside one, in the first part that fits."""
        key = name, part and part.id, graph
        if key not in self._nodes:
            self._nodes[key] = self._find_node(name, part, graph or self.graph)
        return self._nodes[key]

    def _find_node(self, name: str, part: Part | None, graph: Graph) -> Node:
        if name in _ALIASES and name not in graph.rank:
            part = part or next((p for p in self.problem.parts if tested(p)), None)
            name = _ALIASES[name].format((part and tested(part)) or "slope")
        self._check_known(name, graph)
        needs = graph.parameters[name]
        bindings = self.bindings[(part or self._first_to_set(needs)).id]
        for parameter in sorted(needs - bindings.keys()):
            raise SpecFault(f"'{name}' needs '{PARAMETER_KEYS[parameter]}' to be given")
        return graph.node(name, **bindings)

    def _first_to_set(self, parameters: frozenset[str]) -> Part:
        keys = {PARAMETER_KEYS[parameter] for parameter in parameters}
        return max(self.problem.parts, key=lambda part: len(keys & part.model_fields_set))

    def links(
        self, route: Formula, part: Part | None = None, graph: Graph | None = None
    ) -> dict[str, Node]:
        return {name: self.node(name, part, graph) for name in route.names}

    def _numbers(self, *texts: Mapping[str, str]) -> dict[Node, Fraction]:
        numbers = {
            name: value
            for each in (self.fixed, *texts)
            for name, text in each.items()
            if (value := setting_value(text)) is not None
        }
        return numbers | {new: numbers[old] for new, old in self.aliases.items() if old in numbers}

    def solve(self, variant: Variant, truth: bool = False) -> Solution:
        """Exact values, from the numbers as the student sees them or else from the data behind."""
        if variant.data and (truth or self.gives_raw_data):
            return Solution(self.truth, self._numbers(variant.settings) | variant.data.exact())
        return Solution(self.graph, self._numbers(variant.settings, variant.givens))

    def approximate(self, variant: Variant, truth: bool = False) -> Solution:
        """As `solve`, in floats. Evaluate it under `np.errstate(all="ignore")`."""
        raw = variant.data if truth or self.gives_raw_data else None
        exact = self._numbers(variant.settings, {} if raw else variant.givens)
        known = {name: np.float64(v.numerator / v.denominator) for name, v in exact.items()}
        if raw:
            return Solution(self.truth, known | raw.approximate(), BULK)
        return Solution(self.graph, known, BULK)
