"""What a paper asks for, without its numbers or its key."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from grader.course.papers import Booklet
from grader.documents import layout
from grader.marking.legibility import shape_of
from grader.markup import to_plain


@dataclass(frozen=True)
class Outline:
    """Small enough to keep for a whole class, so that saving and submitting solve nothing."""

    code: str
    points: Fraction
    shapes: Mapping[str, str]  # by answer id, in the order asked
    labels: Mapping[str, str]  # plain text, such as "2(c) p-value"

    @classmethod
    def of(cls, booklet: Booklet) -> Outline:
        shapes = {field.id: shape_of(field) for _, field in booklet.fields()}
        labels = {
            field.id: f"{layout.part_number(booklet, number, at)} {to_plain(field.label)}".strip()
            for number, sheet in enumerate(booklet.sheets, 1)
            for at, question in enumerate(sheet.questions)
            for field in question.fields
        }
        return cls(booklet.code, booklet.points, shapes, labels)
