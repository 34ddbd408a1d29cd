"""Moodle XML: a category for each problem, holding a cloze question for each variant."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from math import lcm

from grader.course.papers import Booklet
from grader.documents import layout
from grader.documents.typesetter import Typesetter
from grader.errors import listed
from grader.exports.boxes import Box, Boxes, EssayBox
from grader.exports.cloze import Cloze
from grader.exports.limits import Limit
from grader.exports.lms_page import Page, xml_bytes
from grader.questions.question import Question
from grader.questions.sheet import Sheet
from grader.questions.steps import work
from grader.rounding import significant
from grader.spec.loading import Assignment

_APART = (
    "essay questions, marked by hand, in categories of their own. Moodle draws them apart from "
    "the rest of the problem, so each brings its own data"
)
LIMITS: Mapping[Limit, str] = {
    "written": f"Written answers, with their rubric, are {_APART}",
    "formula": f"Moodle cannot judge a formula or a constructed example, so these are {_APART}",
    "many orders": f"Steps with too many valid orders to list are {_APART}",
}
LARGE_FILE = 20_000_000
END = b"</quiz>\n"

_FILES = "@@PLUGINFILE@@"
_FIELD = "\U000ffffd"  # holds a field's place; markup lets no private-use character through


class Moodle:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.typesetter = Typesetter(assignment.course)
        self.cloze = Cloze(self.typesetter)
        self.paths = {
            name: f"pool-{number}/{name}" if slot.pick < len(slot.pool) else name
            for number, slot in enumerate(assignment.slots, 1)
            for name in slot.pool
        }

    def start(self) -> bytes:
        text = '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n'
        if instructions := self.typesetter.html(self.assignment.spec.instructions):
            body = _text("questiontext", instructions, {})
            text += self._category("instructions") + _question("description", "Instructions", body)
        return xml_bytes(text)

    def questions(self, booklets: Sequence[Booklet], boxes: Sequence[Sequence[Boxes]]) -> bytes:
        """Moodle adds to a category each time that it is named, so a class can come in pieces."""
        by_category: dict[str, list[str]] = {}
        for booklet, own in zip(booklets, boxes, strict=True):
            for sheet, each in zip(booklet.sheets, own, strict=True):
                for path, question in self._questions(sheet, each, booklet.code):
                    by_category.setdefault(path, []).append(question)
        return b"".join(
            xml_bytes(text)
            for path, questions in by_category.items()
            for text in (self._category(path), *questions)
        )

    def _category(self, path: str) -> str:
        text = f"<text>$course$/top/{self.assignment.spec.id}/{path}</text>"
        return f'<question type="category"><category>{text}</category></question>\n'

    def _questions(self, sheet: Sheet, boxes: Boxes, code: str) -> Iterator[tuple[str, str]]:
        if any(not isinstance(own[0], EssayBox) for own in boxes.values()):
            yield self.paths[sheet.problem.id], self._cloze(sheet, boxes, code)
        for index, question in enumerate(sheet.questions):
            for field in question.fields:
                if isinstance(box := boxes[field.id][0], EssayBox):
                    yield f"{field.id} (essay)", self._essay(sheet, index, box, code)

    def _cloze(self, sheet: Sheet, boxes: Boxes, code: str) -> str:
        page, after = Page(self.typesetter, _FILES), Page(self.typesetter, _FILES)
        weights = _Weights(boxes)
        fields: list[str] = []
        text, solution = [page.setting(sheet)], []
        for index, (question, worked) in enumerate(zip(sheet.questions, work(sheet), strict=True)):
            part = _Part(self.cloze, page, sheet, question, boxes, weights)
            text += [page.prompt(index, question), part.html()]
            fields += part.fields
            if part.fields:
                solution += [after.prompt(index, question), after.solution(question, worked)]
        # Any brace left in the text could be taken for a field.
        first, *rest = "".join(text).replace("{", "&#123;").split(_FIELD)
        filled = first + "".join(map("".join, zip(fields, rest, strict=True)))
        body = _text("questiontext", filled, page.files)
        body += _text("generalfeedback", "".join(solution), after.files)
        return _question("cloze", f"{sheet.problem.id} {code}", body)

    def _essay(self, sheet: Sheet, index: int, box: EssayBox, code: str) -> str:
        page, question = Page(self.typesetter, _FILES), sheet.questions[index]
        inline = self.typesetter.inline
        # A part may speak of "the test" or "the line" of an earlier one.
        earlier = "".join(map(page.prompt, range(index), sheet.questions, strict=False))
        text = [
            page.setting(sheet),
            earlier
            and f"<details><summary>Earlier parts, for reference</summary>{earlier}</details>",
            page.prompt(index, question),
            *map(page.exhibit, question.exhibits),
            page.lettered(box),
            f"<p>{page.label(box.label)}<small>({inline(box.instruction)})</small></p>",
        ]
        body = [
            _text("questiontext", "".join(text), page.files),
            _text("generalfeedback", page.rubric(box), {}),
            f"<defaultgrade>{significant(box.points)}</defaultgrade>",
            "<responseformat>plain</responseformat><responsefieldlines>5</responsefieldlines>",
            _text("graderinfo", page.rubric(box), {}),
        ]
        return _question("essay", f"{box.field.id} {code}", "".join(body))

    def notes(self, marks: Mapping[str, float], size: int) -> Iterator[str]:
        """`marks` has the points of each problem's cloze question."""
        yield (
            "Moodle draws a variant for each student, so do not hand out this release's papers. "
            "Add one random question from each category to a quiz."
        )
        if marks:
            each = (f"{name} {significant(points)}" for name, points in marks.items())
            yield f"Set each question's maximum mark in the quiz: {', '.join(each)}."
        pools = dict.fromkeys(p.partition("/")[0] for p in self.paths.values() if "/" in p)
        if pools:
            yield (
                "For a pool, draw from its category and subcategories. With more than one pick, "
                f"Moodle may draw the same problem twice ({listed(pools)})."
            )
        yield (
            "The feedback holds the answers. In the quiz's review options, show it only after "
            "the quiz has closed."
        )
        if size > LARGE_FILE:
            yield (
                f"At {size / 1e6:,.0f} MB this file may be over your site's upload limit. As "
                "Moodle draws at random, a release generated with --versions 50 serves any class."
            )


