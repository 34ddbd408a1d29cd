"""Read Markdown into a tree whose leaves are text, code and formulas."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from grader.markup import tex
from grader.markup.shapes import SLOT, VERBATIM, styled, without_reserved

_FIRST_FORMULA = 0x100000
_MOST_FORMULAS = 0xFFF0
_FORMULA_MARK = re.compile("([\U00100000-\U0010ffff])")

# Formulas come out before Markdown is read, so that |t| in a table cell, or a line of a display
# that starts with "+", stays math. The rule for single dollars is Pandoc's, with brackets added
# so that "price ($) and cost ($)" is text.
_FORMULA = re.compile(
    rf"""\\. | (?P<ticks>`++) .*? (?<!`)(?P=ticks)(?!`) | `++
    | \$\$ (?P<display> (?:\\.|[^$\\])++ ) \$\$
    | \$ (?![\s)/]) (?P<inline> (?:\\.|[^$\\\n]|\n(?!\n))++ ) (?<![\s(]) \$ (?![0-9]|{SLOT})""",
    re.VERBOSE | re.DOTALL,
)
_SAFE_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
_NEXT = rf", [-−]?{SLOT}"
# In words, only a bracketed pair or a run of three is a list: "In 2019, 45 shops" is not.
_LIST_IN_WORDS = re.compile(rf"{SLOT}(?:(?:{_NEXT}){{2,}}|{_NEXT}(?=[)\]]))")
_LIST_IN_MATH = re.compile(rf"{SLOT},(?=(?:\s|\\[ ,;])*+[-+]?{SLOT})")


class Formula(NamedTuple):
    source: str
    tex: str
    display: bool


@dataclass(frozen=True)
class Prose:
    kind: str  # markdown-it's name for the node, or "formula" or "display"
    text: str = ""  # or a link's address, a list's first number, a cell's alignment
    children: tuple[Prose, ...] = ()
    math: tex.Math = tex.EMPTY


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_SAFE_LINK.match(url)) and not _FORMULA_MARK.search(url)

    def normalizeLink(self, url: str) -> str:
        return url  # percent-encoding would hide the slots

    def normalizeLinkText(self, link: str) -> str:
        return styled(link, VERBATIM)


_MARKDOWN = _Markdown("commonmark", {"html": False}).enable("table")
_MARKDOWN.disable(["code", "entity", "image", "lheading", "reference", "text_join"])


def read(shape: str, decimal_mark: str, inline: bool) -> Prose:
    text, formulas = _take_formulas(shape)
    tokens = _MARKDOWN.parseInline(text) if inline else _MARKDOWN.parse(text)
    return Prose("root", children=_Reader(formulas, decimal_mark).children(SyntaxTreeNode(tokens)))


def check_formulas(text: str) -> None:
    rest, formulas = _take_formulas(without_reserved(text))
    for formula in formulas:
        try:
            tex.parse(formula.tex)
        except ValueError as error:
            raise ValueError(f"cannot draw the math {formula.source[:80]}: {error}") from None
    for token in _MARKDOWN.parse(rest):
        # A true escape, whose content differs from its markup, is meant as text.
        leaves = (leaf for leaf in token.children or () if leaf.type.startswith("text"))
        words = "".join(leaf.content for leaf in leaves if leaf.markup in ("", leaf.content))
        if "$" in words and (stray := re.search(r"\\[A-Za-z]{2,}", words)):
            raise ValueError(
                f"{stray[0]} is outside math; write $...$ with no space just inside "
                "either dollar sign and no digit just after the second"
            )


def with_formulas_changed(text: str, change: Callable[[str], str]) -> str:
    return _FORMULA.sub(lambda m: change(m[0]) if m["display"] or m["inline"] else m[0], text)


def _take_formulas(text: str) -> tuple[str, list[Formula]]:
    formulas: list[Formula] = []

    def take(match: re.Match[str]) -> str:
        source = match["display"] or match["inline"]
        if not source or len(formulas) == _MOST_FORMULAS:
            return match[0]
        formulas.append(Formula(match[0], source, display=bool(match["display"])))
        return chr(_FIRST_FORMULA + len(formulas) - 1)

    return _FORMULA.sub(take, text), formulas


@dataclass(frozen=True)
class _Reader:
    formulas: list[Formula]
    decimal_mark: str

    def children(self, parent: SyntaxTreeNode) -> tuple[Prose, ...]:
        return tuple(node for child in parent.children for node in self._nodes(child))

    def _nodes(self, node: SyntaxTreeNode) -> Iterator[Prose]:
        match node.type:
            case "inline" | "thead" | "tbody":
                yield from self.children(node)
            case "text":
                for index, piece in enumerate(_FORMULA_MARK.split(node.content)):
                    if index % 2:
                        yield self._formula(self._formula_at(piece))
                    elif piece:
                        yield Prose("text", self._separated(piece, _LIST_IN_WORDS))
            case "text_special":  # escaped, so no rule may touch it
                yield Prose("text", node.content)
            case "softbreak":
                yield Prose("text", " ")
            case "code_inline" | "fence":
                code = _FORMULA_MARK.sub(
                    lambda mark: self._formula_at(mark[0]).source, node.content
                )
                yield Prose(node.type, styled(code.removesuffix("\n"), VERBATIM))
            case "link":
                yield Prose("link", styled(str(node.attrs["href"]), VERBATIM), self.children(node))
            case "ordered_list":
                yield Prose(node.type, str(node.attrs.get("start", 1)), self.children(node))
            case "th" | "td":
                side = str(node.attrs.get("style", "left")).removeprefix("text-align:")
                yield Prose(node.type, side, self.children(node))
            case "paragraph" if node.hidden:
                yield Prose("tight_paragraph", children=self.children(node))
            case _:
                yield Prose(node.type, children=self.children(node))

    def _formula_at(self, mark: str) -> Formula:
        return self.formulas[ord(mark) - _FIRST_FORMULA]

    def _formula(self, formula: Formula) -> Prose:
        try:
            math = tex.parse(self._separated(formula.tex, _LIST_IN_MATH))
        except ValueError:
            return Prose("text", formula.source)
        return Prose("display" if formula.display else "formula", math=math)

    def _separated(self, text: str, numbers: re.Pattern[str]) -> str:
        """Where the comma is the decimal mark, an interval is written (4,54; 5,69)."""
        if self.decimal_mark != ",":
            return text
        return numbers.sub(lambda match: match[0].replace(",", ";"), text)
