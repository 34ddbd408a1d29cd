"""A student's documents, as the bytes of whole files."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal

from grader.course.papers import Booklet
from grader.documents.html_pages import HtmlPages
from grader.marking.marks import Mark
from grader.spec.loading import Assignment
lazy from grader.documents.pdf_pages import PdfPages

Format = Literal["html", "pdf"]


class Press:
    """Make one for a whole class: it keeps all that its documents have in common."""

    def __init__(self, assignment: Assignment, format: Format = "html") -> None:
        self.assignment = assignment
        self.format = format
        self._html = HtmlPages(assignment)

    @cached_property
    def _pages(self) -> HtmlPages | PdfPages:
        if self.format == "html":
            return self._html
        return PdfPages(self.assignment)

    def handout(self, booklet: Booklet) -> bytes:
        return self._pages.handout(booklet)

    def solution(self, booklet: Booklet) -> bytes:
        return self._pages.solution(booklet)

    def feedback(
        self,
        booklet: Booklet,
        marks: Sequence[Mark],
        *,
        with_solution: bool,
        total: Fraction | float | None = None,
        notes: Sequence[str] = (),
    ) -> bytes:
        """Always HTML. `total` replaces the sum of the marks; `notes` are plain text."""
        return self._html.feedback(booklet, marks, with_solution, total, notes)
