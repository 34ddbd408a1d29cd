"""A sheet as plain text, for the terminal."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from grader.markup import to_plain
from grader.questions.exhibits import DataTable, Exhibit, Gap, Grid, Listing, Sentence
from grader.questions.fields import ChoiceField, Field, NumericField, OrderingField
from grader.questions.sheet import Sheet
from grader.questions.steps import Worked, work
from grader.rounding import significant

_ROWS_SHOWN = 12


def sheet_text(sheet: Sheet, with_solution: bool) -> str:
    lines = [sheet.problem.title or sheet.problem.id, "", to_plain(sheet.story), ""]
    for exhibit in sheet.exhibits:
        lines += [_exhibit(exhibit), ""]
    solutions = work(sheet) if with_solution else [None] * len(sheet.questions)
    for number, (question, worked) in enumerate(zip(sheet.questions, solutions, strict=True), 1):
        lines.append(f"{number}. {to_plain(question.prompt)} [{significant(question.points, 3)}]")
        inner = [
            *map(_exhibit, question.exhibits),
            *(line for field in question.fields for line in _field(field, with_solution)),
            *(_working(worked) if worked else ()),
        ]
        lines += [*(f"   {line}" for text in inner for line in text.splitlines()), ""]
    return "\n".join(lines)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths, strict=True)).rstrip() for row in rows)


def _cell(cell: str | Gap) -> str:
    return f"[{cell.field.rpartition('.')[2]}]" if isinstance(cell, Gap) else to_plain(cell)


def _exhibit(exhibit: Exhibit) -> str:
    if isinstance(exhibit, DataTable):
        rows = list(zip(exhibit.data.x.texts, exhibit.data.y.texts, strict=True))
        more = f"\n… {len(rows)} rows in all" * (len(rows) > _ROWS_SHOWN)
        return aligned([(exhibit.x_heading, exhibit.y_heading), *rows[:_ROWS_SHOWN]]) + more
    if isinstance(exhibit, Grid):
        cells = [[_cell(cell) for cell in row] for row in (exhibit.header, *exhibit.rows) if row]
        return f"{to_plain(exhibit.caption)}\n{aligned(cells)}".lstrip("\n")
    if isinstance(exhibit, Sentence):
        return " ".join(map(_cell, exhibit.pieces))
    return exhibit.text if isinstance(exhibit, Listing) else f"(Plot: {exhibit.alt})"


def _field(field: Field, with_key: bool) -> Iterator[str]:
    unit = field.unit if isinstance(field, NumericField) else ""
    notes = ", ".join(filter(None, (to_plain(field.label), unit, to_plain(field.instruction))))
    yield f"{field.id}{f' ({notes})' * bool(notes)}: {field.key_text if with_key else '____'}"
    texts = field.steps if isinstance(field, OrderingField) else ()
    if isinstance(field, ChoiceField):
        texts = tuple(option.text for option in field.options)
    for letter, text in zip(ascii_uppercase, texts, strict=False):
        yield f"  {letter}. {to_plain(text)}"


def _working(worked: Worked) -> Iterator[str]:
    yield from (f"| {to_plain(f'${step.tex}$')}" for step in worked.steps)
    yield from (f"| {line}" for line in to_plain(worked.conclusion).splitlines())
