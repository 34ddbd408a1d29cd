"""Convert each shape of text once.

Students' pages differ only in their numbers. So the numbers are lifted out, the rest (the shape)
is converted with a private-use character in each number's place, and the result is cached.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

# The parsers take longer to load than a whole class takes to fill.
lazy from grader.markup.writers import write

Format = Literal["html", "inline_html", "typst", "plain"]

FIRST_SLOT = 0xF0000
MOST_SLOTS = 0xFFF0
SLOT = "[\U000f0000-\U000fffef]"

# A writer puts one of these before a slot whose number is not printed in the usual way.
VERBATIM, LOWERED, RAISED = "\U000ffff0", "\U000ffff1", "\U000ffff2"
SUBSCRIPT_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPT_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

_CACHED_SHAPES = 4096
_LONGEST_CACHED = 10_000

# It starts with a bare digit class because that lets the engine skip quickly over prose.
_NUMBER = re.compile(
    r"""([0-9] (?<![0-9.].) (?:
        [0-9]*+ \. [0-9]++ (?!\.[0-9])           # a decimal, but no date or version
      | (?<![_^].) (?<!frac.) (?<!frac\ .)       # an integer, but not in x^2 or \frac12,
        (?<!bf\{.) (?<!symbol\{.)                # no bold vector of ones,
        (?! (?: (?<![^\n].) | (?<=\s\s.) ) [0-9]*+ [.)] \s )  # and no list marker
        [0-9]*+
    ))""",
    re.VERBOSE,
)
# Unmistakably between thousands, as in 1{,}234.5; a lone 3{,}141 may be a decimal already.
_GROUPING_COMMA = re.compile(r"\{,\}(?=[0-9]{3}(?:\.[0-9]|\{,\}))|(?<=\{,\}[0-9]{3})\{,\}")
_RESERVED = re.compile("[\U000f0000-\U0010ffff]")
_STYLED_SLOT = re.compile(f"([{VERBATIM}{LOWERED}{RAISED}]?{SLOT})")
_ANY_SLOT = re.compile(f"[{VERBATIM}{LOWERED}{RAISED}]?({SLOT})")


class _Template(NamedTuple):
    pieces: list[str]  # converted text, with a slot at each odd index
    # Which number goes in each slot and how it is spelt; None if all go in order, unchanged.
    fills: list[tuple[int, dict[int, int]]] | None


def convert(text: str, target: Format, decimal_mark: str) -> str:
    if decimal_mark == ",":
        text = _GROUPING_COMMA.sub(r"\\,", text)
    parts = _NUMBER.split(text, MOST_SLOTS)
    build = _cached_template if len(text) <= _LONGEST_CACHED else _template
    pieces, fills = build(target, decimal_mark, *parts[::2])
    filled = pieces.copy()
    if fills is None:
        filled[1::2] = parts[1::2]
    else:
        filled[1::2] = [parts[index].translate(spelling) for index, spelling in fills]
    return "".join(filled)


def styled(text: str, style: str) -> str:
    """The text with each of its numbers marked to be filled in that style."""
    return _ANY_SLOT.sub(style + r"\1", text)


def without_reserved(text: str) -> str:
    """The text less the private-use characters that stand for numbers and formulas here."""
    return _RESERVED.sub("\ufffd", text)


def _template(target: Format, decimal_mark: str, *between: str) -> _Template:
    first, *rest = map(without_reserved, between)
    shape = first + "".join(chr(FIRST_SLOT + index) + text for index, text in enumerate(rest))
    pieces = _STYLED_SLOT.split(write(shape, target, decimal_mark))
    usual = {} if decimal_mark == "." else {ord("."): ord(decimal_mark)}
    spellings = {
        "": usual,
        VERBATIM: {},
        LOWERED: usual | SUBSCRIPT_DIGITS,
        RAISED: usual | SUPERSCRIPT_DIGITS,
    }
    fills = [(2 * (ord(slot[-1]) - FIRST_SLOT) + 1, spellings[slot[:-1]]) for slot in pieces[1::2]]
    unchanged = fills == [(2 * index + 1, {}) for index in range(len(rest))]
    return _Template(pieces, None if unchanged else fills)


_cached_template = lru_cache(_CACHED_SHAPES)(_template)
