"""What a kind of part works with: one variant's values and words, and makers of answer fields."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from grader.markup import to_plain
from grader.questions import templating
from grader.questions.exhibits import Exhibit
from grader.questions.fields import ChoiceField, Field, IntervalField, NumberField, Option, Values
from grader.questions.precision import default_decimals
from grader.questions.question import Question, Working
from grader.questions.wording import Words, unit_of
from grader.regression.arithmetic import EXACT
from grader.regression.formula import formula
from grader.regression.graph import Node
from grader.regression.quantities import INTERVALS
from grader.regression.solution import Solution, Undefined
from grader.rounding import Real, significant
from grader.spec.base import SpecFault
from grader.spec.parts.base import PARAMETER_KEYS, Part
from grader.spec.tolerance import Tolerance
from grader.variants.blueprint import Blueprint, setting_value
from grader.variants.seeds import shuffled
from grader.variants.units import unit_factor
from grader.variants.variant import Variant

MAX_KEY = 1e24  # a longer answer could not be typed in full

_PARAMETER_OF = {key: parameter for parameter, key in PARAMETER_KEYS.items()}


class Scene:
    """One variant of a problem. With a part, names mean what they mean in that part."""

    part: Part | None = None

    def __init__(
        self, blueprint: Blueprint, variant: Variant, solution: Solution, words: Words
    ) -> None:
        self.blueprint = blueprint
        self.problem = blueprint.problem
        self.variant = variant
        self.solution = solution
        self.words = words

    @cached_property
    def truth(self) -> Solution:
        """From the data behind a printed summary. For plots and stories, never for the key."""
        summarised = self.blueprint.truth is not self.blueprint.graph
        return self.blueprint.solve(self.variant, truth=True) if summarised else self.solution

    def node(self, name: str) -> Node:
        return self.blueprint.node(name, self.part)

    def knows(self, name: str) -> bool:
        """Whether the student has what they need to work this quantity out."""
        return name in self.blueprint.graph.rank

    def value(self, name: str) -> Any:
        """Exact, or `Undefined`."""
        try:
            return self.solution[self.node(name)]
        except KeyError as word:
            raise SpecFault(f"{word} is a word, which a formula cannot use") from None

    def setting(self, parameter: str) -> str:
        """A parameter such as `x0` or `alpha`, as printed."""
        node = self.node(parameter)
        return self.variant.settings.get(node, node)

    def condition(self, text: str) -> Callable[[Values], bool]:
        route = formula(text)
        links = self.blueprint.links(route, self.part)
        return lambda values: bool(route.evaluate(lambda name: values(links[name]), EXACT))

    def fill(self, text: str) -> str:
        """An author's text with its `{{ names }}` filled in."""
        return templating.fill(text, self._for_text)

    def _for_text(self, name: str) -> Any:
        variant = self.variant
        text = variant.settings.get(name) or variant.givens.get(name)
        if text is None and name in ("x", "y", "case", "cases"):
            return getattr(self.words, name)
        if text is None and name in _PARAMETER_OF:
            text = self.setting(_PARAMETER_OF[name])
        if text is not None:
            is_number = setting_value(text) is not None and text[-1].isdigit() and "/" not in text
            return templating.Printed(text) if is_number else text
        if self.knows(name) or name not in self.blueprint.truth.rank:
            value = self.value(name)
        else:
            value = self.truth[self.blueprint.node(name, self.part, self.blueprint.truth)]
        return "undefined" if isinstance(value, Undefined) else float(value)

    def show(self, name: str, digits: int = 4) -> str:
        """A quantity's value for use in a sentence."""
        value = self.value(name)
        return "undefined" if isinstance(value, Undefined) else significant(value, digits)