class _Weights:
    """Moodle takes only whole numbers, so the points are scaled up."""

    def __init__(self, boxes: Boxes) -> None:
        points = [own[0].points for own in boxes.values() if not isinstance(own[0], EssayBox)]
        self.scale = lcm(*(each.denominator for each in points))
        self.least = 0 if any(points) else 1  # Moodle divides by their sum

    def of(self, box: Box) -> int:
        return self.least or box.points.numerator * self.scale // box.points.denominator


class _Part:
    """One part's exhibits and boxes. `fields` fills the places that its HTML holds for them."""

    def __init__(
        self,
        cloze: Cloze,
        page: Page,
        sheet: Sheet,
        question: Question,
        boxes: Boxes,
        weights: _Weights,
    ) -> None:
        self.cloze, self.page, self.question = cloze, page, question
        self.boxes, self.weights = boxes, weights
        self.hint = question.part.hint and sheet.fill(question, question.part.hint)
        self.fields: list[str] = []

    def html(self) -> str:
        exhibits = self.question.exhibits
        pieces = [self.page.exhibit(each, self._gap) for each in exhibits]
        inside, others = layout.placed(self.question)
        if how := _gap_instructions([self.boxes[id][0] for id in inside]):
            pieces.append(f"<p><small>{self.page.typesetter.inline(how)}</small></p>")
        return "".join([*pieces, *(self._line(box) for f in others for box in self.boxes[f.id])])

    def _place(self, box: Box, in_line: bool) -> str:
        if isinstance(box, EssayBox):
            return "<i>(asked in a separate question)</i>"
        weight = self.weights.of(box)
        self.fields.append(self.cloze.field(box, weight, self.hint, self.page, in_line))
        return _FIELD

    def _gap(self, id: str) -> str:
        return " to ".join(self._place(box, in_line=True) for box in self.boxes[id])

    def _line(self, box: Box) -> str:
        inline = self.page.typesetter.inline
        label = self.page.label(box.label)
        how = box.instruction * (not isinstance(box, EssayBox))
        how = how and f" <small>({inline(how)})</small>"
        place = self._place(box, in_line=False)
        return (
            f'{self.page.lettered(box)}<div style="margin:0 0 1em 1.5em">{label}{place}{how}</div>'
        )


def _gap_instructions(boxes: Sequence[Box]) -> str:
    labels: dict[str, list[str]] = {}
    for box in (box for box in boxes if box.instruction):
        labels.setdefault(box.instruction, []).append(box.field.label or "Answer")
    return " ".join(f"{', '.join(names)}: {how}." for how, names in labels.items())


def _question(kind: str, name: str, body: str) -> str:
    return f'<question type="{kind}"><name><text>{escape(name)}</text></name>{body}</question>\n'


def _text(element: str, html: str, files: Mapping[str, bytes]) -> str:
    attached = "".join(
        f'<file name="{name}" path="/" encoding="base64">{b64encode(content).decode()}</file>'
        for name, content in files.items()
    )
    text = str(html).replace("]]>", "]]&gt;")
    return f'<{element} format="html"><text><![CDATA[{text}]]></text>{attached}</{element}>'
