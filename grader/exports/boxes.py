"""The six shapes of answer, reduced to the four kinds of box that other systems can offer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from grader.marking.marks import FULL, NOTHING
from grader.marking.ranges import Ranges, ranges_of
from grader.markup import escape
from grader.questions.fields import (
    LETTERS,
    ChoiceField,
    ExpressionField,
    Field,
    IntervalField,
    LineField,
    NumberField,
    OrderingField,
    TextField,
)
from grader.questions.question import Question
from grader.questions.sheet import Sheet
from grader.rounding import fixed
lazy from grader.marking.shapes.text import criteria

MAX_ORDERS = 120  # valid orders of one list of steps; past this, a person marks the answer

_SEPARATORS = (", ", ",", " ", "")


@dataclass(frozen=True)
class Box:
    field: Field
    label: str  # Markdown, as is the instruction
    instruction: str
    points: Fraction


@dataclass(frozen=True)
class NumberBox(Box):
    field: NumberField | IntervalField
    ranges: Ranges


@dataclass(frozen=True)
class WordBox(Box):
    """Matched as text, in any letter case."""

    accepted: tuple[str, ...]


@dataclass(frozen=True)
class ChoiceBox(Box):
    field: ChoiceField
    credits: tuple[Fraction, ...]  # of each option; those ticked add up where several may be


@dataclass(frozen=True)
class EssayBox(Box):
    """Marked by a person."""

    criteria: tuple[str, ...]  # plain text


Boxes = Mapping[str, tuple[Box, ...]]  # by answer id


def with_lines_split(sheet: Sheet) -> Sheet:
    """The fitted line asked for as its two coefficients, which ranges can judge."""

    def split(field: Field) -> tuple[Field, ...]:
        if not isinstance(field, LineField):
            return (field,)
        return (
            replace(field.intercept, id=f"{field.id}.intercept", label="Intercept $b_0$"),
            replace(field.slope, id=f"{field.id}.slope", label="Slope $b_1$"),
        )

    if not any(isinstance(field, LineField) for _, field in sheet.fields()):
        return sheet
    questions = (
        replace(question, fields=tuple(each for f in question.fields for each in split(f)))
        for question in sheet.questions
    )
    return replace(sheet, questions=tuple(questions))


def boxes_of(sheets: Sequence[Sheet]) -> list[Boxes]:
    return [
        {field.id: _boxes(field, question, sheet, ranges) for question, field in sheet.fields()}
        for sheet, ranges in zip(sheets, ranges_of(sheets), strict=True)
    ]


def _boxes(
    field: Field, question: Question, sheet: Sheet, ranges: Mapping[str, tuple[Ranges, ...]]
) -> tuple[Box, ...]:
    points = question.points_each
    if isinstance(field, NumberField | IntervalField):
        return _number_boxes(field, points, ranges.get(field.id))
    common = (field.label, field.instruction, points)
    if isinstance(field, ChoiceField):
        return (ChoiceBox(field, *common, _credits(field)),)
    if isinstance(field, OrderingField):
        orders = list(islice(_orders(field.key, field.before), MAX_ORDERS + 1))
        if len(orders) <= MAX_ORDERS:
            spelt = (s.join(LETTERS[step] for step in o) for o in orders for s in _SEPARATORS)
            return (WordBox(field, *common, tuple(dict.fromkeys(spelt))),)
    return (EssayBox(field, *common, _criteria(field, sheet)),)


def _number_boxes(
    field: NumberField | IntervalField, points: Fraction, ranges: tuple[Ranges, ...] | None
) -> tuple[Box, ...]:
    labels = [field.label]
    instruction = field.instruction.removeprefix("both limits, ")
    if isinstance(field, IntervalField):
        labels, points = ["Lower limit", "Upper limit"], points / 2
    elif field.style == "p_value":
        instruction += f"; enter 0 if it is below {fixed(10.0**-field.decimals, field.decimals)}"
    elif field.style == "proportion":
        instruction += ", not as a percentage"
    if field.unit:
        instruction = ", ".join(filter(None, (escape(field.unit), instruction)))
    if ranges is None:
        return tuple(WordBox(field, x, instruction, points, (field.key_text,)) for x in labels)
    pairs = zip(labels, ranges, strict=True)
    return tuple(NumberBox(field, label, instruction, points, each) for label, each in pairs)


def _credits(field: ChoiceField) -> tuple[Fraction, ...]:
    if not field.multiple:
        return tuple(FULL if option.correct else NOTHING for option in field.options)
    right = sum(option.correct for option in field.options)
    penalty = Fraction(-1, min(len(field.options) - right, right) or 1)
    return tuple(Fraction(1, right) if option.correct else penalty for option in field.options)


def _orders(left: tuple[int, ...], before: frozenset[tuple[int, int]]) -> Iterator[tuple[int, ...]]:
    """Every valid order, the key first."""
    if not left:
        yield ()
    for step in left:
        if not any((other, step) in before for other in left):
            rest = tuple(other for other in left if other != step)
            yield from ((step, *order) for order in _orders(rest, before))


def _criteria(field: Field, sheet: Sheet) -> tuple[str, ...]:
    if isinstance(field, TextField):
        return tuple(criteria(field, sheet))
    if isinstance(field, OrderingField):
        return tuple(f"{LETTERS[a]} comes before {LETTERS[b]}." for a, b in sorted(field.before))
    if isinstance(field, ExpressionField) and field.one_of_many:
        return ("Other answers are right too, if they have the properties asked for.",)
    return ("Any equivalent form is right.",)
