"""One problem as Typst markup: calls to the functions in templates/documents/paper.typ."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from grader.documents import layout
from grader.documents.code import programs
from grader.documents.fit_plots import solved_exhibits
from grader.documents.typesetter import Typesetter
from grader.markup.math_typst import string
from grader.plots import Figure
from grader.questions.displays import display
from grader.questions.exhibits import DataTable, Exhibit, Gap, Grid, Listing, Sentence
from grader.questions.fields import (
    LETTERS,
    ChoiceField,
    DecisionField,
    Field,
    LineField,
    NumericField,
    OrderingField,
    TextField,
)
from grader.questions.question import Question
from grader.questions.sheet import Sheet
from grader.questions.steps import Worked, work

Purpose = Literal["handout", "exam", "solution"]

_BLOCKS = 4
_BOX_WIDTHS = {"number": "2.6cm", "interval": "4.6cm", "ordering": "4.6cm", "expression": "7cm"}
# Centimetres left on an exam for working out each answer, and the most for one part.
_ROOM = {"number": 2.0, "interval": 3.5, "expression": 3.0}
_MOST_ROOM = 6.0
_SHORT_PART = 32  # lines; a page has about 45
_LINES_IN_A_PLOT = 12
_LINE_LENGTH = 70  # characters, at the least
_ROWS_IN_A_BAND = 40  # as many as fit on a page


def literal(text: str) -> str:
    """Content that shows plain text as it is."""
    return f"[#{string(text)}]" if text else "[]"


def array(items: Iterable[str]) -> str:
    return f"({''.join(f'{item},' for item in items)})"


def _flag(value: bool) -> str:
    return "true" if value else "false"


@dataclass(frozen=True)
class ProblemWriter:
    typesetter: Typesetter
    purpose: Purpose

    def content(self, markdown: str) -> str:
        return f"[{self.typesetter.typst(markdown)}]"

    def problem(self, sheet: Sheet, heading: str) -> str:
        solved = self.purpose == "solution"
        solutions = work(sheet) if solved else [None] * len(sheet.questions)
        exhibits = solved_exhibits(sheet) if solved else sheet.exhibits
        if self.purpose == "exam" and _needs_the_data_file(sheet):
            exhibits = [*display("table", sheet.scene), *exhibits]
        footnotes = [layout.credit(sheet)]
        if self.purpose == "handout" and sheet.data:
            footnotes.insert(0, f"Your data are in `{sheet.problem.id}.csv`.")
        footnote = " ".join(footnotes).strip()
        pieces = [
            heading and f"#heading(level: 2, {literal(heading)})",
            sheet.story and f"#story{self.content(sheet.story)}",
            self._exhibits(exhibits, lambda _: "#answer-box(none)"),
            footnote and f"#small({self.content(footnote)})",
            *map(self._part, range(len(solutions)), sheet.questions, solutions, strict=True),
        ]
        if solved:
            pieces += (f"#program([In {name}], {string(text)})" for name, text in programs(sheet))
        return "\n\n".join(pieces)

    def _part(self, index: int, question: Question, worked: Worked | None) -> str:
        inside, listed = layout.placed(question)
        menus = [field for field in inside.values() if isinstance(field, ChoiceField)]
        pieces = [self._exhibits(question.exhibits, lambda name: self._gap(inside[name], menus))]
        if not worked:
            if boxes := [field for field in inside.values() if field not in menus]:
                how = self.typesetter.typst(layout.gap_instructions(boxes))
                first, *rest = map(self._id, boxes)
                ids = first and ", ".join(
                    [first, *(f"…{each.rpartition('.')[2]}" for each in rest)]
                )
                pieces.append(f"#small[{how}] #tagged({string(ids)})")
            pieces += (self._options(f, f"({at}) {f.label}") for at, f in enumerate(menus, 1))
        pieces += map(self._answer, listed)
        if worked:
            pieces.append(self._working(worked))
        room = sum(_ROOM.get(field.shape, 0) for field in question.fields)
        room = min(room, _MOST_ROOM) if self.purpose == "exam" else 0
        if room:  # between what is given and the boxes to fill
            pieces.insert(len(pieces) - len(listed), f"#v({room}cm)")
        points, body = self.typesetter.points(question.points), "\n\n".join(pieces)

        return (
            f"#part([{layout.part_letter(index)}], [{points}], {self.content(question.prompt)}, "
            f"whole: {_flag(not worked and _is_short(question))})[{body}]"
        )

    def _id(self, field: Field) -> str:
        return field.id if self.purpose == "handout" else ""

    def _how(self, field: Field) -> str:
        return self.content("" if self.purpose == "solution" else field.instruction)

    def _value(self, field: Field) -> str:
        return literal(self.typesetter.printed_key(field)) if self.purpose == "solution" else "none"

    def _answer(self, field: Field) -> str:
        label, how, tag = self.content(field.label), self._how(field), string(self._id(field))
        if isinstance(field, DecisionField):
            texts = enumerate(self.typesetter.typst(option.text) for option in field.options)
            ticks = " #h(9pt) ".join(f"{self._tick(field, at)}~{text}" for at, text in texts)
            return f"#answer({label}, [{ticks}], [], [], {tag})"
        if isinstance(field, ChoiceField):
            return self._options(field, field.label)
        if isinstance(field, TextField):
            return f"#written-answer({label}, {how}, {tag}, {self._value(field)})"
        steps = ""
        if isinstance(field, OrderingField):
            lettered = zip(LETTERS, field.steps, strict=False)
            items = ", ".join(f"([*{letter}*], {self.content(step)})" for letter, step in lettered)
            steps = f'#options([], [], "", "list", {items})\n'
        box = f"answer-box({self._value(field)}, width: {_BOX_WIDTHS[field.shape]})"
        label, unit = self.content(field.label or "Answer"), literal(layout.unit_of(field))
        return f"{steps}#answer({label}, {box}, {unit}, {how}, {tag})"

    def _tick(self, field: ChoiceField, at: int) -> str:
        picked = self.purpose == "solution" and field.options[at].correct
        letter = "" if isinstance(field, DecisionField) else f" *{LETTERS[at]}*"
        return f"#box[#tick({_flag(picked)}, round: {_flag(not field.multiple)}){letter}]"

    def _options(self, field: ChoiceField, label: str) -> str:
        items = ", ".join(self._option(field, at) for at in range(len(field.options)))
        arrangement = layout.arrangement(field, self.typesetter.plain)
        start = f"{self.content(label)}, {self._how(field)}, {string(self._id(field))}"
        return f'#options({start}, "{arrangement}", {items})'

    def _option(self, field: ChoiceField, at: int) -> str:
        option = field.options[at]
        picture = f" #{self._plot(option.figure)}(100%)" if option.figure else ""
        return f"([{self._tick(field, at)}], [{self.typesetter.typst(option.text)}{picture}])"

    def _gap(self, field: Field, menus: Sequence[Field]) -> str:
        if not isinstance(field, ChoiceField):
            width = "2cm" if field.shape == "number" else _BOX_WIDTHS.get(field.shape, "7cm")
            return f"#answer-box({self._value(field)}, width: {width});"
        if self.purpose != "solution":
            return f"#blank({menus.index(field) + 1});"
        right = "; ".join(option.text for option in field.options if option.correct)
        return f"#chosen({literal(field.key_text)}, {self.content(right)});"

    def _working(self, worked: Worked) -> str:
        if not (worked.steps or worked.conclusion or worked.figures):
            return ""
        steps = array(
            f"step({self.content(step.label)}, {self.content(f'$${step.tex}$$')})"
            for step in worked.steps
        )
        conclusion = self.typesetter.typst(worked.conclusion)
        return f"#working({steps})[{conclusion}\n\n{self._plots(worked.figures)}]"

    def _plot(self, figure: Figure) -> str:
        """A function from a width to the picture."""
        return _plot(figure, self.typesetter)

    def _plots(self, figures: Sequence[Figure]) -> str:
        return f"#plots{array(map(self._plot, figures))}" if figures else ""

    def _exhibits(self, exhibits: Sequence[Exhibit], box: Callable[[str], str]) -> str:
        return "\n\n".join(
            self._plots(run) if isinstance(run, list) else self._exhibit(run, box)
            for run in layout.figures_together(exhibits)
        )

    def _exhibit(self, exhibit: Exhibit, box: Callable[[str], str]) -> str:
        def cell(piece: str | Gap) -> str:
            if isinstance(piece, Gap):
                return box(piece.field)
            return layout.with_spaces_kept(piece, self.typesetter.typst)

        if isinstance(exhibit, DataTable):
            return self._data_table(exhibit)
        if isinstance(exhibit, Listing):
            columns = max(map(len, exhibit.text.split("\n"))) or 1
            return f"#listing({string(exhibit.text)}, {columns})"
        if isinstance(exhibit, Sentence):
            return f"#sentence[{''.join(f'#[{cell(piece)}];' for piece in exhibit.pieces)}]"
        assert isinstance(exhibit, Grid)
        header = array(map(self.content, exhibit.header))
        columns = max(map(len, (exhibit.header, *exhibit.rows)))
        cells = "".join(f"[{cell(piece)}], " for row in exhibit.rows for piece in row)
        start = f"{self.content(exhibit.caption)}, {header}, {_flag(exhibit.row_headings)}"
        return f"#small-table({start}, {columns}, {cells})"

    def _data_table(self, table: DataTable) -> str:
        def column(texts: Iterable[str]) -> str:
            return string(self.typesetter.decimals("\n".join(texts)).replace("-", "−"))

        data, headings = table.data, (table.x_heading, table.y_heading)
        short = len(data) <= layout.SHORT_TABLE
        legend = self.content("" if short else layout.table_legend(*headings))
        names = array(map(literal, headings)) if short else "($x$, $y$)"
        tables, per_page = [], _BLOCKS * _ROWS_IN_A_BAND
        for start in range(0, len(data), per_page):
            blocks = [
                [start + row for row in block]
                for block in layout.row_blocks(min(per_page, len(data) - start), _BLOCKS)
            ]
            cells = ", ".join(
                f"({column(str(row + 1) for row in rows)}, "
                f"{column(data.x.texts[row] for row in rows)}, "
                f"{column(data.y.texts[row] for row in rows)})"
                for rows in blocks
            )
            tables.append(f"#data-table({legend}, {names}, {cells})")
        return "\n".join(tables)


def _needs_the_data_file(sheet: Sheet) -> bool:
    sums = any(isinstance(field, NumericField | LineField) for _, field in sheet.fields())
    return sums and sheet.data is not None and "table" not in sheet.problem.shown


def _is_short(question: Question) -> bool:
    """Sure to fit on a page. Typst could measure it, at the cost of setting it twice."""
    texts, lines = [question.prompt], 2 * len(question.fields)
    for each in (*question.exhibits, *question.fields):
        if isinstance(each, ChoiceField):
            texts += (option.text for option in each.options)
            lines += sum(_LINES_IN_A_PLOT // 2 for option in each.options if option.figure)
        elif isinstance(each, OrderingField):
            texts += each.steps
        elif isinstance(each, Grid):
            lines += 2 * len(each.rows)
        elif isinstance(each, Listing):
            texts.append(each.text)
        elif not isinstance(each, Field):
            lines += _LINES_IN_A_PLOT
    return (
        lines + sum(1 + len(text) / _LINE_LENGTH + text.count("\n") for text in texts)
        <= _SHORT_PART
    )


@lru_cache(32)
def _plot(figure: Figure, typesetter: Typesetter) -> str:
    svg, alt = string(typesetter.svg(figure)), string(figure.alt)
    return f"plot({svg}, {alt})"
