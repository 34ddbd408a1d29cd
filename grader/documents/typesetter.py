"""The one place where a course's notation and decimal mark are applied."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from grader import markup
from grader.markup.shapes import convert
from grader.plots import Figure
from grader.questions.fields import ExpressionField, Field, NumericField
from grader.rounding import fixed
from grader.spec.course import Course
lazy from grader.markup.prose import with_formulas_changed

_NOTATIONS = {"beta-hat": (r"\hat{\beta}_0", r"\hat{\beta}_1"), "a+bx": ("a", "b")}
_COEFFICIENT = re.compile(r"b_(?:([01])|\{([01])\})")
_DECIMAL_POINT = re.compile(r"(?<=[0-9])\.(?=[0-9])")
_REMEMBERED_TEXTS = 2048


class Typesetter:
    """`html`, `inline`, `typst` and `plain` each take Markdown with TeX."""

    def __init__(self, course: Course) -> None:
        self.decimal_mark = course.decimal_mark
        self._coefficients = _NOTATIONS.get(course.notation)
        self.html = self._converter(markup.to_html)
        self.inline = self._converter(markup.to_inline_html)
        self.typst = self._converter(markup.to_typst)
        self.plain = self._converter(markup.to_plain)

    def _converter[T: str](self, write: Callable[[str, str], T]) -> Callable[[str], T]:
        # Most texts are the same for every student.
        @lru_cache(_REMEMBERED_TEXTS)
        def converted(text: str) -> T:
            return write(self.notation(text), self.decimal_mark)

        return converted

    def notation(self, text: str) -> str:
        """The same Markdown, with b_0 and b_1 in its math written as the course writes them."""
        symbols = self._coefficients
        if symbols is None or "b_" not in text:
            return text
        return with_formulas_changed(
            text, lambda tex: _COEFFICIENT.sub(lambda m: symbols[int(m[1] or m[2])], tex)
        )

    def formula(self, tex: str) -> str:
        """Displayed math as HTML, for a formula that no other student will see."""
        return convert(self.notation(f"$${tex}$$"), "inline_html", self.decimal_mark)

    def decimals(self, text: str) -> str:
        """Plain text with the course's decimal mark in its numbers."""
        return text if self.decimal_mark == "." else _DECIMAL_POINT.sub(",", text)

    def svg(self, figure: Figure) -> str:
        return figure.svg(self.decimal_mark)

    def key(self, field: Field) -> str:
        """Plain text that earns full marks when typed in."""
        if isinstance(field, ExpressionField):  # its commas separate formulas
            return field.key_text
        if isinstance(field, NumericField) and self.decimal_mark == ",":
            return self.decimals(field.key_text.replace(",", ";"))
        return self.decimals(field.key_text)

    def printed_key(self, field: Field) -> str:
        key = self.key(field)
        return key.replace("-", "−") if isinstance(field, NumericField) else key

    def amount(self, value: Fraction | float) -> str:
        """A number of points, to two decimals at most."""
        whole, part = value.as_integer_ratio()
        if part == 1:
            return str(whole)
        return self.decimals(fixed(value, 2).rstrip("0").rstrip("."))

    def points(self, value: Fraction | float) -> str:
        amount = self.amount(value)
        return "1 point" if amount == "1" else f"{amount} points"
