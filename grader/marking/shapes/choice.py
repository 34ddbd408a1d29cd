"""Marking single and multiple choice."""

from fractions import Fraction

from grader.marking import decisions
from grader.marking.marks import CARRIED, FULL, NOTHING, Verdict
from grader.marking.trail import Trail
from grader.marking.typed import Unreadable, read_selection
from grader.markup import to_plain
from grader.questions.fields import ChoiceField, DecisionField
from grader.questions.question import Question


def mark(field: ChoiceField, text: str, question: Question, trail: Trail) -> Verdict:
    if isinstance(field, DecisionField):
        return decisions.mark(field, text, trail)
    shown = [to_plain(option.text, trail.course.decimal_mark) for option in field.options]
    picked = set(read_selection(text, shown))
    if len(picked) > 1 and not field.multiple:
        raise Unreadable("Choose one option only.")
    right = {at for at, option in enumerate(field.options) if option.correct}
    credit = _credit(picked, right, field)
    if credit == FULL:
        return Verdict("correct", FULL, hint=_feedback(field, picked))
    detail = f"The answer is: {'; '.join(field.options[at].text for at in sorted(right))}"
    if trail.astray and _credit(picked, _right_by_own_answers(field, trail), field) == FULL:
        return Verdict("carried", FULL, (), CARRIED.hint, detail)
    for at in picked - right:
        for setting, value in field.options[at].implies:
            trail.assume(setting, value)
    hint = _feedback(field, picked - right) or ("Something is missing." if picked < right else "")
    return Verdict("partial" if credit else "wrong", credit, (), hint, detail)


def _credit(picked: set[int], right: set[int], field: ChoiceField) -> Fraction:
    if not field.multiple or not right:
        return FULL if picked <= right else NOTHING
    # Ticking everything must earn nothing, however few the wrong options are.
    wrong = len(field.options) - len(right)
    penalty = Fraction(len(picked - right), min(wrong, len(right)) or 1)
    return max(NOTHING, Fraction(len(picked & right), len(right)) - penalty)


def _right_by_own_answers(field: ChoiceField, trail: Trail) -> set[int]:
    own = trail.own_values().__getitem__
    try:
        return {
            at
            for at, option in enumerate(field.options)
            if (option.holds(own) if option.holds else option.correct)
        }
    except ArithmeticError, ValueError, TypeError:  # their answers leave a value undefined
        return set()


def _feedback(field: ChoiceField, picked: set[int]) -> str:
    return " ".join(filter(None, (field.options[at].feedback for at in sorted(picked))))