class Setup(Scene):
    part: Part

    def __init__(self, scene: Scene, part: Part) -> None:
        super().__init__(scene.blueprint, scene.variant, scene.solution, scene.words)
        self.part = part

    def field_id(self, suffix: str = "") -> str:
        return f"{self.problem.id}.{self.part.id}" + (f".{suffix}" if suffix else "")

    def number(self, name: str, label: str = "", suffix: str = "") -> NumberField:
        """An answer box for a quantity. The label defaults to its symbol."""
        node = self.node(name)
        quantity, key = self.blueprint.graph.quantity(node), self.value(name)
        style = quantity.style if quantity else "plain"
        if style == "truth":
            raise SpecFault(f"'{name}' is a decision, not a number; ask for it with `test`")
        return NumberField(
            id=self.field_id(suffix),
            label=label or (f"${quantity.symbol}$" if quantity else name),
            key=key,
            node=node,
            style=style,
            **self._precision(node, key, key, sole=not suffix),
        )

    def interval(self, target: str, label: str = "Interval", suffix: str = "") -> IntervalField:
        """An answer box for one of `INTERVALS`."""
        names = INTERVALS[target]
        centre, margin = map(self.value, names)
        undefined = next((v for v in (centre, margin) if isinstance(v, Undefined)), None)
        key = undefined or (centre - margin, centre + margin)
        nearer_zero = key if isinstance(key, Undefined) else min(key, key=abs)
        return IntervalField(
            id=self.field_id(suffix),
            label=label,
            key=key,
            centre=self.node(names[0]),
            margin=self.node(names[1]),
            **self._precision(self.node(names[1]), margin, nearer_zero, sole=not suffix),
        )

    def _precision(
        self, node: Node, size: Real | Undefined, key: Real | Undefined, sole: bool
    ) -> dict[str, Any]:
        if any(not isinstance(v, Undefined) and abs(float(v)) > MAX_KEY for v in (size, key)):
            raise SpecFault(f"the answer is over the limit of {MAX_KEY:.0e}; use larger units")
        quantity = self.blueprint.graph.quantity(node)
        asked: int | None = getattr(self.part, "decimals", None)
        tolerance: Tolerance | None = getattr(self.part, "tolerance", None)
        by_part = tolerance is not None
        tolerance = tolerance or self.blueprint.course.marking.tolerance
        style = quantity.style if quantity else "plain"
        # What suits a statistic or a sum of squares would swamp a p-value or a count beside it.
        if style in ("p_value", "count") and not sole:
            asked, by_part = None, False
        if tolerance and not by_part:
            if style == "count" or (style == "p_value" and not tolerance.scales_with_key):
                tolerance = None
            elif style == "p_value":
                tolerance = tolerance.model_copy(update={"absolute": None, "decimals": None})
        if asked is None and tolerance:
            asked = tolerance.decimals
        decimals = self.variant.decimals.get(node) if asked is None else asked
        if decimals is None:
            decimals = default_decimals(quantity, 1.0 if isinstance(size, Undefined) else size)
        if tolerance and asked is None and style != "p_value" and not isinstance(key, Undefined):
            decimals = max(decimals, tolerance.decimals_needed(key))
        unit = self._unit(node)
        return {
            "decimals": decimals,
            "decimals_by_author": asked is not None,
            "tolerance": tolerance,
            "unit": unit,
            "scale": unit_factor(unit),
        }

    def _unit(self, node: Node) -> str:
        quantity = self.blueprint.graph.quantity(node)
        if quantity and quantity.name in self.problem.define:
            return self.problem.define[quantity.name].unit
        return unit_of(quantity.unit, self.problem) if quantity else ""

    def option(self, text: str, when: str | bool, feedback: str = "") -> Option:
        """An option that is right when a condition holds, also on a student's own numbers."""
        if isinstance(when, bool):
            return Option(text, when, feedback)
        holds = self.condition(when)
        try:
            return Option(text, holds(self.solution.__getitem__), feedback, holds)
        except ArithmeticError, ValueError, TypeError, KeyError:
            raise SpecFault(f"the condition '{when}' has no value for these numbers") from None

    def choice(
        self,
        options: Sequence[Option],
        label: str = "",
        suffix: str = "",
        shuffle: bool = True,
        multiple: bool = False,
    ) -> ChoiceField:
        """A wrong option that reads like a right one is left out."""
        distinct: dict[str, Option] = {}
        for option in options:
            text = to_plain(option.text).casefold()
            if option.correct or text not in distinct:
                distinct[text] = option
        shown = self.shuffle(distinct.values(), suffix) if shuffle else distinct.values()
        if not any(option.correct for option in options):
            raise SpecFault("no option is correct")
        return ChoiceField(
            id=self.field_id(suffix), label=label, options=tuple(shown), multiple=multiple
        )

    def shuffle(self, items: Iterable[Any], topic: str = "") -> list[Any]:
        """By position in the spec, so that correcting an option's wording keeps its letter."""
        seed = (self.variant.seed, self.part.id, topic)
        return [item for _, item in shuffled(enumerate(items), lambda pair: str(pair[0]), *seed)]

    def question(
        self,
        prompt: str,
        fields: Sequence[Field],
        working: Callable[[], Working] = Working,
        exhibits: Sequence[Exhibit] = (),
        default_points: int | None = None,
    ) -> Question:
        """The author's own prompt, if there is one, takes the place of `prompt`."""
        part = self.part
        points = (default_points or len(fields)) if part.points is None else part.points
        prompt = self.fill(part.prompt) if part.prompt else prompt
        return Question(part, prompt, tuple(fields), tuple(exhibits), Fraction(points), working)
