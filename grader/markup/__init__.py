"""Prose as Markdown with TeX math, and its conversion to HTML, Typst and plain text.

The converters never raise: math that cannot be drawn comes out as its source. `check` says why.
"""

import re

from markupsafe import Markup

from grader.markup.shapes import convert
lazy from grader.markup.prose import check_formulas

__all__ = ["check", "escape", "to_html", "to_inline_html", "to_plain", "to_typst"]

# Not , ; : or !, which Markdown leaves alone and TeX reads as spaces after a backslash. The comma
# in a list of numbers is the exception: unescaped, it would change with the decimal mark.
_PUNCTUATION = re.compile(r"""["-+\-./<-@\[-`{-~]|(?<=[0-9]),(?= )""")


def to_html(text: str, decimal_mark: str = ".") -> Markup:
    """Paragraphs, lists and tables, with math as MathML."""
    return Markup(convert(text, "html", decimal_mark))


def to_inline_html(text: str, decimal_mark: str = ".") -> Markup:
    """HTML that can stand inside a label or a table cell."""
    return Markup(convert(text, "inline_html", decimal_mark))


def to_typst(text: str, decimal_mark: str = ".") -> str:
    """Typst markup, for the top level of a document or the inside of a content block."""
    return convert(text, "typst", decimal_mark)


def to_plain(text: str, decimal_mark: str = ".") -> str:
    """Readable Unicode, such as "H₀: β₁ = 5"."""
    return convert(text, "plain", decimal_mark)


def escape(text: str) -> str:
    """Markdown that reads as `text` does, on one line, whatever the decimal mark."""
    return _PUNCTUATION.sub(r"\\\g<0>", " ".join(text.split()))


def check(text: str) -> None:
    """Raise ValueError, with a message for the author, if the text has math we cannot draw."""
    check_formulas(text)
