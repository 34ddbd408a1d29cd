"""Checking an answer file on the student's own machine."""

import json
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from grader.course.papers import Booklet
from grader.course.submissions import Submission
from grader.errors import InputError, did_you_mean
from grader.files import write_whole
from grader.marking.legibility import objection
from grader.marking.marks import Mark
from grader.marking.typed import is_blank
from grader.markup import to_plain
from grader.spec import bank
from grader.workflows.practice import CODE_PREFIX, Practice
lazy from grader.documents.data_file import data_csv
lazy from grader.documents.html_pages import HtmlPages

Spec = str | PathLike[str]


@dataclass(frozen=True)
class Practised:
    booklet: Booklet
    marks: list[Mark]


def faults(saved: Submission) -> dict[str, str]:
    """For each answer of a graded handout, why it could earn nothing; "" if it can be marked."""
    found = {}
    for name in {**saved.shapes, **saved.answers}:
        text = saved.answers.get(name, "")
        if saved.shapes and name not in saved.shapes:
            found[name] = f"The handout has no such answer{did_you_mean(name, saved.shapes) or '.'}"
        elif is_blank(text):
            found[name] = "No answer was given."
        else:
            found[name] = objection(saved.shapes.get(name, ""), text, saved.decimal_mark)
    return found


def is_practice(saved: Submission) -> bool:
    return (saved.variant or "").startswith(CODE_PREFIX)


def mark_practice(
    saved: Submission, log_file: Path, spec: Spec | None = None, solution: bool = False
) -> Practised:
    """`spec` is needed only if the file cannot say where its problem is."""
    problem = next(iter(saved.answers), "").partition(".")[0]
    if not (spec := spec or _spec_of(saved, problem)):
        message = f"the problem '{problem}' is not in the bank; name its file with --problem"
        raise InputError(message, saved.source)
    practice = Practice(log_file, spec)
    booklet = practice.booklet(problem, (saved.variant or "").removeprefix(CODE_PREFIX))
    asked = [field.id for _, field in booklet.fields()]
    for name in saved.answers:
        if name not in asked:
            message = f"the problem has no answer '{name}'{did_you_mean(name, asked)}"
            raise InputError(message, saved.source)
    marks = practice.check(booklet, saved.answers)
    if solution:
        practice.give_up(booklet)
    return Practised(booklet, marks)


def _spec_of(saved: Submission, problem: str) -> Spec | None:
    named = (saved.assignment or "")[:240]
    beside = Path(saved.source).parent / named
    return beside if beside.is_file() else bank.files().get(problem)


def write_practice_files(booklet: Booklet, folder: Path) -> list[Path]:
    """An answer file to fill in, the handout, and any data. The seed keeps the names apart."""
    (sheet,) = booklet.sheets
    contents: dict[str, str | bytes] = {
        "yaml": _blank_answer_file(booklet),
        "html": HtmlPages(booklet.assignment).handout(booklet),
    }
    if sheet.data:
        contents["csv"] = data_csv(sheet)
    stem = f"{sheet.problem.id}-{booklet.code.removeprefix(CODE_PREFIX)}"
    files = {folder / f"{stem}.{kind}": content for kind, content in contents.items()}
    for path, content in files.items():
        write_whole(path, content)
    return list(files)


def _blank_answer_file(booklet: Booklet) -> str:
    """YAML to fill in with a text editor."""
    assignment = booklet.assignment
    in_bank = assignment.path in bank.files().values()
    spec = assignment.spec.id if in_bank else str(assignment.path.resolve())
    lines = [
        "# Type each answer between its quotes, then run `grader check` on this file.",
        f"assignment: {json.dumps(spec, ensure_ascii=False)}",
        f"variant: {booklet.code}",
        "answers:",
    ]
    for _, field in booklet.fields():
        note = " ".join(to_plain(f"{field.label} {field.instruction}").split())
        lines.append(f'  {field.id}: ""' + f"  # {note}" * bool(note))
    return "\n".join(lines) + "\n"
