"""Marking a written interpretation by the rubric."""

from dataclasses import replace
from fractions import Fraction

from grader.marking import rubric
from grader.marking.marks import FULL, NOTHING, Status, Verdict
from grader.marking.trail import Trail
from grader.markup import escape
from grader.questions.fields import TextField
from grader.questions.question import Question
from grader.questions.sheet import Sheet
from grader.spec.data import Variable

_OUTCOMES: dict[str, tuple[Status, Fraction]] = {
    "full": ("correct", FULL),
    "partial": ("partial", Fraction(1, 2)),
    "wrong": ("wrong", NOTHING),
    "review": ("review", NOTHING),
}
_UNSURE = "This answer needs a person to read it."


def mark(field: TextField, text: str, question: Question, trail: Trail) -> Verdict:
    context = _with_own_values(_context(field, trail.sheet), field, trail)
    judgement = rubric.judge(text, context, _rules(trail.sheet))
    status, credit = _OUTCOMES[judgement.verdict]
    abstained = status == "review"
    if trail.course.marking.written.confirm:
        status = "review"
    elif status == "correct" and judgement.carried:
        status = "carried"
    lines = [_UNSURE] * abstained + [_line(each) for each in judgement.components]
    detail = "" if credit == FULL else f"A model answer: {escape(field.model_answer)}"
    findings = "" if abstained else judgement.findings
    return Verdict(status, credit, (), " ".join(lines), detail, findings)


def criteria(field: TextField, sheet: Sheet) -> list[str]:
    """The rubric as plain text, for a person who marks the answer."""
    return list(rubric.criteria(_context(field, sheet), _rules(sheet)))


def _line(component: rubric.Component) -> str:
    words = f" (“{escape(component.words)}”)" if component.words else ""
    advice = "" if component.state == "met" else escape(component.feedback)
    return f"**{component.name.capitalize()}**: {component.state}{words}. {advice}".strip()


def _subject(variable: Variable) -> rubric.Subject:
    names = (variable.name, *variable.synonyms)
    return rubric.Subject(variable.label or variable.name, variable.unit, names)


def _context(field: TextField, sheet: Sheet) -> rubric.Context:
    problem = sheet.problem
    return rubric.Context(
        kind=field.kind,
        x=_subject(problem.x),
        y=_subject(problem.y),
        values=field.facts(sheet.scene.solution.__getitem__),
        case=problem.case,
        experiment=problem.study == "experiment",
    )


def _with_own_values(context: rubric.Context, field: TextField, trail: Trail) -> rubric.Context:
    try:
        own = field.facts(trail.own_values().__getitem__) if trail.astray else {}
    except ArithmeticError, ValueError, TypeError:  # their answers leave a value undefined
        return context
    return replace(context, own_values={k: v for k, v in own.items() if v != context.values[k]})


def _rules(sheet: Sheet) -> rubric.Rules:
    written = sheet.scene.blueprint.course.marking.written
    return rubric.Rules(**written.model_dump(exclude={"confirm"}))
